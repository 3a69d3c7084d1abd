import DecantJSON
import DecantSchema
import DecantSources

/// Notes the codes by which an API says that a call has succeeded, as in `{"code": 1000, "data": …}`.
///
/// Once a key is noted, any other code under it fails. So a note is started only for a code that a
/// client does not know by itself, and then has the code of every recorded success.
enum SuccessRule {
  /// A reply with a status of 2xx, and a code that may mean success.
  private struct Witness {
    var key: String
    var code: JSONValue
    var path: String
    /// Whether it shows a success, by its words, its status or the data that it brings.
    var isConfirmed: Bool
    /// Whether a client without a note would throw.
    var isMistaken: Bool
  }

  private static let confirmations = Set(
    words: """
      accepted added completed created deleted done ok queued removed saved scheduled sent submitted \
      succeeded success successful successfully updated 成功 操作成功 请求成功
      """)
  private static let denials = Set(
    words: """
      already bad cannot cant could couldnt denied error expired fail failed failure forbidden \
      invalid missing must never no not required unable unauthorized wrong
      """)

  static func codes(in calls: [RecordedCall], adding known: [String: JSONValue])
    -> [String: JSONValue]
  {
    var success = known
    for witnesses in calls.compactMap(witness).grouped(by: \.key) {
      let key = witnesses[0].key
      let noted = known[key].map { $0.arrayValue ?? [$0] } ?? []
      // Under a key that is noted, one more code needs evidence of its own.
      let successes = witnesses.grouped(by: \.code.scalarText).filter { same in
        same.contains { $0.isConfirmed || noted.isEmpty && !$0.isMistaken }
      }
      guard !noted.isEmpty || successes.contains(where: needsNote) else { continue }
      let codes = (noted + successes.map { $0[0].code }).grouped(by: \.scalarText).map { $0[0] }
      guard codes.count > noted.count else { continue }
      success[key] = codes.count == 1 ? codes[0] : .array(codes)
    }
    return success
  }

  /// A code that comes beside data from one address alone may be a part of that data.
  private static func needsNote(_ same: [Witness]) -> Bool {
    let number = same[0].code.scalarText.flatMap { Int($0) } ?? 0
    let isUsual = number == 0 || number == 1 || (200..<400).contains(number)
    return !isUsual && same.contains(where: \.isConfirmed)
      && same.contains { $0.isMistaken || $0.path != same[0].path }
  }

  private static func witness(_ call: RecordedCall) -> Witness? {
    guard call.operation == nil, let status = call.entry.status, (200..<300).contains(status),
      let reply = call.reply, let json = call.json, let (key, code) = ErrorReply.code(in: reply),
      let number = code.scalarText.flatMap({ Int($0) }), !(400..<600).contains(number)
    else { return nil }
    let verdict = ErrorReply.verdict(on: reply)
    let message = Words(ErrorReply.message(in: json, depth: 2) ?? "")
    guard verdict != .failed, !message.contains(anyOf: denials) else { return nil }
    let isConfirmed =
      message.contains(anyOf: confirmations) || status == 201 || status == 202 || bringsData(json)
    return Witness(
      key: key, code: code, path: call.location.path, isConfirmed: isConfirmed,
      isMistaken: verdict.isFailure)
  }

  private static func bringsData(_ reply: JSONValue) -> Bool {
    (reply.objectValue ?? [:]).contains { key, value in
      let isFilled = value.arrayValue?.isEmpty == false || value.objectValue?.isEmpty == false
      return isFilled && Words(key).isVague
    }
  }
}
