import Foundation

/// A document that reports an error instead of bringing data, which many servers send with status
/// 200.
///
/// It is an object, or a list of one, that has an error or a message, and beside it only such keys
/// as a status and a request's id. A record that merely has an `error` among its data is none.
package struct ErrorReply {
  private static let errorKeys = words("error errors errormessage errormsg fault exception")
  private static let messageKeys = words(
    "message msg errmsg statusmessage errordescription detail reason")
  static let statusKeys = words("status statuscode code errorcode errcode errno stat")
  static let flagKeys = words("success ok")
  private static let envelopeKeys = words("requestid traceid documentationurl jsonrpc details")
  /// Records have these too, so they say nothing without a clear sign of failure.
  private static let commonKeys = words("id type title timestamp path instance description")

  /// What the server says, if it says it in words.
  private(set) var message: String?
  /// Where the value of the key that tells stands.
  private(set) var offset = 0
  /// Whether it says that something failed. A message alone may also confirm a success.
  package private(set) var hasFailed = false
  /// Whether the only sign of failure is a number that is no HTTP status.
  private(set) var restsOnUnknownCode = false

  package init?(_ data: Data) {
    guard let reply = data.withUTF8Document({ Source(bytes: $0).errorReply }) else { return nil }
    self = reply
  }

  /// Looks at the value at the position. Ordinary data is told from its first key or two.
  init?(at start: Lexer) {
    var lexer = start
    if lexer.current == .openBracket {
      guard (try? lexer.find(.index(0), json5: false)) == true else { return nil }
    }
    var members: [(key: String, value: Lexer)] = []
    var otherCount = 0
    let hasData = try? lexer.findMember { span, value in
      let key = Spelling.folded(span.decoded(json5: false).text)
      var ahead = value
      let token = try ahead.scanToken(json5Escapes: false).token
      if Self.knownKeys.contains(key) {
        members.append((key, value))
      } else if !token.isNothing {
        otherCount += token == .array(isEmpty: false) || token == .object(isEmpty: false) ? 2 : 1
      }
      return otherCount > 1
    }
    guard hasData == false, !members.isEmpty,
      start.current == .openBrace || (try? lexer.nextElement(isFirst: false)) == false
    else { return nil }

    func values(under keys: Set<String>) -> [(offset: Int, value: JSONValue)] {
      members.filter { keys.contains($0.key) }.compactMap { member in
        member.value.value.map { (member.value.index, $0) }
      }
    }
    let error = values(under: Self.errorKeys).first { $0.value.tellsOfFailure }
    let text = values(under: Self.messageKeys).first {
      $0.value.stringValue != nil && $0.value.tellsOfFailure
    }
    let flags = values(under: Self.flagKeys)
    let statuses = values(under: Self.statusKeys)
    // A record with an id may have a status of its own, such as that of an order.
    let isRecord = members.contains { $0.key == "id" }
    let codes = flags.contains { $0.value == true } ? [] : statuses
    let sign =
      flags.first { $0.value == false }
      ?? codes.first { $0.value.isFailingStatus(ofRecord: isRecord) }
    restsOnUnknownCode =
      error == nil && sign == nil && !isRecord && codes.contains { $0.value.isUnknownCode }
    hasFailed = error != nil || sign != nil || restsOnUnknownCode
    let isBare =
      otherCount == 0 && flags.isEmpty && statuses.isEmpty
      && !members.contains { Self.commonKeys.contains($0.key) }
    guard let telling = error ?? text ?? (isRecord ? nil : sign), hasFailed || isBare else {
      return nil
    }
    offset = telling.offset
    message = text?.value.stringValue ?? error.flatMap { Self.message(in: $0.value) }
  }

  private static let knownKeys = [messageKeys, statusKeys, flagKeys, envelopeKeys, commonKeys]
    .reduce(errorKeys) { $0.union($1) }

  private static func words(_ text: String) -> Set<String> {
    Set(text.split(separator: " ").map(String.init))
  }

  /// Whether the reply to a GraphQL operation or a JSON-RPC call has an error, or lacks the key that
  /// every success has.
  package static func refusesOperation(_ reply: Data, isGraphQL: Bool) -> Bool {
    let (errorKey, resultKey) = isGraphQL ? ("errors", "data") : ("error", "result")
    let verdict = reply.withUTF8Document { bytes -> Bool? in
      Lexer.silently(over: bytes, settings: Settings()) { lexer in
        guard (try? lexer.peek()) != nil, lexer.current == .openBrace else { return false }
        var hasResult = false
        let hasError = try? lexer.findMember { span, value in
          let key = span.decoded(json5: false).text
          hasResult = hasResult || key == resultKey
          return key == errorKey && value.value.map { !$0.isNull && $0 != [] } == true
        }
        return hasError.map { $0 || !hasResult }
      }
    }
    return verdict == true
  }

  /// The words in an error, wherever servers usually put them.
  package static func message(in value: JSONValue, depth: Int = 4) -> String? {
    guard depth > 0 else { return nil }
    if let first = value.arrayValue?.first { return message(in: first, depth: depth - 1) }
    guard let members = value.objectValue else { return value.stringValue }
    return [messageKeys, errorKeys, ["title", "description"]].lazy.compactMap { keys in
      members.lazy.filter { keys.contains(Spelling.folded($0.key)) }
        .compactMap { message(in: $0.value, depth: depth - 1) }.first
    }.first
  }
}

extension Token {
  fileprivate var isNothing: Bool {
    [.null, .bool(false), .string(""), .array(isEmpty: true), .object(isEmpty: true)].contains(self)
  }
}

extension JSONValue {
  /// False for what servers put under `error` or `message` when all is well.
  fileprivate var tellsOfFailure: Bool {
    guard let text = stringValue?.lowercased() else {
      return ![.null, false, 0, [], [:]].contains(self)
    }
    return !Conversion.isPlaceholder(text) && !["ok", "success", "0", "false"].contains(text)
  }

  /// A number or a word as text, since servers quote their codes or not as they please.
  var codeText: String { stringValue?.lowercased() ?? description }

  fileprivate func isFailingStatus(ofRecord isRecord: Bool) -> Bool {
    if let code = Int(codeText) { return (400..<600).contains(code) }
    guard !isRecord else { return false }
    return codeText.split { !$0.isLetter }.contains {
      $0.hasPrefix("err") || $0.hasPrefix("fail") || $0.hasSuffix("error") || $0.hasSuffix("failed")
    }
  }

  fileprivate var isUnknownCode: Bool {
    guard let code = Int(codeText) else { return false }
    return code != 0 && code != 1 && !(200..<600).contains(code)
  }
}
