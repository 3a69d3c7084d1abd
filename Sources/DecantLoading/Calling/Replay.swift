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
      body = Replay.body(requestBody.map { Data($0.utf8) }, sentTo: address)
      self.reply = Reply(headers: replyHeaders, body: Data(reply.utf8))
    }
  }

  /// Creates a loader that answers from a recording and never uses the network.
  ///
  /// A request gets the closest reply whose path is the same and whose query has all of its items.
  /// Without one it gets a 404, except that a list simply ends with its last recorded page.
  public convenience init(replaying exchanges: [Exchange]) {
    self.init { configuration in
      configuration.cache = nil
      configuration.cookieStorage = nil
      configuration.isReplay = true
      // There is no server to wait for, so a limit could only fail a test on a busy machine.
      configuration.timeout = .infinity
      configuration.totalTimeout = .infinity
      configuration.transport = { Replay.reply(to: $0, from: exchanges) }
    }
  }
}

extension LoadError {
  /// Whether a loader that answers from a recording lacks the call.
  package var isNotRecorded: Bool { statusCode == 404 && body == Replay.gap }
}

private enum Replay {
  static let gap = Data(#"{"message":"This call is not in the recording."}"#.utf8)

  static func reply(to request: URLRequest, from exchanges: [Loader.Exchange])
    -> Loader.Reply
  {
    let address = request.url.flatMap { URLComponents(url: $0, resolvingAgainstBaseURL: true) }
    let path = segments(of: address)
    let items = items(of: address)
    let body = body(request.httpBody, sentTo: address)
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
      ?? Loader.Reply(statusCode: 404, body: gap)
  }

  private static func segments(of address: URLComponents?) -> [String?] {
    (address?.percentEncodedPath ?? "").split(separator: "/").map(\.removingPercentEncoding)
  }

  /// The JSON that was sent. A GET has that of GraphQL in its query.
  static func body(_ data: Data?, sentTo address: URLComponents?) -> JSONValue? {
    func json(_ data: Data) -> JSONValue? {
      try? DecantDecoder().decode(JSONValue.self, from: data)
    }
    if let data { return json(data) }
    var operation: JSONValue = [:]
    for item in allItems(of: address) {
      guard let key = graphQLKeys.first(where: { item.hasPrefix($0 + "=") }) else { continue }
      let text = String(item.dropFirst(key.count + 1))
      operation[key] = json(Data(text.utf8)) ?? .string(text)
    }
    let isGraphQL =
      operation["extensions"] != nil || operation["query"]?.stringValue?.contains("{") == true
    return isGraphQL ? operation : nil
  }

  private static let graphQLKeys = ["query", "operationName", "variables", "extensions"]

  private static func allItems(of address: URLComponents?) -> [String] {
    (address?.percentEncodedQuery ?? "").split(separator: "&").map {
      $0.replacing("+", with: " ").removingPercentEncoding ?? String($0)
    }
  }

  private static func items(of address: URLComponents?) -> Set<String> {
    let apart = body(nil, sentTo: address) == nil ? [] : graphQLKeys
    return Set(
      allItems(of: address).filter { item in !apart.contains { item.hasPrefix($0 + "=") } })
  }

  /// What tells one GraphQL operation or JSON-RPC method from another: all but its arguments.
  private static func operation(of body: JSONValue?) -> String? {
    if body?["jsonrpc"] != nil { return body?["method"]?.stringValue }
    // A persisted query comes with its document or without.
    if body?["extensions"] != nil, let name = body?["operationName"]?.stringValue { return name }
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
