import DecantJSON

/// The reader calls that give a value.
///
/// The generator prints these and `check` and `clean` run them, so the three cannot disagree.
package indirect enum Reading: Hashable, Sendable {
  case scalar(Scalar, epoch: Wire.DateForm?)
  case trimmedString
  case list(separator: Character)
  case model(String)
  case optional(Reading)
  case lenient(Reading)
  case expecting(Reading)
  case embedded(Reading)
  /// `isCompacted` leaves out the values that `lenient` made nil.
  case collection(Collection, of: Reading, isCompacted: Bool)

  /// The raw value is the reader's name for it.
  package enum Collection: String, Sendable {
    case array, oneOrMany, dictionary
  }

  package init(_ wire: WireType) {
    func collection(_ kind: Collection, _ element: WireType) -> Reading {
      let inner = Reading(element)
      return .collection(kind, of: inner, isCompacted: inner.isOptional && !element.isOptional)
    }
    switch wire {
    case .scalar(let scalar, let form):
      // Every text form of a date is read as it is. Any other form is a conversion.
      let converts = form.map { scalar != .date || $0.isQuotedEpoch } ?? false
      let plain = Reading.scalar(scalar, epoch: form?.epoch)
      self = converts ? .expecting(plain) : plain
    case .named(let name): self = .model(name)
    case .optional(let wrapped):
      let inner = Reading(wrapped)
      self = inner.isOptional ? inner : .optional(inner)
    case .lenient(let guess):
      let inner = Reading(guess)
      self = if case .expecting(let scalar) = inner { .lenient(scalar) } else { .lenient(inner) }
    case .array(let element): self = collection(.array, element)
    case .oneOrMany(let element): self = collection(.oneOrMany, element)
    case .dictionary(let element): self = collection(.dictionary, element)
    case .numbered(let element, _): self = Reading(slot: element)
    case .list(let separator): self = .list(separator: separator)
    case .embedded(let inner): self = .embedded(Reading(inner))
    }
  }

  /// For a property's key or position. It gives nil where a default should stand in.
  package init(_ property: Property) {
    self.init(property.defaultValue == nil ? property.wire : property.wire.madeOptional)
  }

  /// For one key of a numbered family. The reader itself skips null and blank slots.
  init(slot wire: WireType) { self = wire == .scalar(.string) ? .trimmedString : Reading(wire) }

  /// Whether the result is a Swift optional.
  package var isOptional: Bool {
    switch self {
    case .optional, .lenient: true
    case .scalar, .trimmedString, .list, .model, .expecting, .embedded, .collection: false
    }
  }
}
