import Foundation

/// Why a load failed.
///
/// Switch on ``reason``, and show `localizedDescription` to people. Neither that nor the printed
/// error shows a query's values, user info or a header's value.
///
/// ```swift
/// catch let error as LoadError where error.statusCode == 422 {
///   let complaint = try error.decodeBody(Complaint.self)
/// }
/// ```
public struct LoadError: Error, Sendable {
  /// The kinds of failure. Later releases may add some, so a `switch` needs a `default`.
  public struct Reason: Hashable, Sendable, CustomStringConvertible {
    public let description: String

    /// The address cannot be loaded. Nothing was sent.
    public static let invalidURL = Self(description: "invalidURL")
    /// A header, the method or the body cannot be sent. Nothing was.
    public static let invalidRequest = Self(description: "invalidRequest")
    /// The server could not be reached, or the connection broke.
    public static let noConnection = Self(description: "noConnection")
    /// The server's certificate is not trusted or was refused by the app, TLS failed in another
    /// way, or App Transport Security forbids the address.
    public static let insecureConnection = Self(description: "insecureConnection")
    /// The server went silent, or the load took too long in all.
    public static let timedOut = Self(description: "timedOut")
    /// The server's answer is not HTTP that the system can read, or not the text that was asked for.
    public static let invalidResponse = Self(description: "invalidResponse")
    /// The system ended the transfer for another cause, which ``LoadError/underlyingError`` names.
    public static let transferFailed = Self(description: "transferFailed")
    /// A redirect left https or HTTP, or was one too many.
    public static let refusedRedirect = Self(description: "refusedRedirect")
    /// The status code is not in the 200s.
    public static let status = Self(description: "status")
    /// The status code is in the 200s, but the body of the reply to a ``Loader/Call`` reports an
    /// error, as those of GraphQL and JSON-RPC do.
    public static let errorReply = Self(description: "errorReply")
    /// There is no body, and the type is not optional.
    public static let emptyBody = Self(description: "emptyBody")
    /// The body is over the loader's size limit, or a stream's reader fell too far behind.
    public static let bodyTooLarge = Self(description: "bodyTooLarge")
    /// The body is not JSON (HTML, for one), or does not fit the type.
    public static let invalidJSON = Self(description: "invalidJSON")
    /// A list has more pages that cannot be had: the server repeats a page, leads in a circle, or
    /// stops short of what it has promised.
    public static let incompleteList = Self(description: "incompleteList")
    /// There is no such file.
    public static let missingFile = Self(description: "missingFile")
    /// The file is there but cannot be read.
    public static let unreadableFile = Self(description: "unreadableFile")
    /// A download, or the temporary file of an upload, cannot be written.
    public static let unwritableFile = Self(description: "unwritableFile")
  }

  /// The kind of failure.
  public let reason: Reason
  /// The address that failed, after any redirects. It has its query, so keep it out of logs.
  public let url: URL?
  /// The status code, if a server answered.
  public let statusCode: Int?
  /// The response's headers, if a server answered.
  public let headers: Loader.Headers
  /// The body, or its first 256 KiB.
  public let body: Data
  /// The body as the type that the call's ``Loader/Call/errorTypes`` name for this status, if it fits.
  public let decodedBody: (any Sendable)?
  /// The decoder's error (a `DecantError` has the path, line and column), or a `URLError`.
  public let underlyingError: (any Error)?

  private let message: String
  /// The method and redacted address, for logs.
  private let requestLine: String?
  private let remedy: String?

  /// Creates an error for a fake of your own, in a test or a preview.
  public init(
    _ reason: Reason, statusCode: Int? = nil, headers: Loader.Headers = [:], body: Data = Data(),
    decodedBody: (any Sendable)? = nil, message: String? = nil
  ) {
    self.reason = reason
    self.statusCode = statusCode
    self.headers = headers
    self.body = body
    self.decodedBody = decodedBody
    let cause = statusCode.map { "status \($0)" } ?? reason.description
    self.message = message ?? "The request failed (\(cause))."
    url = nil
    underlyingError = nil
    requestLine = nil
    remedy = nil
  }

  /// Decodes the body, such as a server's account of what was wrong with the request.
  public func decodeBody<Value: Decodable>(
    _ type: Value.Type = Value.self, using decoder: JSONDecoder = DecantDecoder()
  ) throws -> Value {
    try decoder.decode(type, from: Loader.Reply(headers: headers, body: body).unicodeBody)
  }
}

extension LoadError {
  private static let bodyLimit = 256 << 10

  /// - Parameters:
  ///   - address: What the caller gave, for when it could not be made into a request.
  ///   - decoder: Decodes the body of a call's failure.
  init(
    _ failure: LoadFailure, request: Request? = nil, address: String? = nil,
    decoder: JSONDecoder? = nil
  ) {
    url = request?.url ?? address.flatMap { URL(string: $0) }
    let isFile = url?.isFileURL ?? (address == nil)
    let shown = (request?.url.absoluteString ?? address).map(Redaction.address)

    reason = failure.reason
    remedy = failure.remedy?.terminalSafe
    statusCode = isFile ? nil : failure.reply?.statusCode
    headers = failure.reply?.headers ?? [:]
    // A copy, since a slice would keep the whole body alive.
    body = Data(Array(failure.reply?.body.prefix(Self.bodyLimit) ?? Data()))
    decodedBody = decoder.flatMap { request?.call?.errorBody(of: failure, using: $0) }
    underlyingError = failure.underlyingError
    if isFile, let error = underlyingError as? DecantError {
      // A bad file is for its developer to mend, who needs the line and the remedy.
      message = error.description
    } else {
      let quote = request?.call != nil ? failure.serverMessage(answering: request) : nil
      let own = failure.message(about: request, address: shown ?? "")
      message = (own + (quote.map { " It says: \($0)" } ?? "")).terminalSafe
    }
    requestLine = isFile ? nil : request.map { "\($0.method) \(shown ?? "")".terminalSafe }
  }
}

extension Loader.Call {
  fileprivate func errorBody(of failure: LoadFailure, using decoder: JSONDecoder) -> (any Sendable)?
  {
    guard failure.reason == .status || failure.reason == .errorReply, let reply = failure.reply
    else { return nil }
    let range = reply.statusCode / 100
    let keys = ["\(reply.statusCode)", "\(range)XX", "\(range)xx", "default"]
    guard let key = keys.first(where: { errorTypes[$0] != nil }), let type = errorTypes[key]
    else { return nil }
    func decode<Body: Decodable & Sendable>(_ type: Body.Type) -> (any Sendable)? {
      try? decoder.decode(type, from: reply.unicodeBody)
    }
    return decode(type)
  }
}

extension LoadError: LocalizedError {
  public var errorDescription: String? { message }
}

extension LoadError: CustomStringConvertible, CustomReflectable {
  /// The message for people, after the method and the redacted address.
  public var description: String {
    if let error = underlyingError as? DecantError { return error.description }
    let statement = requestLine.map { "\($0): \(message)" } ?? message
    return remedy.map { "\(statement)\n\($0)" } ?? statement
  }

  public var customMirror: Mirror {
    Mirror(self, children: ["reason": reason, "statusCode": statusCode as Any])
  }
}
