import Foundation

/// Turns a body into a value. The media type is ignored, since servers so often get it wrong.
struct BodyDecoder {
  let decoder: JSONDecoder
  var wantsReport = false
  var call: Loader.Call?

  func decode<Value: Decodable>(
    _ type: Value.Type, from reply: Loader.Reply, at url: URL
  ) throws(LoadFailure) -> (value: Value, report: Report) {
    let body = reply.unicodeBody
    let content = body.withoutByteOrderMark
    guard let first = content.first(where: { !" \t\r\n".utf8.contains($0) }) else {
      guard let none = (type as? any OptionalValue.Type)?.absent as? Value else {
        throw .emptyBody(reply)
      }
      return (none, Report())
    }
    if first == UInt8(ascii: "<"), !url.isFileURL, !content.starts(with: "<?xml".utf8) {
      throw .html(reply)
    }
    if let call, ErrorReply.contradicts(call.success, in: body) { throw .errorReply(reply) }
    let decoded: (value: Value, report: Report)
    do {
      decoded = try decode(type, from: body, at: url)
    } catch {
      throw call?.refusal(in: reply) ?? .undecodable(error, reply)
    }
    // A model whose properties are all optional takes an error for a record with nothing in it.
    if decoded.report.isErrorReply, let refusal = call?.refusal(in: reply) { throw refusal }
    return decoded
  }

  private func decode<Value: Decodable>(_ type: Value.Type, from body: Data, at url: URL) throws
    -> (value: Value, report: Report)
  {
    let path = call?.resultPath ?? ""
    guard let decoder = decoder as? DecantDecoder else {
      guard !path.isEmpty else { return (try decoder.decode(type, from: body), Report()) }
      let part = try DecantDecoder().decode(JSONValue.self, from: body, at: path)
      return (try decoder.decode(type, from: Data(part.description.utf8)), Report())
    }
    let name = url.isFileURL ? url.lastPathComponent : Redaction.address(url.absoluteString)
    let decoded = try decoder.decodeReply(
      type, from: body, at: path, sourceName: name, wantsReport: wantsReport)
    return (decoded.value, decoded.report)
  }
}

/// Tells optionals from other types, also from those that merely have a nil literal.
protocol OptionalValue {
  static var absent: Self { get }
  var isAbsent: Bool { get }
}

extension Optional: OptionalValue {
  static var absent: Self { nil }
  var isAbsent: Bool { self == nil }
}
