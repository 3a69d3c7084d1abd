/// Reads a type as Swift spells it. Any run of other characters is a name.
struct TypeParser {
  private static let builtIn = Dictionary(
    uniqueKeysWithValues: ValueType.builtIn.map { ($0.description, $0) })

  private var rest: Substring.UTF8View
  private let declared: Set<String>

  init(_ text: String, declared: Set<String>) {
    rest = text.filter { $0 != " " }[...].utf8
    self.declared = declared
  }

  mutating func wholeType() -> ValueType? {
    let type = type(depth: 0)
    return rest.isEmpty ? type : nil
  }

  private mutating func type(depth: Int) -> ValueType? {
    guard depth <= ValueType.depthLimit, let type = requiredType(depth: depth) else { return nil }
    return skip("?") ? .optional(type) : type
  }

  private mutating func requiredType(depth: Int) -> ValueType? {
    if skip("[") {
      let isDictionary = skip("String:")
      guard let element = type(depth: depth + 1), skip("]") else { return nil }
      return isDictionary ? .dictionary(element) : .array(element)
    }
    guard let name = name() else { return nil }
    guard skip("<") else {
      return declared.contains(name) ? .named(name) : Self.builtIn[name] ?? .named(name)
    }
    guard let arguments = arguments(depth: depth) else { return nil }
    guard name == "Set" else { return .named(TypeName(name, arguments)) }
    return arguments.count == 1 ? .set(arguments[0]) : nil
  }

  private mutating func arguments(depth: Int) -> [ValueType]? {
    var arguments: [ValueType] = []
    repeat {
      guard let argument = type(depth: depth + 1) else { return nil }
      arguments.append(argument)
    } while skip(",")
    return skip(">") ? arguments : nil
  }

  private mutating func name() -> String? {
    let name = rest.prefix { !"[]<>,?:".utf8.contains($0) }
    rest = rest[name.endIndex...]
    return name.isEmpty ? nil : String(decoding: name, as: UTF8.self)
  }

  private mutating func skip(_ mark: String) -> Bool {
    guard rest.starts(with: mark.utf8) else { return false }
    rest = rest.dropFirst(mark.utf8.count)
    return true
  }
}
