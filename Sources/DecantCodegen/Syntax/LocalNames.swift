import DecantSchema

/// Chooses names for local variables.
struct LocalNames {
  /// Swift reads these as keywords at the start of some expressions.
  static let awkward = Identifier.keywords.union([
    "any", "async", "await", "borrow", "consume", "copy", "didSet", "discard", "each", "get", "set",
    "some", "then", "unsafe", "willSet", "yield",
  ])

  private var taken: Set<String>

  init(reserving names: some Sequence<String>) { taken = Self.awkward.union(names) }

  mutating func make(_ wish: String) -> String {
    var name = wish
    while !taken.insert(name).inserted { name += name == wish ? "Value" : "2" }
    return name
  }
}
