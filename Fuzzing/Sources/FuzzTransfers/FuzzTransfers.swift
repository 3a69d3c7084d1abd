import Foundation

@testable import DecantLoading

/// Takes the input as a stream's body, and as the names and the contents of a multipart body.
@_cdecl("LLVMFuzzerTestOneInput")
public func fuzz(_ start: UnsafePointer<UInt8>, _ count: Int) -> CInt {
  let input = Data(bytes: start, count: count)
  for contentType in ["text/event-stream", nil] {
    let whole = events(in: input, contentType: contentType, chunkSize: max(1, count))
    for size in [1, 2, 7] {
      precondition(events(in: input, contentType: contentType, chunkSize: size) == whole)
    }
  }
  checkMultipart(with: input)
  return 0
}

private func events(in body: Data, contentType: String?, chunkSize: Int) -> [[EventParser.Event]?] {
  var parser = EventParser(contentType: contentType)
  let events = stride(from: 0, to: body.count, by: chunkSize).flatMap {
    parser.read(body.dropFirst($0).prefix(chunkSize))
  }
  return [events, parser.finish()]
}

/// No name can add a line or a parameter to its part's headers.
private func checkMultipart(with input: Data) {
  let name = String(decoding: input.prefix(64), as: UTF8.self)
  let file = Loader.Upload(input, name: name)
  guard let pieces = try? Loader.Call.Body.multipart(fields: [name: file]).encoded()?.pieces,
    case .data(let head) = pieces[0]
  else { preconditionFailure("Any name and any bytes can be sent.") }
  precondition(pieces[1] == .data(input))
  for delimiter in "\r\n\"".utf8 {
    precondition(head.filter { $0 == delimiter }.count == 4)
  }
}
