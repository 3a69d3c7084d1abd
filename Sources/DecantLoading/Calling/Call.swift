import Foundation

extension Loader {
  /// A request to an API, made of parts that stay what they are whatever text they hold.
  ///
  /// ```swift
  /// let call = Loader.Call("GET", "/products/\(id)/reviews", at: baseURL, query: ["q": text])
  /// let reviews: [Review] = try await loader.load(from: call)
  /// ```
  ///
  /// When a call fails, the error's description has the server's own message. An error that comes
  /// with status 200 is a failure too: see ``LoadError/Reason/errorReply``.
  public struct Call: RequestConvertible {
    /// Names and values, in order. A value that is nil is left out.
    public typealias Values = KeyValuePairs<String, (any Encodable & Sendable)?>

    /// Headers for this call alone.
    public var headers: Headers = [:]
    /// The base URL that the server writes in its links, if the call goes to it by another one.
    /// A link to a page there is followed under the call's own base URL.
    public var publicBaseURL: URL?
    /// The sets of credentials that the server accepts. The first whose values are all there is
    /// sent, and an empty one is tried last. Failing that, what there is of the first is sent.
    ///
    /// An empty list says that the call takes none, so a 401 starts no renewal.
    public var credentials: [[Credential]] = [[]]
    /// The code by which a reply tells of success, such as `["code": 1000]`, or a list of such
    /// codes. A reply with another code under that key is a failure.
    public var success: [String: JSONValue] = [:]
    /// The types of the bodies of failures, for ``LoadError/decodedBody``. A key is a status code,
    /// a range such as `"4XX"`, or `"default"`.
    public var errorTypes: [String: any (Decodable & Sendable).Type] = [:]
    /// The API's main address, for a call that may go to another server. The loader's headers and
    /// hooks do not follow it to another origin, unless that is among its `trustedServers`.
    public var homeURL: URL?
    /// The caller's changes.
    public var settings = Settings()

    let method: String
    let path: Path
    let baseURL: URL
    let resultPath: String
    var query: [(key: String, value: (any Encodable & Sendable)?)]
    var body: Body?
    let headerValues: Values
    let cookieValues: Values
    let styles: [String: Style]
    let accept: String?
    /// The address of a later page, which stands in for the path and the query.
    var link: URL?

    /// Whether it has cookies by name, as opposed to a whole `Cookie` header.
    var hasCookies: Bool { !cookieValues.isEmpty || !credentials(in: .cookie).isEmpty }

    /// Creates a call.
    ///
    /// - Parameters:
    ///   - method: The HTTP method.
    ///   - path: What follows the base URL. Each interpolated value is one segment.
    ///   - baseURL: The API's address. Its path and its query are kept.
    ///   - query: An array repeats its name, and a date is written in ISO 8601.
    ///   - headers: Parameters that are headers. An array is joined by commas.
    ///   - cookies: Parameters that are cookies.
    ///   - styles: How parameters are written, by name, where that is not the usual way.
    ///   - body: What to send.
    ///   - accept: The media types to ask for, in place of the usual ones.
    ///   - resultPath: Where the value stands in the reply, such as `"data.items"`.
    public init(
      _ method: String, _ path: Path, at baseURL: URL, query: Values = [:], headers: Values = [:],
      cookies: Values = [:], styles: [String: Style] = [:], body: Body? = nil,
      accept: String? = nil, resultAt resultPath: String = ""
    ) {
      self.method = method
      self.path = path
      self.baseURL = baseURL
      self.query = Array(query)
      headerValues = headers
      cookieValues = cookies
      self.styles = styles
      self.body = body
      self.accept = accept
      self.resultPath = resultPath
    }

    /// The failure that a reply reports in spite of its status.
    func refusal(in reply: Reply) -> LoadFailure? {
      switch ErrorReply.verdict(on: reply.unicodeBody, success: success) {
      case .succeeded: nil
      case .failed: .errorReply(reply)
      case .unknownCode(let key, let value): .errorReply(reply, unknownCode: [key: value])
      }
    }

    /// The values that are not nil, as JSON.
    static func members(
      _ values: some Sequence<(key: String, value: (any Encodable & Sendable)?)>,
      styles: [String: Style] = [:]
    ) throws(LoadFailure) -> JSONValue.Object {
      var members = JSONValue.Object()
      for (key, value) in values {
        guard let value else { continue }
        members[key] = try JSONValue(sending: value, keepsOrder: styles[key] != nil)
      }
      return members
    }
  }
}

extension Loader.Call: CustomStringConvertible, CustomReflectable {
  /// The method and the address, without its query's values.
  public var description: String {
    "\(method) \(Redaction.address(((try? url()) ?? baseURL).absoluteString))"
  }

  public var customMirror: Mirror { Mirror(self, children: ["headers": headers]) }
}

extension Loader {
  /// Sends a request whose reply does not matter, such as a DELETE. A failure is still thrown.
  public func send(_ request: some RequestConvertible) async throws {
    let load = try Load(request, by: self, storesResponses: false)
    _ = try await load.run { reply, _ in
      if let refusal = load.call?.refusal(in: reply) { throw refusal }
      return ((), Report())
    }
  }
}
