// What follows for a struct from the way that it travels.

extension Schema {
  /// The types that the API's bodies are made of.
  package var sentTypes: Set<String> {
    names(reachedFrom: api?.endpoints.flatMap { $0.body.type?.names ?? [] } ?? [])
  }

  /// The types that documents and the API's replies are made of.
  package var receivedTypes: Set<String> {
    let replies = api?.endpoints.compactMap { $0.returns ?? $0.reply.eventType } ?? []
    return names(reachedFrom: (documents.map(\.type) + replies).flatMap(\.names))
  }

  /// The types of the API's requests and failures that no reply or document has.
  package var typesOutsideReplies: Set<String> {
    names(reachedFrom: api?.wires.flatMap(\.type.names) ?? []).subtracting(receivedTypes)
  }

  /// The structs that remember the JSON that they were read from, since they are sent back or have
  /// something that a request must leave out.
  package var rememberingTypes: Set<String> {
    let sent = sentTypes.subtracting(changeTypes)
    let received = receivedTypes
    let remembering = types.filter { type in
      guard sent.contains(type.name), let record = type.record, record.layout == .object else {
        return false
      }
      return received.contains(type.name) || record.properties.contains { $0.access == .readOnly }
    }
    return Set(remembering.map(\.name))
  }

  /// The structs in which each property is left out, null or a value: the JSON body of a PATCH, and
  /// the structs directly inside it. One that is also used in any other way stays an ordinary struct.
  package var changeTypes: Set<String> {
    guard var others = api else { return [] }
    var pending: [ValueType] = []
    for (index, endpoint) in others.endpoints.enumerated() where endpoint.method == "PATCH" {
      guard case .json(.named(let name)) = endpoint.body else { continue }
      pending.append(.named(name))
      others.endpoints[index].body = .none
    }
    let records = Dictionary(keepingFirst: types.map { ($0.name, $0.record) })
    var found: Set<String> = []
    var plain = (documents.map(\.wire) + others.wires).flatMap(\.type.names)
    while let type = pending.popLast() {
      guard case .named(let name) = type.unwrapped, !name.isGeneric,
        let record = records[name.base] ?? nil, record.layout == .object,
        !record.properties.contains(where: \.isNumbered)
      else {
        plain += type.names
        continue
      }
      if found.insert(name.base).inserted { pending += record.properties.map(\.type) }
    }
    return found.subtracting(names(reachedFrom: plain))
  }

  /// The schema as the wire has it: a property of a change may be absent, unless it is always sent.
  package var withOptionalChanges: Schema {
    var schema = self
    let changes = changeTypes
    schema.updateProperties { type, property in
      guard changes.contains(type.name), !property.isAlwaysSent else { return }
      property.wire = property.wire.madeOptional
      property.defaultValue = nil
      property.references = nil
      property.lookUp = nil
      property.presence = nil
    }
    return schema
  }
}
