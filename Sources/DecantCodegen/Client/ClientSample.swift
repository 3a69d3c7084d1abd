import DecantJSON
import DecantSchema
import DecantSources
import Foundation

/// The recorded calls from which a client's `sample` answers.
package struct ClientSample {
  /// The bytes of replies that are worth compiling into an app.
  private static let budget = 4 << 20

  private(set) var exchanges: [Expression] = []
  /// What the user should know about it.
  package private(set) var notes: [String] = []

  /// Nil if no call succeeded.
  package init?(_ dataset: Dataset) {
    var (seen, counts) = (Set<[String?]>(), [String: Int]())
    var ranked: [(rank: Int, call: RecordedCall)] = []
    for case (let call, let endpoint?) in dataset.calls
    where call.hasSucceeded && seen.insert([call.method, call.target, call.sentJSON]).inserted {
      counts[endpoint.name, default: 0] += 1
      ranked.append((counts[endpoint.name] ?? 0, call))
    }
    // Each endpoint gets its first call in before any gets its second.
    var (room, kept) = (Self.budget, Set<Int>())
    for index in ranked.indices.sorted(by: { (ranked[$0].rank, $0) < (ranked[$1].rank, $1) }) {
      let size =
        (ranked[index].call.reply?.count ?? 0) + (ranked[index].call.sentJSON?.utf8.count ?? 0)
        + 500
      guard size <= room else { continue }
      room -= size
      kept.insert(index)
    }
    guard !kept.isEmpty else { return nil }
    exchanges = kept.sorted().map { Self.exchange(ranked[$0].call) }
    let name = dataset.schema.api?.name ?? ""
    let share = kept.count < ranked.count ? "\(kept.count) of the \(ranked.count)" : "the"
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
      call.sentJSON.map { .labeled("body", .text($0.rawSwiftLiteral)) },
      link.map { .labeled("headers", .list([.labeled(#""Link""#, .text($0.rawSwiftLiteral))])) },
      .labeled("reply", .text((reply?.description ?? "").rawSwiftLiteral)),
    ]
    return .call(".init", parts.compactMap(\.self))
  }
}

extension RecordedCall {
  fileprivate var target: String {
    location.path + (location.queryText.isEmpty ? "" : "?" + location.queryText)
  }

  fileprivate var sentJSON: String? {
    if case .json(let value) = body { value.description } else { nil }
  }
}
