import DecantJSON
import DecantSchema

extension PagingRule {
  /// What lists count from.
  private static let firsts = 0...1

  func byCounting() -> [Proposal] {
    let named = parameters.filter { PagingWords.isCounter($0.key) }
    let others = parameters.filter { !PagingWords.isCounter($0.key) && turns[$0.key] != nil }
    let found = (named + others).compactMap {
      stated == nil ? byRecordedCount($0.key) : byDeclaredCount($0)
    }
    // An offset stays right if the server changes the size of its pages.
    let offsets = found.filter { $0.paging.style == .offset }
    return offsets + found.filter { $0.paging.style == .page }
  }

  private func count(_ style: Paging.Style, by key: String, first: Int?, turns: [PageTurn] = [])
    -> Proposal
  {
    let reason =
      style == .offset ? "\(key) counts the items before a page" : "\(key) counts the pages"
    var proposal = propose(style, parameter: key, turns: turns, reason)
    proposal.paging.first = first
    addEnd(to: &proposal)
    return proposal
  }

  private func isNamedAsOffset(_ key: String) -> Bool {
    PagingWords.offsets.contains(PagingWords.folded(key))
  }

  /// Whether its name alone says that it counts, with no total beside it.
  private func isPlainCounter(_ key: String) -> Bool {
    let name = PagingWords.folded(key)
    return PagingWords.isCounter(key) && !PagingWords.vagueOffsets.contains(name) && name != "p"
  }

  // MARK: From a spec

  private func byDeclaredCount(_ parameter: Property) -> Proposal? {
    let key = parameter.key
    guard parameter.type.isInteger, isPlainCounter(key) || !totals.isEmpty || !pageCounts.isEmpty
    else { return nil }
    var first = stated?.starts[key].flatMap { Self.firsts.contains($0) ? $0 : nil }
    for (digit, word) in [(0, "zero"), (1, "one")]
    where parameter.isDescribed(byAnyOf: Self.phrases(digit, word)) {
      first = digit
    }
    if isNamedAsOffset(key) {
      let mayCountPages = parameter.isDescribed(byAnyOf: [
        "page number", "page offset", "page index", "of pages",
      ])
      // With a total, the sequence notices a start at 1 by itself.
      let isFromZero = ["offset", "skip"].contains(Words(key).last) || !totals.isEmpty
      first = mayCountPages ? nil : first ?? (isFromZero ? 0 : nil)
    }
    // The sequence would have to send a first number, and might start on the second page.
    guard first != nil || !parameter.isRequired || isNamedAsOffset(key) else { return nil }
    return count(isNamedAsOffset(key) ? .offset : .page, by: key, first: first)
  }

  private static func phrases(_ digit: Int, _ word: String) -> [String] {
    [String(digit), word].flatMap { first in
      [
        "\(first) based", "\(first) indexed", "starts at \(first)", "starting at \(first)",
        "starting from \(first)",
      ]
    }
  }

  // MARK: From a recording

  private func byRecordedCount(_ key: String) -> Proposal? {
    let numbered = pages.filter { $0.sent[key] != nil }
    guard numbered.allSatisfy({ $0.number(key) ?? -1 >= 0 }) else { return nil }
    let recorded = turns[key, default: []]
    let byItems = recorded.filter { follows($0, by: $0.from.items.count) }
    let byPages = recorded.filter { follows($0, by: 1) }
    let countsItems =
      byItems.count == byPages.count ? isNamedAsOffset(key) : byItems.count > byPages.count
    let own = countsItems ? byItems : byPages
    // Steps of another size show that something else is counted, or that pages are filtered.
    let strays = recorded.filter { turn in
      guard turn.hasNews, let to = turn.to.number(key) else { return false }
      let step = to - (turn.from.number(key) ?? 0)
      if own.isEmpty { return step > 0 }
      return countsItems && step == turn.from.size && !follows(turn, by: turn.from.items.count)
    }
    guard strays.isEmpty, isPlainCounter(key) || isShownToCount(key, by: own) else { return nil }
    var first = recordedFirst(of: key, step: { countsItems ? $0.items.count : 1 }, turns: own)
    // Nothing has shown that it counts items, and not pages.
    if countsItems, byItems.count == byPages.count { first = nil }
    return count(countsItems ? .offset : .page, by: key, first: first, turns: own)
  }

  private func follows(_ turn: PageTurn, by step: Int) -> Bool {
    guard turn.isOnward, step > 0, let to = turn.to.number(turn.parameter) else { return false }
    guard let from = turn.from.number(turn.parameter) else {
      return Self.firsts.contains(to - step)
    }
    return to == from + step
  }

  /// `category=2` follows `category=1` too, and `from=3` may be the id of the third item.
  private func isShownToCount(_ key: String, by own: [PageTurn]) -> Bool {
    let hasTotal = pages.contains(where: countsMore)
    guard PagingWords.isCounter(key) else {
      let isBound =
        PagingWords.isCursor(key) || Words(key).contains(anyOf: PagingWords.bounds.union(["id"]))
      let keepsTotal = own.allSatisfy { turn in
        (totals + pageCounts).contains { turn.from.value(at: $0) == turn.to.value(at: $0) }
      }
      return !isBound && !own.isEmpty && hasTotal && keepsTotal
    }
    if hasTotal { return true }
    guard !own.isEmpty else { return pages.contains { $0.number(key) == 0 } }
    return !isNamedAsOffset(key)
      || own.contains { turn in
        let ids = [turn.from.items.last, turn.to.items.first].map { $0?["id"]?.scalarText }
        return !ids.contains(turn.to.sent[key])
      }
  }

  /// Nil unless the recording shows it. A page's script may well start at 1, after a page 0 in HTML.
  private func recordedFirst(of key: String, step: (RecordedPage) -> Int, turns own: [PageTurn])
    -> Int?
  {
    let repeatsAtOne = turns[key, default: []].contains { turn in
      turn.from.number(key) ?? 0 == 0 && turn.to.number(key) == 1 && !turn.to.items.isEmpty
        && turn.from.items == turn.to.items
    }
    if repeatsAtOne { return 1 }
    if let turn = own.first(where: { $0.from.sent[key] == nil && $0.hasNews }),
      let to = turn.to.number(key)
    {
      return to - step(turn.from)
    }
    if pages.contains(where: { $0.number(key) == 0 && !$0.items.isEmpty }) { return 0 }
    let previous = shape.marks.filter { PagingWords.previousPages.contains($0.foldedKey) }
    let startsAtOne = pages.contains { page in
      guard page.number(key) == 1, !page.items.isEmpty else { return false }
      let isWholeList = pageCounts.contains { page.number(at: $0) == 1 }
      let hasNoneBefore = previous.contains {
        [JSONValue.null, false].contains(page.value(at: $0))
      }
      return step(page) > 1 || isWholeList || hasNoneBefore
    }
    return startsAtOne ? 1 : nil
  }
}
