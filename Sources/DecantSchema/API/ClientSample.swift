/// The recorded calls from which a client's `sample` answers.
package struct ClientSample: Sendable {
  package struct Exchange: Sendable {
    package var method: String
    /// The path from the host on, with its query.
    package var target: String
    package var requestBody: String?
    /// The address that the reply's `Link` header gives for the next page.
    package var nextLink: String?
    package var reply = ""

    package init(_ method: String, _ target: String) {
      self.method = method
      self.target = target
    }
  }

  package var exchanges: [Exchange] = []
  /// The names of the endpoints that it has a reply of.
  package var endpoints: Set<String> = []
  /// What the user should know about it.
  package var notes: [String] = []

  package init() {}
}
