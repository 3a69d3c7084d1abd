import DecantJSON

/// A struct or enum of the models.
package struct NamedType: Hashable, Sendable {
  package enum Definition: Hashable, Sendable {
    case record(Record)
    /// An open enum: text that is none of the cases is kept.
    case vocabulary([VocabularyCase])
    case union(Union)
    case external(ExternalType)
  }

  /// It has arguments if this struct stands for one use of a generic one.
  package var typeName: TypeName
  /// Those of a generic struct, whose name is without them. Its properties use them as names.
  package var parameters: [String]
  package var definition: Definition
  package var remarks = Remarks()
  /// Its place in the spec that it came from, by which a later import knows it under any name.
  package var origin: String?
  package var reason: String?

  package init(
    name: String, parameters: [String] = [], definition: Definition, reason: String? = nil
  ) {
    typeName = TypeName(name)
    self.parameters = parameters
    self.definition = definition
    self.reason = reason
  }

  /// `Meal`, `Meal.Ingredient` for a nested type, or `Page<Meal>`. Types nest one level at most.
  package var name: String { typeName.description }

  /// The name without its owner or its arguments.
  package var simpleName: String {
    String(typeName.base.split(separator: ".").last ?? "")
  }

  package var ownerName: String? {
    guard !isExternal, !typeName.isGeneric else { return nil }
    return name.lastIndex(of: ".").map { String(name[..<$0]) }
  }

  /// The name as the schema file declares it: `Meal` or `Page<Element>`.
  package var declaredName: String {
    parameters.isEmpty ? name : TypeName(name, parameters.map { .named($0) }).description
  }

  package var isExternal: Bool {
    if case .external = definition { true } else { false }
  }

  package var isChoice: Bool { record?.layout == .choice }

  package var record: Record? {
    if case .record(let record) = definition { record } else { nil }
  }
}

/// A struct.
package struct Record: Hashable, Sendable {
  /// Where the properties are on the wire.
  package enum Layout: String, CaseIterable, Sendable {
    /// Under keys of an object.
    case object
    /// At the positions of an array, in order.
    case tuple
    /// Under numbered keys of the parent's object. The first family decides which slots exist.
    case slots
    /// An id, or in its place the record that has it. The first property is the id, whose key is
    /// that of the id in the record. The second is the record, which is optional.
    case idOrRecord
    /// One of several kinds of JSON, such as text or a list. It is an enum with a case for each
    /// property. All are optional, and the last takes whatever is not of another's kind.
    case choice
  }

  /// A key that this many records all have, or all lack, is no accident.
  package static let enoughRecords = 10
  package static let otherKeysName = "otherKeys"

  package var layout = Layout.object
  package var properties: [Property] = []
  /// Keys that are known and not wanted.
  package var ignoredKeys: [String] = []
  /// How many of these the samples held.
  package var seen = 0
  /// Whether widening may fold new numbered keys into arrays.
  package var folds = true
  /// Whether the struct keeps each key that it does not know, in ``otherKeysName``.
  package var keepsOtherKeys = false

  package init(layout: Layout = .object, properties: [Property] = [], seen: Int = 0) {
    self.layout = layout
    self.properties = properties
    self.seen = seen
  }

  package func property(named name: String) -> Property? {
    properties.first { $0.name == name }
  }

  /// The property that makes the struct `Identifiable`.
  package var identity: Property? {
    property(named: "id").flatMap { $0.type.isOptional ? nil : $0 }
  }

  /// Of a slots record, the properties that have keys of their own, the leading one first.
  package var families: [Property] {
    properties.filter { $0.key != KeyPattern.slotNumber }
  }
}

package struct VocabularyCase: Hashable, Sendable {
  package var name: String
  /// The text on the wire, or the digits of an integer.
  package var value: String
  package var isInteger = false
  package var remarks = Remarks()

  package init(name: String, value: String) { (self.name, self.value) = (name, value) }

  package init(name: String, number: Int) {
    self.name = name
    value = String(number)
    isInteger = true
  }
}

extension [VocabularyCase] {
  /// What the enum's values are on the wire.
  package var rawScalar: Scalar { first?.isInteger == true ? .int : .string }
}

/// One of the user's own types, which the models name and do not declare.
package struct ExternalType: Hashable, Sendable {
  /// What the wire holds, for whatever reads data without the user's code.
  package var type: ValueType
  /// The module that the models must import for it.
  package var module: String?

  package init(type: ValueType, module: String? = nil) { (self.type, self.module) = (type, module) }
}

/// An enum of records, chosen by the value under one key. Other records are kept as they came.
package struct Union: Hashable, Sendable {
  package struct Variant: Hashable, Sendable {
    package var name: String
    package var value: String
    package var type: TypeName

    package init(name: String, value: String, type: TypeName) {
      self.name = name
      self.value = value
      self.type = type
    }

    /// The key of its struct in ``Schema/typesByName``.
    package var typeName: String { type.description }
  }

  package var tag: String
  package var variants: [Variant]
  /// Whether the variants' values are the digits of whole numbers, rather than text.
  package var isNumeric = false

  package init(tag: String, variants: [Variant]) { (self.tag, self.variants) = (tag, variants) }
}

extension NamedType {
  package var union: Union? {
    if case .union(let union) = definition { union } else { nil }
  }

  /// The names of its properties, cases or variants.
  package var memberNames: [String] {
    switch definition {
    case .record(let record): record.properties.map(\.name)
    case .vocabulary(let cases): cases.map(\.name)
    case .union(let union): union.variants.map(\.name)
    case .external: []
    }
  }
}

extension Record {
  /// The keys that it reads, and those that it is told to ignore.
  package var knownKeys: Set<String> { Set(properties.map(\.key) + ignoredKeys) }
}

extension Union {
  /// In the clean form, a case of a tagged enum is its struct with the tag added.
  package func payload(of value: JSONValue, as record: Record?) -> JSONValue {
    var payload = value
    if record?.property(named: tag) == nil { payload[tag] = nil }
    return payload
  }

  package func variant(of value: JSONValue) -> Variant? {
    variants.first { wireValue(of: $0) == value[tag] }
  }

  package func wireValue(of variant: Variant) -> JSONValue {
    Int(variant.value).flatMap { isNumeric ? .count($0) : nil } ?? .string(variant.value)
  }
}
