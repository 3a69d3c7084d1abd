// What a program may do with the models of Label.decant.json.

import DecantJSON
import Foundation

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
  say("changed", written(envelope))

  let decoder = DecantDecoder()
  decoder.timeZone = TimeZone(secondsFromGMT: 3600) ?? .gmt
  let album = #"{"_id":{"$oid":"a"},"aired":"Thu 1 Jan 1970 at 1:01 AM"}"#
  say(
    "zoned",
    outcome {
      try decoder.decode(Album.self, from: Data(album.utf8)).aired?.timeIntervalSince1970 ?? -1
    })
}
