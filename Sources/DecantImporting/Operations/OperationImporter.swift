import DecantSchema
import DecantSources
import Foundation

/// Makes an endpoint of one operation, whether OpenAPI 3 or Swagger 2 describes it.
struct OperationImporter {
  /// A body in one media type, with the name that the spec has for it.
  struct Content {
    var mediaType: String
    var schema: SpecNode?
    var name: String?

    var isJSON: Bool {
      mediaType.contains("json") && !isStream || ["*/*", "application/*"].contains(mediaType)
    }
    var isForm: Bool { mediaType == Entry.formType }
    private var isStream: Bool {
      ["ndjson", "jsonl", "json-seq"].contains(where: mediaType.contains)
    }
  }

  let node: SpecNode
  let types: TypeImporter
  /// The path's, and the operation's own in place of those with the same name.
  let parameters: [SpecNode]
  private let path: SpecNode

  init(_ node: SpecNode, at path: SpecNode, types: TypeImporter) {
    (self.node, self.path, self.types) = (node, path, types)
    let all = [node.parent, node].flatMap { $0?["parameters"]?.items ?? [] }.compactMap(
      types.files.resolved)
    parameters = all.filter { $0.text("name") != nil }.grouped { [$0.text("in"), $0.text("name")] }
      .compactMap(\.last)
  }

  var files: SpecFiles { types.files }

  /// The endpoint without its name and types, but with enough to be named by. Nil if no client can call it.
  func outline() -> Endpoint? {
    guard let template = pathTemplate() else { return leaveOut("this path cannot be read") }
    var endpoint = Endpoint(name: "", method: node.key.uppercased(), path: template)
    if !bodies.isEmpty, bodies.allSatisfy({ $0.mediaType.hasPrefix("multipart/") }) {
      return leaveOut("Decant writes no multipart bodies")
    }
    let replies = successes.flatMap(contents)
    if !replies.isEmpty, !replies.contains(where: \.isJSON),
      endpoint.method == "GET" || replies.contains(where: { $0.mediaType.contains("stream") })
    {
      return leaveOut("its reply is \(replies[0].mediaType.clipped()) and not JSON")
    }
    let alternatives = types.expand(replies.compactMap(\.schema).map { [$0] }).alternatives
    let lists = alternatives.flatMap(\.properties).filter {
      $0.texts("type").contains("array") && Words($0.key).isVague
    }
    if alternatives.contains(where: { $0.kinds == [.array] }) || !lists.isEmpty {
      endpoint.reply = .json(.array(.json))
    }
    endpoint.summary = node.text("summary")
    endpoint.remarks = Remarks(of: [node])
    if endpoint.remarks.text == endpoint.summary { endpoint.remarks.text = nil }
    return endpoint
  }

  func complete(_ endpoint: inout Endpoint) {
    addParameters(to: &endpoint)
    addBody(to: &endpoint)
    addReply(to: &endpoint)
  }

  private func leaveOut(_ reason: String) -> Endpoint? {
    files.note(node, "\(reason), so this operation is left out")
    return nil
  }

  /// Several parameters between two slashes become one, whose value the caller puts together.
  private func pathTemplate() -> PathTemplate? {
    let steps = path.key.prefix { $0 != "#" }.split(
      separator: "/", omittingEmptySubsequences: false
    ).map { step -> String in
      guard step.count(where: { $0 == "{" }) > 1, let start = step.firstIndex(of: "{"),
        let end = step.lastIndex(of: "}"), start < end
      else { return String(step) }
      files.note(
        path,
        "several parameters stand between two slashes here, so the method takes them as one text")
      return "\(step[...start])\(step[start...end].filter { !"{}".contains($0) })\(step[end...])"
    }
    return PathTemplate(steps.joined(separator: "/")).flatMap {
      $0.fixedQuery?.contains("{") == true ? nil : $0
    }
  }

  // MARK: Bodies

  private func contents(of holder: SpecNode) -> [Content] {
    let name =
      ["responses", "requestBodies"].contains(holder.parent?.key)
        && holder.parent?.parent?.parent?.parent == nil ? holder.key : nil
    guard holder["content"] == nil, let schema = holder["schema"] else {
      return (holder["content"]?.members ?? []).map {
        Content(
          mediaType: $0.key.prefix { $0 != ";" }.lowercased(), schema: $0["schema"], name: name)
      }
    }
    guard schema.text("type") != "file" else {
      return [Content(mediaType: "application/octet-stream")]
    }
    return mediaTypes(holder["in"] == nil ? "produces" : "consumes", or: "application/json").map {
      Content(mediaType: $0, schema: schema, name: name)
    }
  }

  private func mediaTypes(_ key: String, or usual: String) -> [String] {
    let stated = [node, node.file.root].map { $0.texts(key) }.first { !$0.isEmpty } ?? [usual]
    return stated.map { $0.prefix { $0 != ";" }.lowercased() }
  }

  private var bodyHolder: SpecNode? {
    files.resolved(node["requestBody"]) ?? parameters(in: "body").first
  }

  private var bodies: [Content] {
    let fields = parameters(in: "formData")
    guard !fields.isEmpty else { return bodyHolder.map(contents) ?? [] }
    let form = Entry.formType
    let stated = mediaTypes("consumes", or: form)
    let isMultipart =
      fields.contains { $0.text("type") == "file" }
      || stated.contains("multipart/form-data") && !stated.contains(form)
    return [Content(mediaType: isMultipart ? "multipart/form-data" : form)]
  }

  private func addBody(to endpoint: inout Endpoint) {
    let bodies = bodies.filter { !$0.mediaType.hasPrefix("multipart/") }
    guard
      let body = bodies.first(where: { $0.mediaType == "application/json" }) ?? bodies.first(
        where: \.isJSON) ?? bodies.first(where: \.isForm) ?? bodies.first
    else { return }
    guard endpoint.method != "GET" else {
      return files.note(node, "a GET cannot have a body, so that is left out")
    }
    endpoint.body = body.isJSON ? .json(.json) : body.isForm ? .form(.json) : .bytes
    guard endpoint.body != .bytes else { return }
    if body.mediaType.hasSuffix("+json"),
      body.mediaType.split(whereSeparator: "/+".contains).allSatisfy({ API.isToken(String($0)) })
    {
      endpoint.contentType = body.mediaType
    }
    let place = TypeImporter.Place(
      body.name.map(Words.init) ?? Words(endpoint.name) + Words("request"), in: Words(endpoint.name)
    )
    let fields = parameters(in: "formData")
    guard fields.isEmpty else {
      endpoint.body.type = form(of: fields, at: place)
      return
    }
    let type = types.wire(of: body.schema.map { [[$0]] } ?? [], at: place).type
    // Specs often leave `required` out. A PATCH without changes is `{}`.
    let needsKeys = types.expand(body.schema.map { [[$0]] } ?? []).alternatives.contains {
      !$0.requiredKeys.isEmpty
    }
    let isRequired = bodyHolder?["required"]?.value.boolValue ?? needsKeys
    endpoint.body.type =
      isRequired || endpoint.method == "PATCH" ? type.unwrapped : type.madeOptional
  }

  // MARK: Replies

  private func responses(_ isWanted: (String) -> Bool) -> [SpecNode] {
    (node["responses"]?.members ?? []).filter { isWanted($0.key) }.compactMap(files.resolved)
  }

  private var hasSuccess: Bool {
    node["responses"]?.members.contains { $0.key.hasPrefix("2") || $0.key.hasPrefix("3") } == true
  }

  var successes: [SpecNode] {
    responses { hasSuccess ? $0.hasPrefix("2") : $0 == "default" }
  }

  var failureSchemas: [SpecNode] {
    responses { $0.hasPrefix("4") || $0.hasPrefix("5") || $0 == "default" && hasSuccess }
      .compactMap { contents(of: $0).first(where: \.isJSON)?.schema }
  }

  private func addReply(to endpoint: inout Endpoint) {
    let replies = successes.map { contents(of: $0).filter(\.isJSON) }.map { all in
      all.first { $0.mediaType == "application/json" } ?? all.first
    }
    let schemas = replies.compactMap { $0?.schema }
    endpoint.reply = .none
    guard !schemas.isEmpty, endpoint.method != "HEAD" else {
      let isEmpty = node["responses"]?.members.contains { $0.key == "204" } == true
      if endpoint.method == "GET" && !isEmpty
        || replies.contains(where: { $0 != nil }) && endpoint.method != "HEAD"
      {
        endpoint.reply = .unseen()
      } else if successes.contains(where: { !contents(of: $0).isEmpty }) {
        files.note(node, "its reply is not JSON, so the method returns nothing")
      }
      return
    }
    let name = replies.lazy.compactMap { $0?.name }.first.map(Words.init)
    let place = TypeImporter.Place(
      name ?? Words(endpoint.name) + Words("response"), in: Words(endpoint.name))
    let type = types.wire(of: schemas.map { [$0] }, at: place).type
    endpoint.reply = .json(schemas.count < replies.count ? type.madeOptional : type)
  }
}
