import Foundation

/// A request that has been checked and can be sent any number of times.
struct Request: Sendable {
  /// Has no user info and no fragment, unless it names a file.
  var url: URL
  var method: String
  var headers: Loader.Headers
  var body: Data?
  /// Carries the settings that we pass on or only read, such as the cache policy.
  let original: URLRequest
  /// What the request was made from, which knows how its reply is read.
  var call: Loader.Call?
  var delivery = Delivery.json
  /// The body in place of ``body``, if some of it is on disk.
  var pieces: [BodyPiece] = []
  /// Those pieces as one file, which a load makes before it first sends them.
  var bodyFile: BodyFile?

  /// Asks for a request, and notes the call that it comes from, however deep that is wrapped.
  init(from source: some RequestConvertible) throws {
    let witness = CallWitness()
    let made = try witness.request(from: source)
    try self.init(checking: made, call: witness.call, pieces: witness.pieces)
  }

  /// Throws a ``LoadError`` for a request that cannot be sent.
  init(
    checking made: URLRequest, call: Loader.Call?, pieces: [BodyPiece],
    defaultHeaders: Loader.Headers = [:]
  ) throws {
    do throws(LoadFailure) {
      try self.init(made, defaultHeaders: defaultHeaders)
      self.call = call
      // Whoever has set a body since has replaced the call's.
      if body == nil { self.pieces = pieces }
      if !self.pieces.isEmpty { try validate() }
    } catch {
      throw LoadError(error, address: made.url?.absoluteString ?? "")
    }
  }

  /// This request, as a hook has changed it.
  func adjusted(to changed: URLRequest) throws -> Request {
    var request = try Request(checking: changed, call: call, pieces: pieces)
    request.delivery = delivery
    if !request.pieces.isEmpty { request.bodyFile = bodyFile }
    return request
  }

  init(_ original: URLRequest, defaultHeaders: Loader.Headers = [:]) throws(LoadFailure) {
    guard let given = original.url?.absoluteURL else { throw .invalidURL("it is empty") }
    self.original = original
    url = given.isFileURL ? given : try Address.normalized(given)
    method = original.httpMethod ?? "GET"
    body = original.httpBody
    if let stream = original.httpBodyStream { body = try Self.contents(of: stream) }

    headers = defaultHeaders
    // URLSession sends user info unasked on Linux, and only when challenged elsewhere.
    if let credentials = Address.basicCredentials(in: given) {
      headers["Authorization"] = credentials
    }
    for (name, value) in original.allHTTPHeaderFields ?? [:] { headers[name] = value }
    if headers["accept"] == nil { headers["Accept"] = "application/json" }
    if headers["content-type"] == nil, let first = body?.first, "{[".utf8.contains(first) {
      headers["Content-Type"] = "application/json"
    }
    try validate()
  }

  /// Whether the request only reads.
  var isSafe: Bool { ["GET", "HEAD", "OPTIONS", "TRACE"].contains(method) }

  /// Whether sending the request twice has the effect of sending it once.
  var isIdempotent: Bool {
    isSafe || method == "PUT" || method == "DELETE" || headers["idempotency-key"] != nil
  }

  /// Whether it sends a body that may be of any size.
  var isUpload: Bool { call?.body?.isUpload == true }

  /// The request's own timeout, if it was changed from URLRequest's 60 seconds.
  var timeout: TimeInterval? {
    original.timeoutInterval == 60 ? call?.settings.timeout : original.timeoutInterval
  }

  var urlRequest: URLRequest {
    var request = withBodyInMemory
    request.url = url
    request.httpMethod = method
    for name in (original.allHTTPHeaderFields ?? [:]).keys where headers[name] == nil {
      request.setValue(nil, forHTTPHeaderField: name)
    }
    for (name, value) in headers.fields { request.setValue(value, forHTTPHeaderField: name) }
    return request
  }

  /// The request as it was given, with its body's bytes in place of a stream.
  var withBodyInMemory: URLRequest {
    var request = original
    request.httpBodyStream = nil
    request.httpBody = body?.isEmpty == false ? body : nil
    return request
  }

  /// URLRequest's own `==` does not compare bodies on every platform.
  func isEquivalent(to other: Request) -> Bool {
    url == other.url && method == other.method && headers == other.headers && body == other.body
      && pieces == other.pieces && call?.resultPath == other.call?.resultPath
  }

  private func validate() throws(LoadFailure) {
    guard FieldSyntax.isToken(method) else { throw .invalidRequest("its method is not one word") }
    if method == "GET" || method == "HEAD", body?.isEmpty == false || !pieces.isEmpty {
      throw .invalidRequest("a \(method) request cannot have a body")
    }
    for (name, value) in headers.fields {
      // The name is not shown, as a whole "Authorization: …" line is a likely mistake.
      guard FieldSyntax.isToken(name) else {
        throw .invalidRequest("a header's name is empty, or holds a space, a colon or the like")
      }
      guard FieldSyntax.isValue(value) else { throw .invalidHeader(name) }
    }
  }

  /// A stream can be read once, but a retry or a redirect needs the body again.
  private static func contents(of stream: InputStream) throws(LoadFailure) -> Data {
    stream.open()
    defer { stream.close() }
    var data = Data()
    var buffer = [UInt8](repeating: 0, count: 1 << 16)
    while true {
      let count = stream.read(&buffer, maxLength: buffer.count)
      guard count >= 0 else { throw .invalidRequest("its body stream could not be read") }
      if count == 0 { return data }
      data.append(contentsOf: buffer[..<count])
    }
  }
}

/// A request whose body stream has been read can stand in for its source.
extension Request: RequestConvertible {
  func makeRequest() -> URLRequest {
    if let call { CallWitness.current?.note(call) }
    return withBodyInMemory
  }
}
