import DecantJSON
import DecantSchema

/// Describes the wire in JSON Schema 2020-12: its keys and forms, not the models' names and types.
///
/// It must accept every sample, so it is as open as the models are: an enum takes other values, and a
/// struct other keys. Where samples needed a repair, it takes all that the repairs do.
struct SchemaWriter {
  private let types: [NamedType]
  private let byName: [String: NamedType]
  /// By type: its key among the definitions.
  private var keys: [String: String] = [:]
  private let folder: String
  /// The type that stands at the top, and not among the definitions.
  private let root: String?

  init(_ declared: Schema, definitionsAt folder: String, root: String? = nil) {
    let schema = declared.withOptionalChanges
    types = schema.concreteTypes.filter { $0.record?.layout != .slots && $0 != .upload }
    byName = schema.typesByName
    self.folder = folder
    self.root = root
    var taken: Set<String> = []
    for type in types {
      // OpenAPI allows only these in a name.
      let pieces = type.name.split { !$0.isASCII || !($0.isLetter || $0.isNumber || $0 == ".") }
      let stem = pieces.isEmpty ? "Type" : pieces.joined(separator: "_")
      keys[type.name] = stem.numbered {
        taken.insert($0).inserted
      }
    }
  }

  var definitions: JSONValue? {
    let own = types.filter { $0.name != root }
    return own.isEmpty ? nil : .members(own.map { (keys[$0.name] ?? "", definition(of: $0.name)) })
  }

  func definition(of name: String) -> JSONValue {
    guard let type = byName[name] else { return [:] }
    let body: JSONValue =
      switch type.definition {
      case .record(let record): schema(of: record)
      case .vocabulary(let cases):
        ["anyOf": [["enum": .array(cases.map(\.wireValue))], schema(of: .scalar(cases.rawScalar))]]
      case .union(let union): schema(of: union)
      case .external(let external): schema(of: WireType(external.type))
      }
    let isBare = if case .vocabulary([]) = type.definition { true } else { false }
    return (isBare ? ["type": "string"] : body).adding(type.remarks.members)
  }

  // MARK: Values

  /// - Parameter isLoose: Whether to take what the decoder repairs, too.
  func schema(of wire: WireType, isLoose: Bool = false) -> JSONValue {
    func inner(_ wire: WireType) -> JSONValue { schema(of: wire, isLoose: isLoose) }
    func loosened(_ exact: JSONValue, _ others: JSONValue...) -> JSONValue {
      let blanks: [JSONValue] = [["type": ["string", "null"]], ["enum": [false, [], [:]]]]
      return isLoose ? ["anyOf": .array([exact] + others + blanks)] : exact
    }
    switch wire {
    case .scalar(let scalar, let form):
      guard scalar != .json else { return [:] }
      let names = scalar.jsonTypes(in: form)
      let others =
        isLoose ? ["string", "number", "boolean", "null"].filter { !names.contains($0) } : []
      return .members([
        ("type", .keys(names + others)),
        ("format", isLoose ? nil : Wire.value(scalar.format(in: form))),
      ])
    case .patterned(_, let pattern):
      return loosened(["type": "string", "$comment": .string("In the pattern \(pattern.text)")])
    case .named(NamedType.upload.typeName): return ["type": "string", "format": "binary"]
    case .named(let use):
      let name = use.description
      let reference: JSONValue = ["$ref": .string(name == root ? "#" : folder + (keys[name] ?? ""))]
      if case .vocabulary = byName[name]?.definition {
        return loosened(reference, ["type": ["number", "boolean"]])
      }
      return loosened(reference, ["type": "array", "items": reference])
    case .optional(.wrapper(let wrapped, let key)):
      return loosened(["type": "object", "properties": [key: inner(wrapped.madeOptional)]]).orNull
    case .optional(let wrapped): return inner(wrapped).orNull
    case .lenient(let guess):
      // A guess is not yet a fact about the wire, and any text may be a blank.
      var schema = inner(guess)
      schema["format"] = nil
      return schema.orNull
    case .array(let element), .numbered(let element, _):
      let item = inner(element)
      return loosened(
        ["type": "array", "items": item], item, ["type": "object", "additionalProperties": item])
    case .oneOrMany(let element):
      return ["anyOf": [inner(.array(element)), inner(element)]]
    case .dictionary(let element):
      let item = inner(element)
      return loosened(
        ["type": "object", "additionalProperties": item], ["type": "array", "items": item.orNull])
    case .list(let separator):
      return loosened(
        ["type": "string", "$comment": .string("Items with \"\(separator)\" between them")],
        ["type": ["array", "number"]])
    case .embedded(let held):
      return loosened(
        [
          "type": "string", "contentMediaType": "application/json",
          "contentSchema": schema(of: held),
        ], inner(held))
    case .wrapper(let wrapped, let key):
      let required: JSONValue? = Reading(wrapped).isOptional ? nil : [.string(key)]
      return loosened(
        .members([
          ("type", "object"), ("properties", [key: inner(wrapped)]), ("required", required),
        ]))
    case .set(let array): return inner(array)
    }
  }

  /// The schema of a property's value, or of a parameter.
  func schema(of property: Property) -> JSONValue {
    if property.isAlwaysSent, let constant = property.defaultValue {
      return schema(of: property.wire).adding([("const", constant)] + property.remarks.members)
    }
    var wire = property.defaultValue == nil ? property.wire : property.wire.madeOptional
    // A type that only stands in says nothing of the wire.
    if property.presence == .null || property.presence == .empty, wire.isLenient {
      wire = wire.replacingLeaf(with: .scalar(.json))
    }
    // A default is in the models' form, which is the wire's only if nothing is converted.
    let isPlain =
      property.wire == WireType(property.type) && property.defaultValue != property.type.emptyValue
    return schema(of: wire, isLoose: property.isIrregular)
      .adding([("default", isPlain ? property.defaultValue : nil)] + property.remarks.members)
      .adding(property.access.map { [($0.rawValue, JSONValue.bool(true))] } ?? [])
  }

  // MARK: Types

  private func schema(of record: Record) -> JSONValue {
    let own = record.properties
    switch record.layout {
    case .idOrRecord: return ["anyOf": [schema(of: own[0]), schema(of: own[1].wire.unwrapped)]]
    case .choice:
      // The case that takes anything is for what the API may add, and no part of its description.
      let known = own.filter { $0.type.unwrapped != .json }
      return ["anyOf": .array(known.map { schema(of: $0.wire.unwrapped) })]
    case .tuple:
      let items = own.map { schema(of: $0).adding([("title", .string($0.name))]) }
      return .members([
        ("type", "array"), ("prefixItems", items.isEmpty ? nil : .array(items)),
        ("minItems", .count((own.lastIndex(where: \.isRequired) ?? -1) + 1)),
        ("maxItems", .count(items.count)),
      ])
    case .object, .slots:
      let byKey = own.filter { !$0.isNumbered }.grouped(by: \.key)
      // Several properties may come out of one wrapper.
      let properties = byKey.map {
        ($0[0].key, $0.count == 1 ? schema(of: $0[0]) : ["allOf": .array($0.map(schema(of:)))])
      }
      let families = own.filter(\.isNumbered).flatMap(families)
      let required = byKey.filter { same in same.contains { $0.isRequired || $0.isAlwaysSent } }
      return .members([
        ("type", "object"), ("properties", .members(properties)),
        ("patternProperties", families.isEmpty ? nil : .members(families)),
        ("required", .list(required.map { $0[0].key })),
        ("additionalProperties", record.keepsOtherKeys ? true : nil),
      ])
    }
  }

  /// Any slot may be blank.
  private func families(of property: Property) -> [(String, JSONValue?)] {
    let families =
      property.slotsRecord(in: byName)?.families.map { ($0.key, $0.wire) } ?? [
        (property.key, property.wire.inner ?? .scalar(.json))
      ]
    return families.compactMap { key, wire in
      KeyPattern(key).map { pattern in
        (
          "^\(pattern.prefix.inPattern)[0-9]+\(pattern.suffix.inPattern)$",
          schema(of: wire.madeOptional, isLoose: true)
        )
      }
    }
  }

  private func schema(of union: Union) -> JSONValue {
    func tagged(_ value: JSONValue) -> JSONValue {
      ["properties": [union.tag: value], "required": [.string(union.tag)]]
    }
    let variants = union.variants.map { variant -> JSONValue in
      let tag = tagged(["const": union.wireValue(of: variant)])
      let declares =
        byName[variant.typeName]?.record?.properties.contains { $0.key == union.tag } == true
      return [
        "allOf": declares
          ? [schema(of: .named(variant.type)), tag]
          : [tag, schema(of: .named(variant.type))]
      ]
    }
    guard !variants.isEmpty else { return ["type": "object"] }
    let other: JSONValue = [
      "not": tagged(["enum": .array(union.variants.map(union.wireValue))])
    ]
    return ["type": "object", "anyOf": .array(variants + [other])]
  }
}

extension Scalar {
  fileprivate func format(in form: Form?) -> String? {
    switch (self, form) {
    case (.date, nil), (.date, .iso8601): "date-time"
    case (.day, _), (.date, .day): "date"
    case (.url, _): "uri"
    case (.uuid, _): "uuid"
    case (.data, _): "byte"
    case (.int64, nil): "int64"
    case (.decimal, nil): "decimal"
    default: nil
    }
  }
}

extension JSONValue {
  func adding(_ more: [(String, JSONValue?)]) -> JSONValue {
    more.reduce(into: self) { whole, member in
      if let value = member.1 { whole[member.0] = value }
    }
  }

  /// The same schema, which also takes null.
  fileprivate var orNull: JSONValue {
    guard self != [:] else { return self }
    if let type = self["type"] {
      let names = (type.arrayValue ?? [type]).compactMap(\.stringValue)
      return names.contains("null") ? self : adding([("type", .keys(names + ["null"]))])
    }
    let branches = self["anyOf"]?.arrayValue ?? [self]
    let null = ["type": "null"] as JSONValue
    return branches.contains { $0 == null || $0["type"]?.arrayValue?.contains("null") == true }
      ? self : ["anyOf": .array(branches + [null])]
  }
}

extension String {
  /// A regular expression for just this text.
  fileprivate var inPattern: String {
    map { #"\^$.|?*+()[]{}/"#.contains($0) ? "\\\($0)" : "\($0)" }.joined()
  }
}
