/// What a type is called where it is used: `Movie`, a parameter, or a generic struct with its
/// arguments, such as `Page<Movie>`.
///
/// ``Schema/concreteTypes`` makes an ordinary struct for each use of a generic one, and files it
/// under the ``description``. So only what declares, validates or widens a generic struct needs to
/// know of one.
package struct TypeName: Hashable, Sendable, CustomStringConvertible {
  /// The declared type: `Page` for `Page<Movie>`.
  package var base: String
  package var arguments: [ValueType]

  package init(_ base: String, _ arguments: [ValueType] = []) {
    self.base = base
    self.arguments = arguments
  }

  package var isGeneric: Bool { !arguments.isEmpty }

  package var description: String {
    guard isGeneric else { return base }
    return "\(base)<\(arguments.map(\.description).joined(separator: ", "))>"
  }
}

extension [String: NamedType] {
  /// The type, or the struct that stands for this use of a generic one.
  package subscript(name: TypeName) -> NamedType? { self[name.description] }
}

extension ValueType {
  /// A type without arguments.
  package static func named(_ base: String) -> ValueType {
    assert(!base.hasSuffix(">"), "\(base) is the spelling of a use, and has lost its arguments")
    return .named(TypeName(base))
  }

  /// The schema's type that this one is made of.
  package var leafType: TypeName? {
    if case .named(let name) = leaf { name } else { nil }
  }

  /// Every declared name in the type: `Page` and `Movie` for `[Page<Movie>]`.
  package var names: [String] {
    guard let name = leafType else { return [] }
    return [name.base] + name.arguments.flatMap(\.names)
  }

  /// The type with others in place of names, also among the arguments of a generic struct.
  package func substituting(_ replacement: (String) -> ValueType?) -> ValueType {
    guard let name = leafType else { return self }
    guard name.isGeneric else { return replacement(name.base).map(replacingLeaf) ?? self }
    let base = replacement(name.base)?.leafType?.base ?? name.base
    let arguments = name.arguments.map { $0.substituting(replacement) }
    return replacingLeaf(with: .named(TypeName(base, arguments)))
  }
}

extension WireType {
  /// A type without arguments.
  package static func named(_ base: String) -> WireType { WireType(.named(base)) }

  /// The tree with the plain way of writing other types in place of names.
  package func substituting(_ replacement: (String) -> ValueType?) -> WireType {
    guard case .named(let name) = leaf else { return self }
    return replacingLeaf(with: WireType(ValueType.named(name).substituting(replacement)))
  }
}
