import Foundation

extension Loader.Call {
  /// The value that it sends for a parameter.
  func value(of parameter: String) -> JSONValue? {
    isInQuery(parameter) ? try? Self.members(query)[parameter] : body?.value(for: parameter)
  }

  mutating func set(_ parameter: String, to value: JSONValue) throws(LoadFailure) {
    if isInQuery(parameter) {
      query = query.filter { $0.key != parameter } + [(parameter, value)]
    } else {
      try body?.set(value, for: parameter)
    }
  }

  /// Where to ask for the page that the reply from `url` links to.
  func target(of link: String, from url: URL) throws(LoadFailure) -> URL {
    guard let named = try? Address.normalized(Address.parse(link, relativeTo: url)) else {
      throw .refusedRedirect("to a next page that is not an http or https address")
    }
    let target = rebased(named, on: try Address.normalized(baseURL))
    guard url.scheme != "https" || target.scheme == "https" else {
      throw .refusedRedirect("to a next page over http, which is not secure")
    }
    return target
  }

  /// The call for a page at another origin, with nothing that says who is asking.
  func anonymous(at target: URL) -> Loader.Call {
    var call = Loader.Call(method, "", at: target, accept: accept, resultAt: resultPath)
    call.success = success
    call.errorTypes = errorTypes
    call.settings = settings
    call.settings.headers = [:]
    return call
  }

  /// A server behind a proxy links to its public address, or to its own name over plain http.
  private func rebased(_ link: URL, on home: URL) -> URL {
    func prefix(_ url: URL) -> String {
      let path = url.path(percentEncoded: true)
      return Address.origin(of: url) + path + (path.hasSuffix("/") ? "" : "/")
    }
    let text = link.absoluteString
    var moves = [
      (
        from: "http" + Address.origin(of: home).drop { $0 != ":" } + "/",
        to: Address.origin(of: home) + "/"
      )
    ]
    if let alias = publicBaseURL.flatMap({ try? Address.normalized($0) }) {
      moves += [
        (prefix(alias), prefix(home)),
        (Address.origin(of: alias) + "/", Address.origin(of: home) + "/"),
      ]
    }
    guard Address.origin(of: link) != Address.origin(of: home),
      let move = moves.first(where: { text.hasPrefix($0.from) })
    else { return link }
    return URL(string: move.to + text.dropFirst(move.from.count)) ?? link
  }

  private func isInQuery(_ parameter: String) -> Bool {
    body == nil || query.contains { $0.key == parameter }
  }
}
