import DecantJSON
import DecantSchema

extension OperationImporter {
  /// The body of a failure, with the name that the spec has for it.
  struct StatedFailure {
    let status: String
    let schema: SpecNode
    let name: String?
    let operation: SpecNode
  }

  /// The key of a body or a query by which a caller chooses between one reply and a stream.
  private static let streamFlag = "stream"
  /// The fields of a server-sent event.
  private static let eventFields = Set(words: "data event id retry")

  private var statuses: [SpecNode] { node["responses"]?.members ?? [] }

  private var hasSuccess: Bool {
    statuses.contains { $0.key.hasPrefix("2") || $0.key.hasPrefix("3") }
  }

  var successes: [SpecNode] {
    let wanted = statuses.filter { hasSuccess ? $0.key.hasPrefix("2") : $0.key == "default" }
    return wanted.compactMap(files.resolved)
  }

  var failures: [StatedFailure] {
    statuses.compactMap { response in
      let status = response.key == Failures.anyStatus ? response.key : response.key.uppercased()
      let isFailure = status == Failures.anyStatus ? hasSuccess : status >= "400"
      guard isFailure, Failures.isStatus(status),
        let body = files.resolved(response).map(contents)?.json, let schema = body.schema
      else { return nil }
      return StatedFailure(status: status, schema: schema, name: body.name, operation: node)
    }
  }

  func addReply(to endpoint: inout Endpoint) {
    let replies = endpoint.method == "HEAD" ? [] : successes.map(contents)
    let all = Array(replies.joined())
    let stream = all.first(where: \.isStream)
    let whole = replies.map { $0.filter { !$0.isStream } }.filter { !$0.isEmpty }
    let downloads = all.filter { $0.kind == .bytes }
    if !downloads.isEmpty, all.json.map(saysNothing) == true {
      addOther(downloads, to: &endpoint)
    } else if all.json != nil, whole.allSatisfy({ $0.json != nil || $0.first(.undeclared) != nil })
    {
      addJSON(replies.map(\.json), to: &endpoint)
      if stream != nil { setStreamFlag(false, in: &endpoint) }
    } else if let stream, !all.contains(where: { $0.kind == .bytes }) {
      add(stream, to: &endpoint)
    } else if all.isEmpty {
      let bodiless = statuses.filter { ["204", "205"].contains($0.key) }
      let isEmpty = !bodiless.isEmpty && bodiless.count == successes.count
      endpoint.reply = isEmpty || endpoint.method == "HEAD" ? .none : .undeclared
    } else {
      addOther(Array(whole.joined()), to: &endpoint)
    }
  }

  /// Frameworks offer JSON for every operation, with an empty schema where it is really a file.
  private func saysNothing(_ json: Content) -> Bool {
    types.expand(json.choice).alternatives.allSatisfy { $0.kinds == nil }
  }

  /// The endpoint that streams, where the other waits for the whole reply.
  func streamingTwin(of endpoint: Endpoint) -> Endpoint? {
    guard endpoint.reply.eventType == nil, endpoint.method != "HEAD",
      let stream = successes.flatMap(contents).first(where: \.isStream)
    else { return nil }
    var twin = endpoint.twin("Stream")
    add(stream, to: &twin)
    return twin
  }

  /// - Parameter replies: That of each status, or nil for one without a body.
  private func addJSON(_ replies: [Content?], to endpoint: inout Endpoint) {
    let bodies = replies.compactMap(\.self)
    let isUsual = bodies.allSatisfy { $0.exactType == nil || $0.mediaType == "application/json" }
    if !isUsual { endpoint.accept = bodies.listed }
    let schemas = bodies.compactMap(\.schema)
    guard !schemas.isEmpty else {
      endpoint.reply = .unseen()
      return
    }
    let name = bodies.lazy.compactMap(\.name).first.map(Words.init)
    let context = Words(endpoint.name)
    let place = TypeImporter.Place(name ?? context + Words("response"), in: context)
    let type = types.wire(of: schemas.map { [$0] }, at: place).type
    endpoint.reply = .json(schemas.count < replies.count ? type.madeOptional : type)
  }

  private func addOther(_ bodies: [Content], to endpoint: inout Endpoint) {
    endpoint.accept = bodies.listed
    if bodies.json != nil {
      files.note(
        node, "its reply is JSON under only some statuses, so the method returns the bytes")
      endpoint.reply = .bytes
    } else if bodies.allSatisfy({ $0.kind == .undeclared }) {
      endpoint.reply = .undeclared
    } else {
      let isText = bodies.allSatisfy { $0.kind == .text || $0.kind == .form }
      endpoint.reply = isText ? .text : .bytes
    }
  }

  private func add(_ stream: Content, to endpoint: inout Endpoint) {
    let context = Words(endpoint.name)
    let wish = Words(spelled: context.spelled.filter { $0 != "Stream" }) + Words("event")
    let type = types.wire(of: values(in: stream), at: .init(wish, in: context)).type.unwrapped
    // The data of an event need not be JSON, unless the spec says what it is.
    let isUntyped = type == .json || type == .string
    endpoint.reply = .events(
      isUntyped ? stream.kind == .events && !isJSON(stream) ? .string : .json : type)
    endpoint.accept = stream.headerValue
    setStreamFlag(true, in: &endpoint)
  }

  private func isJSON(_ stream: Content) -> Bool {
    types.expand(values(in: stream)).alternatives.contains { $0.kinds?.contains(.string) == false }
  }

  /// The schema of one value. Specs give that, or an array of them, or the event around it.
  private func values(in stream: Content) -> TypeImporter.Choice {
    var choice = stream.choice
    var alternatives = types.expand(choice).alternatives
    if stream.node?["itemSchema"] == nil, alternatives.allSatisfy({ $0.kinds == [.array] }) {
      choice = alternatives.flatMap { $0.all("items") }.map { [$0] }
      alternatives = types.expand(choice).alternatives
    }
    let members = alternatives.flatMap(types.members)
    let keys = Set(members.map(\.key))
    let isEvent = stream.node?["itemSchema"] != nil || keys.count > 1
    guard stream.kind == .events, isEvent, keys.contains("data"),
      keys.isSubset(of: Self.eventFields)
    else { return choice }
    let data = members.filter { $0.key == "data" }.flatMap(\.choice)
    let held = types.expand(data).alternatives.flatMap { $0.all("contentSchema") }
    guard held.isEmpty else { return held.map { [$0] } }
    // Among events that hold objects, one that holds text is the mark of the end.
    let objects = data.filter { types.expand([$0]).alternatives.contains { $0.kinds != [.string] } }
    return objects.isEmpty ? data : objects
  }

  private func setStreamFlag(_ isOn: Bool, in endpoint: inout Endpoint) {
    let key = Self.streamFlag
    let inBody = bodies.flatMap(members).contains { member in
      member.key == key && member.alternatives.contains { $0.kinds == [.boolean] }
    }
    if inBody { endpoint.bodyConstants[key] = .bool(isOn) }
    guard let flag = endpoint.parameter(key, in: .query),
      flag.constant != nil || flag.property.type.unwrapped == .bool
    else { return }
    endpoint.parameters.removeAll { $0 == flag }
    endpoint.insert([.init(.query, key: key, constant: String(isOn))])
  }
}
