import DecantJSON
import DecantLoading
import DecantSchema
import Foundation

/// One call to an API.
package struct RecordedCall: Sendable {
  package enum Body: Sendable {
    case json(JSONValue)
    /// The fields as an object. Brackets in their names have become objects and arrays.
    case form(JSONValue)
    case bytes

    package var value: JSONValue? {
      switch self {
      case .json(let value), .form(let value): value
      case .bytes: nil
      }
    }
  }

  /// What messages call it: `shop.har, call 12`.
  package let label: String
  package let entry: Entry
  package let location: Location
  package let body: Body?
  package private(set) var operation: RecordedOperation?
  /// The reply, which is parsed only once. Nil if it was empty, or the request never sent.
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
  static func all(in entry: Entry, body: Body?, json: JSONValue?, label: String) -> [RecordedCall] {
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
    let byID = Dictionary(replies.map { ($0["id"], $0) }) { first, _ in first }
    return batch.enumerated().map { index, item in
      if let id = item["id"], let own = byID[id] { return own }
      guard replies.indices.contains(index), replies[index]["id"] == nil else { return nil }
      return replies[index]
    }
  }

  private init(_ entry: Entry, at location: Location, body: Body?, json: JSONValue?, label: String)
  {
    self.label = label
    self.entry = entry
    self.location = location
    self.body = body
    self.json = json
    if case .json(let sent) = body { operation = RecordedOperation(sent) }
    judge(by: [:])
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
    let maskedBody: Body? =
      switch body {
      case .json(let value): .json(mask.hiding(value, at: place))
      case .form(let value): .form(mask.hiding(value, at: place))
      case .bytes, nil: body
      }
    return Location(entry.address).map {
      RecordedCall(entry, at: $0, body: maskedBody, json: maskedJSON, label: label)
    }
  }

  static func body(of entry: Entry) -> Body? {
    guard let text = entry.body, !text.isEmpty, entry.method != "GET" else { return nil }
    let type = entry.headers[header: "content-type"]?.lowercased() ?? ""
    if type.hasPrefix("application/graphql"), GraphQLDocument(text) != nil {
      return .json(["query": .string(text)])
    }
    // curl calls everything a form unless it is told otherwise.
    if let json = JSONValue(parsing: Data(text.utf8)),
      json.scalarText == nil || type.contains("json")
    {
      return json.isNull ? nil : .json(json)
    }
    guard entry.sendsForm else { return .bytes }
    return .form(
      [Entry.Field](form: text).reduce([:]) { form, field in
        let keys = field.name.split(separator: "[").map { String($0.prefix { $0 != "]" }) }
        // `tags[]` is one name, which comes once for each value.
        let isNested = (2...8).contains(keys.count) && !keys.contains("")
        return form.adding(field.value, at: isNested ? keys[...] : [field.name])
      })
  }
}

extension JSONValue {
  fileprivate func adding(_ text: String, at keys: ArraySlice<String>) -> JSONValue {
    guard let key = keys.first else {
      return self == [:] ? .string(text) : .array((arrayValue ?? [self]) + [.string(text)])
    }
    if var items = self == [:] ? [] : arrayValue, let index = Int(key),
      (0...items.count).contains(index)
    {
      if index == items.count { items.append([:]) }
      items[index] = items[index].adding(text, at: keys.dropFirst())
      return .array(items)
    }
    var members = objectValue ?? [:]
    members[key] = (members[key] ?? (key.hasSuffix("[]") ? [] : [:])).adding(
      text, at: keys.dropFirst())
    return .object(members)
  }
}

extension RecordedCall {
  /// The items of the query that a caller chooses: not the path's own, a credential or a cache buster.
  package func query(for endpoint: Endpoint, in api: API) -> [Entry.Field] {
    let fixed = [Entry.Field](form: endpoint.path.fixedQuery ?? "").map(\.name)
    let others = fixed + endpoint.ignoredQuery + ["", "_", "cachebust", "nocache"]
    return location.query.filter {
      !others.contains($0.name) && !api.takesCredential(in: .query, named: $0.name)
    }
  }
}
