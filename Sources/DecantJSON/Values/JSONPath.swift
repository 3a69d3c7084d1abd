/// The place of a value in a document. It prints as `meals[3].servings`.
public struct JSONPath: Hashable, Sendable {
  /// One step into an object or an array.
  public enum Component: Hashable, Sendable {
    case key(String)
    case index(Int)
  }

  /// The steps from the root. The root itself has none.
  public let components: [Component]

  package init(_ components: [Component] = []) { self.components = components }

  /// Reads a path as it prints: `data.items`, `rows[0]`, `["a key"].b`.
  package init?(_ text: String) {
    var components: [Component] = []
    var rest = text.unicodeScalars[...]
    while let first = rest.first {
      if first == "[" {
        guard let component = Self.readBracketed(&rest) else { return nil }
        components.append(component)
        continue
      }
      guard components.isEmpty || rest.popFirst() == "." else { return nil }
      let name = rest.prefix { $0 != "." && $0 != "[" }
      guard !name.isEmpty else { return nil }
      components.append(.key(String(name)))
      rest = rest[name.endIndex...]
    }
    self.components = components
  }

  private static func readBracketed(_ rest: inout Substring.UnicodeScalarView) -> Component? {
    let result: (Component, String)? = String(rest.dropFirst()).withBytes { bytes in
      Lexer.silently(over: bytes, settings: Settings(tolerance: .strict)) { lexer in
        let component: Component
        if lexer.current == .quote, let span = try? lexer.scanString() {
          component = .key(span.decoded(json5: false).text)
        } else if let index = lexer.cursor.scanInt64().flatMap(Int.init(exactly:)), index >= 0 {
          component = .index(index)
        } else {
          return nil
        }
        return lexer.current == .closeBracket ? (component, lexer.rest.slice(from: 1).text) : nil
      }
    }
    guard let (component, remainder) = result else { return nil }
    rest = remainder.unicodeScalars[...]
    return component
  }
}

extension JSONPath: CustomStringConvertible {
  public var description: String {
    components.reduce(into: "") { text, component in
      switch component {
      case .index(let index): text += "[\(index)]"
      case .key(let key) where Self.isPlain(key): text += text.isEmpty ? key : ".\(key)"
      case .key(let key): text += "[\(JSONValue.string(key).description.terminalSafe)]"
      }
    }
  }

  private static func isPlain(_ key: String) -> Bool {
    !key.isEmpty
      && key.unicodeScalars.allSatisfy {
        $0.properties.isIDContinue || "-$@*".unicodeScalars.contains($0)
      }
  }
}

/// A coding key for steps that have none of the model's own.
struct PlainKey: CodingKey {
  let stringValue: String
  let intValue: Int?

  init(stringValue: String) { (self.stringValue, intValue) = (stringValue, nil) }
  init(intValue: Int) { (stringValue, self.intValue) = (String(intValue), intValue) }
  init(_ stringValue: String, intValue: Int?) {
    self.stringValue = stringValue
    self.intValue = intValue
  }

  init(_ component: JSONPath.Component) {
    switch component {
    case .key(let key): self.init(stringValue: key)
    case .index(let index): self.init("Index \(index)", intValue: index)
    }
  }
}
