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
      guard let endpoint = group[0].endpoint, let paging = endpoint.paging,
        [.url, .cursor].contains(paging.style), let root = endpoint.returns,
        let next = PropertyPath(paging.next, from: root, types: types)
      else { return nil }
      let calls = group.map(\.call)
      let keys = endpoint.reply.keys + next.keys
      guard calls.allSatisfy({ $0.json?.value(at: keys) == nil }) else { return nil }
      let holder = ([root] + next.steps.map(\.type)).dropLast().last?.leafName
      let known = holder.flatMap { types[$0]?.record?.knownKeys } ?? []
      guard
        let cutShort = calls.first(where: { $0.hasCursor(beside: keys, otherThan: known) })
          ?? Self.firstFollowed(among: calls, by: paging.parameter)
      else { return nil }
      let path = JSONPath(keys.map { .key($0) })
      let finding = Finding(
        losing: path,
        "no reply has \(path), so \(endpoint.pagedName ?? "") would end after one page"
          .terminalSafe,
        remedy: "Run `decant infer --update` with this recording.")
      return (cutShort.label, finding)
    }
  }

  /// A call for a first page, after which the same was asked for with a cursor.
  private static func firstFollowed(among calls: [RecordedCall], by parameter: String?)
    -> RecordedCall?
  {
    var firstPages: [String: RecordedCall] = [:]
    for call in calls {
      let query = call.location.query
      let others = query.filter { $0.name != parameter }.map { "\($0)=\($1)" }
      let list = ([call.location.path] + others.sorted()).joined(separator: "&")
      if !query.contains(where: { $0.name == parameter && !$0.value.isEmpty }) {
        firstPages[list] = call
      } else if let first = firstPages[list] {
        return first
      }
    }
    return nil
  }
}

extension RecordedCall {
  fileprivate func hasCursor(beside keys: [String], otherThan known: Set<String>) -> Bool {
    let holder = json?.value(at: Array(keys.dropLast()))?.objectValue ?? [:]
    return holder.contains { key, value in
      !known.contains(key) && PagingWords.isCursor(key) && value.stringValue?.isEmpty == false
    }
  }
}
