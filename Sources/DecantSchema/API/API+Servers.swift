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

  /// Whether a server is on the origin of the base URL, and so moves with that.
  package func followsBaseURL(_ server: Server) -> Bool {
    guard let own = URLComponents(string: server.url), let base = URLComponents(string: baseURL)
    else { return false }
    return own.scheme == base.scheme && own.host == base.host && own.port == base.port
  }
}
