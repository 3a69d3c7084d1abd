import DecantJSON
import DecantLoading
import DecantSchema
import Foundation

/// One call to an API.
package struct RecordedCall: Sendable {
  /// What messages call it: `shop.har, call 12`.
  package let label: String
  package private(set) var entry: Entry
  package let location: Location
  package let body: RecordedBody?
  package private(set) var operation: RecordedOperation?
  /// The reply, which is parsed only once. Nil if it was no JSON, or the request never sent.
  /// That of a stream is an array of its events.
  package let json: JSONValue?
  /// By its status, or by what the reply says.
  package private(set) var hasFailed = false

  /// The bytes of ``json``, in which findings have their lines.
  package var reply: Data? { json == nil ? nil : entry.reply }
  package var method: String { entry.method }
  package var target: String { location.target }
  package var sentJSON: String? {
    if case .json(let value) = body { value.description } else { nil }
  }
  package var wasSent: Bool { entry.status != nil }
  package var hasSucceeded: Bool { wasSent && !hasFailed }

  /// The address that the reply's `Link` header gives for the next page.
  package var nextLink: String? {
    Loader.Headers(entry.replyHeaders.filter { $0.name.lowercased() == "link" }.map { ($0, $1) })
      .nextLink
  }

  /// The reply, as something to read.
  package var input: Input? { reply.map { Input($0, label: label) } }

  /// The calls in an entry: one, or several if it is a batch of operations.
  ///
  /// - Parameter json: The entry's reply.
  static func all(in entry: Entry, body: RecordedBody?, json: JSONValue?, label: String)
    -> [RecordedCall]
  {
    guard let location = Location(entry.address) else { return [] }
    let items = body?.value?.arrayValue ?? []
    guard !items.isEmpty, items.allSatisfy({ RecordedOperation($0) != nil }) else {
      return [RecordedCall(entry, at: location, body: body, json: json, label: label)]
    }
    return zip(items, replies(to: items, in: json)).map { item, reply in
      var part = entry
      part.body = item.description
      part.reply = reply.map { Data($0.description.utf8) }
      return RecordedCall(part, at: location, body: .json(item), json: reply, label: label)
    }
  }

  /// A reply with an id is that of one call, and a notification gets none.
  private static func replies(to batch: [JSONValue], in whole: JSONValue?) -> [JSONValue?] {
    guard let replies = whole?.arrayValue else { return batch.map { _ in whole } }
    let byID = Dictionary(keepingFirst: replies.map { ($0["id"], $0) })
    return batch.enumerated().map { index, item in
      if let id = item["id"], let own = byID[id] { return own }
      guard replies.indices.contains(index), replies[index]["id"] == nil else { return nil }
      return replies[index]
    }
  }

  private init(
    _ entry: Entry, at location: Location, body: RecordedBody?, json: JSONValue?, label: String
  ) {
    self.label = label
    self.entry = entry
    self.location = location
    self.body = body
    self.json = json
    if case .json(let sent) = body {
      operation = RecordedOperation(sent)
    } else if entry.method == "GET", json == nil || json?["data"] != nil || json?["errors"] != nil {
      operation = RecordedOperation(query: location.query)
    }
    judge(by: [:])
  }

  /// Makes a persisted query the same call as the one that brought the server its document.
  mutating func adoptDocument(of other: RecordedCall) {
    guard let source = other.operation else { return }
    operation?.adoptDocument(of: source)
    entry.method = other.method
  }

  /// Decides whether it failed, as a client with these codes of success would.
  mutating func judge(by success: [String: JSONValue]) {
    hasFailed = entry.status ?? 200 >= 400
    guard !hasFailed, let reply else { return }
    hasFailed =
      operation?.isRefused(by: reply) ?? ErrorReply.verdict(on: reply, success: success).isFailure
  }

  func masked(by mask: Mask) -> RecordedCall? {
    var entry = mask.hiding(entry)
    let maskedJSON = json.map { mask.hiding($0) }
    if maskedJSON != json { entry.reply = maskedJSON.map { Data($0.description.utf8) } }
    let place = ValueWalk.Place(sentTo: self.entry.address)
    let maskedBody = body?.mapValue { mask.hiding($0, at: place) }
    guard let location = Location(entry.address) else { return nil }
    var masked = RecordedCall(entry, at: location, body: maskedBody, json: maskedJSON, label: label)
    if let operation, operation.hash != nil {
      masked.operation = operation.masked(by: mask)
    }
    return masked
  }
}

extension RecordedCall {
  /// The items of the query that a caller chooses: not the path's own, a credential or a cache buster.
  package func query(for endpoint: Endpoint, in api: API) -> [Entry.Field] {
    let fixed = [Entry.Field](form: endpoint.path.fixedQuery ?? "").map(\.name)
    let ofOperation = operation?.isInQuery == true ? RecordedOperation.queryKeys : []
    let others = fixed + ofOperation + endpoint.ignoredQuery + ["", "_", "cachebust", "nocache"]
    return location.query.filter {
      !others.contains($0.name) && !api.takesCredential(in: .query, named: $0.name)
    }
  }
}
