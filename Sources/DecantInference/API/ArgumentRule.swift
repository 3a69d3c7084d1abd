import DecantJSON
import DecantSchema
import DecantSources

/// The arguments of a GraphQL operation or a JSON-RPC method.
enum ArgumentRule {
  /// Adds the arguments that the endpoint lacks, and returns the samples that decide their types.
  static func samples(for name: String, in schema: inout Schema, calls: [RecordedCall]) -> [Samples]
  {
    guard var endpoint = schema.api?[endpoint: name] else { return [] }
    defer { schema.api?[endpoint: name] = endpoint }
    let operations = calls.compactMap(\.operation)
    let document = operations.first?.document
    let keys = ((document?.variables.map(\.name) ?? []) + operations.flatMap(\.arguments.keys))
      .distinct
    var namer = MemberNamer(
      keys: [], typeName: Words(""),
      taken: Set(endpoint.path.names + (endpoint[.query] + endpoint.body.arguments).map(\.name)))
    let isKnownEndpoint = !endpoint.body.arguments.isEmpty
    for (index, argument) in endpoint.body.arguments.enumerated() where argument.isRequired {
      guard operations.contains(where: { $0.arguments[argument.key] == nil }) else { continue }
      endpoint.body.arguments[index].wire = argument.wire.madeOptional
    }
    func emptySamples(of argument: Property, declaredType: String?, isNew: Bool) -> Samples {
      let samples = Samples(name: Words(declaredType ?? argument.key).upperCamel, for: schema)
      samples.payload = .init(.argument(name, argument.name), isNew: isNew)
      samples.payload?.alternative = Words(name) + Words(argument.key)
      if Int(argument.key) != nil { samples.payload?.wish = Words(name) + Words(argument.name) }
      return samples
    }
    return keys.compactMap { key in
      let declared = document?.variables.first { $0.name == key }
      if let known = endpoint.body.arguments.first(where: { $0.key == key }) {
        let samples = emptySamples(of: known, declaredType: declared?.type, isNew: false)
        asText(operations.compactMap { $0.arguments[key] }).forEach(samples.add)
        return samples
      }
      let values = asText(operations.map { $0.arguments[key] ?? .null })
      var property = Property(name: namer.names(for: [wish(key, values)])[0], key: key, type: .json)
      defer { endpoint.body.arguments.append(property) }
      let literal = document?.literals.first { $0.key == key }
      // An id is what a caller comes with, but a flag or a limit that never changed can be left alone.
      let isSetting =
        literal != nil && Set(values).count == 1 && Credentials.role(ofNames: [key]) != .secret
        && !Field(words: Words(key), values: Observation()).isIdentity
        && (literal?.isEnum == true || values[0].stringValue == nil) && values[0].scalarText != nil
      if isSetting { property.defaultValue = values[0] }
      if let declared, values.allSatisfy(\.isNull) {
        property.wire = WireType(type(named: declared.type))
        return nil
      }
      let isEnum = literal?.isEnum == true
      if isEnum {
        let others = (schema.api?.endpoints ?? []) + [endpoint]
        let isList = values[0].arrayValue != nil
        property.wire = vocabulary(key, isList: isList, for: name, beside: others, in: &schema)
        if values.contains(.null) { property.wire = property.wire.madeOptional }
      }
      let samples = emptySamples(of: property, declaredType: declared?.type, isNew: !isEnum)
      values.forEach(samples.add)
      if literal == nil, declared?.isRequired == false || isKnownEndpoint { samples.add(.null) }
      return samples
    }
  }

  /// An id may be written with quotes or without.
  private static func asText(_ values: [JSONValue]) -> [JSONValue] {
    let scalars = values.flatMap { $0.arrayValue ?? [$0] }.filter { !$0.isNull }
    guard scalars.allSatisfy({ $0.scalarText != nil }) else { return values }
    let hasText =
      scalars.contains { $0.stringValue != nil } && !scalars.contains { $0.boolValue != nil }
    let hasLists = values.contains { $0.arrayValue != nil }
    return values.map { value in
      let items = (value.arrayValue ?? [value]).map {
        hasText ? $0.scalarText.map(JSONValue.string) ?? $0 : $0
      }
      // GraphQL takes one value for a list of it.
      return value.isNull ? value : hasLists ? .array(items) : items[0]
    }
  }

  private static func wish(_ key: String, _ values: [JSONValue]) -> String {
    guard let position = Int(key) else { return key }
    let hex = values.first?.stringValue.map { $0.dropFirst($0.hasPrefix("0x") ? 2 : 0) } ?? ""
    let names = hex.allSatisfy(\.isHexDigit) ? [40: "address", 64: "hash"] : [:]
    return names[hex.count] ?? "argument\(position + 1)"
  }

  /// For a variable that no call gave a value.
  private static func type(named name: String) -> ValueType {
    let scalars: [String: ValueType] = [
      "Int": .int, "Float": .double, "Boolean": .bool, "String": .string, "ID": .string,
    ]
    let leaf = scalars[name.filter { !"[]!".contains($0) }] ?? .json
    return .optional(name.hasPrefix("[") ? .array(leaf) : leaf)
  }

  /// The enum that an argument of this name has in any operation, or else a new one without cases,
  /// which widening fills.
  private static func vocabulary(
    _ key: String, isList: Bool, for endpoint: String, beside others: [Endpoint],
    in schema: inout Schema
  ) -> WireType {
    func noun(_ key: String, isList: Bool) -> Words { isList ? Words(key).singular : Words(key) }
    func wire(_ name: String) -> WireType { isList ? .array(.named(name)) : .named(name) }
    let wish = noun(key, isList: isList)
    let namesakes = others.flatMap(\.body.arguments).filter {
      noun($0.key, isList: $0.type.element != nil).all == wish.all
    }
    let theirTypes = Set(namesakes.compactMap(\.type.leafName))
    for type in schema.types where theirTypes.contains(type.name) {
      if case .vocabulary = type.definition { return wire(type.name) }
    }
    var draft = DraftType(handle: "#", wish: wish, context: Words(endpoint))
    draft.isStandalone = true
    let name = TypePlacer.names(for: [draft], beside: schema)[draft.handle] ?? draft.handle
    let reason = "the values that were written for \(wish.lowerCamel) without quotes"
    schema.types.append(NamedType(name: name, definition: .vocabulary([]), reason: reason))
    return wire(name)
  }
}
