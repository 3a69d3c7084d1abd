import DecantSchema

/// Takes commands apart into words as a shell would, and expands and runs nothing.
///
/// It knows the quoting that browsers write: POSIX with `$'…'`, and that of Windows' `cmd`.
struct ShellWords {
  struct Command {
    var words: [String] = []
    /// Whether a shell would have put something in, as for `$TOKEN`.
    var needsShell = false
  }

  private static let controls: [Unicode.Scalar: UInt8] = [
    "a": 7, "b": 8, "t": 9, "n": 10, "v": 11, "f": 12, "r": 13, "e": 27, "E": 27,
  ]

  private var rest: Substring.UnicodeScalarView
  private var commands = [Command()]
  /// As bytes, since an escape may give a part of a character.
  private var word: [UInt8]?
  private var isPOSIX = true

  static func commands(in text: String) throws -> [Command] {
    // `cmd` drops its carets first, and the program then reads what is left.
    let isWindows = text.contains(" ^\"") || text.contains(" ^\r\n") || text.contains(" ^\n")
    var words = ShellWords(rest: (isWindows ? withoutCarets(text) : text)[...].unicodeScalars)
    words.isPOSIX = !isWindows
    try words.read()
    return words.commands.filter { !$0.words.isEmpty }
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
      case "'": try readQuoted(until: "'") { _ in Array("\\".utf8) }
      case "\"": try readQuoted(until: "\"") { Array($0.escapedInQuotes().utf8) }
      default:
        noteExpansion(at: scalar)
        append(String(scalar))
      }
    }
    endWord()
  }

  /// - Parameter escape: Gives what a backslash stands for, and takes what it needs after it.
  private mutating func readQuoted(until quote: Unicode.Scalar, escape: (inout Self) -> [UInt8])
    throws
  {
    append("")
    while let scalar = rest.popFirst() {
      if scalar == quote { return }
      if quote == "\"" { noteExpansion(at: scalar) }
      let bytes = scalar == "\\" ? escape(&self) : Array(scalar.utf8)
      word? += bytes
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

  private mutating func escapedAsInC() -> [UInt8] {
    func number(radix: Int, length: Int) -> UInt32? {
      let digits = rest.prefix(length).prefix { UInt8(String($0), radix: radix) != nil }
      rest = rest[digits.endIndex...]
      return UInt32(String(digits), radix: radix)
    }
    if let byte = number(radix: 8, length: 3) { return [UInt8(truncatingIfNeeded: byte)] }
    guard let next = rest.popFirst() else { return [] }
    if let length = ["x": 2, "u": 4, "U": 8][next], let code = number(radix: 16, length: length) {
      return next == "x" ? [UInt8(code)] : Unicode.Scalar(code).map { Array($0.utf8) } ?? []
    }
    if let control = Self.controls[next] { return [control] }
    return Array(("\\'\"?".unicodeScalars.contains(next) ? "" : "\\").utf8) + next.utf8
  }

  private mutating func noteExpansion(at scalar: Unicode.Scalar) {
    let startsName = rest.first.map {
      $0.properties.isUppercase || "{(".unicodeScalars.contains($0)
    }
    guard isPOSIX, scalar == "`" || scalar == "$" && startsName == true else { return }
    commands[commands.count - 1].needsShell = true
  }

  private mutating func append(_ text: String) {
    if word == nil { word = [] }
    word? += text.utf8
  }

  private mutating func endWord() {
    if let word { commands[commands.count - 1].words.append(String(decoding: word, as: UTF8.self)) }
    word = nil
  }

  private mutating func endCommand() {
    endWord()
    commands.append(Command())
  }
}
