import DecantSchema

/// Chooses names for local variables.
package struct LocalNames {
  /// Swift reads these as keywords at the start of some expressions.
  package static let awkward = Identifier.keywords.union([
    "any", "async", "await", "borrow", "consume", "copy", "didSet", "discard", "each", "get", "set",
    "some", "then", "unsafe", "willSet", "yield",
  ])

  private var taken: Set<String>

  package init(reserving names: some Sequence<String>) { taken = Self.awkward.union(names) }

  package mutating func make(_ wish: String) -> String {
    var name = wish
    while !taken.insert(name).inserted { name += name == wish ? "Value" : "2" }
    return name
  }
}
