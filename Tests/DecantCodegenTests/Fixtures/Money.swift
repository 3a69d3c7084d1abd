// A type of the user's own, for the models of Format2/Label.decant.json, and what they must allow.

import DecantJSON
import Foundation

struct Money: Codable, Hashable, Sendable, RawRepresentable {
  struct Unpriced: Error {}

  let rawValue: String

  init(rawValue: String) { self.rawValue = rawValue }

  init(from decoder: any Decoder) throws {
    rawValue = try String(from: decoder)
    guard rawValue != "priceless" else { throw Unpriced() }
  }

  func encode(to encoder: any Encoder) throws {
    guard rawValue != "priceless" else { throw Unpriced() }
    try rawValue.encode(to: encoder)
  }
}

func useLabelModels() {
  func outcome(_ body: () throws -> Any) -> JSONValue {
    do { return .string("\(try body())") } catch {
      return .string((error as? DecantError)?.message ?? "\(error)")
    }
  }
  let text = #"{"leaf":"1 EUR","next":{"leaf":"priceless"}}"#
  say(
    "refused", outcome { try DecantDecoder().decodeWithReport(Prices.self, from: Data(text.utf8)) })
  let prices = Prices(leaf: Money(rawValue: "priceless"), next: nil)
  say("unwritable", outcome { try JSONEncoder().encode(prices) })

  var envelope = Envelope(code: 1, data: [Rank.low, .unknown(9)])
  envelope.code = 2
  say("changed", envelope.wireValue)

  let decoder = DecantDecoder()
  decoder.timeZone = TimeZone(secondsFromGMT: 3600) ?? .gmt
  let album = #"{"_id":{"$oid":"a"},"aired":"Thu 1 Jan 1970 at 1:01 AM"}"#
  say(
    "zoned",
    outcome {
      try decoder.decode(Album.self, from: Data(album.utf8)).aired?.timeIntervalSince1970 ?? -1
    })
}
