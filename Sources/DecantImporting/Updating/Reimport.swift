import DecantJSON
import DecantSchema

/// A fresh import, brought into the schema that an earlier one gave and that its user has edited.
///
/// The file holds a digest of each thing that the earlier spec said. Where the new spec says the same,
/// the file stays as it is. Where the file still says what the earlier spec did, it follows the new
/// one. Where both have changed, the file wins and the user is told. Names are always the user's, and
/// nothing is deleted, since an app may still use it.
struct Reimport {
  /// What the new spec says beside its schema, by an endpoint's identity.
  struct Operations {
    var ids: [String: String]
    /// What the spec gives by itself.
    var paging: [String: Paging]
  }

  var schema: Schema
  var changes = ChangeReport()
  var conflicts: [String] = []
  /// The names of the endpoints whose paging is as an earlier spec had it, and this one does not.
  var outdatedPaging: Set<String> = []
  /// The names of those whose paging an earlier spec had dropped, and this one has again.
  var restoredPaging: Set<String> = []
  /// By an endpoint's name: how the spec now pages it, where the file has another way of its own.
  var disputedPaging: [String: String] = [:]

  var ledger: Ledger
  /// By the name of a type. Digests have these in place of names, which the user may change.
  private(set) var origins: [String: String] = [:]

  let operations: Operations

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
  init(_ imported: Schema, operations: Operations, into old: Schema?) {
    guard let old else {
      self.init(matched: imported, operations: operations, into: nil)
      return
    }
    let moves = Moves(from: old, to: imported, operationIDs: operations.ids)
    self.init(
      matched: moves.withFormerOrigins(imported), operations: operations, into: moves.schema)
    changes.others += moves.lines
    guard moves.hasMovedTypes else { return }
    // Digests have origins in them, so they are taken again once the types have their new ones.
    schema.spec?.digests = ledger.digests
    schema = moves.withNewOrigins(schema)
    ledger = Reimport(matched: imported, operations: operations, into: schema).ledger
  }

  /// - Parameter imported: Its types and endpoints are known by the same origins and paths as in `old`.
  private init(matched imported: Schema, operations: Operations, into old: Schema?) {
    var fresh = imported
    if let old { fresh.takeNames(of: old) }
    self.operations = operations
    madeTypes = fresh.sentTypes
    schema = old ?? fresh
    ledger = Ledger(old?.spec?.digests ?? [:])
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
  mutating func settle<Value>(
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

  mutating func settle(
    comment own: inout String?, _ new: String?, _ facet: String, of label: String
  ) {
    if follow(&own, new, facet, of: label, spelled: { $0 ?? "" }) { changes.commentCount += 1 }
  }

  mutating func settle(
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
  mutating func settleRare<Value>(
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
  mutating func merge<Member: SpecMember>(
    _ own: inout [Member], with new: [Member], of owner: String, taken: Set<String> = [],
    each: (inout Reimport, inout Member, Member) -> Void
  ) {
    let positions = Dictionary(keepingFirst: own.enumerated().map { ($1.identity, $0) })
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

  func spelling(_ type: ValueType?) -> String {
    type.map {
      $0.replacingLeaf(
        with: $0.leafName.flatMap { origins[$0] }.map { .named(TypeName($0)) } ?? $0.leaf
      )
      .description
    } ?? ""
  }

  mutating func merge(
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

  mutating func merge(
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
}
