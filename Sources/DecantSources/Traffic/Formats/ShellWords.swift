import DecantSchema

/// Takes commands apart into words as a shell would, and expands and runs nothing.
///
/// It knows the quoting that browsers write: POSIX with `$'…'`, and that of Windows' `cmd`.
struct ShellWords {
  private var rest: Substring.UnicodeScalarView
  private var commands: [[String]] = [[]]
  private var word: String?

  static func commands(in text: String) throws -> [[String]] {
    // `cmd` drops its carets first, and the program then reads what is left.
    let isWindows = text.contains(" ^\"") || text.contains(" ^\r\n") || text.contains(" ^\n")
    var words = ShellWords(rest: (isWindows ? withoutCarets(text) : text)[...].unicodeScalars)
    try words.read()
    return words.commands.filter { !$0.isEmpty }
  }

  private static func withoutCarets(_ text: String) -> String {
    var (result, rest) = (
      String.UnicodeScalarView(), text.replacing("\r\n", with: "\n").unicodeScalars[...]
    )
    while let scalar = rest.popFirst() {
      guard scalar == "^", let next = rest.popFirst() else {
        result.append(scalar)
        continue
      }
      if next != "\n" { result.append(next) }
    }
    return String(result)
  }

  private mutating func read() throws {
    while let scalar = rest.popFirst() {
      switch scalar {
      case " ", "\t", "\r", "\u{A0}", "\u{FEFF}": endWord()
      case "\n", ";", "|": endCommand()
      // People paste an address without quotes, so only an ampersand by itself ends a command.
      case "&" where word == nil: endCommand()
      case "#" where word == nil: rest = rest.drop { $0 != "\n" }
      case "\\":
        if rest.first == "\r" { rest.removeFirst() }
        if let next = rest.popFirst(), next != "\n" { append(String(next)) }
      case "$" where rest.first == "'":
        rest.removeFirst()
        try readQuoted(until: "'") { $0.escapedAsInC() }
      case "'": try readQuoted(until: "'") { _ in "\\" }
      case "\"": try readQuoted(until: "\"") { $0.escapedInQuotes() }
      default: append(String(scalar))
      }
    }
    endWord()
  }

  /// - Parameter escape: Gives what a backslash stands for, and takes what it needs after it.
  private mutating func readQuoted(until quote: Unicode.Scalar, escape: (inout Self) -> String)
    throws
  {
    append("")
    while let scalar = rest.popFirst() {
      if scalar == quote { return }
      append(scalar == "\\" ? escape(&self) : String(scalar))
    }
    throw Failure(
      .wrongCall, "the curl command has a quote that is never closed",
      remedy:
        "Save the command in a file and name that, so that your shell leaves its quotes alone.")
  }

  private mutating func escapedInQuotes() -> String {
    guard let next = rest.first, "\"\\$`\n".unicodeScalars.contains(next) else { return "\\" }
    return rest.removeFirst() == "\n" ? "" : String(next)
  }

  private mutating func escapedAsInC() -> String {
    guard let next = rest.popFirst() else { return "" }
    guard let length = ["x": 2, "u": 4, "U": 8][next] else {
      return ["n": "\n", "r": "\r", "t": "\t"][next] ?? String(next)
    }
    let digits = rest.prefix(length).prefix { $0.properties.isASCIIHexDigit }
    rest = rest[digits.endIndex...]
    return UInt32(String(digits), radix: 16).flatMap(Unicode.Scalar.init).map(String.init) ?? ""
  }

  private mutating func append(_ text: String) {
    if word == nil { word = text } else { word? += text }
  }

  private mutating func endWord() {
    if let word { commands[commands.count - 1].append(word) }
    word = nil
  }

  private mutating func endCommand() {
    endWord()
    commands.append([])
  }
}
