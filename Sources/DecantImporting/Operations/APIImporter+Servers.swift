import DecantSchema
import Foundation

extension APIImporter {
  /// Gives the API its base URL, and each endpoint that has another server its own.
  mutating func addServers() {
    let own = operations.map { $0.inherited("servers")?.items.first }
    let listed = root["servers"]?.items ?? []
    let hasNoOthers = !own.contains(nil)
    let usual = own.compactMap(\.self).grouped(by: \.value).max { $0.count < $1.count }?.first
    let main = listed.first ?? (hasNoOthers ? usual : nil)
    api.baseURL = baseURL(of: main)
    addTemplate(of: main, named: "baseURL")
    if let main, listed.count > 1 {
      types.files.note(
        main,
        "the base URL is the first of the spec's servers, \(api.baseURL); for another, change \"baseURL\""
      )
    }
    for case (let index, let server?) in own.enumerated() {
      guard let url = address(Self.text(of: server), relativeTo: URL(string: api.baseURL)) else {
        types.files.note(server, "this is no http or https address, so the base URL stands in")
        continue
      }
      guard url != api.baseURL else { continue }
      let isNew = !api.servers.contains { $0.url == url }
      let name = api.addServer(at: url)
      if isNew { addTemplate(of: server, named: name) }
      api.endpoints[index].server = name
    }
  }

  private func baseURL(of server: SpecNode?) -> String {
    var text = server.map(Self.text) ?? root.text("basePath") ?? ""
    if let host = root.text("host") {
      text = (root.texts("schemes") == ["http"] ? "http" : "https") + "://" + host + text
    }
    if let url = address(text, relativeTo: root.file.input.address) { return url }
    types.files.note(
      server ?? root,
      "the spec names no host; set \"baseURL\" in the schema file, or pass one to the client")
    let standIn = "http://localhost"
    let path = URLComponents(string: text)?.percentEncodedPath ?? ""
    return path.hasPrefix("/") ? address(standIn + path, relativeTo: nil) ?? standIn : standIn
  }

  /// An http or https address without credentials, a query or a last slash.
  private func address(_ text: String, relativeTo base: URL?) -> String? {
    let whole = text.hasPrefix("//") ? "https:" + text : text
    guard !text.contains("{"), let url = URL(string: whole.isEmpty ? "/" : whole, relativeTo: base),
      var parts = URLComponents(string: url.absoluteString),
      ["http", "https"].contains(parts.scheme), parts.host?.isEmpty == false
    else { return nil }
    parts.user = nil
    parts.password = nil
    parts.query = nil
    parts.fragment = nil
    return parts.string.map { $0.hasSuffix("/") ? String($0.dropLast()) : $0 }
  }

  /// A server's address with the default of each variable.
  private static func text(of server: SpecNode) -> String {
    defaults(of: server).reduce(server.text("url") ?? "") {
      $0.replacing("{\($1.key)}", with: $1.value)
    }
  }

  private static func defaults(of server: SpecNode) -> [String: String] {
    var defaults: [String: String] = [:]
    for variable in server["variables"]?.members ?? [] {
      defaults[variable.key] = variable["default"]?.value.scalarText
    }
    return defaults
  }

  private mutating func addTemplate(of server: SpecNode?, named name: String) {
    guard let server, let text = server.text("url"), text.contains("{"), !text.hasPrefix("/")
    else { return }
    api.templates.append(.init(name: name, text: text, defaults: Self.defaults(of: server)))
  }
}
