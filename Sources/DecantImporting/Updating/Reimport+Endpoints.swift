import DecantJSON
import DecantSchema

extension Reimport {
  mutating func mergeDocuments(_ documents: [Schema.Document]) {
    for (position, document) in documents.enumerated() {
      ledger.owner = "document \(position + 1)"
      let index = schema.documents.firstIndex { $0.name == document.name }
      var type = index.map { schema.documents[$0].type } ?? document.type
      settle(
        &type, document.type, "type", of: document.name, inSwift: \.description, spelled: spelling)
      if let index {
        schema.documents[index].wire = WireType(type)
      } else {
        schema.documents.append(document)
      }
    }
  }

  mutating func merge(_ own: inout API, with new: API) {
    ledger.owner = "api"
    settle(&own.baseURL, new.baseURL, "baseURL", of: "the base URL", inSwift: \.self) { $0 }
    settle(
      &own.error, new.error, "error", of: "the error's type",
      inSwift: { $0?.description ?? "none" }, spelled: spelling)
    settle(&own.headers, new.headers, "headers", of: "the headers", spelled: Self.spelling)
    settle(
      &own.authentication, new.authentication, "authentication", of: "the authentication",
      inSwift: { $0.isEmpty ? "none" : $0.map { "the \($0.place) \($0.name)" }.listed },
      spelled: {
        $0.map { "\($0.place.rawValue) \($0.name) \($0.scheme ?? "")" }.joined(separator: ",")
      })
    let new = new.referring(to: &own)
    settleRare(
      &own.credentials, new.credentials, "credentials", of: "the credentials",
      spelled: Self.spelling)
    settleRare(&own.failures, new.failures, "failures", of: "the failures", spelled: spelling)
    settleRare(&own.templates, new.templates, "templates", of: "the servers' variables") {
      $0.map { $0.name + $0.fileValue.description }.joined()
    }
    let taken = API.ownMembers.union(own.endpoints.compactMap(\.pagedName))
    merge(&own.endpoints, with: new.endpoints, of: own.name, taken: taken) { merger, own, new in
      merger.ledger.owner = new.identity
      merger.merge(&own, with: new)
      merger.ledger.owner = "api"
    }
  }

  private static func spelling(_ headers: [String: String]) -> String {
    headers.sorted(by: <).map { "\($0): \($1)" }.joined(separator: "\n")
  }

  private static func spelling(_ credentials: API.Credentials?) -> String {
    credentials?.description ?? ""
  }

  private func spelling(_ failures: Failures) -> String {
    failures.sorted.map { "\($0) \(spelling($1))" }.joined(separator: ",")
  }

  private func spelling(ofBody body: Endpoint.Body) -> String {
    spelling(body.type) + " " + body.encoding.rawValue
  }

  private func spelling(ofReply reply: Endpoint.Reply) -> String {
    spelling(reply.type ?? reply.eventType) + (reply.kind == .json ? "" : " " + reply.kind.rawValue)
  }

  private mutating func merge(_ own: inout Endpoint, with new: Endpoint) {
    let name = own.name
    for fact in EndpointMoves.facts(of: new, id: operations.ids[new.identity]) {
      _ = ledger.record(fact)
    }
    settle(comment: &own.summary, new.summary, "summary", of: "the summary of \(name)")
    settle(&own.remarks, new.remarks, "", of: name)
    settle(
      &own.fixedHeaders, new.fixedHeaders, "headers", of: "the headers of \(name)",
      spelled: Self.spelling)
    var reply = own.reply
    settle(
      &reply, new.reply, "returns", of: "what \(name) returns", inSwift: \.summary,
      spelled: spelling(ofReply:))
    // The user's `at` stays.
    if own.returns != nil, let type = reply.type {
      own.reply.type = type
    } else {
      own.reply = reply
    }
    settle(
      &own.body, new.body, "body", of: "the body of \(name)",
      inSwift: { $0.type?.description ?? "none" }, spelled: spelling(ofBody:))
    mergeDetails(&own, with: new)
    let inPath = new.parameters.filter { $0.place == .path }
    for (position, (parameter, fresh)) in zip(own.path.names, inPath).enumerated() {
      let index = own.parameters.firstIndex { $0.place == .path && $0.name == parameter }
      if let index { merge(&own.parameters[index], with: fresh, as: "path \(position)", of: name) }
    }
    func isListed(_ parameter: Endpoint.Parameter) -> Bool {
      parameter.place != .path && !parameter.isFixedHeader
    }
    var listed = own.parameters.filter(isListed)
    let wanted = new.parameters.filter { isListed($0) && !own.ignoredQuery.contains($0.identity) }
    merge(&listed, with: wanted, of: name, taken: Set(own.path.names)) {
      $0.merge(&$1, with: $2, as: "\($2.place.rawValue) \($2.property.key)", of: name)
    }
    own.parameters.removeAll(where: isListed)
    own.insert(listed)
    comparePaging(of: own, with: new)
  }

  /// Only notes what is outdated. Paging names properties, so it is found once the types are merged.
  private mutating func comparePaging(of own: Endpoint, with new: Endpoint) {
    let theirs = operations.paging[new.identity]?.course
    let isUnchanged = theirs.map { ledger.record("paging=" + $0) } ?? false
    let wasDropped = own.paging == nil && ledger.had("no paging")
    if theirs == nil, own.paging != nil || wasDropped { _ = ledger.record("no paging") }
    if theirs != nil, wasDropped { restoredPaging.insert(own.name) }
    guard let ours = own.paging, ours.course != theirs, !isUnchanged else { return }
    let hasLostParameter = ours.parameter.map { key in
      ledger.had("has " + key) && new.parameter(key, in: .query) == nil
    }
    if ledger.had("paging=" + ours.course) || hasLostParameter == true {
      outdatedPaging.insert(own.name)
    } else {
      disputedPaging[own.name] = theirs
    }
  }

  private mutating func mergeDetails(_ own: inout Endpoint, with new: Endpoint) {
    let name = own.name
    settleRare(&own.server, new.server, "server", of: "the server of \(name)") { $0 ?? "" }
    settleRare(&own.accept, new.accept, "accept", of: "what \(name) accepts") { $0 ?? "" }
    settleRare(
      &own.credentials, new.credentials, "credentials", of: "the credentials of \(name)",
      spelled: Self.spelling)
    settleRare(
      &own.failures, new.failures, "failures", of: "the failures of \(name)", spelled: spelling)
    var details = own
    settleRare(&details, new, "fields", of: "the fields of \(name)") {
      $0.bodyDetails.compactMap { $1?.description }.joined()
    }
    own.fields = details.fields
    own.bodyConstants = details.bodyConstants
  }
}

extension Endpoint.Reply {
  fileprivate var summary: String {
    eventType.map { "a stream of \($0)" } ?? type?.description
      ?? (self == .none ? "nothing" : kind.rawValue)
  }
}

extension Paging {
  /// What it sends, in words that no renaming changes.
  fileprivate var course: String {
    let parts = [style.rawValue, parameter.map { "in \($0)" }, first.map { "from \($0)" }]
    return parts.compactMap(\.self).joined(separator: " ")
  }
}
