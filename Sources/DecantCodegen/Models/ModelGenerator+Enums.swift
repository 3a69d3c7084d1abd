import DecantSchema

/// A property that every variant of a tagged enum has, and so the enum itself.
struct SharedProperty {
  let name: String
  /// Without its `?`.
  let type: ValueType
  /// Each variant's own.
  let properties: [Property]

  /// Those that have one name and one type in all variants. Ids of several types are given as text.
  static func all(of union: Union, in types: [String: NamedType]) -> [SharedProperty] {
    let records = union.variants.compactMap { types[$0.typeName]?.record }
    let cases = union.variants.map(\.name) + ["unknown"]
    return (records.first?.properties ?? []).compactMap { first in
      let own = records.compactMap { $0.property(named: first.name) }
      guard own.count == records.count, !cases.contains(first.name)
      else { return nil }
      let isAlike = own.allSatisfy { $0.type.unwrapped == first.type.unwrapped }
      let shared = SharedProperty(
        name: first.name, type: isAlike ? first.type.unwrapped : .string, properties: own)
      return isAlike || shared.isIdentity ? shared : nil
    }
  }

  var isIdentity: Bool { name == "id" && !properties.contains { $0.type.isOptional } }
}

extension ModelGenerator {
  func isIdentifiable(_ type: NamedType) -> Bool {
    type.record?.identity != nil || sharedProperties(of: type).contains(where: \.isIdentity)
  }

  func writeAccessors(of types: [NamedType], to writer: inout SourceWriter) {
    for type in types {
      if type.isChoice { writeAccessors(of: type, to: &writer) }
      let all = sharedProperties(of: type)
      guard let union = type.union, !all.isEmpty else { continue }
      writer.blankLine()
      writer.block(extensionHead(of: type)) { writer in
        for shared in all { write(shared, of: union, named: type.name, to: &writer) }
      }
    }
  }

  /// What makes an open enum `RawRepresentable`.
  func writeRawValue(of cases: [VocabularyCase], to writer: inout SourceWriter) {
    func literal(_ item: VocabularyCase) -> String {
      item.isInteger ? Int(item.value)?.swiftLiteral ?? item.value : item.value.swiftLiteral
    }
    writer.block("\(access)init(rawValue: \(cases.rawScalar.type))") { writer in
      writer.switchBlock(
        over: "rawValue",
        cases.map { ("case \(literal($0))", "self = ", .text(".\($0.name)")) }
          + [("default", "self = ", .text(".unknown(rawValue)"))])
    }
    writer.blankLine()
    writer.block("\(access)var rawValue: \(cases.rawScalar.type)") { writer in
      writer.switchBlock(
        over: "self",
        cases.map { ("case .\($0.name)", "", .text(literal($0))) }
          + [("case .unknown(let value)", "", .text("value"))])
    }
  }

  private func sharedProperties(of type: NamedType) -> [SharedProperty] {
    type.union.map { SharedProperty.all(of: $0, in: types) } ?? []
  }

  private func write(
    _ shared: SharedProperty, of union: Union, named name: String, to writer: inout SourceWriter
  ) {
    var cases = zip(union.variants, shared.properties).map { variant, own -> SourceWriter.Case in
      let value = "value.\(shared.name)"
      let isAlike = own.type.unwrapped == shared.type
      return ("case .\(variant.name)(let value)", "", .text(isAlike ? value : "\"\\(\(value))\""))
    }
    let raw = unknownValue(of: shared)
    cases.append(
      (raw == nil ? "case .unknown" : "case .unknown(let value)", "", .text(raw ?? "nil")))
    writer.blankLine()
    writer.documentation(
      "From any known kind. An unknown kind gives \(raw == nil ? "nil" : "its own, or nil").")
    let type = spelling(.optional(shared.type), in: name)
    writer.block("\(access)var \(shared.name.swiftName): \(type)") {
      $0.switchBlock(over: "self", cases)
    }
  }

  /// How to take the property from a record of an unknown kind, if that needs no decoder.
  private func unknownValue(of shared: SharedProperty) -> String? {
    let first = shared.properties[0]
    guard shared.properties.allSatisfy({ $0.keyPath == first.keyPath }),
      case .scalar(_, nil) = first.wire.withoutWrappers.unwrapped.madeStrict
    else { return nil }
    let accessors: [ValueType: String] = [
      .string: "stringValue", .int: "intValue", .double: "doubleValue", .bool: "boolValue",
      .int64: "intValue.map(Int64.init)", .uuid: "stringValue.flatMap(UUID.init(uuidString:))",
    ]
    let path = first.keyPath.map { "[\($0.swiftLiteral)]?" }.joined()
    return accessors[shared.type].map { "value\(path).\($0)" }
  }
}

extension Union {
  var tagType: ValueType { isNumeric ? .int : .string }

  /// A variant's value as a literal.
  func code(of variant: Variant) -> String {
    wireValue(of: variant).intValue?.swiftLiteral ?? variant.value.swiftLiteral
  }
}
