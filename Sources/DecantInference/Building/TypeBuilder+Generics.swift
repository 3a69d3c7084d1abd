import DecantJSON
import DecantSchema

extension TypeBuilder {
  /// The use of a generic shell that an object is, if it is one.
  func genericType(of object: ObjectEvidence, in owner: Owner?) -> ValueType? {
    guard let envelope = census.envelope(of: object),
      // A shell that holds itself would be an argument without end.
      openShells.insert(ObjectIdentifier(object)).inserted
    else { return nil }
    defer { openShells.remove(ObjectIdentifier(object)) }
    let shell = generic(ObjectIdentifier(envelope)) { addShell(envelope) }
    let values = object[envelope.key] ?? Observation()
    let contents = envelope.steps.isEmpty ? values : Envelope.path(to: values).values
    let position = Position(
      owner: owner, allowsForms: false, allowsPacking: false, depth: openShells.count)
    let argument = decide(Field(words: Words(envelope.key), values: contents), at: position)
    return .named(TypeName(shell, [argument.type]))
  }

  /// The type for an id that may come as its whole record.
  func reference(by id: Property, to object: ObjectEvidence, in owner: Owner?) -> ValueType {
    let reference = generic(id) {
      let parameter = parameter(like: "Value")
      let record = Property(name: "record", type: .optional(.named(parameter)))
      return addGeneric(Words("reference"), Words(id.type.description), parameter) { _ in
        (
          Record(layout: .idOrRecord, properties: [id, record]), "an id, or in its place the record"
        )
      }
    }
    return .named(TypeName(reference, [type(of: object, in: owner)]))
  }

  private func generic(_ identity: some Hashable, add: () -> String) -> String {
    if let known = generics[identity] { return known }
    let handle = add()
    generics[identity] = handle
    return handle
  }

  private func parameter(like wish: String) -> String {
    ([wish, "Wrapped"] + (2...typeNames.count + 2).map { "\(wish)\($0)" }).first {
      !typeNames.contains($0)
    } ?? wish
  }

  private func addShell(_ envelope: Envelope) -> String {
    let (steps, shell) = (envelope.steps, envelope.shell)
    let isList = steps.contains(.array)
    let parameter = parameter(like: isList ? "Element" : "Value")
    let isPage = isList && envelope.members.contains { TypeNameRule.isPage($0.current) }
    let name =
      ["edges": "connection", "node": "edge"][envelope.key]
      ?? (isPage ? "page" : isList ? "list envelope" : "envelope")
    let hasGaps = envelope.members.contains { member in
      Envelope.path(to: member.current[envelope.key]).values.gaps > 0
    }
    return addGeneric(Words(name), Words(envelope.key), parameter) { [self] owner in
      var record = Record(seen: shell.count)
      record.properties = properties(of: shell, in: owner, adding: record).map { property in
        guard property.key == envelope.key else { return property }
        var wire = WireType.named(parameter)
        if hasGaps, !steps.isEmpty { wire = wire.madeOptional }
        for step in steps.reversed() {
          switch step {
          case .array: wire = .array(wire)
          case .wrapper(let key): wire = wire.wrapped(in: [key])
          }
        }
        var content = property
        content.wire = isList ? wire.unwrapped : property.wire.isOptional ? wire.madeOptional : wire
        if isList {
          let isSteady = shell[envelope.key]?.count == shell.count
          content.defaultValue = []
          content.presence = isSteady ? .always : nil
        }
        content.explain(by: [])
        return content
      }
      return (record, "one shell around \(envelope.members.count) kinds of content")
    }
  }
}
