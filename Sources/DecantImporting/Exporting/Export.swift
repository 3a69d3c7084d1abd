import DecantJSON
import DecantSchema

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
        (
          $0[0].method.lowercased(),
          OperationWriter($0, in: schema, api: api, writer: writer).value(at: path)
        )
      }
      return (path.description.isEmpty ? "/" : path.description, .members(operations))
    }
    let schemes = zip(api.credentialNames, api.authentication).map { ($0, Self.scheme(of: $1)) }
    return .members([
      ("openapi", "3.1.0"), ("info", ["title": .string(api.name), "version": "1"]),
      ("servers", Self.servers(api.baseURL, named: "baseURL", in: api)),
      ("security", schemes.isEmpty ? nil : Self.security(api.usualCredentials)),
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

  static func security(_ alternatives: API.Credentials) -> JSONValue {
    .array(alternatives.map { alternative in .members(alternative.map { ($0, []) }) })
  }

  static func servers(_ url: String, named name: String, in api: API) -> JSONValue {
    guard let template = api.templates.first(where: { $0.name == name }),
      template.variables.reduce(
        template.text, { $0.replacing("{\($1)}", with: template.defaults[$1] ?? "") }) == url
    else { return [["url": .string(url)]] }
    let variables = Wire.dictionary(template.defaults) { ["default": .string($0)] }
    return [.members([("url", .string(template.text)), ("variables", variables)])]
  }
}

extension Endpoint {
  fileprivate var bareOutline: String { PathTemplate(path.segments).outline }
}
