/// A generic struct with its arguments, such as `Page<Movie>`.
///
/// Its spelling serves as the name of a type. ``Schema/concreteTypes`` makes an ordinary struct of
/// that name, so only what declares, validates or widens a generic struct needs to know of one.
package struct GenericUse: Hashable, Sendable {
  package var base: String
  package var arguments: [ValueType]

  package init(_ base: String, _ arguments: [ValueType]) {
    (self.base, self.arguments) = (base, arguments)
  }

  /// Nil for the name of an ordinary type.
  ///
  /// - Parameter declared: The schema's own names, in case one of them is also built in.
  package init?(name: String, declared: Set<String> = []) {
    guard Self.isSpelled(by: name) else { return nil }
    var parser = TypeParser(name, declared: declared)
    guard let use = parser.wholeUse() else { return nil }
    self = use
  }

  package var name: String { "\(base)<\(arguments.map(\.description).joined(separator: ", "))>" }

  package var type: ValueType { .named(name) }

  package static func isSpelled(by name: String) -> Bool { name.utf8.last == UInt8(ascii: ">") }

  /// `Page` for `Page<Movie>`. The name of an ordinary type stays as it is.
  package static func base(of name: String) -> String {
    isSpelled(by: name) ? String(name.prefix { $0 != "<" }) : name
  }
}

extension ValueType {
  /// Every name in the type: `Page` and `Movie` for `[Page<Movie>]`.
  package var names: [String] {
    guard let name = leafName else { return [] }
    return GenericUse(name: name).map { [$0.base] + $0.arguments.flatMap(\.names) } ?? [name]
  }

  /// The type with others in place of names, also among the arguments of a generic struct.
  package func substituting(_ replacement: (String) -> ValueType?) -> ValueType {
    guard let name = leafName else { return self }
    guard let use = GenericUse(name: name) else {
      return replacement(name).map(replacingLeaf) ?? self
    }
    let arguments = use.arguments.map { $0.substituting(replacement) }
    return replacingLeaf(
      with: GenericUse(replacement(use.base)?.leafName ?? use.base, arguments).type)
  }
}

extension WireType {
  /// The tree with the plain way of writing other types in place of names.
  package func substituting(_ replacement: (String) -> ValueType?) -> WireType {
    guard case .named(let name) = leaf else { return self }
    return replacingLeaf(with: WireType(ValueType.named(name).substituting(replacement)))
  }
}
