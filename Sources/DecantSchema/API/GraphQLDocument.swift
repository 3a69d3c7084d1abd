import DecantJSON

/// As much of a GraphQL document as a client needs: which operation it is, and which of its values
/// change from call to call.
///
/// `mutation { archive(id: 7) { id } }` has the label `mutation archive`. Its ``template`` is the same
/// with `$id` for the 7. A variable that the document does not declare is such a gap: the client
/// writes the value there, since declaring it would take the name of its type on the server.
package struct GraphQLDocument: Sendable {
  /// A value that was written in the document.
  package struct Literal: Sendable {
    package var key: String
    package var value: JSONValue
    package var isEnum = false
  }

  private enum Token: Equatable, Sendable {
    case name(String)
    case variable(String)
    case scalar(JSONValue)
    case mark(Character)
  }

  /// `query`, `mutation` or `subscription`.
  package private(set) var kind = "query"
  package private(set) var name: String?
  /// The keys of the reply's `data`.
  package private(set) var roots: [String] = []
  /// The variables that it declares, and whether each must be given.
  package private(set) var variables: [(name: String, type: String, isRequired: Bool)] = []
  package private(set) var literals: [Literal] = []
  /// The values that its variables had by default, which are no part of the ``template`` either.
  package private(set) var defaults: [Literal] = []
  /// The document on one line, with a variable in place of each literal.
  package private(set) var template = ""

  private var tokens: [Token] = []

  package var writtenValues: [Literal] { literals + defaults }

  package var label: String { "\(kind) \(name ?? roots.joined(separator: "+"))" }

  /// The variables that it uses and does not declare.
  package var gaps: [String] {
    var known = Set(variables.map(\.name))
    return tokens.compactMap {
      if case .variable(let name) = $0, known.insert(name).inserted { name } else { nil }
    }
  }

  /// Nil if the text is no operation.
  package init?(_ text: String) { self.init(text, operation: nil) }

  /// - Parameter operation: Which one is meant, if the document has several.
  package init?(_ text: String, operation: String?) {
    guard let tokens = Self.tokens(in: text) else { return nil }
    self.tokens = tokens
    guard findOperation(named: operation) else { return nil }
    liftLiterals()
  }

  /// The document on one line, with other text for each of its variables and around the rest.
  package func text(literal: (String) -> String, variable: (String) -> String?) -> String {
    Self.spaced(tokens).map { token, text in
      if case .variable(let name) = token, let other = variable(name) {
        return String(text.prefix { $0 != "$" }) + other
      }
      return literal(text)
    }.joined()
  }

  /// The document on one line, with other values. Each comes with its argument's or variable's name.
  package func text(changingValues change: (String, JSONValue) -> JSONValue) -> String {
    var key = ""
    let changed = tokens.indices.map { index -> Token in
      key = Self.key(before: index, in: tokens) ?? key
      guard case .scalar(let value) = tokens[index] else { return tokens[index] }
      return .scalar(change(key, value))
    }
    return Self.spaced(changed).map(\.text).joined()
  }

  /// The arguments whose value is a variable.
  package var passedVariables: [(argument: String, variable: String)] {
    tokens.indices.compactMap { index in
      guard case .variable(let variable) = tokens[index] else { return nil }
      return Self.key(before: index, in: tokens).map { ($0, variable) }
    }
  }

  /// The name before the colon that a token follows.
  private static func key(before index: Int, in tokens: [Token]) -> String? {
    guard index >= 2, tokens[index - 1] == .mark(":") else { return nil }
    switch tokens[index - 2] {
    case .name(let key), .variable(let key): return key
    case .scalar, .mark: return nil
    }
  }

  private mutating func findOperation(named wanted: String?) -> Bool {
    var braces = 0
    var parentheses = 0
    var start = 0
    var found = false
    for (index, token) in tokens.enumerated() {
      if token == .mark("(") { parentheses += 1 }
      if token == .mark(")") { parentheses -= 1 }
      guard parentheses == 0 else { continue }
      if token == .mark("{") { braces += 1 }
      guard token == .mark("}") else { continue }
      braces -= 1
      guard braces == 0 else { continue }
      if !found { found = read(Array(tokens[start...index]), ifNamed: wanted) }
      start = index + 1
    }
    return found && start == tokens.count
  }

  private mutating func read(_ definition: [Token], ifNamed wanted: String?) -> Bool {
    var (kind, name): (String, String?) = ("query", nil)
    if case .name(let word) = definition[0] {
      guard ["query", "mutation", "subscription"].contains(word) else { return false }
      kind = word
      if case .name(let own) = definition[1] { name = own }
    } else if definition[0] != .mark("{") {
      return false
    }
    guard wanted == nil || name == nil || name == wanted else { return false }
    (self.kind, self.name) = (kind, name)
    var (braces, parentheses) = (0, 0)
    for (index, token) in definition.enumerated() {
      switch token {
      case .mark("("): parentheses += 1
      case .mark(")"): parentheses -= 1
      case .mark("{") where parentheses == 0: braces += 1
      case .mark("}") where parentheses == 0: braces -= 1
      case .variable(let name) where braces == 0 && definition[index + 1] == .mark(":"):
        let type = definition[(index + 2)...].prefix {
          if case .name = $0 { true } else { [.mark("["), .mark("]"), .mark("!")].contains($0) }
        }
        let hasDefault = definition.dropFirst(type.endIndex).first == .mark("=")
        variables.append(
          (name, type.map(Self.spelling).joined(), type.last == .mark("!") && !hasDefault))
      case .name(let field) where braces == 1 && parentheses == 0:
        // What a fragment brings is not known here, so a spread counts as a key of its own.
        if ![.mark(":"), .mark("@")].contains(definition[index - 1]), field != "__typename" {
          roots.append(field)
        }
      default: break
      }
    }
    return !roots.isEmpty
  }

  private mutating func liftLiterals() {
    var result: [Token] = []
    var taken = Set(variables.map(\.name) + gaps)
    var rest = tokens[...]
    var parentheses = 0
    var key = ""
    while let token = rest.first {
      let index = rest.startIndex
      if token == .mark("(") { parentheses += 1 }
      if token == .mark(")") { parentheses -= 1 }
      let ownKey = Self.key(before: index, in: tokens)
      key = ownKey ?? key
      var after = rest.dropFirst()
      if token == .mark("="), var value = Self.takeLiteral(from: &after), !staysAsDefault(value) {
        value.key = key
        defaults.append(value)
        rest = after
        continue
      }
      // After a variable's colon comes its type. An object stays, with a gap for each of its values.
      let isArgument = ownKey != nil && tokens[index - 2] == .name(key) && token != .mark("{")
      let isScalar = if case .scalar = token { true } else { false }
      after = rest
      guard parentheses > 0, isArgument || isScalar,
        var literal = Self.takeLiteral(from: &after, takesObjects: false)
      else {
        result.append(rest.removeFirst())
        continue
      }
      literal.key = key.numbered { !taken.contains($0) }
      taken.insert(literal.key)
      literals.append(literal)
      result.append(.variable(literal.key))
      rest = after
    }
    template = Self.spaced(result).map(\.text).joined()
  }

  /// A query's flag or case tells nothing about whoever sent it.
  private func staysAsDefault(_ literal: Literal) -> Bool {
    kind == "query" && (literal.isEnum || literal.value.boolValue != nil || literal.value.isNull)
  }

  /// Takes a value without variables from the start of some tokens.
  private static func takeLiteral(
    from rest: inout ArraySlice<Token>, takesObjects: Bool = true, depth: Int = 0
  ) -> Literal? {
    guard depth < ValueType.depthLimit, let first = rest.popFirst() else { return nil }
    switch first {
    case .scalar(let value): return Literal(key: "", value: value)
    case .name("true"), .name("false"):
      return Literal(key: "", value: .bool(first == .name("true")))
    case .name("null"): return Literal(key: "", value: .null)
    case .name(let word): return Literal(key: "", value: .string(word), isEnum: true)
    case .mark("["):
      var items: [Literal] = []
      while rest.first != .mark("]") {
        guard let item = takeLiteral(from: &rest, takesObjects: takesObjects, depth: depth + 1)
        else { return nil }
        items.append(item)
      }
      rest.removeFirst()
      return Literal(
        key: "", value: .array(items.map(\.value)), isEnum: items.contains(where: \.isEnum))
    case .mark("{") where takesObjects:
      var members = JSONValue.Object()
      while case .name(let key)? = rest.popFirst() {
        guard rest.popFirst() == .mark(":"), let member = takeLiteral(from: &rest, depth: depth + 1)
        else { return nil }
        members[key] = member.value
      }
      return Literal(key: "", value: .object(members))
    case .variable, .mark: return nil
    }
  }

  // MARK: Tokens

  private static func tokens(in text: String) -> [Token]? {
    var rest = text.unicodeScalars[...]
    var tokens = [Token]()
    func take(while test: (Unicode.Scalar) -> Bool) -> String {
      let run = rest.prefix(while: test)
      rest = rest[run.endIndex...]
      return String(run)
    }
    func isWordy(_ scalar: Unicode.Scalar) -> Bool {
      scalar.isASCII
        && (scalar.properties.isAlphabetic || scalar == "_" || ("0"..."9").contains(scalar))
    }
    func json(_ text: String) -> Token? {
      (try? DecantDecoder().decode(JSONValue.self, from: text)).map(Token.scalar)
    }
    while let first = rest.first {
      switch first {
      case " ", "\t", "\n", "\r", ",", "\u{FEFF}": rest.removeFirst()
      case "#": _ = take { $0 != "\n" && $0 != "\r" }
      case "\"" where rest.starts(with: #"""""#.unicodeScalars):
        let inside = Substring(rest.dropFirst(3))
        guard let end = inside.firstRange(of: #"""""#) else { return nil }
        tokens.append(.scalar(.string(String(inside[..<end.lowerBound]))))
        rest = inside[end.upperBound...].unicodeScalars
      case "\"":
        rest.removeFirst()
        var isEscaped = false
        let inside = take { scalar in
          defer { isEscaped = !isEscaped && scalar == "\\" }
          return isEscaped || scalar != "\""
        }
        guard rest.popFirst() != nil, let token = json("\"\(inside)\"") else { return nil }
        tokens.append(token)
      case "-", "0"..."9":
        guard let token = json(take { isWordy($0) || "+-.".unicodeScalars.contains($0) }) else {
          return nil
        }
        tokens.append(token)
      case "$":
        rest.removeFirst()
        tokens.append(.variable(take(while: isWordy)))
      case "." where rest.starts(with: "...".unicodeScalars):
        rest.removeFirst(3)
        tokens.append(.mark("…"))
      case _ where isWordy(first): tokens.append(.name(take(while: isWordy)))
      case _ where "{}()[]:=!@|&".unicodeScalars.contains(first):
        tokens.append(.mark(Character(rest.removeFirst())))
      default: return nil
      }
    }
    return tokens
  }

  private static func spelling(_ token: Token) -> String {
    switch token {
    case .name(let word): word
    case .variable(let name): "$" + name
    case .scalar(let value): value.description
    case .mark(let mark): mark == "…" ? "..." : String(mark)
    }
  }

  /// Each token with the space or the comma that people would put before it.
  private static func spaced(_ tokens: [Token]) -> [(token: Token, text: String)] {
    var parentheses = 0
    return tokens.indices.map { index in
      let token = tokens[index]
      let before = index > 0 ? tokens[index - 1] : .mark("(")
      if token == .mark("(") { parentheses += 1 }
      if token == .mark(")") { parentheses -= 1 }
      let isTight =
        "([@".map(Token.mark).contains(before) || "()]:!".map(Token.mark).contains(token)
      let startsPair =
        parentheses > 0 && tokens.dropFirst(index + 1).first == .mark(":") && before != .mark("{")
      return (token, (isTight ? "" : startsPair ? ", " : " ") + spelling(token))
    }
  }
}
