/// Finds where a type would contain itself, which Swift allows only through a box.
package struct Recursion {
  private struct Edge {
    var target: String
    var isOptional = false
    var leavesUnion = false
  }

  /// What each type stores inline, for the types that are on a cycle or lead to one. Arrays and
  /// dictionaries already store their elements apart.
  private var edges: [String: [Edge]] = [:]
  /// By generic struct: the structs that its uses stand for.
  private let instances: [String: [NamedType]]

  package init(_ schema: Schema) {
    let all = schema.instances(coversUnused: true)
    instances = Dictionary(grouping: all) { $0.typeName.base }
    for type in schema.types + all where type.parameters.isEmpty {
      switch type.definition {
      case .record(let record):
        edges[type.name] = record.properties.compactMap(Self.edge)
      case .union(let union):
        edges[type.name] = union.variants.map { Edge(target: $0.typeName, leavesUnion: true) }
      case .vocabulary, .external: break
      }
    }
    // Peeling off the types that lead nowhere leaves few to search, and usually none.
    var count = Int.max
    while edges.count < count {
      count = edges.count
      edges = edges.filter { $0.value.contains { edges[$0.target] != nil } }
    }
  }

  /// Whether a tagged enum must be `indirect`, which then also serves the structs inside it.
  package func isIndirect(_ union: String) -> Bool {
    edges[union, default: []].contains { reaches(union, from: $0.target) { _ in true } }
  }

  package func isBoxed(_ property: Property, of owner: String) -> Bool {
    closesCycle(property, of: owner, isOptional: true) { !$0.leavesUnion }
  }

  /// Whether every value of the owner would need another inside it.
  package func isEndless(_ property: Property, of owner: String) -> Bool {
    closesCycle(property, of: owner, isOptional: false) { !$0.leavesUnion && !$0.isOptional }
  }

  /// A generic struct is declared once, so what holds for one of its uses holds for it.
  private func closesCycle(
    _ property: Property, of owner: String, isOptional: Bool, along allows: (Edge) -> Bool
  ) -> Bool {
    let uses = instances[owner]?.map { ($0.name, $0.record?.property(named: property.name)) }
    return (uses ?? [(owner, property)]).contains { owner, property in
      guard let edge = property.flatMap(Self.edge), edge.isOptional == isOptional else {
        return false
      }
      return reaches(owner, from: edge.target, along: allows)
    }
  }

  private func reaches(_ goal: String, from start: String, along allows: (Edge) -> Bool) -> Bool {
    guard edges[goal] != nil else { return false }
    var (pending, seen) = ([start], Set([start]))
    while let name = pending.popLast() {
      if name == goal { return true }
      pending += edges[name, default: []].filter(allows).map(\.target).filter {
        seen.insert($0).inserted
      }
    }
    return false
  }

  private static func edge(_ property: Property) -> Edge? {
    guard property.type.element == nil, let name = property.type.leafName else { return nil }
    return Edge(target: name, isOptional: property.type.isOptional)
  }
}
