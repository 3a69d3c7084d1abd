import DecantSchema
import DecantSources

extension OperationImporter {
  private var bodyHolder: SpecNode? {
    files.resolved(node["requestBody"]) ?? parameters(in: "body").first
  }

  /// Swagger has a form's fields among the parameters.
  private var formFields: [SpecNode] { parameters(in: "formData") }

  var bodies: [Content] {
    guard !formFields.isEmpty else { return bodyHolder.map(contents) ?? [] }
    let stated = mediaTypes("consumes", or: Entry.formType)
    let isMultipart =
      formFields.contains { $0.text("type") == "file" }
      || stated.contains(Entry.multipartType) && !stated.contains(Entry.formType)
    let type = isMultipart ? Entry.multipartType : Entry.formType
    return [Content(type, node: nil, schema: nil, name: nil, types: types)]
  }

  /// JSON if there is that. A form cannot carry files.
  private var preferredBody: Content? {
    let bodies = bodies
    let forms = [bodies.first(.form), bodies.first(.multipart)].compactMap(\.self)
    return bodies.json ?? (uploads.isEmpty ? forms.first : forms.last) ?? bodies.first
  }

  func addBody(to endpoint: inout Endpoint) {
    guard let body = preferredBody else { return }
    guard endpoint.method != "GET" else {
      return files.note(node, "a GET cannot have a body, so that is left out")
    }
    add(body, to: &endpoint)
  }

  /// The endpoint that sends files, where the other sends JSON.
  func uploadingTwin(of endpoint: Endpoint) -> Endpoint? {
    guard case .json = endpoint.body, !uploads.isEmpty, let body = bodies.first(.multipart)
    else { return nil }
    var twin = endpoint.twin("WithFiles")
    twin.contentType = nil
    add(body, to: &twin)
    return twin
  }

  private func add(_ body: Content, to endpoint: inout Endpoint) {
    func optional(_ type: ValueType) -> ValueType {
      bodyHolder?["required"]?.value.boolValue == false ? type.madeOptional : type
    }
    switch body.kind {
    case .json:
      endpoint.body = .json(type(of: body, in: endpoint))
      if body.mediaType != "application/json" { endpoint.contentType = body.exactType }
    case .form:
      endpoint.body = .form(type(of: body, in: endpoint))
      endpoint.fields = fields(of: body)
    case .multipart:
      let isOpen = formFields.isEmpty && members(of: body).isEmpty
      endpoint.body = .multipart(isOpen ? .dictionary(.upload) : type(of: body, in: endpoint))
      endpoint.fields = fields(of: body)
    case .text:
      endpoint.body = .text(optional(.string))
      if body.declaredType != "text/plain" { endpoint.contentType = body.exactType }
    case .bytes where body.mediaType.hasPrefix("multipart/"):
      files.note(
        node, "its body is \(body.mediaType.clipped()), so the method takes bytes that you frame")
      endpoint.body = .bytes
    case .bytes where types.expand(body.choice).alternatives.contains(where: \.isBase64):
      files.note(node, "its body is Base64, so the method takes `data.base64EncodedString()`")
      endpoint.body = .text(optional(.string))
      endpoint.contentType = body.exactType
    case .bytes, .events, .lines, .undeclared:
      endpoint.body = .file(optional(.upload))
      endpoint.contentType = bodies.listed
    }
  }

  private func type(of body: Content, in endpoint: Endpoint) -> ValueType {
    let context = Words(endpoint.name)
    let place = TypeImporter.Place(
      body.name.map(Words.init) ?? context + Words("request"), in: context)
    guard formFields.isEmpty else { return form(at: place) }
    let type = types.wire(of: body.choice, at: place).type
    // Specs often leave `required` out. A PATCH without changes is `{}`.
    let needsKeys = types.expand(body.choice).alternatives.contains { !$0.requiredKeys.isEmpty }
    let isRequired = bodyHolder?["required"]?.value.boolValue ?? needsKeys
    return isRequired || endpoint.method == "PATCH" ? type.unwrapped : type.madeOptional
  }

  private func form(at place: TypeImporter.Place) -> ValueType {
    let fields = formFields
    var all = Alternative()
    for field in fields { all.define(by: field) }
    let wire = types.type(of: [all], definedBy: nil, from: fields[0], at: place) { index, _ in
      let properties = fields.map {
        property(of: $0, at: types.place(of: $0.text("name") ?? "", in: index))
      }
      return .record(Record(properties: TypeImporter.named(properties)))
    }
    return wire.type
  }

  // MARK: Fields

  /// The keys of a body, each with what it may be.
  func members(of body: Content) -> [(key: String, alternatives: [Alternative])] {
    let declared =
      formFields.isEmpty
      ? types.expand(body.choice).alternatives.flatMap(types.members)
      : formFields.map { (key: $0.text("name") ?? "", choice: [[$0]]) }
    return declared.grouped(by: \.key).map { same in
      (same[0].key, types.expand(same.flatMap(\.choice)).alternatives)
    }
  }

  private func fields(of body: Content) -> [String: Endpoint.Field] {
    var fields: [String: Endpoint.Field] = [:]
    for (key, alternatives) in members(of: body) {
      let encoding = body.node?["encoding"]?[key]
      let kinds = alternatives.kinds
      var field = Endpoint.Field()
      let stated = encoding?.text("contentType") ?? alternatives.first?.text("contentMediaType")
      if let parameter = formFields.first(where: { $0.text("name") == key }) {
        field.style = style(of: parameter, in: .query)
      } else if let encoding, Endpoint.Style.isStated(in: encoding) {
        field.style = Endpoint.Style(encoding, usually: .form)
      } else if body.kind == .form {
        let holdsObjects = (alternatives + items(of: alternatives)).contains {
          $0.kinds == [.object]
        }
        let isJSON = stated?.contains("json") ?? (holdsObjects && !kinds.contains(.string))
        if isJSON { field.style = .init(.json) }
      }
      if body.kind == .multipart { field.contentType = stated }
      if field != Endpoint.Field() { fields[key] = field }
    }
    return fields
  }

  /// By key: the type of each field of a multipart body that is a file, or several.
  var uploads: [String: ValueType] {
    guard let body = bodies.first(.multipart) else { return [:] }
    var uploads: [String: ValueType] = [:]
    for (key, alternatives) in members(of: body) {
      let stated = body.node?["encoding"]?[key]?.text("contentType") ?? "text/plain"
      let holdsBytes = !stated.contains("json") && !stated.hasPrefix("text/plain")
      func isFile(_ alternative: Alternative) -> Bool {
        let isUnencoded = !alternative.has(["contentEncoding", "format", "enum"])
        return alternative.isFile
          || holdsBytes && isUnencoded && (alternative.kinds ?? [.string]) == [.string]
      }
      if items(of: alternatives).contains(where: isFile) {
        uploads[key] = .array(.upload)
      } else if alternatives.contains(where: isFile) {
        uploads[key] = .upload
      }
    }
    return uploads
  }

  func items(of alternatives: [Alternative]) -> [Alternative] {
    types.expand(alternatives.flatMap { $0.all("items") }.map { [$0] }).alternatives
  }
}
