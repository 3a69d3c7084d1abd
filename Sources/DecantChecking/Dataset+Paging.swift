import DecantJSON
import DecantSchema
import DecantSources

extension Dataset {
  /// The lists that the client would end after their first page, though the recording goes on.
  ///
  /// What leads to the next page is optional, so its absence is no fault of any one reply.
  func pagingFindings() -> [(source: String, finding: Finding)] {
    let types = schema.typesByName
    let successes = calls.filter { $0.call.hasSucceeded && $0.call.json != nil }
    return successes.grouped(by: \.endpoint?.name).compactMap { group in
      guard let endpoint = group[0].endpoint, let list = LinkedList(endpoint, types: types),
        let call = list.firstCutShort(among: group.map(\.call))
      else { return nil }
      let path = JSONPath((list.nextKeys ?? []).map { .key($0) })
      let lack = list.nextKeys == nil ? "a link to the next page" : path.description
      let message = "no reply has \(lack), so \(endpoint.pagedName ?? "") would end after one page"
      let remedy = "Run `decant infer --update` with this recording."
      return (call.label, Finding(losing: path, message.terminalSafe, remedy: remedy))
    }
  }
}

/// A list each of whose pages says where the next one is.
private struct LinkedList {
  /// From the whole reply. Nil if the `Link` header says it.
  private(set) var nextKeys: [String]?
  /// What the schema knows in the object that has that key.
  private var knownKeys: Set<String> = []
  private let itemKeys: [String]
  private let parameter: String?

  init?(_ endpoint: Endpoint, types: [String: NamedType]) {
    guard let paging = endpoint.paging, [.link, .url, .cursor].contains(paging.style),
      let root = endpoint.returns, let items = PropertyPath(paging.items, from: root, types: types)
    else { return nil }
    itemKeys = endpoint.reply.keys + items.keys
    parameter = paging.parameter
    guard paging.style != .link else { return }
    guard let next = PropertyPath(paging.next, from: root, types: types) else { return nil }
    nextKeys = endpoint.reply.keys + next.keys
    let holder = next.steps.dropLast().last?.type ?? root
    knownKeys = holder.leafName.flatMap { types[$0]?.record?.knownKeys } ?? []
  }

  /// A call whose reply has more to follow, if no reply says so in the way that the client reads.
  func firstCutShort(among calls: [RecordedCall]) -> RecordedCall? {
    guard !calls.contains(where: leadsOn) else { return nil }
    if let call = calls.first(where: hasOtherCursor) { return call }
    var earlier: [String: RecordedCall] = [:]
    for call in calls {
      let query = call.location.query
      let filters = query.filter { !isPlace($0.name) }.map { "\($0)=\($1)" }
      let list = ([call.location.path] + filters.sorted()).joined(separator: "&")
      let hasItems = call.json?.value(at: itemKeys)?.arrayValue?.isEmpty == false
      if let page = earlier[list], hasItems,
        query.contains(where: { isPlace($0.name) && page.leads(to: $0) })
      {
        return page
      }
      earlier[list] = call
    }
    return nil
  }

  private func isPlace(_ name: String) -> Bool {
    name == parameter || PagingWords.isCursor(name) || PagingWords.isCounter(name)
  }

  private func leadsOn(_ call: RecordedCall) -> Bool {
    guard let nextKeys else { return call.nextLink != nil }
    return call.json?.value(at: nextKeys)?.scalarText?.isEmpty == false
  }

  private func hasOtherCursor(_ call: RecordedCall) -> Bool {
    guard let nextKeys else { return false }
    let holder = call.json?.value(at: Array(nextKeys.dropLast()))?.objectValue ?? [:]
    return holder.contains { key, value in
      let words = Words(key).all
      return !knownKeys.contains(key) && value.stringValue?.isEmpty == false
        && words.contains("next") && words.allSatisfy(PagingWords.ofNextPage.contains)
    }
  }
}

extension RecordedCall {
  /// Whether an item of a query, which this call did not have, asks for what follows it: it counts
  /// on, or the reply gives its value beside its arrays.
  fileprivate func leads(to item: Entry.Field) -> Bool {
    guard !item.value.isEmpty, !location.query.contains(where: { $0 == item }) else { return false }
    let name = PagingWords.folded(item.name)
    let isCount = PagingWords.isCounter(item.name) && !PagingWords.vagueOffsets.contains(name)
    if isCount, Int(item.value) ?? 0 > 1 { return true }
    func isIn(_ value: JSONValue) -> Bool {
      if let object = value.objectValue { return object.contains { isIn($0.value) } }
      guard let text = value.stringValue else { return false }
      return text == item.value || Location(text)?.query.contains { $0 == item } == true
    }
    return isIn(json ?? .null) || isIn(.string(nextLink ?? ""))
  }
}
