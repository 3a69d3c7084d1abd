import DecantSchema

/// Settles what depends on the way that a type travels, since a request is not a reply.
///
/// A spec often has one schema for both. Where a request needs other properties than the reply has,
/// it gets a copy: `PetChanges` for a PATCH, `NewPet` for what only a request holds, and `PetForm`
/// for files.
struct RequestTypes {
  private(set) var schema: Schema
  private var types: [String: NamedType]
  /// By the origin of a copy: its name.
  private var copies: [String: String] = [:]
  private var takenNames: Set<String>
  /// The structs that only a PATCH has.
  private let ownChanges: Set<String>

  /// - Parameter uploads: By an endpoint's identity, the types of the fields that are files.
  init(of imported: Schema, uploads: [String: [String: ValueType]]) {
    schema = imported
    types = imported.typesByName
    ownChanges = imported.changeTypes
    takenNames = Set(
      (imported.types.map(\.simpleName) + imported.rootNames).map { $0.lowercased() })
    let received = imported.receivedTypes
    let withSecrets = typesWithRequiredWriteOnly(among: received)
    let shared = typesOutsideMultipartBodies()
    for (index, endpoint) in (imported.api?.endpoints ?? []).enumerated() {
      guard var type = endpoint.body.type else { continue }
      if let files = uploads[endpoint.identity], !files.isEmpty {
        type = form(of: type, files: files, shared: shared)
      } else if endpoint.method == "PATCH", case .json = endpoint.body {
        type = changes(of: type)
      } else if endpoint.method != "PUT" {
        type = creation(of: type, among: withSecrets)
      }
      schema.api?.endpoints[index].body.type = type
    }
    schema.declareUpload()
    settleProperties()
  }

  // MARK: Copies

  /// The name of a type's copy. If that is new, it is declared with the changed definition.
  private mutating func copy(
    _ type: NamedType, named wish: String, as role: String,
    changing change: (inout RequestTypes, inout NamedType) -> Void
  ) -> ValueType {
    let origin = "\(type.origin ?? type.name) (\(role))"
    if let name = copies[origin] { return .named(name) }
    let name = wish.numbered { takenNames.insert($0.lowercased()).inserted }
    copies[origin] = name
    var copy = type
    copy.typeName = TypeName(name)
    copy.origin = origin
    change(&self, &copy)
    schema.types.append(copy)
    return .named(name)
  }

  /// A PATCH takes changes, which a struct that is used in any other way cannot be.
  private mutating func changes(of type: ValueType) -> ValueType {
    guard case .named(let name) = type, let original = types[name.base],
      original.record?.layout == .object, !ownChanges.contains(name.base)
    else { return type }
    return copy(original, named: original.simpleName + "Changes", as: "changes") { _, copy in
      copy.updateProperties { properties in
        properties.removeAll { $0.access == .readOnly }
        // What a whole record needs is not needed for a change of it, unless it names the kind.
        for index in properties.indices where properties[index].isAlwaysSent {
          properties[index].isAlwaysSent = properties[index].defaultValue != nil
        }
      }
    }
  }

  private mutating func creation(of type: ValueType, among copied: Set<String>) -> ValueType {
    guard let name = type.leafName, copied.contains(name), let original = types[name] else {
      return type
    }
    let new = copy(original, named: "New" + original.simpleName, as: "new") { settler, copy in
      copy.updateProperties { $0.removeAll { $0.access == .readOnly } }
      copy = copy.mapWires { wire in
        guard wire.type.leafName != nil else { return wire }
        return wire.replacingLeaf(
          with: WireType(settler.creation(of: wire.type.leaf, among: copied)))
      }
    }
    return type.replacingLeaf(with: new)
  }

  private mutating func form(of type: ValueType, files: [String: ValueType], shared: Set<String>)
    -> ValueType
  {
    guard let name = type.leafName, var original = types[name] else { return type }
    func addFiles(_ settler: inout RequestTypes, _ form: inout NamedType) {
      form.updateProperties { properties in
        for (index, property) in properties.enumerated() {
          guard let file = files[property.key] else { continue }
          properties[index].wire = WireType(property.type.isOptional ? file.madeOptional : file)
          if !property.isAlwaysSent { properties[index].keepDefaultAsRemark() }
        }
      }
      guard form.record == nil else { return }
      form = form.mapWires { WireType(settler.form(of: $0.type, files: files, shared: shared)) }
    }
    guard !shared.contains(name) else {
      let form = copy(original, named: original.simpleName + "Form", as: "form", changing: addFiles)
      return type.replacingLeaf(with: form)
    }
    addFiles(&self, &original)
    types[name] = original
    if let index = schema.types.firstIndex(where: { $0.name == name }) {
      schema.types[index] = original
    }
    return type
  }

  // MARK: Which types

  /// Those with a property that a request needs and no reply has, and those around them.
  private func typesWithRequiredWriteOnly(among received: Set<String>) -> Set<String> {
    var users: [String: [String]] = [:]
    var pending: [String] = []
    for type in schema.types {
      let sent = type.record?.properties.filter { $0.access != .readOnly }
      for name in (sent?.map(\.wire) ?? type.wires).flatMap(\.type.names) {
        users[name, default: []].append(type.name)
      }
      let needsSecret = sent?.contains { $0.access == .writeOnly && $0.isAlwaysSent } == true
      if needsSecret, received.contains(type.name) { pending.append(type.name) }
    }
    var found: Set<String> = []
    while let name = pending.popLast() {
      if found.insert(name).inserted { pending += users[name] ?? [] }
    }
    return found
  }

  private func typesOutsideMultipartBodies() -> Set<String> {
    var others = schema
    for (index, endpoint) in (schema.api?.endpoints ?? []).enumerated() {
      if case .multipart = endpoint.body { others.api?.endpoints[index].body = .none }
    }
    return others.names(reachedFrom: others.rootWires.flatMap(\.type.names))
  }

  // MARK: Properties

  private mutating func settleProperties() {
    let sent = schema.sentTypes
    let received = schema.receivedTypes
    let changes = schema.changeTypes
    let types = schema.typesByName
    let bodies = schema.api?.endpoints.filter { $0.method == "PATCH" }.compactMap(\.body.type)
    let patched = schema.names(reachedFrom: bodies?.flatMap(\.names) ?? [])
    let hasAPI = schema.api != nil
    schema.updateProperties { type, property in
      let isSent = sent.contains(type.name)
      let isRead = received.contains(type.name) || !isSent
      let isAbsentOneWay =
        property.access == .readOnly ? isSent : property.access == .writeOnly && isRead && hasAPI
      if isAbsentOneWay {
        property.wire = property.wire.madeOptional
        property.isAlwaysSent = false
      }
      let fits = property.defaultValue.map {
        property.type.unwrapped.canDefault(to: $0, types: types)
      }
      if property.isAlwaysSent {
        // Its default is its only value.
        if fits == false || !isSent { property.defaultValue = nil }
      } else if fits == true, isRead, !patched.contains(type.name),
        !isAbsentOneWay || property.access == .readOnly
      {
        property.wire = property.wire.unwrapped
      } else {
        // A request must not send what nobody asked for.
        property.keepDefaultAsRemark()
      }
      // The file says only what makes a difference.
      let differs =
        property.type.isOptional || property.defaultValue != nil || changes.contains(type.name)
      property.isAlwaysSent = property.isAlwaysSent && isSent && differs
      if !isSent || !isRead && property.access == .writeOnly { property.access = nil }
    }
  }
}

extension NamedType {
  fileprivate mutating func updateProperties(_ change: (inout [Property]) -> Void) {
    guard var record else { return }
    change(&record.properties)
    definition = .record(record)
  }
}
