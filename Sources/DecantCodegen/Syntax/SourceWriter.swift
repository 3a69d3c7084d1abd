import DecantSchema

/// Collects lines of Swift in swift-format's default style.
///
/// Callers hand over blocks and ``Expression``s, never line breaks. An expression stays on one line if
/// it fits, and is otherwise broken where the formatter would, so generated code passes its linter.
package struct SourceWriter {
  static let lineLength = 100

  package private(set) var text = ""
  /// Whether only the heads of functions are written, as in an interface, without doc comments.
  var omitsBodies = false
  private var depth = 0
  private var wantsBlankLine = false
  private var isAtBlockStart = true
  private var isInDocumentation = false

  package init() {}

  package mutating func line(_ code: String) {
    if wantsBlankLine, !isAtBlockStart { text += "\n" }
    wantsBlankLine = false
    isAtBlockStart = false
    isInDocumentation = false
    text += String(repeating: "  ", count: depth) + code + "\n"
  }

  /// Separates what came from what comes next, if there is something on both sides.
  package mutating func blankLine() { (wantsBlankLine, isInDocumentation) = (true, false) }

  package mutating func indented(_ body: (inout SourceWriter) -> Void) {
    (wantsBlankLine, isAtBlockStart) = (false, true)
    depth += 1
    body(&self)
    depth -= 1
    (wantsBlankLine, isAtBlockStart) = (false, false)
  }

  package mutating func block(_ head: String, _ body: (inout SourceWriter) -> Void) {
    guard !omitsBodies else { return line(head) }
    line(head + " {")
    indented(body)
    line("}")
  }

  /// A declaration with conformances, which move to a line of their own if they must.
  package mutating func block(
    _ head: String, conformingTo protocols: [String], _ body: (inout SourceWriter) -> Void
  ) {
    guard !protocols.isEmpty else { return block(head, body) }
    let list = protocols.joined(separator: ", ")
    guard !fits("\(head): \(list) {") else { return block("\(head): \(list)", body) }
    line(head + ":")
    indented { writer in
      guard !writer.fits(list) else { return writer.line(list) }
      for name in protocols { writer.line(name + (name == protocols.last ? "" : ",")) }
    }
    line("{")
    indented(body)
    line("}")
  }

  /// A computed property over several lines.
  package mutating func computed(
    _ head: String, _ type: String, _ body: (inout SourceWriter) -> Void
  ) {
    block(head, conformingTo: [type], body)
  }

  /// The head of a type with its parameters. If they need lines of their own, those are written, and
  /// only the closing bracket is left.
  mutating func genericHead(_ head: String, _ parameters: [String]) -> String {
    guard !parameters.isEmpty else { return head }
    let whole = "\(head)<\(parameters.joined(separator: ", "))>"
    guard !fits(whole + ":") else { return whole }
    line(head + "<")
    indented { writer in
      for (index, parameter) in parameters.enumerated() {
        writer.line(parameter + (index < parameters.count - 1 ? "," : ""))
      }
    }
    return ">"
  }

  /// A function or initialiser, with one parameter on each line if they do not fit on one.
  package mutating func function(
    _ head: String, _ parameters: [String], tail: String = "", _ body: (inout SourceWriter) -> Void
  ) {
    let whole = "\(head)(\(parameters.joined(separator: ", ")))\(tail)"
    guard !fits(whole + " {") else { return block(whole, body) }
    line(head + "(")
    indented { writer in
      for (index, parameter) in parameters.enumerated() {
        writer.annotated(parameter + (index < parameters.count - 1 ? "," : ""))
      }
    }
    block(")" + tail, body)
  }

  /// A call with a trailing closure that names its parameters.
  package mutating func closure(
    _ head: String, _ parameters: String, _ body: (inout SourceWriter) -> Void
  ) {
    let whole = "\(head) { \(parameters) in"
    let isOneLine = fits(whole)
    line(isOneLine ? whole : head + " {")
    indented { writer in
      if !isOneLine { writer.line(parameters + " in") }
      body(&writer)
    }
    line("}")
  }

  /// A string literal of escaped words with spaces between them, over several lines if need be.
  mutating func longLiteral(_ words: [String], lead: String) {
    let whole = "\(lead)\"\(words.joined(separator: " "))\""
    guard !fits(whole) else { return line(whole) }
    line(lead + "\"\"\"")
    indented { writer in
      var current = ""
      for word in words {
        if !current.isEmpty, !word.isEmpty, !writer.fits("\(current)\(word) \\") {
          writer.line(current + "\\")
          current = ""
        }
        current += word + " "
      }
      writer.line(String(current.dropLast()))
      writer.line("\"\"\"")
    }
  }

  /// A line such as `let name: Type`, broken after the colon if it is too long.
  package mutating func annotated(_ code: String) {
    guard !fits(code), let colon = code.firstRange(of: ": ") else { return line(code) }
    if let sign = code.firstRange(of: " = "), code.contains("var "),
      fits(code[..<sign.lowerBound] + " =")
    {
      return write(.text(String(code[sign.upperBound...])), lead: String(code[..<sign.upperBound]))
    }
    line(code[..<colon.lowerBound] + ":")
    indented { $0.line(String(code[colon.upperBound...])) }
  }

  /// Items with commas between them, as many on each line as fit between `lead` and `trail`.
  mutating func packed(_ items: [String], lead: String = "", trail: String = "") {
    var rest = items[...]
    while var current = rest.popFirst() {
      while let next = rest.first, fits("\(lead)\(current), \(next)\(trail)") {
        current += ", " + rest.removeFirst()
      }
      line(lead + current + trail)
    }
  }

  /// A paragraph of a doc comment, wrapped at spaces.
  package mutating func documentation(_ sentence: String, isParagraph: Bool = true) {
    if isParagraph, isInDocumentation { line("///") }
    wrap(sentence, lead: "///", indent: "///")
  }

  /// An item of the list under `- Parameters:`.
  mutating func listItem(_ text: String) { wrap(text, lead: "///   -", indent: "///    ") }

  private mutating func wrap(_ text: String, lead: String, indent: String) {
    guard !omitsBodies else { return }
    var current = lead
    for word in text.split(separator: " ") {
      if current != lead, !fits("\(current) \(word)") {
        line(current)
        current = indent
      }
      current += " \(word)"
    }
    line(current)
    isInDocumentation = true
  }

  /// Someone else's text as a doc comment, with its lines and paragraphs.
  ///
  /// A deprecated type or property gets no attribute, since the code that reads it would then warn.
  package mutating func documentation(_ remarks: Remarks) {
    var isParagraph = true
    for line in (remarks.text ?? "").split(
      omittingEmptySubsequences: false, whereSeparator: \.isNewline)
    {
      let text = String(line).inComment
      if !text.allSatisfy(\.isWhitespace) { documentation(text, isParagraph: isParagraph) }
      isParagraph = text.isEmpty
    }
    if remarks.isDeprecated { documentation("- Warning: Deprecated.") }
  }

  package func fits(_ code: String) -> Bool { depth * 2 + code.count <= Self.lineLength }
}
