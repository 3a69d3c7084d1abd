import DecantSchema

extension API {
  /// This import, with the names that an earlier one has for the same servers and credentials.
  /// Those that it lacks are added to it.
  func referring(to own: inout API) -> API {
    var serverNames = ["baseURL": "baseURL"]
    for server in servers {
      let known =
        own.servers.first { $0.url == server.url } ?? own.servers.first { $0.name == server.name }
      if known == nil { own.servers.append(server) }
      serverNames[server.name] = known?.name ?? server.name
    }
    var names: [String: String] = [:]
    for (name, way) in zip(credentialNames, authentication) {
      let twins = own.authentication.indices.filter { own.authentication[$0].isSent(as: way) }
      let index = twins.first { own.credentialNames[$0] == name } ?? twins.first
      names[name] = index.map { own.credentialNames[$0] }
    }
    // A way that the user has removed or replaced leaves the endpoint to the usual credentials.
    func renamed(_ alternatives: Credentials?) -> Credentials? {
      guard alternatives?.joined().allSatisfy({ names[$0] != nil }) == true else { return nil }
      return alternatives?.map { $0.compactMap { names[$0] } }
    }
    var api = self
    api.credentials = renamed(credentials)
    for (index, endpoint) in endpoints.enumerated() {
      api.endpoints[index].server = endpoint.server.flatMap { serverNames[$0] }
      api.endpoints[index].credentials = renamed(endpoint.credentials)
    }
    for (index, template) in templates.enumerated() {
      api.templates[index].name = serverNames[template.name] ?? template.name
    }
    return api
  }
}

extension API.Authentication {
  fileprivate func isSent(as other: Self) -> Bool {
    place == other.place && name == other.name && scheme == other.scheme
  }
}
