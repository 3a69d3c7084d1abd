import DecantJSON
import DecantSchema

/// A fresh import, brought into the schema that an earlier one gave and that its user has edited.
///
/// The file holds a digest of each thing that the earlier spec said. Where the new spec says the same,
/// the file stays as it is. Where the file still says what the earlier spec did, it follows the new
/// one. Where both have changed, the file wins and the user is told. Names are always the user's, and
/// nothing is deleted, since an app may still use it.
struct Reimport {
  private(set) var schema: Schema
  private(set) var changes = ChangeReport()
  private(set) var conflicts: [String] = []

  private var ledger: Ledger
  /// By the name of a type. Digests have these in place of names, which the user may change.
  private var origins: [String: String] = [:]

  /// The types of which the app makes values, to send them.
  private let madeTypes: Set<String>

  /// By the name of a type or an endpoint: its members that the spec no longer has.
  private var retired: [String: Set<String>] = [:]

  var digests: [String: String] { ledger.digests }

  /// The schema without the properties and parameters that stay only for the app's sake.
  var current: Schema {
    var current = schema
    for (index, type) in schema.types.enumerated() {
      guard var record = type.record, let names = retired[type.name] else { continue }
      record.properties.removeAll { names.contains($0.name) }
      current.types[index].definition = .record(record)
    }
    for (index, endpoint) in (schema.api?.endpoints ?? []).enumerated() {
      guard let names = retired[endpoint.name] else { continue }
      current.api?.endpoints[index].parameters.removeAll { names.contains($0.name) }
    }
    return current
  }

  /// Without an earlier schema it only takes the digests, by bringing the import into itself.
  init(_ imported: Schema, into old: Schema?) {
    var fresh = imported
    if let old { fresh.takeNames(of: old) }
    madeTypes = fresh.sentTypes
    (schema, ledger) = (old ?? fresh, Ledger(old?.spec?.digests ?? [:]))
    for type in fresh.types + schema.types { origins[type.name] = type.origin }
    mergeDocuments(fresh.documents)
    if let api = fresh.api {
      var own = schema.api ?? api
      merge(&own, with: api)
      schema.api = own
    }
    mergeTypes(of: fresh)
    schema.declareUpload()
    let known = Set(fresh.types.map(\.origin))
    let used = schema.usedTypes
    let orphans = schema.types.filter { $0.origin != nil && !known.contains($0.origin) }.map(\.name)
    let unused = orphans.filter { !used.contains($0) }
    if !unused.isEmpty {
      conflicts.append("nothing uses \(unused.listed) any more; --prune drops such types")
    }
    guard orphans.count > unused.count else { return }
    conflicts.append(
      "the spec has nothing at the \"origin\" of \(orphans.filter(used.contains).listed); if you changed that, restore it, "
        + "or else delete what uses the type")
  }

  // MARK: One value, and one list

  /// - Parameters:
  ///   - facet: What of its owner the value is, in words that last from release to release.
  ///   - inSwift: What the app's code sees of the value, if anything.
  private mutating func settle<Value>(
    _ own: inout Value, _ new: Value, _ facet: String, of label: String,
    inSwift: (Value) -> String = { _ in "" }, spelled: (Value) -> String
  ) {
    let before = inSwift(own)
    guard follow(&own, new, facet, of: label, spelled: spelled) else { return }
    if inSwift(new) == before {
      changes.others.append("followed the spec in \(label)")
    } else {
      changes.breaking.append("\(label) is now \(inSwift(new)), was \(before)")
    }
  }

  /// Returns whether it has taken the new value.
  private mutating func follow<Value>(
    _ own: inout Value, _ new: Value, _ facet: String, of label: String, spelled: (Value) -> String
  ) -> Bool {
    let (ours, theirs) = (spelled(own), spelled(new))
    let isUnchanged = ledger.record(facet + "=" + theirs)
    guard ours != theirs, !isUnchanged else { return false }
    guard ledger.had(facet + "=" + ours) else {
      conflicts.append("the spec has changed \(label), and so had you; kept yours")
      return false
    }
    own = new
    return true
  }

  private mutating func settle(
    comment own: inout String?, _ new: String?, _ facet: String, of label: String
  ) {
    if follow(&own, new, facet, of: label, spelled: { $0 ?? "" }) { changes.commentCount += 1 }
  }

  private mutating func settle(
    _ own: inout Remarks, _ new: Remarks, _ facet: String, of label: String
  ) {
    settle(comment: &own.text, new.text, facet + " text", of: "the description of \(label)")
    let hasChanged = follow(
      &own.isDeprecated, new.isDeprecated, facet + " deprecated",
      of: "whether \(label) is deprecated"
    ) { "\($0)" }
    guard hasChanged else { return }
    changes.others.append("\(label) is \(new.isDeprecated ? "now" : "no longer") deprecated")
  }

  /// The same for a facet that most owners lack, which then has no digest.
  private mutating func settleRare<Value>(
    _ own: inout Value, _ new: Value, _ facet: String, of label: String, spelled: (Value) -> String
  ) {
    let ours = spelled(own)
    let theirs = spelled(new)
    if theirs.isEmpty, !ledger.had(facet + "=" + ours) { return }
    guard ours.isEmpty else { return settle(&own, new, facet, of: label, spelled: spelled) }
    guard !ledger.record(facet + "=" + theirs) else { return }
    own = new
    changes.others.append("followed the spec in \(label)")
  }

  /// Adds what is new, leaves out what the user has deleted, and marks what the spec has dropped.
  private mutating func merge<Member: SpecMember>(
    _ own: inout [Member], with new: [Member], of owner: String, taken: Set<String> = [],
    each: (inout Reimport, inout Member, Member) -> Void
  ) {
    let positions = Dictionary(own.enumerated().map { ($1.identity, $0) }) { first, _ in first }
    var namer = MemberNamer(keys: [], typeName: Words(""), taken: taken.union(own.map(\.name)))
    let absent = Set(positions.keys).subtracting(new.map(\.identity))
    for index in own.indices where absent.contains(own[index].identity) {
      retire(&own[index], of: owner)
    }
    for member in new {
      let wasThere = ledger.record("has " + member.identity)
      if let index = positions[member.identity] {
        if ledger.had("retired " + member.identity) {
          own[index].restore(as: member)
          changes.others.append("the spec has \(owner).\(own[index].name) again")
        }
        each(&self, &own[index], member)
        continue
      }
      var added = member
      each(&self, &added, member)
      guard !wasThere else { continue }
      added.name = namer.name(like: member.name)
      own.append(added)
      if added.breaksCallers(whereValuesAreMade: madeTypes.contains(owner)) {
        changes.breaking.append("added \(owner).\(added.name), which your code must now handle")
      } else {
        changes.added.append("added \(owner).\(added.name)")
      }
    }
  }

  /// Marks a member that the spec has dropped. One that the user has added is left alone.
  private mutating func retire(_ member: inout some SpecMember, of owner: String) {
    let isNewlyGone = ledger.had("has " + member.identity)
    guard isNewlyGone || ledger.had("retired " + member.identity) else { return }
    _ = ledger.record("retired " + member.identity)
    retired[owner, default: []].insert(member.name)
    guard isNewlyGone else { return }
    member.retire()
    changes.breaking.append(
      "the spec no longer has \(owner).\(member.name); delete it once nothing uses it")
  }

  private func spelling(_ type: ValueType?) -> String {
    type.map {
      $0.replacingLeaf(
        with: $0.leafName.flatMap { origins[$0] }.map { .named(TypeName($0)) } ?? $0.leaf
      )
      .description
    } ?? ""
  }

  private mutating func merge(
    _ own: inout Property, with new: Property, as facet: String, of owner: String
  ) {
    let (label, origins) = ("\(owner).\(own.name)", origins)
    var value = (own.wire, own.defaultValue)
    settle(&value, (new.wire, new.defaultValue), facet, of: label, inSwift: \.0.type.description) {
      wire, value in
      let leaf = wire.type.leafName.flatMap { origins[$0] }.map { WireType.named(TypeName($0)) }
      var bare = Property(name: "", wire: leaf.map(wire.replacingLeaf) ?? wire)
      bare.defaultValue = value
      return bare.fileValue.description
    }
    (own.wire, own.defaultValue) = value
    settle(&own.remarks, new.remarks, facet, of: label)
    settleRare(&own.access, new.access, facet + " access", of: "which way \(label) travels") {
      $0?.rawValue ?? ""
    }
    settleRare(
      &own.isAlwaysSent, new.isAlwaysSent, facet + " required", of: "whether \(label) must be sent"
    ) { $0 ? "true" : "" }
  }

  private mutating func merge(
    _ own: inout Endpoint.Parameter, with new: Endpoint.Parameter, as facet: String,
    of owner: String
  ) {
    merge(&own.property, with: new.property, as: facet, of: owner)
    let label = "\(owner).\(own.name)"
    settleRare(&own.style, new.style, facet + " style", of: "the style of \(label)") {
      $0.map { JSONValue.members($0.members).description } ?? ""
    }
    // An argument that an app already passes stays one.
    guard own.constant != nil else { return }
    settleRare(&own.constant, new.constant, facet + " constant", of: label) { $0 ?? "" }
    if own.constant == nil { own.property = new.property }
  }

  // MARK: Documents and endpoints

  private mutating func mergeDocuments(_ documents: [Schema.Document]) {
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

  private mutating func merge(_ own: inout API, with new: API) {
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

  // MARK: Types

  private mutating func mergeTypes(of fresh: Schema) {
    let indices = Dictionary(schema.types.enumerated().map { ($1.name, $0) }) { first, _ in first }
    var (absent, unused) = ([NamedType](), [String]())
    let used = fresh.names(reachedFrom: fresh.rootWires.flatMap(\.type.names))
    for type in fresh.types where type != .upload {
      ledger.owner = type.origin ?? type.name
      let wasThere = ledger.record("is")
      var own = indices[type.name].map { schema.types[$0] } ?? type
      merge(&own, with: type)
      if let index = indices[type.name] { schema.types[index] = own } else { absent.append(type) }
      if !wasThere, !used.contains(type.name) { unused.append(type.name) }
    }
    // A type that the user has deleted comes back only if something needs it.
    var whole = schema
    whole.types += absent
    var needed = Set(unused + schema.rootWires.flatMap(\.type.names) + schema.types.map(\.name))
    var count = 0
    while needed.count > count {
      count = needed.count
      needed = whole.names(
        reachedFrom: Array(needed)
          + absent.filter { needed.contains($0.name) }.compactMap(\.ownerName))
    }
    for type in absent where needed.contains(type.name) {
      schema.types.append(type)
      changes.added.append("added the type \(type.name)")
    }
  }

  private mutating func merge(_ own: inout NamedType, with new: NamedType) {
    let name = own.name
    settle(&own.remarks, new.remarks, "", of: name)
    settle(
      &own.definition, new.definition, "kind", of: "what \(name) is", inSwift: \.kind,
      spelled: \.kind)
    switch (own.definition, new.definition) {
    case (.record(var record), .record(let fresh)) where record.layout == fresh.layout:
      settle(
        &record.keepsOtherKeys, fresh.keepsOtherKeys, "otherKeys",
        of: "whether \(name) has other keys"
      ) { "\($0)" }
      let wanted = fresh.properties.filter { !record.ignoredKeys.contains($0.key) }
      merge(&record.properties, with: wanted, of: name, taken: [Record.otherKeysName]) {
        $0.merge(&$1, with: $2, as: "key " + $2.key, of: name)
      }
      if record.layout == .choice { record.keepAnyKindLast() }
      own.definition = .record(record)
    case (.vocabulary(var cases), .vocabulary(let fresh)) where cases.rawScalar == fresh.rawScalar:
      merge(&cases, with: fresh, of: name) {
        $0.settle(&$1.remarks, $2.remarks, $2.value, of: "\(name).\($1.name)")
      }
      own.definition = .vocabulary(cases)
    case (.union(var union), .union(let fresh)) where union.tag == fresh.tag:
      merge(&union.variants, with: fresh.variants, of: name) { [origins] merger, own, new in
        merger.settle(
          &own.type, new.type, "kind " + new.value, of: "\(name).\(own.name)",
          inSwift: \.description
        ) {
          origins[$0.description] ?? $0.description
        }
      }
      own.definition = .union(union)
    default: break
    }
  }
}

extension NamedType.Definition {
  fileprivate var kind: String {
    switch self {
    case .record(let record): record.layout.rawValue
    case .vocabulary(let cases): "enum of \(cases.rawScalar.rawValue)"
    case .union(let union): "chosen by \(union.tag)"
    case .external: "external"
    }
  }
}

extension Endpoint.Reply {
  fileprivate var summary: String {
    eventType.map { "a stream of \($0)" } ?? type?.description
      ?? (self == .none ? "nothing" : kind.rawValue)
  }
}

extension Record {
  fileprivate mutating func keepAnyKindLast() {
    let isAny = { (property: Property) in property.type.unwrapped == .json }
    properties = properties.filter { !isAny($0) } + properties.filter(isAny)
  }
}
