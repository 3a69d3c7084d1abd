import DecantJSON
import DecantSchema
import DecantSources

/// The arguments of a GraphQL operation or a JSON-RPC method.
enum ArgumentRule {
  /// Above this, a number is hardly a page's size or a depth, and may well be an account or an amount.
  private static let largestSetting = 1000

  /// Adds the arguments that the schema's one endpoint lacks, and returns the samples that decide
  /// their types.
  ///
  /// - Parameter enums: Those that the arguments of other operations have, by their noun.
  static func samples(
    in schema: inout Schema, calls: [RecordedCall], enums: [String: String],
    taken: TypePlacer.TakenNames
  ) -> [Samples] {
    guard var endpoint = schema.api?.endpoints.first else { return [] }
    defer { schema.api?.endpoints = [endpoint] }
    let name = endpoint.name
    var enums = enums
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
      let wish = wish(for: key, in: calls)
      var property = Property(name: namer.names(for: [wish])[0], key: key, type: .json)
      defer { endpoint.body.arguments.append(property) }
      let literal = document?.writtenValues.first { $0.key == key }
      if let literal, document?.kind == "query", Set(values).count == 1, isSetting(literal) {
        property.defaultValue = values[0]
      }
      if let declared, values.allSatisfy(\.isNull) {
        property.wire = WireType(type(named: declared.type))
        return nil
      }
      let isEnum = literal?.isEnum == true
      if isEnum {
        let isList = values[0].arrayValue != nil
        let noun = noun(key, isList: isList)
        let type = enums[noun] ?? addEnum(noun, for: name, to: &schema, taken: taken)
        enums[noun] = type
        property.wire = isList ? .array(.named(type)) : .named(type)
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

  /// A flag or a limit that never changed can be left alone. Anything else is what a caller comes with.
  private static func isSetting(_ literal: GraphQLDocument.Literal) -> Bool {
    let isIdentity = Field(words: Words(literal.key), values: Observation()).isIdentity
    guard !isIdentity, !NameRole(literal.key).isPrivate else { return false }
    if let count = literal.value.intValue { return (0...largestSetting).contains(count) }
    return literal.value.boolValue != nil || literal.isEnum && literal.value.stringValue != nil
  }

  /// An argument that has only a position is called what a reply calls its value, or what the method
  /// says that it goes by.
  private static func wish(for key: String, in calls: [RecordedCall]) -> String {
    guard let position = Int(key), let call = calls.first(where: \.hasSucceeded) ?? calls.first,
      let operation = call.operation
    else { return key }
    let method = Words(operation.label)
    if position == 0, let by = method.all.dropLast().lastIndex(of: "by") {
      return method.all[(by + 1)...].prefix { $0 != "and" }.joined(separator: " ")
    }
    let result = call.json?["result"]
    let members = (result?[0] ?? result)?.objectValue ?? [:]
    let value = operation.arguments[key]
    let echoes = members.filter { $0.value == value && $0.value.stringValue != nil }
    return echoes.count == 1 ? echoes[0].key : "argument\(position + 1)"
  }

  /// For a variable that no call gave a value.
  private static func type(named name: String) -> ValueType {
    let scalars: [String: ValueType] = [
      "Int": .int, "Float": .double, "Boolean": .bool, "String": .string, "ID": .string,
    ]
    let leaf = scalars[name.filter { !"[]!".contains($0) }] ?? .json
    return .optional(name.hasPrefix("[") ? .array(leaf) : leaf)
  }

  /// Arguments of one noun have one enum, in all operations.
  static func noun(_ key: String, isList: Bool) -> String {
    (isList ? Words(key).singular : Words(key)).lowerCamel
  }

  static func nounsOfEnums(in operation: RecordedOperation) -> [String] {
    let literals = operation.document?.writtenValues.filter(\.isEnum) ?? []
    return literals.map { noun($0.key, isList: $0.value.arrayValue != nil) }
  }

  /// Adds an enum without cases, which widening fills.
  private static func addEnum(
    _ noun: String, for endpoint: String, to schema: inout Schema, taken: TypePlacer.TakenNames
  ) -> String {
    var draft = DraftType(handle: "#", wish: Words(noun), context: Words(endpoint))
    draft.isStandalone = true
    let names = TypePlacer.names(for: [draft], beside: schema, avoiding: taken)
    let name = names[draft.handle] ?? draft.handle
    let reason = "the values that were written for \(noun) without quotes"
    schema.types.append(NamedType(name: name, definition: .vocabulary([]), reason: reason))
    return name
  }
}
