// Compiled with the models of `RoundTripTests`.

import DecantJSON
import Foundation

func sendBack(_ path: String) throws {
  let decoder = DecantDecoder()
  decoder.timeZone = TimeZone(identifier: "Europe/Paris")!
  let visit = try decoder.decode(Visit.self, from: Data(contentsOf: URL(fileURLWithPath: path)))
  func text(_ visit: Visit, _ encoder: JSONEncoder) throws -> JSONValue {
    try decoder.decode(JSONValue.self, from: encoder.encode(visit))
  }
  say("decant", try text(visit, DecantEncoder()))
  say("foundation", try text(visit, JSONEncoder()))

  let made = Visit(start: visit.start, stops: visit.stops, day: visit.day, tags: visit.tags)
  let encoder = DecantEncoder()
  encoder.timeZone = decoder.timeZone
  say("made", try text(made, encoder))
  say("isEqual", .bool(Set([made, visit]).count == 1))
}

/// Decodes and encodes on the stack of a worker thread of Apple's platforms.
func roundTripOnSmallStack() {
  let done = DispatchSemaphore(value: 0)
  let thread = Thread {
    let wide = try! DecantDecoder().decode(Wide.self, from: #"{"p0":{"p1":"a"}}"#)
    for encoder in [DecantEncoder(), JSONEncoder()] {
      say(
        "\(type(of: encoder))", .string(String(decoding: try! encoder.encode(wide), as: UTF8.self)))
    }
    done.signal()
  }
  thread.stackSize = 512 * 1024
  thread.start()
  done.wait()
}
