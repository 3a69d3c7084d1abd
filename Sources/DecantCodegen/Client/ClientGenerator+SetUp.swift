import DecantSchema

// What a client is made with: its addresses, its loader, its credentials and its settings.
extension ClientGenerator {
  func writeSetUp(to writer: inout SourceWriter) {
    let hasSeveralCredentials = api.authentication.count > 1
    if hasSeveralCredentials { writeCredentialsType(to: &writer) }
    writeAddresses(to: &writer)
    writeProperties(to: &writer)
    guard hasSeveralCredentials else {
      let stored = api.authentication.isEmpty ? nil : ("credential: String? = nil", "credential")
      writeInitializer(storing: stored, to: &writer)
      return writeSettings(to: &writer)
    }
    let main = api.credentialNames[api.mainCredentialIndex]
    writer.blankLine()
    writer.documentation("A client with only the credential \(main.inCodeVoice).")
    writeInitializer(
      storing: ("credential: String? = nil", ".init(\(main): credential)"), to: &writer)
    writer.blankLine()
    writeInitializer(storing: ("credentials: \(names.credentialsType)", "credentials"), to: &writer)
    writeSettings(to: &writer)
  }

  /// The value of a call's `credentials`.
  func code(for alternatives: API.Credentials) -> Expression {
    let ways = Dictionary(uniqueKeysWithValues: zip(api.credentialNames, api.authentication))
    let sets = alternatives.map { alternative in
      Expression.list(
        alternative.compactMap { name in
          names.ways[name].map(Expression.text) ?? ways[name].map { code(for: $0, named: name) }
        })
    }
    return .list(sets)
  }

  private func code(for way: API.Authentication, named name: String) -> Expression {
    let value = Expression.text(
      api.authentication.count > 1 ? "\(names.credentials).\(name)" : names.credentials)
    guard !way.isBasic else { return .call(".basic", [value]) }
    var arguments = [.text(way.name.swiftLiteral), value]
    if way.place == .header, let scheme = way.scheme {
      arguments.append(.labeled("scheme", .text(scheme.swiftLiteral)))
    }
    return .call(".\(way.place.rawValue)", arguments)
  }

  private func writeCredentialsType(to writer: inout SourceWriter) {
    writer.documentation("A call sends only those that it asks for.")
    writer.block("\(access)struct \(names.credentialsType): Sendable") { writer in
      for (name, way) in zip(api.credentialNames, api.authentication) {
        writer.documentation(way.sentence)
        writer.line("\(access)var \(name.swiftName): String?")
      }
      guard !access.isEmpty else { return }
      writer.blankLine()
      let members = api.credentialNames.map(\.swiftName)
      writer.function("\(access)init", members.map { "\($0): String? = nil" }) { writer in
        for name in members { writer.line("self.\(name) = \(name)") }
      }
    }
    writer.blankLine()
  }

  private func writeAddresses(to writer: inout SourceWriter) {
    for server in [API.Server(name: "baseURL", url: api.baseURL)] + api.servers {
      writer.write(
        .call("URL", [.labeled("string", .text(server.url.swiftLiteral))], tail: "!"),
        lead: "\(access)static let \(server.defaultName) = ")
    }
    for template in api.templates { write(template, to: &writer) }
    writer.blankLine()
  }

  private func write(_ template: API.ServerTemplate, to writer: inout SourceWriter) {
    var namer = MemberNamer(keys: [], typeName: Words(""))
    let variables = Array(zip(template.variables, namer.names(for: template.variables)))
    let parameters = variables.map { key, name in
      "\(name.swiftName): String" + (template.defaults[key].map { " = " + $0.swiftLiteral } ?? "")
    }
    let values = variables.map { Expression.labeled($0.swiftLiteral, .text($1.swiftName)) }
    writer.blankLine()
    writer.documentation("\(template.text.inCodeVoice), or nil if a value cannot stand there.")
    let head = "\(access)static func \(template.name.swiftName)"
    writer.function(head, parameters, tail: " -> URL?") { writer in
      let arguments: [Expression] = [
        .text(template.text.swiftLiteral), .labeled("variables", .entries(values)),
      ]
      writer.write(.call("\(loaderType).serverURL", arguments))
    }
  }

  private func writeProperties(to writer: inout SourceWriter) {
    for name in ["baseURL"] + api.servers.map(\.name.swiftName) {
      writer.line("\(access)let \(name): URL")
    }
    writer.line("\(access)let loader: \(loaderType)")
    if api.authentication.count > 1 {
      writer.line("private let \(names.credentials): \(names.credentialsType)")
    } else if let way = api.mainAuthentication {
      writer.documentation(way.sentence)
      writer.line("private let credential: String?")
    }
    writer.line("private var \(names.settings) = \(loaderType).Call.Settings()")
    writer.blankLine()
  }

  /// - Parameter credentials: The declaration of the last parameter, and what is stored of it.
  private func writeInitializer(
    storing credentials: (parameter: String, value: String)?, to writer: inout SourceWriter
  ) {
    let servers = api.servers.map { server in
      let type = api.followsBaseURL(server) ? "URL? = nil" : "URL = Self.\(server.defaultName)"
      return "\(server.name.swiftName): \(type)"
    }
    var parameters = ["baseURL: URL = Self.defaultBaseURL"] + servers
    parameters.append("loader: \(loaderType) = .shared")
    if let credentials { parameters.append(credentials.parameter) }
    writer.function("\(access)init", parameters) { writer in
      writer.line("self.baseURL = baseURL")
      for server in api.servers {
        writer.write(address(of: server), lead: "self.\(server.name) = ")
      }
      writer.line("self.loader = loader")
      if let credentials { writer.line("self.\(names.credentials) = \(credentials.value)") }
    }
  }

  private func address(of server: API.Server) -> Expression {
    let given = Expression.text(server.name.swiftName)
    guard api.followsBaseURL(server) else { return given }
    let arguments = [
      "Self.\(server.defaultName)", "movingFrom: Self.defaultBaseURL", "to: baseURL",
    ]
    return .coalescing(given, .call("\(loaderType).serverURL", arguments.map(Expression.text)))
  }

  private func writeSettings(to writer: inout SourceWriter) {
    writer.blankLine()
    writer.documentation("A copy whose calls have other settings, such as a header or a timeout.")
    let parameter = "_ change: (inout \(loaderType).Call.Settings) -> Void"
    writer.function("\(access)func with", [parameter], tail: " -> Self") { writer in
      writer.line("var client = self")
      writer.line("change(&client.\(names.settings))")
      writer.line("return client")
    }
    for (name, way) in zip(api.credentialNames, api.authentication) {
      guard let property = names.ways[name] else { continue }
      writer.blankLine()
      writer.computed("var \(property)", "\(loaderType).Call.Credential") {
        $0.write(code(for: way, named: name))
      }
    }
  }
}

extension API.Authentication {
  fileprivate var sentence: String {
    guard !isBasic else { return "`name:password`, which is sent as HTTP Basic." }
    let noun = place == .query ? "query item" : place.rawValue
    let word = scheme.map { ", after \($0.inCodeVoice)" } ?? ""
    return "Sent in the \(noun) \(name.inCodeVoice)\(word)."
  }
}
