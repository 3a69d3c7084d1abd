import DecantSchema

/// An entry of a list that both a spec and the user may change.
protocol SpecMember {
  /// What it is on the wire, which neither can change without making it another.
  var identity: String { get }
  var name: String { get set }
  /// Marks it as one that the spec no longer has.
  mutating func retire()
  /// Undoes that, since a later spec has it again.
  mutating func restore(as stated: Self)
  /// Whether code that was written without it stops compiling.
  func breaksCallers(whereValuesAreMade: Bool) -> Bool
}

extension Property: SpecMember {
  var identity: String { key }

  func breaksCallers(whereValuesAreMade: Bool) -> Bool { isRequired && whereValuesAreMade }

  mutating func retire() {
    remarks.isDeprecated = true
    guard isRequired else { return }
    wire = wire.madeOptional
    reason = reason ?? "the spec no longer has it"
  }

  mutating func restore(as stated: Property) {
    remarks.isDeprecated = stated.remarks.isDeprecated
    guard stated.isRequired, wire == stated.wire.madeOptional else { return }
    wire = stated.wire
    reason = stated.reason
  }
}

// A new case makes each switch over its enum incomplete.

extension VocabularyCase: SpecMember {
  func breaksCallers(whereValuesAreMade: Bool) -> Bool { true }
  var identity: String { value }
  mutating func retire() { remarks.isDeprecated = true }
  mutating func restore(as stated: Self) { remarks.isDeprecated = stated.remarks.isDeprecated }
}

extension Union.Variant: SpecMember {
  func breaksCallers(whereValuesAreMade: Bool) -> Bool { true }
  var identity: String { value }
  mutating func retire() {}
  mutating func restore(as stated: Self) {}
}

extension Endpoint: SpecMember {
  func breaksCallers(whereValuesAreMade: Bool) -> Bool { false }
  mutating func retire() { remarks.isDeprecated = true }
  mutating func restore(as stated: Self) { remarks.isDeprecated = stated.remarks.isDeprecated }
}

extension Endpoint.Parameter: SpecMember {
  var identity: String { place == .query ? property.key : "\(place.rawValue) \(property.key)" }

  var name: String {
    get { property.name }
    set { if constant == nil { property.name = newValue } }
  }

  func breaksCallers(whereValuesAreMade: Bool) -> Bool { constant == nil && property.isRequired }

  mutating func retire() {
    if constant == nil { property.retire() }
  }

  mutating func restore(as stated: Self) { property.restore(as: stated.property) }
}
