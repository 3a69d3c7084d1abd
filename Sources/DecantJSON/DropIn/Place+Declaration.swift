// What the places that lead to a value say of the way the model declares it.

extension Place {
  /// This place and those above it that stand for the same value, up to the one that a key or an
  /// element leads to.
  private var aliases: [Place] {
    Array(sequence(first: self) { $0.step == .same || $0.step == .request ? $0.parent : nil })
  }

  var isInOptional: Bool {
    aliases.contains { $0.step == .optionalKey || $0.type is any OptionalType.Type }
  }

  /// Whether the value is that of a property whose type has declared a default for it.
  var hasDefault: Bool {
    guard let property = aliases.last, property.type != Container.self,
      let owner = property.owner as? any DecodingDefaults.Type, let key = property.key
    else { return false }
    return owner.decodingDefaults[key.stringValue] != nil
  }

  var isInCollection: Bool {
    sequence(first: self, next: \.parent).contains { $0.step == .element || $0.step == .entry }
  }

  var declaration: Declaration {
    let outermost = aliases.last ?? self
    let named = aliases.last {
      $0.step != .request && $0.type != Container.self && !($0.type is any OptionalType.Type)
    }
    return Declaration(
      typeName: named.map { String(describing: $0.type) }, isOptional: isInOptional,
      isPosition: outermost.step == .element && outermost.parent?.usesOwnInit == true)
  }
}

protocol OptionalType {}

extension Optional: OptionalType {}
