/// A Swift expression that knows where swift-format lets it break.
package indirect enum Expression {
  case text(String)
  /// `name(arguments) { closure }tail`. Without arguments but with a closure, no parentheses.
  case call(String, [Expression] = [], closure: Expression? = nil, tail: String = "")
  /// `label: value`, or `key: value` in a dictionary.
  case labeled(String, Expression)
  case list([Expression])
  /// `left ?? right`
  case coalescing(Expression, Expression)
  /// `condition ? first : second`
  case conditional(String, Expression, Expression)

  package var oneLine: String {
    switch self {
    case .text(let text):
      return text
    case .call(let name, let arguments, let closure, let tail):
      return Self.head(name, arguments, hasClosure: closure != nil)
        + (closure.map { " { \($0.oneLine) }" } ?? "") + tail
    case .labeled(let label, let value):
      return "\(label): \(value.oneLine)"
    case .list(let items):
      return "[\(items.map(\.oneLine).joined(separator: ", "))]"
    case .coalescing(let left, let right):
      return "\(left.oneLine) ?? \(right.oneLine)"
    case .conditional(let condition, let first, let second):
      return "\(condition) ? \(first.oneLine) : \(second.oneLine)"
    }
  }

  fileprivate static func head(_ name: String, _ arguments: [Expression], hasClosure: Bool)
    -> String
  {
    hasClosure && arguments.isEmpty
      ? name : "\(name)(\(arguments.map(\.oneLine).joined(separator: ", ")))"
  }
}

extension SourceWriter {
  /// Writes `lead`, the expression and `trail`, over as few lines as fit.
  package mutating func write(_ expression: Expression, lead: String = "", trail: String = "") {
    let whole = lead + expression.oneLine + trail
    // The formatter keeps a column free for the comma that a broken list would end with.
    guard !fits(whole + (whole.contains("]") ? "," : "")) else { return line(whole) }
    switch expression {
    case .text(let text):
      guard lead.hasSuffix(" "), lead != "?? " else { return line(whole) }
      line(String(lead.dropLast()))
      indented { $0.line(text + trail) }
    case .labeled(let label, let value):
      write(value, lead: "\(lead)\(label): ", trail: trail)
    case .list(let items):
      line(lead + "[")
      indented { writer in
        for item in items { writer.write(item, trail: items.count > 1 ? "," : "") }
      }
      line("]" + trail)
    case .coalescing(let left, let right):
      if !lead.isEmpty { line(String(lead.dropLast())) }
      indented {
        $0.write(left)
        $0.write(right, lead: "?? ", trail: trail)
      }
    case .conditional(let condition, let first, let second):
      line(lead + condition)
      indented {
        $0.write(first, lead: "? ")
        $0.write(second, lead: ": ", trail: trail)
      }
    case .call(let name, let arguments, let closure, let tail):
      writeCall(name, arguments, closure: closure, lead: lead, trail: tail + trail)
    }
  }

  private mutating func writeCall(
    _ name: String, _ arguments: [Expression], closure: Expression?, lead: String, trail: String
  ) {
    guard let closure else {
      guard !arguments.isEmpty else { return write(.text(name + "()"), lead: lead, trail: trail) }
      line("\(lead)\(name)(")
      writeArguments(arguments)
      return line(")" + trail)
    }
    let head = lead + Expression.head(name, arguments, hasClosure: true) + " {"
    if fits(head) || arguments.isEmpty {
      line(head)
    } else {
      line("\(lead)\(name)(")
      writeArguments(arguments)
      line(") {")
    }
    indented { $0.write(closure) }
    line("}" + trail)
  }

  private mutating func writeArguments(_ arguments: [Expression]) {
    indented { writer in
      for (index, argument) in arguments.enumerated() {
        writer.write(argument, trail: index < arguments.count - 1 ? "," : "")
      }
    }
  }
}
