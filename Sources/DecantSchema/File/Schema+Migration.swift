// All that is known of the older formats. Each can be read as the current one, and these steps
// then give it the settings that it lacked.

extension Schema {
  mutating func migrate(from format: Int) {
    if format < 3 { migrateToFormat3() }
  }

  private mutating func migrateToFormat3() {
    updateProperties { _, property in property.takeIrregularityFromReason() }
    guard var api else { return }
    for index in api.endpoints.indices {
      api.endpoints[index].takeUnseenReplyFromReason()
      api.endpoints[index].paging?.stateFirst()
    }
    self.api = api
  }
}

extension Paging {
  /// In format 2 an offset always started at 0, and pages at 1 unless the file said otherwise.
  fileprivate mutating func stateFirst() {
    if style == .offset || style == .page && first == nil { first = usualFirst }
  }
}

// Formats 1 and 2 said some things only by a sentence in `why`, to which a user may have added.

extension Property {
  fileprivate mutating func takeIrregularityFromReason() {
    let sentences = ["some values come in another form", "widened for later samples"]
    if sentences.contains(where: { reason?.contains($0) == true }) { isIrregular = true }
  }
}

extension Endpoint {
  fileprivate mutating func takeUnseenReplyFromReason() {
    let sentence = "no reply has shown what it returns"
    guard let reason, reason.contains(sentence), case .json(let type, let keys) = reply,
      type.leaf == .json
    else { return }
    reply = .unseen(type, at: keys)
    let rest = reason.split(separator: "; ").filter { $0 != sentence }
    self.reason = rest.isEmpty ? nil : rest.joined(separator: "; ")
  }
}
