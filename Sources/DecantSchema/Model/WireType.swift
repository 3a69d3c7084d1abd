import DecantJSON

/// How a value is written on the wire. Properties and documents each hold one of these trees, and
/// their Swift type follows from it.
///
/// Times in quotes, of which a bad one leaves a gap, are a `[Date?]`:
///
///     .array(.optional(.lenient(.scalar(.date, .quotedEpochSeconds))))
///
/// Whatever gives the tree a meaning switches over it with no `default`: the file's spelling, the
/// validator, ``Reading``, the widener and each emitter. So for a new way of writing, add a case and
/// let the compiler list them.
///
/// A document's tree is always the plain one. The file spells only its type, and in the models it is
/// a type alias, which has no code that could convert or forgive a value.
package indirect enum WireType: Hashable, Sendable {
  case scalar(Scalar, Scalar.Form? = nil)
  /// A day or a date in a pattern such as `dd/MM/yyyy`.
  case patterned(Scalar, DatePattern)
  case named(TypeName)
  case optional(WireType)
  /// A guess. A blank, or a value that does not convert, is dropped: that gives nil or the default,
  /// and a collection whose elements are not optional leaves it out.
  case lenient(WireType)
  case array(WireType)
  case dictionary(WireType)
  /// An array, or its only element.
  case oneOrMany(WireType)
  /// One key for each element. The keys are the property's pattern, or those of a slots record.
  case numbered(WireType, from: Int)
  /// Items in one string.
  case list(separator: Character)
  /// JSON inside a string.
  case embedded(WireType)
  /// An object around the value, which the models leave out. A `?` stands outside it, and covers an
  /// absent key too. Make one with ``wrapped(in:)``.
  case wrapper(WireType, key: String)
  /// The elements of an array, a `oneOrMany` or a `list`, without their order.
  case set(WireType)

  /// The plain way of writing a type, apart from the form of its scalars.
  package init(_ type: ValueType, form: Scalar.Form? = nil) {
    switch type {
    case .optional(let wrapped): self = .optional(WireType(wrapped, form: form))
    case .array(let element): self = .array(WireType(element, form: form))
    case .dictionary(let element): self = .dictionary(WireType(element, form: form))
    case .set(let element): self = .set(.array(WireType(element, form: form)))
    case .named(let name): self = .named(name)
    case .string, .int, .int64, .double, .decimal, .bool, .url, .uuid, .data, .date, .day, .json:
      self = .scalar(Scalar.allCases.first { $0.type == type } ?? .json, form)
    }
  }

  package var type: ValueType {
    switch self {
    case .scalar(let scalar, _), .patterned(let scalar, _): scalar.type
    case .named(let name): .named(name)
    case .optional(let inner): .optional(inner.type)
    case .lenient(let inner), .embedded(let inner), .wrapper(let inner, _): inner.type
    case .set(let array): .set(array.type.element ?? .json)
    case .array(let inner), .oneOrMany(let inner), .numbered(let inner, _): .array(inner.type)
    case .dictionary(let inner): .dictionary(inner.type)
    case .list: .array(.string)
    }
  }

  /// The node below this one. A leaf has none.
  package var inner: WireType? {
    switch self {
    case .scalar, .patterned, .named, .list: nil
    case .optional(let inner), .lenient(let inner), .array(let inner), .dictionary(let inner),
      .oneOrMany(let inner), .numbered(let inner, _), .embedded(let inner), .wrapper(let inner, _),
      .set(let inner):
      inner
    }
  }

  /// The same node around a changed one.
  package func mapInner(_ change: (WireType) -> WireType) -> WireType {
    switch self {
    case .scalar, .patterned, .named, .list: self
    case .optional(let inner): .optional(change(inner))
    case .lenient(let inner): .lenient(change(inner))
    case .array(let inner): .array(change(inner))
    case .dictionary(let inner): .dictionary(change(inner))
    case .oneOrMany(let inner): .oneOrMany(change(inner))
    case .numbered(let inner, let first): .numbered(change(inner), from: first)
    case .embedded(let inner): .embedded(change(inner))
    case .wrapper(let inner, let key): .wrapper(change(inner), key: key)
    case .set(let array): .set(change(array))
    }
  }

  /// This node and all below it.
  package var nodes: some Sequence<WireType> { sequence(first: self, next: \.inner) }

  package var leaf: WireType { inner?.leaf ?? self }

  package func replacingLeaf(with leaf: WireType) -> WireType {
    inner == nil ? leaf : mapInner { $0.replacingLeaf(with: leaf) }
  }

  package var isOptional: Bool {
    if case .optional = self { true } else { false }
  }

  /// The tree without its outermost `?`.
  package var unwrapped: WireType {
    if case .optional(let wrapped) = self { wrapped } else { self }
  }

  package var madeOptional: WireType { .optional(unwrapped) }

  /// The tree inside objects with these keys, the outermost first.
  package func wrapped(in keys: [String]) -> WireType {
    let whole = keys.reversed().reduce(unwrapped) { .wrapper($0, key: $1) }
    return isOptional ? .optional(whole) : whole
  }

  /// The keys of the wrappers around the whole value, the outermost first.
  package var wrapperKeys: [String] {
    if case .wrapper(let inner, let key) = unwrapped { [key] + inner.wrapperKeys } else { [] }
  }

  /// The tree without the wrappers around the whole value.
  package var withoutWrappers: WireType {
    guard case .wrapper(let inner, _) = unwrapped else { return self }
    return isOptional ? inner.withoutWrappers.madeOptional : inner.withoutWrappers
  }

  /// Whether there is a wrapper at any level.
  package var hasWrappers: Bool {
    if case .wrapper = self { true } else { inner?.hasWrappers ?? false }
  }

  /// Whether the node below this one is that of each element.
  package var holdsElements: Bool {
    switch self {
    case .array, .dictionary, .oneOrMany, .numbered: true
    case .scalar, .patterned, .named, .optional, .lenient, .list, .embedded, .wrapper, .set: false
    }
  }

  package var isLenient: Bool { self != madeStrict }

  package var isEmbedded: Bool {
    if case .embedded = self { true } else { inner?.isEmbedded ?? false }
  }

  /// What stands between the items, if they come in one string.
  package var separator: Character? {
    if case .list(let separator) = leaf { separator } else { nil }
  }

  /// The tree as a guess. JSON inside a string is guessed as a whole, and all else value by value.
  package var madeLenient: WireType {
    if case .embedded = self { return .lenient(self) }
    return inner == nil ? .lenient(self) : mapInner(\.madeLenient)
  }

  package var madeStrict: WireType {
    if case .lenient(let inner) = self { inner.madeStrict } else { mapInner(\.madeStrict) }
  }
}
