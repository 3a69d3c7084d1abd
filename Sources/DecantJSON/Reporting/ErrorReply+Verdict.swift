import Foundation

extension ErrorReply {
  /// Whether a call that got status 200 has succeeded, by what its reply says.
  package enum Verdict: Equatable {
    case succeeded
    case failed
    /// A failure, unless somebody notes that this code means success.
    case unknownCode(key: String, value: JSONValue)

    package var isFailure: Bool { self != .succeeded }
  }

  /// - Parameter success: The code of success, or a list of them, by its key.
  package static func verdict(on data: Data, success: [String: JSONValue] = [:]) -> Verdict {
    let envelope = Envelope(data, keys: success.keys)
    if let noted = envelope.verdict(by: success) { return noted }
    if envelope.deniesSuccess { return .failed }
    guard let reply = ErrorReply(data), reply.hasFailed else { return .succeeded }
    guard reply.restsOnUnknownCode, let code = envelope.code else { return .failed }
    return .unknownCode(key: code.key, value: code.value)
  }

  /// Whether a reply has another code than the noted one, whatever data it brings.
  package static func contradicts(_ success: [String: JSONValue], in data: Data) -> Bool {
    !success.isEmpty && Envelope(data, keys: success.keys).verdict(by: success) == .failed
  }

  /// The status or code at the top of a reply. That of a record with an id does not count.
  package static func code(in data: Data) -> (key: String, value: JSONValue)? {
    Envelope(data, keys: []).code
  }
}

/// The flags and codes at the top of a reply. A record with an id has none: its own are data.
private struct Envelope {
  private var members: [JSONValue.Object.Element] = []

  init(_ data: Data, keys: some Collection<String>) {
    let found = data.withUTF8Document { bytes -> [JSONValue.Object.Element]? in
      Lexer.silently(over: bytes, settings: Settings()) { lexer in
        guard (try? lexer.peek()) != nil else { return nil }
        var found: [JSONValue.Object.Element] = []
        let isRecord = try? lexer.findMember { span, lexer in
          let key = span.decoded(json5: false).text
          let word = Spelling.folded(key)
          let isWanted =
            keys.contains(key) || ErrorReply.statusKeys.contains(word)
            || ErrorReply.flagKeys.contains(word)
          let isScalar = lexer.current != .openBrace && lexer.current != .openBracket
          if isWanted, isScalar, let value = lexer.value, !value.isNull {
            found.append((key, value))
          }
          return word == "id"
        }
        return isRecord == false ? found : nil
      }
    }
    members = found ?? []
  }

  /// A number is preferred, as a word beside it only spells it out.
  var code: JSONValue.Object.Element? {
    let codes = members(under: ErrorReply.statusKeys)
    return codes.first { Int($0.value.codeText) != nil } ?? codes.first
  }

  var deniesSuccess: Bool {
    let flags = members(under: ErrorReply.flagKeys)
    guard flags.isEmpty else { return flags.contains { $0.value == false } }
    return members(under: ["status", "stat"]).contains {
      ["error", "fail"].contains($0.value.codeText)
    }
  }

  /// Nil if the reply does not have the noted key.
  func verdict(by success: [String: JSONValue]) -> ErrorReply.Verdict? {
    var verdict: ErrorReply.Verdict?
    for (key, value) in members {
      guard let noted = success[key] else { continue }
      let codes = (noted.arrayValue ?? [noted]).map(\.codeText)
      // Where codes are numbers, a word under that key is data, such as a country's code.
      if Int(value.codeText) == nil, codes.allSatisfy({ Int($0) != nil }) { continue }
      guard codes.contains(value.codeText), !deniesSuccess else { return .failed }
      verdict = .succeeded
    }
    return verdict
  }

  private func members(under keys: Set<String>) -> [JSONValue.Object.Element] {
    members.filter { keys.contains(Spelling.folded($0.key)) }
  }
}
