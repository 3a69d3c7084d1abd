import DecantJSON
import DecantSchema
import DecantSources
import Foundation

extension ClientSample {
  /// The bytes of replies that are worth compiling into an app.
  private static let budget = 4 << 20

  /// Nil if no call succeeded.
  package init?(_ dataset: Dataset) {
    let (kept, total) = dataset.masked.distinctCalls(budget: Self.budget)
    guard !kept.isEmpty else { return nil }
    self.init()
    endpoints = Set(kept.map(\.endpoint.name))
    exchanges = kept.map { Self.exchange($0.call) }
    let name = dataset.schema.api?.name ?? ""
    let share = kept.count < total ? "\(kept.count) of the \(total)" : "the"
    notes = [
      "\(name).sample holds \(share) recorded replies, with their secrets masked; "
        + "look for names and other personal data in them before you commit"
    ]
  }

  private static func exchange(_ call: RecordedCall) -> Exchange {
    var exchange = Exchange(call.method, call.target)
    exchange.requestBody = call.sentJSON
    exchange.nextLink = call.nextLink
    let values = call.entry.isStream ? call.json?.arrayValue : call.json.map { [$0] }
    exchange.reply = (values ?? []).map(\.description).joined(separator: "\n")
    return exchange
  }
}
