import Foundation

/// Turns a body into a value. The media type is ignored, since servers so often get it wrong.
struct BodyDecoder {
  let decoder: JSONDecoder
  var wantsReport = false

  func decode<Value: Decodable>(
    _ type: Value.Type, from reply: Loader.Reply, at url: URL
  ) throws(LoadFailure) -> (value: Value, report: Report) {
    let body = reply.unicodeBody
    let content = body.dropFirst(body.starts(with: [0xEF, 0xBB, 0xBF]) ? 3 : 0)
    guard let first = content.first(where: { !" \t\r\n".utf8.contains($0) }) else {
      guard let none = (type as? any OptionalValue.Type)?.absent as? Value else {
        throw .emptyBody(reply)
      }
      return (none, Report())
    }
    if first == UInt8(ascii: "<"), !url.isFileURL, !content.starts(with: "<?xml".utf8) {
      throw .html(reply)
    }
    do {
      guard let decoder = decoder as? DecantDecoder else {
        return (try decoder.decode(type, from: body), Report())
      }
      let name = url.isFileURL ? url.lastPathComponent : Redaction.address(url.absoluteString)
      let decoded = try decoder.decodeReply(
        type, from: body, sourceName: name, wantsReport: wantsReport)
      return (decoded.value, decoded.report)
    } catch {
      throw .undecodable(error, reply)
    }
  }
}

/// Tells optionals from other types, also from those that merely have a nil literal.
private protocol OptionalValue {
  static var absent: Self { get }
}

extension Optional: OptionalValue {
  fileprivate static var absent: Self { nil }
}
