import DecantSchema

/// The names of a client's own members, which give way to those in the schema file.
struct ClientNames {
  let settings: String
  /// The stored property with the credential, or with all of them.
  let credentials: String
  let credentialsType: String
  /// By a credential's name: the property that says how it is sent. There are none if only
  /// `makeCall` needs to know.
  private(set) var ways: [String: String] = [:]

  init(_ schema: Schema, api: API) {
    var ofMethods: [String] = []
    for endpoint in api.endpoints {
      ofMethods += [endpoint.name, endpoint.pagedName ?? ""]
      ofMethods += endpoint.path.names
      ofMethods += endpoint.options.map(\.name)
    }
    var members = LocalNames(reserving: ofMethods + api.servers.map(\.name))
    settings = members.make("settings")
    credentials = api.authentication.count > 1 ? members.make("credentials") : "credential"
    var types = LocalNames(reserving: schema.types.map(\.name) + schema.rootNames)
    credentialsType = types.make("Credentials")
    guard api.endpoints.contains(where: { $0.credentials?.joined().isEmpty == false }) else {
      return
    }
    for name in api.credentialNames { ways[name] = members.make(name + "Credential") }
  }
}

extension API.Server {
  /// The static property with its usual address.
  var defaultName: String { "default" + name.prefix(1).uppercased() + name.dropFirst() }
}
