import Foundation

extension API {
  /// A further address, which is an argument of the client's initialiser.
  package struct Server: Hashable, Sendable {
    /// Such as `uploadURL`.
    package var name: String
    package var url: String

    package init(name: String, url: String) {
      self.name = name
      self.url = url
    }
  }

  /// An address with variables, such as `https://{region}.example.com`. The client has a function
  /// that fills them in.
  package struct ServerTemplate: Hashable, Sendable {
    /// `baseURL`, or the name of a server.
    package var name: String
    package var text: String
    package var defaults: [String: String]

    package init(name: String, text: String, defaults: [String: String]) {
      self.name = name
      self.text = text
      self.defaults = defaults
    }

    /// The names between braces, in order.
    package var variables: [String] {
      let pieces = text.split(separator: "{", omittingEmptySubsequences: false).dropFirst()
      return pieces.map { String($0.prefix { $0 != "}" }) }.distinct
    }
  }

  /// The address that an endpoint's path follows.
  package func baseURL(of endpoint: Endpoint) -> String {
    servers.first { $0.name == endpoint.server }?.url ?? baseURL
  }

  /// Adds a server unless there is one at that address, and returns its name.
  package mutating func addServer(at url: String) -> String {
    if let known = servers.first(where: { $0.url == url }) { return known.name }
    let taken = Self.ownMembers.union(endpoints.map(\.name) + servers.map(\.name))
    var namer = MemberNamer(keys: [], typeName: Words(""), taken: taken)
    let name = namer.name(like: (words(for: url) + Words("URL")).lowerCamel)
    servers.append(Server(name: name, url: url))
    return name
  }

  /// Whether a server is on the origin of the base URL, and so moves with that.
  package func followsBaseURL(_ server: Server) -> Bool {
    guard let own = URLComponents(string: server.url), let base = URLComponents(string: baseURL)
    else { return false }
    return own.scheme == base.scheme && own.host == base.host && own.port == base.port
  }

  /// What an address has that the base URL has not: `upload`, of `https://upload.example.com/v1`.
  private func words(for url: String) -> Words {
    func pieces(_ text: String) -> [String] {
      text.split(whereSeparator: ":/.".contains).dropFirst().map(String.init)
    }
    let common = Set(pieces(baseURL))
    let own = pieces(url).filter { !common.contains($0) && $0.first?.isLetter == true }
    let words = Words(own.first { !PathTemplate.isRoot($0) } ?? own.first ?? "other")
    let telling = words.spelled.filter { !PathTemplate.isRoot($0) }
    return telling.isEmpty ? words : Words(spelled: telling)
  }
}
