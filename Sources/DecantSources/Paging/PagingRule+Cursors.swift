import DecantSchema

extension PagingRule {
  private static let cursorTypes: [ValueType] = [
    .string, .int, .int64, .uuid, .json, .double, .decimal, .date, .day, .data,
  ]

  // MARK: A cursor of the page

  func byCursor() -> [Proposal] {
    // With one item to a page, its first and its last cursor are the same.
    func rank(_ path: PropertyPath) -> Int {
      let near = path.nearWords
      if path.leadsOn { return near.contains(anyOf: PagingWords.onward) ? 0 : 1 }
      return near.contains(anyOf: PagingWords.backward) ? 3 : 2
    }
    let candidates = shape.values.filter { Self.cursorTypes.contains($0.type.unwrapped) }
    let paths = candidates.map { (rank: rank($0), path: $0) }.sorted { $0.rank < $1.rank }.map(
      \.path)
    let turning = parameters.filter { turns[$0.key] != nil }
    let shown = paths.flatMap { path in turning.compactMap { sendingBack(path, as: $0.key) } }
    let marks = Set(shape.marks.map(\.text))
    return shown + paths.filter { marks.contains($0.text) }.compactMap(byNames)
  }

  private func sendingBack(_ path: PropertyPath, as parameter: String) -> Proposal? {
    let own = turns[parameter, default: []].filter {
      $0.from.text(at: path) == $0.to.sent[parameter] && ($0.hasNews || $0.isOnward)
    }
    guard !own.isEmpty else { return nil }
    let near = path.nearWords
    if !path.leadsOn {
      // A total or a size is often what the next call sends as its offset, and a filter may be echoed.
      let isNumber = own.allSatisfy { $0.to.number(parameter) != nil }
      let isBound = near.contains(anyOf: PagingWords.bounds) && !PagingWords.isCounter(parameter)
      let isNamed =
        isBound
        || !isNumber && (PagingWords.isCursor(parameter) || PagingWords.isCounter(parameter))
      guard isNamed || !isNumber && own.count > 1 else { return nil }
    }
    // Who starts at the first page can only go on. From elsewhere, it may have been the way back.
    let isBackward = !path.leadsOn && near.contains(anyOf: PagingWords.backward)
    guard !isBackward || own.contains(where: { $0.from.sent[parameter] == nil }) else { return nil }
    return propose(
      .cursor, next: path, parameter: parameter, turns: own,
      "a request sent back what a reply had there")
  }

  /// The one parameter of the endpoint whose name goes with that of a cursor.
  private func byNames(_ path: PropertyPath) -> Proposal? {
    let isLastID = path.foldedKey == "lastid"
    guard path.leadsOn || isLastID,
      stated != nil || pages.contains(where: { $0.value(at: path) != nil })
    else { return nil }
    let own = Set(path.nearWords.all)
    let fitting = parameters.filter { parameter in
      let words = Words(parameter.key)
      let isSameKind =
        path.type.unwrapped == .json || path.type.isInteger == parameter.type.isInteger
      guard isSameKind, Self.cursorTypes.contains(parameter.type.unwrapped),
        !isRefuted(parameter.key),
        !isSwitchedOff(parameter)
      else { return false }
      if isLastID {
        return words.all == ["after"] || PagingWords.lastIDs.contains(words.all.joined())
      }
      if own.isSuperset(of: words.all) { return true }
      // `created_after` is a filter, and `start_cursor` is not.
      let isPlain = words.all.allSatisfy {
        PagingWords.ofNextPage.contains($0) || PagingWords.ofTokens.contains($0)
      }
      return isPlain && PagingWords.isCursor(parameter.key)
        && !words.contains(anyOf: ["prev", "previous"])
        && ![.date, .day].contains(parameter.type.unwrapped)
    }
    func likeness(_ parameter: Property) -> Int { own.intersection(Words(parameter.key).all).count }
    let best = fitting.filter { likeness($0) == fitting.map(likeness).max() }
    guard best.count == 1 else { return nil }
    return propose(
      .cursor, next: path, parameter: best[0].key, "the names of the two belong together")
  }

  /// Whether the recording turned a page with a parameter. Names then have nothing to add.
  private func isRefuted(_ parameter: String) -> Bool { turns[parameter] != nil }

  /// Whether replies have the cursor only on request, as a flag named after it shows.
  private func isSwitchedOff(_ cursor: Property) -> Bool {
    let name = PagingWords.folded(cursor.key)
    return parameters.contains {
      $0.type.unwrapped == .bool && PagingWords.folded($0.key).hasSuffix(name)
    }
  }

  // MARK: A value of the last item

  func byLastItem() -> [Proposal] {
    guard let item = shape.items.type.element,
      let record = item.leafName.flatMap({ types[$0]?.record })
    else { return [] }
    // An item without the value would end the list, unless the page says that there is more.
    let usable = record.properties.filter { !$0.type.isOptional || !moreFlags.isEmpty }
    let keys = (usable.filter { $0.name == "id" } + usable.filter { $0.name != "id" }).map {
      PropertyPath([$0], from: item)
    }
    let bounds = parameters.filter { Words($0.key).contains(anyOf: PagingWords.bounds) }
    return bounds.compactMap { parameter in
      let reason = "\(parameter.key) takes a value of a page's last item"
      guard let recorded = turns[parameter.key] else {
        guard let id = keys.first, id.text == "id", takesLastID(parameter, id: id) else {
          return nil
        }
        return propose(.after, next: id, parameter: parameter.key, reason)
      }
      for key in keys {
        let own = recorded.filter { turn in
          let values = turn.from.items.map { $0.value(at: key.keys)?.scalarText }
          // The later page may start with that item again. A value that items share would skip some.
          return values.last == turn.to.sent[parameter.key] && turn.sharedCount <= 1
            && Set(values).count == values.count
        }
        guard own.contains(where: \.hasNews) || !own.isEmpty && key.text == "id" else { continue }
        return propose(.after, next: key, parameter: parameter.key, turns: own, reason)
      }
      return nil
    }
  }

  /// Without a recorded turn, the parameter must be known to go the way that the list is sorted.
  private func takesLastID(_ parameter: Property, id: PropertyPath) -> Bool {
    let name = PagingWords.folded(parameter.key)
    guard ![.date, .day, .bool].contains(parameter.type.unwrapped) else { return false }
    guard !moreFlags.isEmpty else { return stated != nil && PagingWords.lastIDs.contains(name) }
    if PagingWords.lastIDs.contains(name) { return true }
    if stated != nil {
      let hasForward = parameters.contains { Words($0.key).contains(anyOf: ["after"]) }
      return name == "after" || name == "beforeid" && !hasForward
    }
    guard Words(parameter.key).last == "id" || ["after", "before"].contains(name) else {
      return false
    }
    let runs = pages.compactMap { page -> [Int]? in
      guard let bound = page.sent[parameter.key].flatMap({ Int($0) }), !page.items.isEmpty else {
        return nil
      }
      return [bound] + page.items.compactMap { $0.value(at: id.keys)?.intValue }
    }
    // The ids lead away from the one that was sent.
    return !runs.isEmpty
      && runs.allSatisfy { $0.count > 1 && ($0 == $0.sorted() || $0 == $0.sorted(by: >)) }
  }
}
