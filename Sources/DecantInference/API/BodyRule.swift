import DecantJSON
import DecantSchema
import DecantSources

/// The body of a call that is no GraphQL operation or JSON-RPC method.
enum BodyRule {
  /// Says how a new endpoint sends its body.
  static func setKind(of endpoint: inout Endpoint, by calls: [RecordedCall]) {
    guard let first = calls.first(where: { $0.body != nil }), let body = first.body else { return }
    switch body {
    case .json: endpoint.body = .json(.json)
    case .form: endpoint.body = .form(.json)
    // Some exports do not say what the parts were.
    case .multipart(let parts, _):
      endpoint.body = .multipart(parts == [:] ? .dictionary(.upload) : .json)
    case .text: endpoint.body = .text(.string)
    case .file: endpoint.body = .file(.upload)
    }
    let type = first.entry.bodyType
    let isOwn = type.hasSuffix("+json") || endpoint.body.encoding == .text && type != "text/plain"
    if isOwn, type.unicodeScalars.allSatisfy({ ("!"..."~").contains($0) }) {
      endpoint.contentType = type
    }
  }

  /// The samples that decide the body's type, if it has one.
  static func samples(
    of endpoint: Endpoint, calls: [RecordedCall], newcomer: EndpointNameRule?, for schema: Schema
  ) -> [Samples] {
    let bodies = calls.compactMap(\.body)
    let values = bodies.compactMap(\.typedValue)
    guard !values.isEmpty, let type = endpoint.body.type, type.leaf != .upload else { return [] }
    let rule = newcomer ?? EndpointNameRule(endpoint, isList: false, among: .init([]))
    let samples = Samples(name: rule.noun.upperCamel, for: schema)
    samples.payload = .init(.body(endpoint.name), isNew: newcomer != nil)
    samples.payload?.alternative = Words(endpoint.name) + Words("request")
    samples.payload?.wish = wish(for: endpoint, rule: rule)
    values.forEach(samples.add)
    if newcomer != nil, bodies.count < calls.count, endpoint.method != "PATCH" {
      samples.add(.null)
    }
    return [samples]
  }

  private static func wish(for endpoint: Endpoint, rule: EndpointNameRule) -> Words {
    let name = Words(endpoint.name)
    let thing = name.droppingFirst()
    if endpoint.method == "PATCH" { return thing + Words("changes") }
    if rule.creates { return Words("new") + thing }
    return name.first == "update" ? thing + Words("update") : name + Words("request")
  }
}

extension RecordedBody {
  /// With the numbers and flags that a form's text stands for.
  var typedValue: JSONValue? {
    switch self {
    case .json(let value): value
    case .form(let fields), .multipart(let fields, _): QueryRule.typed(fields)
    case .text, .file: nil
    }
  }
}
