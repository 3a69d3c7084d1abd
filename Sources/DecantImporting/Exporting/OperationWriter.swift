import DecantJSON
import DecantSchema
import DecantSources

/// Describes the endpoints of one method and path as one operation of OpenAPI 3.1.
struct OperationWriter {
  /// A schema under one media type.
  private struct Media {
    var type: String
    var schema: JSONValue
    var encoding: JSONValue?
  }

  private static let file: JSONValue = ["type": "string", "format": "binary"]

  private let endpoints: [Endpoint]
  private let schema: Schema
  private let api: API
  private let writer: SchemaWriter

  init(_ endpoints: [Endpoint], in schema: Schema, api: API, writer: SchemaWriter) {
    self.endpoints = endpoints
    self.schema = schema
    self.api = api
    self.writer = writer
  }

  func value(at path: PathTemplate) -> JSONValue {
    let first = endpoints[0]
    let names = endpoints.filter { $0.variant == nil }.map(\.name)
    var members: [(String, JSONValue?)] = [("operationId", .string(first.name))]
    if names.count > 1 {
      members.append(("description", .string("One of \(names.joined(separator: ", ")).")))
    } else {
      members += [("summary", Wire.value(first.summary))] + first.remarks.members
    }
    let parameters = parameters(at: path)
    members += [
      ("servers", first.server.map { Export.servers(api.baseURL(of: first), named: $0, in: api) }),
      ("security", first.credentials.map(Export.security)),
      ("parameters", parameters.isEmpty ? nil : .array(parameters)),
      ("requestBody", requestBody), ("responses", responses),
    ]
    return .members(members)
  }

  private static func anyOf(_ schemas: [JSONValue]) -> JSONValue? {
    let distinct = schemas.distinct
    return distinct.count > 1 ? ["anyOf": .array(distinct)] : distinct.first
  }

  private static func content(_ all: [Media]) -> JSONValue? {
    let entries = all.grouped(by: \.type).map { same in
      (
        same[0].type,
        JSONValue.members([("schema", anyOf(same.map(\.schema))), ("encoding", same[0].encoding)])
      )
    }
    return .section(entries)
  }

  /// One entry for each type of a list such as `image/png, image/jpeg`.
  private static func media(_ types: String, _ schema: JSONValue) -> [Media] {
    types.split(separator: ",").map {
      Media(type: String($0.drop(while: \.isWhitespace)), schema: schema)
    }
  }

  // MARK: Parameters

  private func parameters(at path: PathTemplate) -> [JSONValue] {
    let all = endpoints.flatMap { parameters(of: $0, at: path) }
    return all.grouped { [$0["in"], $0["name"]] }.map { same in
      let isRequired = same.count >= endpoints.count && same.allSatisfy { $0["required"] == true }
      var parameter = same[0].adding([("schema", Self.anyOf(same.compactMap { $0["schema"] }))])
      parameter["required"] = isRequired ? true : nil
      return parameter
    }
  }

  private func parameters(of endpoint: Endpoint, at path: PathTemplate) -> [JSONValue] {
    var all = zip(path.names, schema.pathParameters(of: endpoint)).map { name, property in
      var parameter = endpoint.parameter(property.key, in: .path) ?? .init(.path, property)
      parameter.property.key = name
      return parameter
    }
    all += [Entry.Field](form: endpoint.path.fixedQuery ?? "").map {
      .init(.query, key: $0.name, constant: $0.value)
    }
    all += endpoint.parameters.filter { $0.place != .path && !$0.isFixedHeader }
    let headers = api.headers.merging(endpoint.fixedHeaders) { $1 }.sorted(by: <)
    all += headers.filter { !["accept", "content-type"].contains($0.key.lowercased()) }.map {
      .init(.header, key: $0, constant: $1)
    }
    return all.map(value)
  }

  private func value(of parameter: Endpoint.Parameter) -> JSONValue {
    let property = parameter.property
    var members: [(String, JSONValue?)] = [
      ("name", .string(property.key)), ("in", .string(parameter.place.rawValue)),
      ("required", .bool(property.isRequired)),
    ]
    members += property.remarks.members
    if let constant = parameter.constant {
      return .members(members + [("schema", ["const": .string(constant)])])
    }
    let style = parameter.style ?? impliedStyle(of: property.wire.unwrapped)
    let isList = property.wire.separator != nil && style != nil
    let described = writer.schema(of: isList ? .array(.scalar(.string)) : property.wire.unwrapped)
    switch style?.kind {
    case .json: members.append(("content", ["application/json": ["schema": described]]))
    // OpenAPI 3 has no such style.
    case .tabDelimited: members.append(("schema", ["type": "string"]))
    default: members += (style?.members ?? []) + [("schema", described)]
    }
    return .members(members)
  }

  /// The style that says what the loader does with a value that has none.
  private func impliedStyle(of wire: WireType) -> Endpoint.Style? {
    if let separator = wire.separator {
      let kinds: [Character: Endpoint.Style.Kind] = [
        ",": .form, " ": .spaceDelimited, "|": .pipeDelimited,
      ]
      return kinds[separator].map { .init($0, explodes: false) }
    }
    let isObject =
      wire.type.leafName.flatMap(schema.record(named:)) != nil || wire.type.emptyValue == [:]
    return isObject && !wire.isEmbedded ? .init(.deepObject) : nil
  }

  // MARK: Bodies

  private var requestBody: JSONValue? {
    Self.content(endpoints.flatMap(body)).map { content in
      let isRequired = endpoints.allSatisfy { $0.body.type?.isOptional != true }
      return ["required": .bool(isRequired), "content": content]
    }
  }

  private func body(of endpoint: Endpoint) -> [Media] {
    let described = endpoint.body.type.map { writer.schema(of: WireType($0.unwrapped)) } ?? [:]
    let stated = endpoint.contentType
    let encoding = Wire.dictionary(endpoint.fields.isEmpty ? nil : endpoint.fields) { field in
      guard field.style?.kind != .json else { return ["contentType": "application/json"] }
      return .members(
        (field.style?.members ?? []) + [("contentType", Wire.value(field.contentType))])
    }
    switch endpoint.body {
    case .none: return []
    case .json: return [Media(type: stated ?? "application/json", schema: described)]
    case .form: return [Media(type: Entry.formType, schema: described, encoding: encoding)]
    case .multipart:
      return [Media(type: Entry.multipartType, schema: described, encoding: encoding)]
    case .text: return [Media(type: stated ?? "text/plain", schema: described)]
    case .file, .bytes: return Self.media(stated ?? "application/octet-stream", Self.file)
    case .operation(let operation, _):
      guard endpoint.method != "GET" else { return [] }
      return [Media(type: stated ?? "application/json", schema: body(of: operation, in: endpoint))]
    }
  }

  private func body(of operation: Endpoint.Operation, in endpoint: Endpoint) -> JSONValue {
    let arguments = endpoint.body.arguments.map { ($0.key, writer.schema(of: $0)) }
    let named: JSONValue = ["type": ["object", "null"], "properties": .members(arguments)]
    switch operation {
    case .graphQL(let document, _, _):
      let query: JSONValue = .members([
        ("type", "string"), ("examples", document.map { [.string($0)] }),
      ])
      return [
        "title": .string(endpoint.name), "type": "object",
        "properties": ["query": query, "variables": named],
      ]
    case .jsonRPC(let method, let isPositional, _):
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

  // MARK: Replies

  private var responses: JSONValue {
    let first = endpoints[0]
    let link: JSONValue = ["Link": ["schema": ["type": "string"]]]
    let success: JSONValue = .members([
      ("description", "Success"), ("content", Self.content(endpoints.flatMap(reply))),
      ("headers", first.paging?.style == .link ? link : nil),
    ])
    let isEmpty = endpoints.allSatisfy { $0.reply == .none }
    let status = first.method == "GET" && !isEmpty ? "200" : "2XX"
    let failures = api.usualFailures.overridden(by: first.failures).sorted.map { status, type in
      let media = Media(type: "application/json", schema: writer.schema(of: WireType(type)))
      return (
        status, JSONValue.members([("description", "Failure"), ("content", Self.content([media]))])
      )
    }
    return .members([(status, success)] + failures)
  }

  private func reply(of endpoint: Endpoint) -> [Media] {
    switch endpoint.reply {
    case .none, .undeclared: return []
    case .json, .unseen:
      let described = endpoint.reply.wire.map { writer.schema(of: $0) } ?? [:]
      return Self.media(endpoint.accept ?? "application/json", described)
    case .text: return Self.media(endpoint.accept ?? "text/plain", ["type": "string"])
    case .bytes: return Self.media(endpoint.accept ?? "application/octet-stream", Self.file)
    case .events(let type):
      return Self.media(endpoint.accept ?? Entry.eventsType, writer.schema(of: WireType(type)))
    }
  }
}
