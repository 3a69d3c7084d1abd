import Foundation

/// The part of a stream that has come and is not yet used, as UTF-8, and its place in the whole.
struct StreamBuffer {
  private var bytes: [UInt8] = []
  private var usedCount = 0
  /// Bytes that wait for more: too few to tell the encoding, or the start of a character.
  private var waiting: [UInt8] = []
  private var encoding: TextEncoding?
  private(set) var position = Source.Position()
  private(set) var isComplete = false

  var count: Int { bytes.count - usedCount }

  mutating func append(_ chunk: Data) {
    // Moving the rest down only once half is used keeps the cost linear.
    if usedCount > count {
      bytes.removeFirst(usedCount)
      usedCount = 0
    }
    if encoding?.unitSize == 1 {
      chunk.withBytes { bytes.append($0) }
    } else {
      chunk.withBytes { waiting.append($0) }
      if encoding != nil || waiting.count >= 4 { transcodeWaiting() }
    }
  }

  mutating func finish() {
    isComplete = true
    transcodeWaiting()
  }

  private mutating func transcodeWaiting() {
    let found = encoding ?? waiting.withBytes(TextEncoding.init)
    if encoding == nil { waiting.removeFirst(found.markLength) }
    encoding = found
    var ready = waiting.count - waiting.count % found.unitSize
    let endsInHalfAPair =
      found.unitSize == 2 && ready > 0
      && waiting[ready - (found.isBigEndian ? 2 : 1)] & 0xFC == 0xD8
    if endsInHalfAPair, !isComplete { ready -= 2 }
    bytes +=
      found.unitSize == 1
      ? waiting : waiting.withBytes { found.transcode($0.slice(to: ready)) }
    waiting.removeFirst(ready)
  }

  /// Calls `body` with the unused bytes. It returns how many of them it has used.
  mutating func consume(_ body: (Source) throws -> Int) rethrows {
    var position = position
    usedCount += try bytes.withBytes { bytes in
      let unused = bytes.slice(from: usedCount)
      let used = try body(Source(bytes: unused, origin: position))
      position.advance(over: unused.slice(to: used))
      return used
    }
    self.position = position
  }
}
