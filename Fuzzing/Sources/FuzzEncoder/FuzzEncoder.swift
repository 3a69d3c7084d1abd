import DecantJSON
import Foundation

/// Any JSON, and a script of containers that the bytes seed, against Foundation's encoder.
@_cdecl("LLVMFuzzerTestOneInput")
public func fuzz(_ start: UnsafePointer<UInt8>, _ count: Int) -> CInt {
  let data = Data(bytes: start, count: count)
  var random = SeededRandom(seed: data.reduce(0) { ($0 &* 31 &+ Int($1)) & .max })
  if let difference = random.encodingDifference() { preconditionFailure(difference) }

  let text = String(decoding: data, as: UTF8.self)
  let value = (try? DecantDecoder().decode(JSONValue.self, from: data)) ?? [text: .string(text)]
  let (foundation, decant) = (JSONEncoder(), DecantEncoder())
  random.configure(foundation, decant)
  precondition((try? foundation.encode(value)) == (try? decant.encode(value)))
  precondition((try? DecantDecoder().decode(JSONValue.self, from: value.formatted())) == value)
  return 0
}
