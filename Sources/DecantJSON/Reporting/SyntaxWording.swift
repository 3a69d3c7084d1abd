/// The sentences for a document that is not JSON. What came instead is named where it can be told,
/// since "unexpected character" helps nobody who was sent an error page.
struct SyntaxWording {
  private(set) var reason = DecantError.Reason.syntax
  private(set) var message = ""
  private(set) var remedy: String?

  init(_ syntax: Syntax, offset: Int, in source: Source, isRedacted: Bool) {
    switch syntax {
    case .tooDeep:
      message = "the document nests more than \(Lexer.depthLimit) arrays and objects"
    case .tooLarge:
      message = "the document is 4 GB or larger"
      remedy = "Decode its records one at a time."
    case .needsJSON5(let form):
      message = "the document has \(form.phrase), which JSON does not allow"
      remedy = "Set allowsJSON5, or decode with .repair."
    case .cutOff
    where !source.isFragment
      && source.inspecting({ (try? $0.peek()) == 0 && $0.isAtEnd }):
      reason = .emptyDocument
      message = "the document is empty"
    case .cutOff:
      let subject = source.hasKnownStructure && !source.rootPath.isEmpty ? "line" : "document"
      (reason, message) = (.cutOff, "the \(subject) is cut off: it ends before its value does")
      remedy = "Check that it was saved or downloaded whole, and that no quote is left open."
    case .unexpected where !source.isFragment && ScriptGuard.length(startOf: source.bytes) > 0:
      message = "\(Wording.scriptGuard), which JSON does not allow"
      remedy = "Decode with .repair to skip it."
    case .unexpected(let expected):
      let rest = source.bytes.slice(from: offset, to: offset + 200)
      let isAtStart = source.inspecting {
        (try? $0.peek()) != nil && $0.index == offset
      }
      if isAtStart, !source.isFragment, source.origin.line == 1,
        nameFormat(rest)
      {
        return
      }
      if nameMistake(rest.text, expected: expected) { return }
      message =
        "expected \(expected.phrase), but found \(Self.found(rest.text, isRedacted: isRedacted))"
    }
  }

  private mutating func nameFormat(_ bytes: ByteRun) -> Bool {
    let text = bytes.text
    let lowercased = text.lowercased()
    let name = text.prefix { $0.isLetter || $0.isNumber || "_$.".contains($0) }
    if bytes[0] == 0x1F, bytes[1] == 0x8B {
      message = "the document is compressed with gzip"
      remedy = "Decompress it first."
    } else if lowercased.hasPrefix("<?xml"), !lowercased.contains("html") {
      message = "the document is XML, not JSON"
      remedy = "Ask the server for application/json."
    } else if text.hasPrefix("<") {
      reason = .html
      message = "the document is HTML, not JSON"
      remedy = "It may be an error page or a sign-in page. Check the address and the status."
    } else if text.hasPrefix("HTTP/") {
      message = "the document is a whole HTTP response, with its status line and headers"
      remedy = "Keep only the body, after the first blank line."
    } else if !name.isEmpty, text.dropFirst(name.count).drop(while: \.isWhitespace).first == "(" {
      message = "the document is JSONP: JSON wrapped in a function call"
      remedy = "Remove the call around it, or leave the callback parameter out of the request."
    } else if ["var", "let", "const", "export", "typeof"].contains(name) {
      message = "the document is JavaScript, not JSON"
      remedy = "Keep only the value. For JSONP, leave the callback parameter out of the request."
    } else if text.hasPrefix("```") {
      message = "the document is inside a Markdown code fence"
      remedy = "Remove the lines that start with ```."
    } else {
      return false
    }
    return true
  }

  private mutating func nameMistake(_ text: String, expected: Syntax.Expectation) -> Bool {
    let word = String(text.prefix(while: \.isLetter))
    if let first = text.first, "“”‘’„＂".contains(first) {
      message = "the document has a curly quote (\(first)) where JSON needs a straight one"
      remedy = "Replace curly quotes with \", and turn off smart quotes in the editor."
    } else if expected == .value, ["True", "False", "None"].contains(word) {
      message = "the document has Python's \(word), so it is a Python value, not JSON"
      remedy = "Write it with json.dumps."
    } else if expected == .end, text.hasPrefix("{") || text.hasPrefix("[") {
      message = "a second value follows the first, as in JSON Lines"
      remedy = "Decode the lines one at a time, or put the values in an array."
    } else {
      return false
    }
    return true
  }

  private static func found(_ text: String, isRedacted: Bool) -> String {
    guard let first = text.unicodeScalars.first, first != "\u{FFFD}" else {
      return "a byte that is not UTF-8"
    }
    if first == "\"" { return "a quote" }
    let word = text.prefix { $0.isLetter || $0.isNumber }
    if word.isEmpty { return "'\(String(first).terminalSafe)'" }
    return isRedacted ? "a word" : "'\(String(word).clipped(to: 20).terminalSafe)'"
  }
}

extension Syntax.Expectation {
  fileprivate var phrase: String {
    switch self {
    case .value: "a value"
    case .key: "a key"
    case .hexDigit: "a hex digit of the escape"
    case .colon: "':' after the key"
    case .end: "the end of the document"
    case .separator(let closer): "',' or '\(Unicode.Scalar(closer))'"
    }
  }
}

extension Syntax.Extension {
  var phrase: String {
    switch self {
    case .comment: "a comment"
    case .singleQuotes: "a string in single quotes"
    case .bareKey: "a key without quotes"
    case .number: "a number such as 0x1F, +1, .5 or NaN"
    case .unusualSpace: "an unusual space character"
    }
  }
}
