import DecantJSON

/// The reader calls that give a value.
///
/// The generator prints these and `check` and `clean` run them, so the three cannot disagree.
package indirect enum Reading: Hashable, Sendable {
  case scalar(Scalar, epoch: Wire.DateForm?)
  case patterned(Scalar, pattern: String)
  case trimmedString
  case urlReference
  case list(separator: Character)
  case model(TypeName)
  case optional(Reading)
  case lenient(Reading)
  case expecting(Reading)
  case embedded(Reading)
  /// If what is inside is optional, so are the object and its key.
  case wrapped(Reading, key: String)
  case set(Reading)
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
    case .scalar(.url, .reference): self = .urlReference
    case .scalar(let scalar, let form):
      let plain = Reading.scalar(scalar, epoch: form?.epoch)
      self = form?.isConversion == true ? .expecting(plain) : plain
    case .patterned(let scalar, let pattern): self = .patterned(scalar, pattern: pattern.text)
    case .named(let name): self = .model(name)
    case .optional(.wrapper(let inner, let key)):
      self = .wrapped(Reading(inner.madeOptional), key: key)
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
    case .wrapper(let inner, let key): self = .wrapped(Reading(inner), key: key)
    case .set(let array): self = .set(Reading(array))
    }
  }

  /// For a property's key or position. It gives nil where a default should stand in.
  package init(_ property: Property) {
    self.init(property.defaultValue == nil ? property.wire : property.wire.madeOptional)
  }

  /// For one key of a numbered family. The reader itself skips null and blank slots.
  init(slot wire: WireType) { self = wire == .scalar(.string) ? .trimmedString : Reading(wire) }

  /// For a position that a tuple may lack: how it is read if it is there and not null.
  package var optionalItem: Reading? {
    if case .optional(let inner) = self { return inner }
    return if case .wrapped = self, isOptional { self } else { nil }
  }

  /// Whether the result is a Swift optional.
  package var isOptional: Bool {
    switch self {
    case .optional, .lenient: true
    case .wrapped(let inner, _): inner.isOptional
    case .scalar, .patterned, .trimmedString, .urlReference, .list, .model, .expecting, .embedded,
      .set,
      .collection:
      false
    }
  }
}
