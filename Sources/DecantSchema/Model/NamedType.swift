/// A struct or enum of the models.
package struct NamedType: Hashable, Sendable {
  package enum Definition: Hashable, Sendable {
    case record(Record)
    /// An open enum: text that is none of the cases is kept.
    case vocabulary([VocabularyCase])
    case union(Union)
  }

  /// `Meal`, or `Meal.Ingredient` for a nested type. Types nest one level at most.
  package var name: String
  package var definition: Definition
  package var reason: String?

  package init(name: String, definition: Definition, reason: String? = nil) {
    self.name = name
    self.definition = definition
    self.reason = reason
  }

  package var simpleName: String { String(name.split(separator: ".").last ?? "") }

  package var ownerName: String? {
    name.lastIndex(of: ".").map { String(name[..<$0]) }
  }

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
  }

  /// A key that this many records all have, or all lack, is no accident.
  package static let enoughRecords = 10

  package var layout = Layout.object
  package var properties: [Property] = []
  /// Keys that are known and not wanted.
  package var ignoredKeys: [String] = []
  /// How many of these the samples held.
  package var seen = 0
  /// Whether widening may fold new numbered keys into arrays.
  package var folds = true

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
  package var value: String

  package init(name: String, value: String) { (self.name, self.value) = (name, value) }
}

/// An enum of records, chosen by the text under one key. Other records are kept as they came.
package struct Union: Hashable, Sendable {
  package struct Variant: Hashable, Sendable {
    package var name: String
    package var value: String
    package var typeName: String

    package init(name: String, value: String, typeName: String) {
      (self.name, self.value, self.typeName) = (name, value, typeName)
    }
  }

  package var tag: String
  package var variants: [Variant]

  package init(tag: String, variants: [Variant]) { (self.tag, self.variants) = (tag, variants) }
}
