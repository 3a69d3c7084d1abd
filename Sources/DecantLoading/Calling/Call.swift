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
    /// Items that join the query of the call and of each page after it, such as an API key.
    public var commonQuery: [String: String] = [:]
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

    let method: String
    let path: Path
    let baseURL: URL
    let resultPath: String
    var query: [(key: String, value: (any Encodable & Sendable)?)]
    var body: Body?
    /// The address of a later page, which stands in for the path and the query.
    var link: URL?

    /// Whether it has cookies by name, as opposed to a whole `Cookie` header.
    var hasCookies: Bool { !credentials(in: .cookie).isEmpty }

    /// Creates a call.
    ///
    /// - Parameters:
    ///   - method: The HTTP method.
    ///   - path: What follows the base URL. Each interpolated value is one segment.
    ///   - baseURL: The API's address. Its path and its query are kept.
    ///   - query: An array repeats its name, and a date is written in ISO 8601.
    ///   - body: What to send.
    ///   - resultPath: Where the value stands in the reply, such as `"data.items"`.
    public init(
      _ method: String, _ path: Path, at baseURL: URL, query: Values = [:], body: Body? = nil,
      resultAt resultPath: String = ""
    ) {
      (self.method, self.path, self.baseURL) = (method, path, baseURL)
      (self.query, self.body, self.resultPath) = (Array(query), body, resultPath)
    }

    /// The request as it is sent, before the loader adds its own headers.
    public func makeRequest() throws -> URLRequest {
      do throws(LoadFailure) {
        var request = URLRequest(url: try url())
        request.httpMethod = method
        request.httpBody = try body?.data()
        request.setValue(body?.contentType, forHTTPHeaderField: "Content-Type")
        for (name, value) in try allHeaders().fields {
          // URLRequest would drop the header without a word.
          guard FieldSyntax.isValue(value) else { throw .invalidHeader(name) }
          request.setValue(value, forHTTPHeaderField: name)
        }
        CallWitness.current?.note(self)
        return request
      } catch {
        throw LoadError(error, address: baseURL.absoluteString)
      }
    }

    private func allHeaders() throws(LoadFailure) -> Headers {
      var all: Headers = [:]
      for (name, value) in credentials(in: .header) { all[name] = value }
      for (name, value) in headers.fields { all[name] = value }
      let cookies = credentials(in: .cookie).map { "\($0.name)=\($0.value)" }
      guard !cookies.contains(where: { $0.utf8.contains(UInt8(ascii: ";")) }) else {
        throw .invalidRequest("a cookie holds a semicolon")
      }
      all.addCookies(cookies)
      return all
    }

    private func url() throws(LoadFailure) -> URL {
      guard let base = URLComponents(url: baseURL, resolvingAgainstBaseURL: true),
        var parts = URLComponents(url: link ?? baseURL, resolvingAgainstBaseURL: true)
      else { throw .invalidURL("its host or port is malformed") }
      var items = parts.queryFields
      if link == nil {
        let (tail, fixed) = try path.encoded()
        let start = parts.percentEncodedPath
        parts.percentEncodedPath = start.dropLast(start.hasSuffix("/") && tail != "" ? 1 : 0) + tail
        items += fixed + (try Form.fields(of: .object(Self.members(query))))
      }
      (parts.percentEncodedUser, parts.percentEncodedPassword) = (
        base.percentEncodedUser, base.percentEncodedPassword
      )
      let common =
        base.queryFields
        + commonQuery.sorted { $0.key < $1.key }.map { Form.field($0.key, $0.value) }
        + credentials(in: .query).map { Form.field($0.name, $0.value) }
      let names = Set(items.map { $0.prefix { $0 != "=" } })
      items += common.filter { !names.contains($0.prefix { $0 != "=" }) }
      parts.percentEncodedQuery = items.isEmpty ? nil : items.joined(separator: "&")
      guard let url = parts.url else { throw .invalidURL("its host or port is malformed") }
      return url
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
      _ values: some Sequence<(key: String, value: (any Encodable & Sendable)?)>
    ) throws(LoadFailure) -> JSONValue.Object {
      var members = JSONValue.Object()
      for (key, value) in values {
        if let value { members[key] = try JSONValue(sending: value) }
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

extension URLComponents {
  /// Each `name=value` of the query, as it is written.
  var queryFields: [String] {
    (percentEncodedQuery ?? "").split(separator: "&").map(String.init)
  }
}
