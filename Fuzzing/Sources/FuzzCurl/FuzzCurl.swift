import Foundation

@testable import DecantSources

/// Takes the input as curl commands, and makes calls of them. Nothing is sent.
@_cdecl("LLVMFuzzerTestOneInput")
public func fuzz(_ start: UnsafePointer<UInt8>, _ count: Int) -> CInt {
  let text = String(decoding: UnsafeBufferPointer(start: start, count: count), as: UTF8.self)
  _ = CurlCommand.starts(text)
  guard let entries = try? CurlCommand.entries(in: text) else { return 0 }
  var builder = Recording.Builder()
  builder.start("input")
  for entry in entries {
    precondition(!entry.method.isEmpty && !entry.address.isEmpty, "a request lacks a part")
    builder.add(entry)
  }
  _ = try? builder.finish().calls.map(\.entry.credentials)
  return 0
}
