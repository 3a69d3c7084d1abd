import DecantSchema

/// An entry of a list that both a spec and the user may change.
protocol SpecMember {
  /// What it is on the wire, which neither can change without making it another.
  var identity: String { get }
  var name: String { get set }
  /// Marks it as one that the spec no longer has.
  mutating func retire()
}

extension Property: SpecMember {
  var identity: String { key }

  mutating func retire() {
    remarks.isDeprecated = true
    guard isRequired else { return }
    (wire, reason) = (wire.madeOptional, reason ?? "the spec no longer has it")
  }
}

extension VocabularyCase: SpecMember {
  var identity: String { value }
  mutating func retire() { remarks.isDeprecated = true }
}

extension Union.Variant: SpecMember {
  var identity: String { value }
  mutating func retire() {}
}

extension Endpoint: SpecMember {
  mutating func retire() { remarks.isDeprecated = true }
}

extension Endpoint.Parameter: SpecMember {
  var identity: String { place == .query ? property.key : "\(place.rawValue) \(property.key)" }

  var name: String {
    get { property.name }
    set { if constant == nil { property.name = newValue } }
  }

  mutating func retire() {
    if constant == nil { property.retire() }
  }
}
