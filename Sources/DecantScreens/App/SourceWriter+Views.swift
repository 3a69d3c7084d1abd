import DecantCodegen

extension SourceWriter {
  /// A property or a function of one expression, on one line if it fits.
  mutating func member(_ head: String, _ value: Expression, trail: String = "") {
    let whole = "\(head) { \(value.oneLine)\(trail) }"
    guard !fits(whole) else { return line(whole) }
    blankLine()
    block(head) { $0.write(value, trail: trail) }
    blankLine()
  }

  /// A call with a trailing closure of any number of statements.
  mutating func call(
    _ name: String, _ arguments: [String?], taking parameters: String? = nil,
    _ body: (inout SourceWriter) -> Void
  ) {
    let arguments = arguments.compactMap(\.self)
    var head = "\(name)(\(arguments.joined(separator: ", ")))"
    if !fits(head + " {" + (parameters.map { " \($0) in" } ?? "")) {
      line(name + "(")
      indented { writer in
        for (index, argument) in arguments.enumerated() {
          writer.annotated(argument + (index < arguments.count - 1 ? "," : ""))
        }
      }
      head = ")"
    }
    if let parameters { closure(head, parameters, body) } else { block(head, body) }
  }

  /// `if let name = value { … }`, and an `else` if there is one.
  mutating func binding(
    _ name: String, to value: String, then: (inout SourceWriter) -> Void,
    else otherwise: ((inout SourceWriter) -> Void)? = nil
  ) {
    if fits("if let \(name) = \(value) {") {
      line(name == value ? "if let \(name) {" : "if let \(name) = \(value) {")
    } else {
      line("if let \(name) =")
      indented { $0.line(value) }
      line("{")
    }
    indented(then)
    if let otherwise {
      line("} else {")
      indented(otherwise)
    }
    line("}")
  }

  mutating func lines(_ code: String) {
    for text in code.split(separator: "\n", omittingEmptySubsequences: false) {
      if text.isEmpty { blankLine() } else { line(String(text)) }
    }
  }
}

extension Expression {
  /// A call whose arguments are code. Those that are nil are left out.
  static func calling(_ name: String, _ arguments: String?...) -> Expression {
    .call(name, arguments.compactMap { $0.map(Expression.text) })
  }
}

extension String {
  /// The code in parentheses, if a member that follows would otherwise join only its end.
  var asOperand: String { contains(" ?? ") ? "(\(self))" : self }

  /// A literal for a `LocalizedStringKey`, which would read some marks as Markdown.
  var localizedLiteral: String {
    map { "\\`*_[]<~".contains($0) ? "\\\($0)" : String($0) }.joined().swiftLiteral
  }
}
