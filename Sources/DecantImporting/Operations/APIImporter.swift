import DecantSchema
import DecantSources

/// Makes the `api` section of an OpenAPI or Swagger document.
struct APIImporter {
  private static let methods = Set(words: "delete get head options patch post put query trace")

  var api: API
  /// By an endpoint's ``Endpoint/identity``.
  private(set) var paging: [String: StatedPaging] = [:]
  /// By an endpoint's ``Endpoint/identity``: the fields of its body that are files.
  private(set) var uploads: [String: [String: ValueType]] = [:]
  /// By an endpoint's ``Endpoint/identity``: its `operationId`, with its variant if it shares that.
  private(set) var ids: [String: String] = [:]
  let root: SpecNode
  let types: TypeImporter
  /// The operation of each of the API's endpoints. Some operations have several.
  private(set) var operations: [OperationImporter] = []

  init(_ root: SpecNode, name: String, picking record: SpecRecord, types: TypeImporter) throws {
    self.root = root
    self.types = types
    api = API(name: name, baseURL: "")
    let all = try picked(by: record).map { OperationImporter($0.node, at: $0.path, types: types) }
    let outlines = Self.distinguished(all)
    // The types of an operation are named after it.
    let names = Self.names(of: outlines)
    var namer = MemberNamer(keys: [], typeName: Words(""), taken: API.ownMembers.union(names))
    for ((operation, outline), name) in zip(outlines, names) {
      var endpoint = outline
      endpoint.name = name
      operation.complete(&endpoint)
      add(endpoint, of: operation)
      let id = operation.node.text("operationId")
      ids[endpoint.identity] = id
      for var twin in operation.twins(of: endpoint) {
        twin.name = namer.name(like: twin.name)
        add(twin, of: operation)
        ids[twin.identity] = id.map { $0 + " " + (twin.variant ?? "") }
      }
    }
    addServers()
    addCredentials()
    addFailures()
    shareHeaders()
  }

  private mutating func add(_ endpoint: Endpoint, of operation: OperationImporter) {
    api.endpoints.append(endpoint)
    operations.append(operation)
    paging[endpoint.identity] = operation.statedPaging
    if case .multipart = endpoint.body { uploads[endpoint.identity] = operation.uploads }
  }

  /// Specs give one method and path several operations, as `/same#a` and `/same#b`.
  private static func distinguished(_ operations: [OperationImporter])
    -> [(OperationImporter, Endpoint)]
  {
    var identities: Set<String> = []
    return operations.compactMap { operation in
      guard var outline = operation.outline() else { return nil }
      if !identities.insert(outline.identity).inserted { outline.variant = operation.path.key }
      return (operation, outline)
    }
  }

  private func picked(by record: SpecRecord) throws -> [(path: SpecNode, node: SpecNode)] {
    let all = (root["paths"]?.members ?? []).filter { !$0.key.hasPrefix("x-") }.flatMap { path in
      let item = types.files.resolved(path)
      let usual = (item?.members ?? []).filter { Self.methods.contains($0.key) }
      let further = (item?["additionalOperations"]?.members ?? []).filter { API.isToken($0.key) }
      return (usual + further).map { (path: path, node: $0) }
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
    let wishes = operations.map { operation, endpoint in
      operation.node.text("operationId").map {
        OperationNameRule(id: $0, endpoint: endpoint, path: operation.path.key).wishes
      } ?? []
    }
    // Of several that want one name, the shortest path has it.
    let order = operations.indices.sorted {
      (operations[$0].1.path.segments.count, $0) < (operations[$1].1.path.segments.count, $1)
    }
    var taken = API.ownMembers
    var names = [String?](repeating: nil, count: operations.count)
    for index in order {
      names[index] = wishes[index].first { taken.insert($0).inserted }
    }
    let unnamed = operations.indices.filter { names[$0] == nil }
    let found = Endpoint.names(
      for: unnamed.map { operations[$0].1 }, among: operations.map(\.1), taken: taken)
    for (index, name) in zip(unnamed, found) { names[index] = name }
    return names.compactMap(\.self)
  }

  /// A header that all operations send alike, such as a version, is the API's.
  private mutating func shareHeaders() {
    guard api.endpoints.count > 1 else { return }
    func usualValue(of parameter: Endpoint.Parameter?) -> String? {
      parameter?.constant ?? parameter?.property.defaultValue?.scalarText
    }
    for header in api.endpoints[0].parameters where header.place == .header {
      let key = header.property.key
      let values = Set(api.endpoints.map { usualValue(of: $0.parameter(key, in: .header)) })
      guard values.count == 1, case let value?? = values.first else { continue }
      api.headers[key] = value
      for index in api.endpoints.indices {
        api.endpoints[index].parameters.removeAll { $0.place == .header && $0.property.key == key }
      }
    }
  }
}

extension Endpoint {
  /// What it is known by from one version of a spec to the next.
  var identity: String {
    "\(method) \(path.outline.isEmpty ? "/" : path.outline)" + (variant.map { " " + $0 } ?? "")
  }
}

extension SpecRecord {
  var picksAll: Bool { tags.isEmpty && paths.isEmpty }
}
