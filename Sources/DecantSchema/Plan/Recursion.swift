/// Finds where a type would contain itself, which Swift allows only through a box.
///
/// Arrays and dictionaries already store their elements apart, so only what is inline counts.
package struct Recursion {
  private var variants: [String: [String]] = [:]
  private let throughAnything: Cycles
  private let throughStructs: Cycles
  private let throughRequired: Cycles
  /// By generic struct: the structs that its uses stand for.
  private let instances: [String: [NamedType]]

  package init(_ schema: Schema) {
    let all = schema.instances(coversUnused: true)
    instances = Dictionary(grouping: all) { $0.typeName.base }
    var held: [String: [String]] = [:]
    var required: [String: [String]] = [:]
    for type in schema.types + all where type.parameters.isEmpty {
      variants[type.name] = type.union?.variants.map(\.typeName)
      guard let properties = type.record?.properties else { continue }
      held[type.name] = properties.compactMap(\.inlineTypeName)
      required[type.name] = properties.filter { !$0.type.isOptional }.compactMap(\.inlineTypeName)
    }
    throughAnything = Cycles(held.merging(variants, uniquingKeysWith: +))
    throughStructs = Cycles(held)
    throughRequired = Cycles(required)
  }

  /// Whether a tagged enum must be `indirect`, which then also serves the structs inside it.
  package func isIndirect(_ union: String) -> Bool {
    variants[union, default: []].contains { throughAnything.contains(edgeFrom: union, to: $0) }
  }

  package func isBoxed(_ property: Property, of owner: String) -> Bool {
    property.type.isOptional && lies(property, of: owner, on: throughStructs)
  }

  /// Whether every value of the owner would need another inside it.
  package func isEndless(_ property: Property, of owner: String) -> Bool {
    !property.type.isOptional && lies(property, of: owner, on: throughRequired)
  }

  /// A generic struct is declared once, so what holds for one of its uses holds for it.
  private func lies(_ property: Property, of owner: String, on cycles: Cycles) -> Bool {
    let uses = instances[owner]?.map { ($0.name, $0.record?.property(named: property.name)) }
    return (uses ?? [(owner, property)]).contains { owner, property in
      guard let target = property?.inlineTypeName else { return false }
      return cycles.contains(edgeFrom: owner, to: target)
    }
  }
}

extension Property {
  fileprivate var inlineTypeName: String? { type.element == nil ? type.leafName : nil }
}
