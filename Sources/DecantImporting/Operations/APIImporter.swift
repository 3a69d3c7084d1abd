import DecantSchema
import DecantSources
import Foundation

/// Makes the `api` section of an OpenAPI or Swagger document.
struct APIImporter {
  private static let methods = Set(words: "delete get head options patch post put query trace")

  private(set) var api: API
  /// By an endpoint's ``Endpoint/identity``.
  private(set) var paging: [String: StatedPaging] = [:]
  private let root: SpecNode
  private let types: TypeImporter

  init(_ root: SpecNode, name: String, picking record: SpecRecord, types: TypeImporter) throws {
    (self.root, self.types) = (root, types)
    api = API(name: name, baseURL: "")
    api.baseURL = baseURL()
    let operations = try picked(by: record).map {
      OperationImporter($0.node, at: $0.path, types: types)
    }
    var imported = operations.compactMap { operation in operation.outline().map { (operation, $0) }
    }
    imported = imported.grouped(by: \.1.identity).map { same in
      for (operation, _) in same.dropFirst() {
        types.files.note(
          operation.node,
          "an earlier operation has the same method and path, so this one is left out")
      }
      return same[0]
    }
    // The types of an operation are named after it.
    for ((operation, outline), name) in zip(imported, Self.names(of: imported)) {
      var endpoint = outline
      endpoint.name = name
      operation.complete(&endpoint)
      api.endpoints.append(endpoint)
      paging[endpoint.identity] = operation.statedPaging
    }
    api.error = errorType(of: imported.map(\.0))
    api.authentication = authentication(of: imported.map(\.0.node))
    shareHeaders()
  }

  private func picked(by record: SpecRecord) throws -> [(path: SpecNode, node: SpecNode)] {
    let all = (root["paths"]?.members ?? []).filter { !$0.key.hasPrefix("x-") }.flatMap { path in
      (types.files.resolved(path)?.members ?? []).filter { Self.methods.contains($0.key) }.map {
        (path: path, node: $0)
      }
    }
    func isUnder(_ prefix: String, _ path: SpecNode) -> Bool {
      func steps(_ text: String) -> [Substring] {
        text.split(separator: "/").map { $0.hasPrefix("{") ? "{}" : $0 }
      }
      return steps(path.key).starts(with: steps(prefix))
    }
    func has(_ tag: String, _ node: SpecNode) -> Bool {
      node.texts("tags").contains { $0.lowercased() == tag.lowercased() }
    }
    for tag in record.tags where !all.contains(where: { has(tag, $0.node) }) {
      let known = Set(all.flatMap { $0.node.texts("tags") }).sorted()
      throw Failure.unknown(
        "operation with the tag", tag, among: known,
        otherwise: known.isEmpty
          ? "The spec has no tags. Use --path."
          : "The spec has \(known.prefix(30).joined(separator: ", ")).")
    }
    for prefix in record.paths where !all.contains(where: { isUnder(prefix, $0.path) }) {
      throw Failure.unknown(
        "operation under the path", prefix, among: all.map(\.path.key),
        otherwise: "Write it as the spec does, such as \(all.first?.path.key ?? "/products").")
    }
    guard !record.picksAll else { return all }
    return all.filter { path, node in
      record.tags.contains { has($0, node) } || record.paths.contains { isUnder($0, path) }
    }
  }

  /// The spec's own names, and else those that a recording would get.
  private static func names(of operations: [(OperationImporter, Endpoint)]) -> [String] {
    var namer = MemberNamer(keys: [], typeName: Words(""), taken: API.ownMembers)
    let own = operations.map { operation, _ in
      operation.node.text("operationId").map { id in
        let isSwift =
          id.first?.isLowercase == true && id.count <= 60
          && id.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber) }
        let name = String(typeNameLike: id)
        let words = Words(name)
        let lowered = (words.first ?? "") + name.dropFirst(words.first?.count ?? 0)
        return namer.name(like: isSwift ? id : Identifier.isValid(lowered) ? lowered : "call")
      }
    }
    guard own.contains(nil) else { return own.compactMap(\.self) }
    let found = Endpoint.names(
      for: operations.map(\.1), taken: API.ownMembers.union(own.compactMap(\.self)))
    return zip(own, found).map { $0 ?? $1 }
  }

  // MARK: What all operations share

  private func baseURL() -> String {
    let server = root["servers"]?.items.first
    var text = server?.text("url") ?? root.text("basePath") ?? ""
    for variable in server?["variables"]?.members ?? [] {
      text = text.replacing("{\(variable.key)}", with: variable["default"]?.value.scalarText ?? "")
    }
    if let host = root.text("host") {
      text = (root.texts("schemes") == ["http"] ? "http" : "https") + "://" + host + text
    }
    if text.hasPrefix("//") { text = "https:" + text }
    let given = URL(string: text.isEmpty ? "/" : text, relativeTo: root.file.input.address)?
      .absoluteString
    var address = given.flatMap(URLComponents.init) ?? URLComponents()
    (address.user, address.password, address.query, address.fragment) = (nil, nil, nil, nil)
    if !["http", "https"].contains(address.scheme) || address.host?.isEmpty != false
      || text.contains("{")
    {
      let path = address.path.hasPrefix("/") && !text.contains("{") ? address.path : ""
      address = URLComponents()
      (address.scheme, address.host, address.path) = ("http", "localhost", path)
      types.files.note(
        server ?? root,
        "the spec names no host; set \"baseURL\" in the schema file, or pass one to the client")
    } else if let server, root["servers"]?.items.count != 1 {
      types.files.note(
        server,
        "the base URL is the first of the spec's servers, \(address.host ?? ""); for another, change \"baseURL\""
      )
    }
    let whole = address.string ?? ""
    return whole.hasSuffix("/") ? String(whole.dropLast()) : whole
  }

  /// The body that most failures have.
  private func errorType(of operations: [OperationImporter]) -> ValueType? {
    let bodies = operations.flatMap(\.failureSchemas).grouped {
      types.expander.expand([$0]).alternatives.signatures
    }
    let usual = bodies.max { $0.count < $1.count }?.first
    let type = usual.map { types.wire(of: [[$0]], at: .init(Words("error body"))).type.unwrapped }
    return type?.leafName == nil ? nil : type
  }

  /// The most used way comes first.
  private func authentication(of operations: [SpecNode]) -> [API.Authentication] {
    let used = operations.flatMap { ($0["security"] ?? root["security"])?.items ?? [] }.flatMap(
      \.members
    ).map(\.key)
    let schemes =
      (root["components"]?["securitySchemes"] ?? root["securityDefinitions"])?.members ?? []
    let counts = Dictionary(used.map { ($0, 1) }, uniquingKeysWith: +)
    let ways = schemes.sorted { counts[$0.key] ?? 0 > counts[$1.key] ?? 0 }.compactMap(
      types.files.resolved
    ).compactMap {
      scheme -> API.Authentication? in
      let word =
        ["oauth2", "openIdConnect"].contains(scheme.text("type"))
        ? "bearer" : scheme.text("scheme") ?? scheme.text("type")
      if scheme.text("type") != "apiKey", let word, ["bearer", "basic"].contains(word.lowercased())
      {
        return .init(.header, "Authorization", scheme: word.capitalized)
      }
      if let place = scheme.text("in").flatMap(API.Authentication.Place.init),
        let name = scheme.text("name"), API.isToken(name)
      {
        return .init(place, name)
      }
      types.files.note(
        scheme, "this way to authenticate is left out; add it with the loader's adjustRequest")
      return nil
    }
    return ways.distinct
  }

  private mutating func shareHeaders() {
    guard api.endpoints.count > 1 else { return }
    api.headers = api.endpoints[0].fixedHeaders.filter { name, value in
      name != "Content-Type" && api.endpoints.allSatisfy { $0.fixedHeaders[name] == value }
    }
    for index in api.endpoints.indices {
      for name in api.headers.keys { api.endpoints[index].fixedHeaders[name] = nil }
    }
  }
}

extension Endpoint {
  /// What it is known by from one version of a spec to the next.
  var identity: String { "\(method) \(path.outline.isEmpty ? "/" : path.outline)" }
}

extension SpecRecord {
  var picksAll: Bool { tags.isEmpty && paths.isEmpty }
}
