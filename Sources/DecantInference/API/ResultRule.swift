import DecantJSON
import DecantSchema
import DecantSources

/// What a method returns of its reply.
enum ResultRule {
  /// What kind of reply a new endpoint has. The type of its JSON is still to be found.
  static func reply(of endpoint: Endpoint, calls: [RecordedCall]) -> Endpoint.Reply {
    if case .jsonRPC(_, _, isNotification: true) = endpoint.body.operation { return .none }
    let good = calls.filter(\.hasSucceeded)
    if let stream = good.first(where: \.entry.isStream) {
      // The data of an event need not be JSON.
      let isText =
        stream.entry.replyType == Entry.eventsType && good.allSatisfy { $0.json == nil }
      return .events(isText ? .string : .json)
    }
    let files = good.filter { $0.entry.bringsFile(at: $0.location) }
    guard !files.isEmpty, good.allSatisfy({ $0.json == nil }) else {
      return .unseen(at: keys(for: endpoint, calls: calls))
    }
    let isText = files.allSatisfy {
      $0.entry.replyType.hasPrefix("text/")
        && $0.entry.replyHeaders[header: "content-disposition"] == nil
    }
    return isText ? .text : .bytes
  }

  /// The keys around the result: an operation's own, or the one in `{"albums": […]}`.
  ///
  /// A key such as `data` stays, since other replies put their paging or their links beside it.
  static func keys(for endpoint: Endpoint, calls: [RecordedCall]) -> [String] {
    switch endpoint.body.operation {
    case .jsonRPC: return ["result"]
    case .graphQL:
      let roots = calls.first?.operation?.document?.roots ?? []
      let reply = calls.first(where: \.hasSucceeded)?.json
      return roots.count == 1 && reply?["data"]?[roots[0]] != nil ? ["data", roots[0]] : ["data"]
    case nil:
      var found: String?
      for call in calls where call.hasSucceeded {
        guard let members = call.json?.objectValue,
          members.count == 1,
          let (key, value) = members.first, found ?? key == key, value.scalarText == nil,
          !Words(key).isVague, !SegmentLook(key).isID,
          // What the caller asked for may be the key: `type=album` gives `albums`.
          !(call.location.query.map(\.value)
            + call.location.segments.suffix(1).filter { _ in
              endpoint.path.segments.last?.name != nil
            })
            .contains(where: { Words($0).singular.all == Words(key).singular.all })
        else { return [] }
        found = key
      }
      return found.map { [$0] } ?? []
    }
  }

  /// Nil if no reply had anything to return.
  static func samples(
    of endpoint: Endpoint, about noun: Words, calls: [RecordedCall], like blank: Samples
  ) -> Samples? {
    if let type = endpoint.reply.eventType {
      return events(of: endpoint, isNew: type == .json, calls: calls, like: blank)
    }
    let key = endpoint.body.operation == nil ? endpoint.reply.keys.last.map(Words.init) : nil
    let samples = Samples(name: (key ?? noun).upperCamel, like: blank)
    samples.payload = .init(.reply(endpoint.name), isNew: endpoint.reply.isUnseen)
    samples.payload?.isOfRecord =
      endpoint.method == "GET" && endpoint.path.segments.last?.name != nil
      || calls.first?.operation?.document?.kind == "query"
    let name = Words(endpoint.name)
    samples.payload?.alternative = name.startsWithVerb ? name + Words("result") : name
    var hasContent =
      !endpoint.reply.isUnseen || endpoint.method == "GET" && calls.contains { $0.reply != nil }
    for call in calls {
      let value =
        call.json?.value(at: endpoint.reply.keys)
        ?? .null
      hasContent = hasContent || (!value.isNull && value != [:])
      samples.add(value, askedFor: Set(call.location.query.map { $0.value.lowercased() }))
    }
    return hasContent ? samples : nil
  }

  private static func events(
    of endpoint: Endpoint, isNew: Bool, calls: [RecordedCall], like blank: Samples
  ) -> Samples? {
    let events = calls.filter(\.entry.isStream).flatMap { $0.json?.arrayValue ?? [] }
    guard !events.isEmpty, endpoint.reply.eventType != .string else { return nil }
    let words = Words(endpoint.name).singular
    let name = words.last == "event" ? words : words + Words("event")
    let samples = Samples(name: name.upperCamel, like: blank)
    samples.payload = .init(.reply(endpoint.name), isNew: isNew)
    samples.payload?.isOfRecord = true
    events.forEach(samples.add)
    return samples
  }
}
