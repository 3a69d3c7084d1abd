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
    return keys.compactMap { key in
      let values = asText(operations.map { $0.arguments[key] ?? .null })
      let declared = document?.variables.first { $0.name == key }
      let known = endpoint.body.arguments.first { $0.key == key }
      var property =
        known ?? Property(name: namer.names(for: [wish(key, values)])[0], key: key, type: .json)
      let literal = document?.literals.first { $0.key == key }
      // An id is what a caller comes with, but a flag or a limit that never changed can be left alone.
      let isSetting =
        literal != nil && Set(values).count == 1 && Credentials.role(ofNames: [key]) != .secret
        && !Field(words: Words(key), values: Observation()).isIdentity
        && (literal?.isEnum == true || values[0].stringValue == nil) && values[0].scalarText != nil
      if known == nil, isSetting { property.defaultValue = values[0] }
      if known == nil, literal?.isEnum == true {
        property.wire = WireType(
          vocabulary(Words(key), isList: values[0].arrayValue != nil, for: name, in: &schema))
      }
      let stated =
        known == nil && values.allSatisfy(\.isNull) ? declared.map { type(named: $0.type) } : nil
      if let stated { property.wire = WireType(stated) }
      if known == nil { endpoint.body.arguments.append(property) }
      guard stated == nil else { return nil }
      let samples = Samples(name: Words(declared?.type ?? key).upperCamel, for: schema)
      samples.payload = .init(
        .argument(name, property.name), isNew: known == nil && literal?.isEnum != true)
      samples.payload?.alternative = Words(name) + Words(key)
      if Int(key) != nil { samples.payload?.wish = Words(name) + Words(property.name) }
      values.forEach(samples.add)
      if known == nil, literal == nil, declared?.isRequired == false || isKnownEndpoint {
        samples.add(.null)
      }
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

  /// An enum without cases, which widening fills. One of that name serves every operation.
  private static func vocabulary(
    _ words: Words, isList: Bool, for endpoint: String, in schema: inout Schema
  ) -> ValueType {
    let wish = isList ? words.singular : words
    let reason = "the values that were written for \(wish.lowerCamel) without quotes"
    var name = schema.types.first { $0.reason == reason }?.name
    if name == nil {
      var draft = DraftType(handle: "#", wish: wish, context: Words(endpoint))
      draft.isStandalone = true
      name = TypePlacer.names(for: [draft], beside: schema)[draft.handle]
      schema.types.append(NamedType(name: name ?? "", definition: .vocabulary([]), reason: reason))
    }
    return isList ? .array(.named(name ?? "")) : .named(name ?? "")
  }
}
