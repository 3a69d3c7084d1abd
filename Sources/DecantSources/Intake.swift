import DecantLoading
import DecantSchema
import Foundation

/// What the user's operands turn out to be: plain documents, recorded calls and specs.
package struct Intake: Sendable {
  /// What the user says that the inputs are. Otherwise their contents tell.
  package enum Kind: String, CaseIterable, Sendable {
    case data, traffic
  }

  /// The specs that a command has a use for. Any other is a document like the rest.
  package enum SpecUse: Sendable {
    case none, apis, all
  }

  package struct Options: Sendable {
    package var kind: Kind?
    package var headers: Loader.Headers = [:]
    package var host: String?
    /// The schema that the inputs will be held to.
    package var schema: Schema?
    package var specUse = SpecUse.none
    /// Sets up each input before it is read.
    package var prepare: @Sendable (inout Input) -> Void = { _ in }

    package init() {}
  }

  package var inputs: [Input]
  package var recording: Recording?
  package private(set) var specs: [Spec] = []
  /// Whether anything came from a server.
  package private(set) var hasLoaded = false

  package var hasData: Bool { !inputs.isEmpty || recording != nil }

  package init(inputs: [Input] = [], recording: Recording? = nil) {
    (self.inputs, self.recording) = (inputs, recording)
  }

  package init(_ operands: [Operand], options: Options) async throws {
    // A URL that is held to an API alone can only be a call.
    let kind =
      options.kind
      ?? (options.schema?.documents.isEmpty == true
        && operands.allSatisfy { $0.documentName == nil } ? .traffic : nil)
    let mayBeTraffic = kind == .traffic || kind == nil && options.schema?.describesArchive != true
    let mayBeSpec =
      options.specUse != .none && options.kind == nil
      && options.schema.map { $0.spec != nil || $0.documents.isEmpty } != false
    var builder = Recording.Builder()
    inputs = []
    for operand in operands {
      if operand.isCurl || operand.isAddress && kind == .traffic {
        let entries =
          operand.isCurl
          ? try CurlCommand.entries(in: operand.place)
          : [Entry(method: "GET", address: operand.place)]
        builder.start(operand.isCurl ? "the curl command" : Redaction.address(operand.place))
        try await builder.send(entries, adding: options.headers)
        continue
      }
      for var input in try await Input.all(
        [operand], headers: options.headers, takesArchives: kind == .traffic)
      {
        options.prepare(&input)
        let outline = mayBeTraffic || mayBeSpec ? try DocumentOutline(input) : nil
        if let outline, mayBeTraffic,
          try await builder.take(input, outline: outline, adding: options.headers)
        {
          continue
        }
        if let outline, mayBeSpec, let spec = try Spec(input, outline: outline),
          spec.isAPI || options.specUse == .all
        {
          specs.append(spec)
        } else {
          inputs.append(input)
        }
      }
    }
    if kind == .traffic, let stray = inputs.first {
      if try Spec.isYAML(stray) || (try? Spec(stray))?.isAPI == true {
        throw Failure(
          .wrongCall, "\(stray.label) is a spec, where recorded calls are needed",
          remedy: "To see what a newer spec changes, run `decant infer SPEC --update SCHEMA`.")
      }
      // A broken file says best what is wrong with it.
      var hidden = stray
      hidden.hidesValues = true
      _ = try hidden.firstValue()
      throw Failure(
        .wrongCall, "\(stray.label) is not a HAR file, a Postman collection or a curl command",
        remedy: options.kind == nil
          ? "The schema describes an API, and has no document for plain JSON."
          : "Leave out --as traffic to read it as a document.")
    }
    hasLoaded = operands.contains(where: \.isAddress) || builder.hasCommands
    guard !builder.isEmpty else { return }
    let addresses = options.schema?.api.map { [$0.baseURL] + $0.servers.map(\.url) } ?? []
    recording = try builder.finish(
      host: options.host, known: addresses.compactMap { Location($0)?.host })
    // The name is the client's, so an input that has one is no document of that name.
    recording?.name = operands.lazy.compactMap(\.documentName).first { name in
      !inputs.contains { $0.documentName == name }
    }
  }
}

extension Recording.Builder {
  fileprivate mutating func take(
    _ input: Input, outline: DocumentOutline, adding headers: Loader.Headers
  ) async throws
    -> Bool
  {
    // What a server sent is never a command, or it could choose what Decant asks for next.
    guard outline.isCurl, input.address == nil else { return try read(input, outline: outline) }
    start(input.label)
    try await send(
      CurlCommand.entries(in: String(decoding: input.data(), as: UTF8.self)), adding: headers)
    return true
  }

  fileprivate mutating func send(_ entries: [Entry], adding headers: Loader.Headers) async throws {
    hasCommands = true
    for entry in entries { add(try await entry.answered(adding: headers)) }
  }
}

extension Entry {
  /// The entry with the server's reply, if it is a GET. Anything else could change the user's data.
  fileprivate func answered(adding extra: Loader.Headers) async throws -> Entry {
    var entry = self
    entry.headers += extra.names.map { ($0, extra[$0] ?? "") }
    guard method == "GET" else { return entry }
    if let obstacle { throw obstacle }
    // The loader sets these itself, and a browser's validators would get a reply without a body.
    let own = [
      "accept-encoding", "connection", "content-length", "host", "if-modified-since",
      "if-none-match", "te",
    ]
    let fields = entry.headers.filter { !own.contains($0.name.lowercased()) }
    let replyHeaders: Loader.Headers
    do {
      let response = try await Input.loader(headers: .init(fields.map { ($0, $1) })).loadBody(
        from: address)
      entry.status = response.statusCode
      entry.reply = response.value
      replyHeaders = response.headers
    } catch let error as LoadError where error.reason == .emptyBody {
      entry.status = 204
      entry.reply = Data()
      replyHeaders = error.headers
    }
    entry.replyHeaders = replyHeaders.names.map { ($0, replyHeaders[$0] ?? "") }
    entry.address = try address.makeRequest().url?.absoluteString ?? address
    return entry
  }
}

extension Schema {
  /// Whether one of its documents is an archive or a collection itself, which must go on reading as one.
  fileprivate var describesArchive: Bool {
    documents.contains { document in
      let keys = Set(document.type.leafName.flatMap(record(named:))?.properties.map(\.key) ?? [])
      return keys == ["log"] || keys == ["collection"] || keys.isSuperset(of: ["info", "item"])
    }
  }
}
