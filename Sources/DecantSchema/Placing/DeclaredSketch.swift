/// A type that a schema declares, as a sketch, so that the rule of sharing can compare two of them.
final class DeclaredSketch: Sketch {
  /// Owns the sketches, which refer to one another through it.
  final class Table {
    private(set) var sketches: [String: DeclaredSketch] = [:]

    init(_ schema: Schema) {
      for type in schema.concreteTypes { sketches[type.name] = DeclaredSketch(type, in: self) }
    }

    func records(in type: ValueType) -> [Held<DeclaredSketch>] {
      guard let sketch = type.leafName.flatMap({ sketches[$0] }) else { return [] }
      return [Held(sketch, as: type.element == nil ? .whole : .element)]
    }
  }

  let type: NamedType
  let keys: [String]
  private let properties: [String: Property]
  private unowned let table: Table

  private init?(_ type: NamedType, in table: Table) {
    switch type.definition {
    case .record, .union: (self.type, self.table) = (type, table)
    case .vocabulary, .external: return nil
    }
    let own = type.record?.properties ?? []
    keys = own.map(\.key) + (type.record?.ignoredKeys ?? [])
    properties = Dictionary(keepingFirst: own.map { ($0.key, $0) })
  }

  var current: DeclaredSketch { self }
  var steadyKeys: [String] {
    keys.filter { properties[$0].map { $0.isRequired || $0.presence == .always } == true }
  }
  var listKeys: [String] {
    keys.filter { properties[$0]?.type.element != nil && !records(under: $0).isEmpty }
  }
  var emptyListKeys: [String] { keys.filter { properties[$0]?.type == .array(.json) } }
  var tag: String? { union?.tag }
  var constantTag: String? { nil }
  var variants: [(value: String, object: DeclaredSketch)] {
    union?.variants.compactMap { variant in
      table.sketches[variant.typeName].map { (variant.value, $0) }
    } ?? []
  }

  private var union: Union? { if case .union(let union) = type.definition { union } else { nil } }

  func records(under key: String) -> [Held<DeclaredSketch>] {
    properties[key].map { table.records(in: $0.type) } ?? []
  }

  func examples(under key: String) -> [String] { [] }

  func isCompatible(with other: DeclaredSketch) -> Bool {
    guard type.record?.layout == other.type.record?.layout, tag == other.tag else { return false }
    return properties.allSatisfy { key, mine in
      guard let theirs = other.properties[key], mine.type.leaf != .json, theirs.type.leaf != .json,
        mine.presence != .null, theirs.presence != .null
      else { return true }
      // The user's own type may stand for anything.
      let inner = [self, other].map { $0.records(under: key).first?.object }
      if theirs.type.leafName != nil, inner[1] == nil { return true }
      guard
        mine.type.depth == theirs.type.depth || mine.wire.separator != nil
          || theirs.wire.separator != nil
      else { return false }
      // An id may stand for its record.
      let wholes = inner.map { $0?.type.record?.layout == .idOrRecord ? nil : $0 }
      guard let one = wholes[0], let two = wholes[1] else {
        return wholes.allSatisfy { $0 == nil || (idKey != nil && $0?.idKey != nil) }
      }
      return Resemblance(one, two).canFollowOwners(strictly: isMostlyParts)
    }
  }
}
