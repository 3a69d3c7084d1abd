import Foundation

extension Loader {
  /// A request and the reply that it once got.
  public struct Exchange: Sendable {
    fileprivate let method: String
    fileprivate let address: URLComponents?
    fileprivate let body: JSONValue?
    fileprivate let reply: Reply

    /// Creates an exchange.
    ///
    /// - Parameters:
    ///   - method: The HTTP method.
    ///   - target: The path from the host on, with its query.
    ///   - requestBody: The JSON that was sent, if it decides which reply is right.
    ///   - replyHeaders: The reply's headers.
    ///   - reply: The reply's body.
    public init(
      _ method: String, _ target: String, requestBody: String? = nil, replyHeaders: Headers = [:],
      reply: String
    ) {
      self.method = method
      address = URLComponents(string: target)
      body = requestBody.flatMap { try? DecantDecoder().decode(JSONValue.self, from: $0) }
      self.reply = Reply(headers: replyHeaders, body: Data(reply.utf8))
    }
  }

  /// Creates a loader that answers from a recording and never uses the network.
  ///
  /// A request gets the closest reply whose path is the same and whose query has all of its items.
  /// Without one it gets a 404, except that a list simply ends with its last recorded page.
  public convenience init(replaying exchanges: [Exchange]) {
    self.init { configuration in
      (configuration.cache, configuration.cookieStorage) = (nil, nil)
      configuration.transport = { Replay.reply(to: $0, from: exchanges) }
    }
  }
}

extension LoadError {
  /// Whether a loader that answers from a recording lacks the call.
  package var isNotRecorded: Bool { Replay.isGap(self) }
}

enum Replay {
  private static let gapHeader = "Decant-Not-Recorded"

  static func isGap(_ error: LoadError) -> Bool { error.headers[gapHeader] != nil }

  fileprivate static func reply(to request: URLRequest, from exchanges: [Loader.Exchange])
    -> Loader.Reply
  {
    let address = request.url.flatMap { URLComponents(url: $0, resolvingAgainstBaseURL: true) }
    let (path, items) = (segments(of: address), items(of: address))
    let body = request.httpBody.flatMap { try? DecantDecoder().decode(JSONValue.self, from: $0) }
    let fitting = exchanges.filter {
      $0.method == request.httpMethod && segments(of: $0.address) == path
        && items.isSubset(of: Self.items(of: $0.address))
        && ($0.body == nil || operation(of: $0.body) == operation(of: body))
    }
    func distance(_ exchange: Loader.Exchange) -> (Int, Int) {
      let isSameBody = exchange.body.map(arguments) == body.map(arguments)
      return (isSameBody ? 0 : 1, Self.items(of: exchange.address).count)
    }
    return fitting.min { distance($0) < distance($1) }?.reply
      ?? Loader.Reply(
        statusCode: 404, headers: [gapHeader: "1"],
        body: Data(#"{"message":"This call is not in the recording."}"#.utf8))
  }

  private static func segments(of address: URLComponents?) -> [String?] {
    (address?.percentEncodedPath ?? "").split(separator: "/").map(\.removingPercentEncoding)
  }

  private static func items(of address: URLComponents?) -> Set<String?> {
    Set(
      (address?.percentEncodedQuery ?? "").split(separator: "&").map {
        $0.replacing("+", with: " ").removingPercentEncoding
      })
  }

  /// What tells one GraphQL operation or JSON-RPC method from another: all but its arguments.
  private static func operation(of body: JSONValue?) -> String? {
    if body?["jsonrpc"] != nil { return body?["method"]?.stringValue }
    guard let document = body?["query"]?.stringValue, document.contains("{") else {
      return body?["operationName"]?.stringValue
    }
    let arguments = #""([^"\\]|\\.)*"|#.*"#
    return document.replacingOccurrences(of: arguments, with: "", options: .regularExpression)
      .replacingOccurrences(
        of: #"\([^)]*\)|[\s,]|^\s*query\b"#, with: "", options: .regularExpression)
  }

  private static func arguments(of body: JSONValue) -> JSONValue {
    body["jsonrpc"] == nil ? body["variables"] ?? body : body["params"] ?? []
  }
}
