import Foundation

@testable import DecantLoading

/// Takes the input as a cache entry's file. An entry that is read must be usable, and must survive
/// being written again.
@_cdecl("LLVMFuzzerTestOneInput")
public func fuzz(_ start: UnsafePointer<UInt8>, _ count: Int) -> CInt {
  let input = Data(bytes: start, count: count)
  // Where the file's own name stands in an undamaged one.
  let name = String(decoding: input.dropFirst(40).prefix(135), as: UTF8.self)
  _ = CacheEntry.times(inFileStarting: input.prefix(CacheEntry.preambleSize))
  _ = CacheEntry(fileContents: input, name: name)

  // With a wrong checksum nearly every input would be turned away at the door.
  let sealed = CacheEntry.sealed(Data(input.dropLast(8)))
  guard let entry = CacheEntry(fileContents: sealed, name: name) else { return 0 }

  let now = Date(timeIntervalSince1970: 1e9)
  precondition(entry.age(at: now) >= 0 && entry.staleness(at: now).isFinite)
  _ = entry.satisfies(CacheControl([:]), at: now)
  let again = CacheEntry(fileContents: entry.fileContents(name: name), name: name)
  precondition(again?.reply.body == entry.reply.body && again?.variant == entry.variant)
  precondition(again?.reply.headers == entry.reply.headers)
  return 0
}
