import DecantJSON
import DecantSchema
import DecantSources
import Foundation

/// The recorded calls from which a client's `sample` answers.
package struct ClientSample {
  /// The bytes of replies that are worth compiling into an app.
  private static let budget = 4 << 20

  private(set) var exchanges: [Expression] = []
  /// The names of the endpoints that it has a reply of.
  let endpoints: Set<String>
  /// What the user should know about it.
  package private(set) var notes: [String] = []

  /// Nil if no call succeeded.
  package init?(_ dataset: Dataset) {
    let (kept, total) = dataset.distinctCalls(budget: Self.budget)
    guard !kept.isEmpty else { return nil }
    endpoints = Set(kept.map(\.endpoint.name))
    exchanges = kept.map { Self.exchange($0.call) }
    let name = dataset.schema.api?.name ?? ""
    let share = kept.count < total ? "\(kept.count) of the \(total)" : "the"
    notes = [
      "\(name).sample holds \(share) recorded replies, without credentials; "
        + "look for personal data in them before you commit"
    ]
  }

  private static func exchange(_ call: RecordedCall) -> Expression {
    let reply = call.reply.flatMap { try? DecantDecoder().decode(JSONValue.self, from: $0) }
    let link = call.nextLink.map { "<\($0)>; rel=\"next\"" }
    let parts: [Expression?] = [
      .text(call.method.swiftLiteral), .text(call.target.swiftLiteral),
      call.sentJSON.map { .labeled("requestBody", .text($0.rawSwiftLiteral)) },
      link.map {
        .labeled("replyHeaders", .list([.labeled(#""Link""#, .text($0.rawSwiftLiteral))]))
      },
      .labeled("reply", .text((reply?.description ?? "").rawSwiftLiteral)),
    ]
    return .call(".init", parts.compactMap(\.self))
  }
}
