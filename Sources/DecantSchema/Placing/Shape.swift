/// The keys of a record, for comparing it with another.
package struct Shape {
  static let leastLikeness = 0.6

  package let keys: Set<String>

  package init(_ object: some Sketch) {
    keys = Set(object.keys + object.variants.flatMap(\.object.keys))
  }

  package init(keys: Set<String>) { self.keys = keys }

  package var size: Int { keys.count }

  /// Whether they are one kind of record. Two of four keys each may then differ in one.
  package func resembles(_ other: Shape) -> Bool { likeness(to: other) >= Self.leastLikeness }

  /// The share of all keys that both have, from 0 to 1.
  package func likeness(to other: Shape) -> Double {
    let common = keys.intersection(other.keys).count
    return common == 0 ? 0 : Double(common) / Double(size + other.size - common)
  }
}
