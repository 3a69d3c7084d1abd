import Foundation

extension Loader {
  /// An address with its variables filled in, such as `https://{region}.example.com`.
  ///
  /// It is nil if a value would be more than the part that it stands for, and so could name another
  /// host. A variable at the very start may be a whole address.
  public static func serverURL(_ template: String, variables: [String: String]) -> URL? {
    let pieces = template.split(separator: "{", omittingEmptySubsequences: false)
    var text = String(pieces[0])
    for piece in pieces.dropFirst() {
      let name = piece.prefix { $0 != "}" }
      guard let value = variables[String(name)] else { return nil }
      let isInHost = text.split(separator: "://").last?.contains("/") == false
      let refused = isInHost ? "/?#@\\" : "?#@\\"
      guard !value.contains(where: { refused.contains($0) || $0.isWhitespace }) else { return nil }
      text += value + piece.dropFirst(name.count + 1)
    }
    return URL(string: text)
  }

  /// Where a further server of an API is when its main one, on the same origin, has moved.
  ///
  /// - Parameters:
  ///   - server: The usual address of the further server.
  ///   - home: The usual address of the main one.
  ///   - baseURL: The address that stands in for `home`.
  public static func serverURL(_ server: URL, movingFrom home: URL, to baseURL: URL) -> URL {
    func steps(_ url: URL) -> [Substring] { url.path(percentEncoded: true).split(separator: "/") }
    let shared = zip(steps(server), steps(home)).prefix { $0 == $1 }.count
    let root = steps(baseURL).dropLast(steps(home).count - shared)
    var parts = URLComponents(url: baseURL, resolvingAgainstBaseURL: true)
    parts?.percentEncodedPath = (root + steps(server).dropFirst(shared)).map { "/" + $0 }.joined()
    return parts?.url ?? baseURL
  }
}
