import DecantJSON
import DecantSchema
import DecantSources

/// A schema as a JSON Schema, or as an OpenAPI 3.1 document if it has an API.
package struct Export {
  private static let methods = Set(words: "DELETE GET HEAD OPTIONS PATCH POST PUT TRACE")

  package private(set) var value: JSONValue = [:]
  package private(set) var notes: [String] = []

  private let schema: Schema
  private let writer: SchemaWriter

  package init(_ schema: Schema) {
    self.schema = schema
    let isRoot =
      schema.documents.count == 1 && schema.documents[0].type == .named(schema.documents[0].name)
    writer =
      schema.api == nil
      ? SchemaWriter(
        schema, definitionsAt: "#/$defs/", root: isRoot ? schema.documents[0].name : nil)
      : SchemaWriter(schema, definitionsAt: "#/components/schemas/")
    if let api = schema.api {
      let left = api.endpoints.filter { !Self.methods.contains($0.method) }.map(\.name)
      if !left.isEmpty {
        notes.append("left out \(left.listed), since OpenAPI 3.1 has no such method")
      }
      value = document(of: api)
      return
    }
    let documents = schema.documents.map {
      (isRoot ? writer.definition(of: $0.name) : writer.schema(of: $0.wire)).adding([
        ("title", .string($0.name))
      ])
    }
    let root = documents.count == 1 ? documents[0] : ["anyOf": .array(documents)]
    let head: JSONValue = .members([
      ("$schema", "https://json-schema.org/draft/2020-12/schema"), ("title", root["title"]),
    ])
    value = head.adding(
      (root.objectValue ?? [:]).map { ($0.key, $0.value) } + [("$defs", writer.definitions)])
  }

  private func document(of api: API) -> JSONValue {
    // OpenAPI has one operation for a method and a path, whatever its query or its body chooses.
    let byPath = api.endpoints.filter { Self.methods.contains($0.method) }.grouped {
      $0.bareOutline
    }
    let paths = byPath.map { endpoints -> (String, JSONValue?) in
      var path = endpoints[0].path
      path.fixedQuery = nil
      let operations = endpoints.grouped(by: \.method).map {
        ($0[0].method.lowercased(), operation(of: $0, at: path, in: api))
      }
      return (path.description.isEmpty ? "/" : path.description, .members(operations))
    }
    let schemes = api.authentication.enumerated().map {
      ($0 == 0 ? "credential" : "credential\($0 + 1)", Self.scheme(of: $1))
    }
    return .members([
      ("openapi", "3.1.0"), ("info", ["title": .string(api.name), "version": "1"]),
      ("servers", [["url": .string(api.baseURL)]]),
      ("security", schemes.isEmpty ? nil : .array(schemes.map { [$0.0: []] })),
      ("paths", .members(paths)),
      (
        "components",
        .members([
          ("schemas", writer.definitions),
          ("securitySchemes", schemes.isEmpty ? nil : .members(schemes)),
        ])
      ),
    ])
  }

  private static func scheme(of way: API.Authentication) -> JSONValue {
    guard way.place == .header, way.name.lowercased() == "authorization", let scheme = way.scheme
    else {
      return ["type": "apiKey", "in": .string(way.place.rawValue), "name": .string(way.name)]
    }
    return ["type": "http", "scheme": .string(scheme.lowercased())]
  }

  private func operation(of endpoints: [Endpoint], at path: PathTemplate, in api: API) -> JSONValue
  {
    func anyOf(_ schemas: [JSONValue]) -> JSONValue? {
      let distinct = schemas.distinct
      return distinct.count > 1 ? ["anyOf": .array(distinct)] : distinct.first
    }
    func content(_ schema: JSONValue?, as type: String = "application/json") -> JSONValue? {
      schema.map { [type: ["schema": $0]] }
    }
    let first = endpoints[0]
    let listed = endpoints.flatMap { parameters(of: $0, at: path, in: api) }.grouped {
      [$0["in"], $0["name"]]
    }.map { same in
      let isRequired = same.count >= endpoints.count && same.allSatisfy { $0["required"] == true }
      var parameter = same[0].adding([("schema", anyOf(same.compactMap { $0["schema"] }))])
      parameter["required"] = isRequired ? true : nil
      return parameter
    }
    let body = content(anyOf(endpoints.compactMap(body)), as: first.bodyType).map {
      content -> JSONValue in
      [
        "required": .bool(endpoints.allSatisfy { $0.body.type?.isOptional != true }),
        "content": content,
      ]
    }
    let replies = content(anyOf(endpoints.compactMap(\.reply.wire).map { writer.schema(of: $0) }))
    let failure = content(api.error.map { writer.schema(of: WireType($0)) })
    let responses: JSONValue = .members([
      (
        first.method == "GET" ? "200" : "2XX",
        .members([
          ("description", "Success"), ("content", replies),
          (
            "headers", first.paging?.style == .link ? ["Link": ["schema": ["type": "string"]]] : nil
          ),
        ])
      ),
      ("default", failure.map { ["description": "Failure", "content": $0] }),
    ])
    let head: [(String, JSONValue?)] =
      endpoints.count == 1
      ? [("summary", Wire.value(first.summary))] + first.remarks.members
      : [("description", .string("One of \(endpoints.map(\.name).joined(separator: ", "))."))]
    return .members(
      [("operationId", .string(first.name))] + head + [
        ("parameters", listed.isEmpty ? nil : .array(listed)), ("requestBody", body),
        ("responses", responses),
      ])
  }

  private func parameters(of endpoint: Endpoint, at path: PathTemplate, in api: API) -> [JSONValue]
  {
    func parameter(_ name: String, in place: String, _ property: Property) -> JSONValue {
      var wire = property.wire.unwrapped
      let style = wire.separator.flatMap {
        [",": "form", " ": "spaceDelimited", "|": "pipeDelimited"][$0]
      }
      if style != nil { wire = .array(.scalar(.string)) }
      let isObject =
        wire.type.leafName.flatMap(schema.record(named:)) != nil || wire.type.emptyValue == [:]
      return .members(
        [("name", .string(name)), ("in", .string(place)), ("required", .bool(property.isRequired))]
          + property.remarks.members + [
            ("style", Wire.value(isObject && !wire.isEmbedded ? "deepObject" : style)),
            ("explode", style == nil ? nil : false),
            ("schema", writer.schema(of: wire)),
          ])
    }
    func fixed(_ name: String, in place: String, _ value: String) -> JSONValue {
      [
        "name": .string(name), "in": .string(place), "required": true,
        "schema": ["const": .string(value)],
      ]
    }
    let headers = api.headers.merging(endpoint.fixedHeaders) { $1 }.sorted(by: <).filter {
      !["accept", "content-type"].contains($0.key.lowercased())
    }
    return zip(path.names, schema.pathParameters(of: endpoint)).map {
      parameter($0, in: "path", $1)
    }
      + [Entry.Field](form: endpoint.path.fixedQuery ?? "").map {
        fixed($0.name, in: "query", $0.value)
      }
      + endpoint[.query].map { parameter($0.key, in: "query", $0) }
      + headers.map { fixed($0, in: "header", $1) }
  }

  private func body(of endpoint: Endpoint) -> JSONValue? {
    let arguments = endpoint.body.arguments.map { ($0.key, writer.schema(of: $0)) }
    let named: JSONValue = ["type": ["object", "null"], "properties": .members(arguments)]
    switch endpoint.body {
    case .none: return nil
    case .json(let type), .form(let type): return writer.schema(of: WireType(type.unwrapped))
    case .bytes: return [:]
    case .operation(.graphQL(let document, _, _), _):
      guard endpoint.method != "GET" else { return nil }
      let query: JSONValue = .members([
        ("type", "string"), ("examples", document.map { [.string($0)] }),
      ])
      return [
        "title": .string(endpoint.name), "type": "object",
        "properties": ["query": query, "variables": named],
      ]
    case .operation(.jsonRPC(let method, let isPositional), _):
      let list: JSONValue = .members([
        ("type", "array"), ("prefixItems", arguments.isEmpty ? nil : .array(arguments.map(\.1))),
      ])
      return [
        "title": .string(endpoint.name), "type": "object", "required": ["method"],
        "properties": [
          "method": ["const": .string(method)], "params": isPositional ? list : named,
        ],
      ]
    }
  }
}

extension Endpoint {
  fileprivate var bareOutline: String { PathTemplate(path.segments).outline }

  fileprivate var bodyType: String {
    switch body {
    case .none, .json, .operation: contentType ?? "application/json"
    case .form: Entry.formType
    case .bytes: "application/octet-stream"
    }
  }
}
