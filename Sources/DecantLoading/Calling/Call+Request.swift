import Foundation

extension Loader.Call {
  /// The request as it is sent, before the loader adds its own headers. Outside a loader, it has
  /// the whole body in memory.
  public func makeRequest() throws -> URLRequest {
    do throws(LoadFailure) {
      var request = URLRequest(url: try url())
      request.httpMethod = method
      request.cachePolicy = settings.cachePolicy
      if let timeout = settings.timeout { request.timeoutInterval = timeout.schedulable }
      let encoded = try encodedBody()
      for (name, value) in try allHeaders(contentType: encoded?.contentType).fields {
        // URLRequest would drop the header without a word.
        guard FieldSyntax.isValue(value) else { throw .invalidHeader(name) }
        request.setValue(value, forHTTPHeaderField: name)
      }
      let pieces = encoded?.pieces ?? []
      let staysOnDisk = CallWitness.current != nil && pieces.contains(where: \.isOnDisk)
      if !pieces.isEmpty, !staysOnDisk { request.httpBody = try BodyPiece.joined(pieces) }
      CallWitness.current?.note(self, pieces: staysOnDisk ? pieces : [])
      return request
    } catch {
      throw LoadError(error, address: baseURL.absoluteString)
    }
  }

  func url() throws(LoadFailure) -> URL {
    guard let base = URLComponents(url: baseURL, resolvingAgainstBaseURL: true),
      var parts = URLComponents(url: link ?? baseURL, resolvingAgainstBaseURL: true)
    else { throw .invalidURL("its host or port is malformed") }
    var items = parts.queryFields
    if link == nil {
      let (tail, fixed) = try path.encoded()
      let start = parts.percentEncodedPath
      parts.percentEncodedPath = start.dropLast(start.hasSuffix("/") && tail != "" ? 1 : 0) + tail
      items += fixed
      items += try Form.escapedFields(of: Self.members(query, styles: styles), styles: styles)
      items += try operationFields()
    }
    parts.percentEncodedUser = base.percentEncodedUser
    parts.percentEncodedPassword = base.percentEncodedPassword
    var common = base.queryFields
    common += credentials(in: .query).map { Form.field($0.name, $0.value) }
    let names = Set(items.map { $0.prefix { $0 != "=" } })
    items += common.filter { !names.contains($0.prefix { $0 != "=" }) }
    parts.percentEncodedQuery = items.isEmpty ? nil : items.joined(separator: "&")
    guard let url = parts.url else { throw .invalidURL("its host or port is malformed") }
    return url
  }

  private var hasOperationInQuery: Bool { method == "GET" && body?.isGraphQL == true }

  private func operationFields() throws(LoadFailure) -> [String] {
    guard hasOperationInQuery, let body else { return [] }
    return try body.operation().map {
      Form.field($0.key, $0.value.stringValue ?? $0.value.description)
    }
  }

  private func encodedBody() throws(LoadFailure) -> Body.Encoded? {
    guard let body else { return nil }
    // Servers take a GraphQL request without a content type for one that a web page has forged.
    return hasOperationInQuery ? Body.Encoded(contentType: body.contentType) : try body.encoded()
  }

  /// The more particular a header's source, the later it is set.
  private func allHeaders(contentType: String?) throws(LoadFailure) -> Loader.Headers {
    var all: Loader.Headers = [:]
    if let contentType { all["Content-Type"] = contentType }
    for (name, value) in credentials(in: .header) { all[name] = value }
    for (name, value) in headers.fields { all[name] = value }
    if let accept { all["Accept"] = accept }
    for case (let name, let value?) in headerValues {
      let json = try JSONValue(sending: value, keepsOrder: true)
      if let text = try (styles[name] ?? .simple).headerText(of: json, named: name) {
        all[name] = text
      }
    }
    for (name, value) in settings.headers.fields { all[name] = value }
    // Without its boundary, a multipart body cannot be read.
    if case .multipart = body?.kind { all["Content-Type"] = contentType }
    all.addCookies(try cookies())
    return all
  }

  private func cookies() throws(LoadFailure) -> [String] {
    var cookies = credentials(in: .cookie).map { "\($0.name)=\($0.value)" }
    for case (let name, let value?) in cookieValues {
      let json = try JSONValue(sending: value, keepsOrder: true)
      cookies += try (styles[name] ?? .form).fields(of: json, named: name).map(\.escaped)
    }
    guard !cookies.contains(where: { $0.utf8.contains(UInt8(ascii: ";")) }) else {
      throw .invalidRequest("a cookie holds a semicolon")
    }
    return cookies
  }
}

extension URLComponents {
  /// Each `name=value` of the query, as it is written.
  var queryFields: [String] {
    (percentEncodedQuery ?? "").split(separator: "&").map(String.init)
  }
}
