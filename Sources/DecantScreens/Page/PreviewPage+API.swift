import DecantJSON
import DecantSchema

/// The endpoints, as the page's overview documents them.
extension PreviewPage {
  func value(of api: API) -> JSONValue {
    let credentials = api.authentication.map { way in
      [way.place.rawValue, way.name, way.scheme.map { "(\($0))" }].compactMap(\.self).joined(
        separator: " ")
    }
    return .members([
      ("baseURL", .string(api.baseURL)),
      ("credential", credentials.first.map(JSONValue.string)),
      ("error", api.error.map { .string($0.description) }),
      ("errorTypes", declaredNames(in: [api.error])),
      ("endpoints", api.endpoints.value(value(of:))),
    ])
  }

  private func value(of endpoint: Endpoint) -> JSONValue {
    let lists = [
      ("path", source.schema.pathParameters(of: endpoint)), ("argument", endpoint.body.arguments),
      ("query", endpoint[.query]),
    ]
    let calls = source.clean.calls[endpoint.name] ?? []
    let parameters = lists.flatMap { place, properties in
      properties.map { property in
        JSONValue.members([
          ("key", .string(property.key)), ("place", .string(place)),
          ("type", .string(property.type.description)),
          (
            "example",
            calls.lazy.compactMap { $0.arguments[property.name] }.first.map {
              .string($0.description)
            }
          ),
        ])
      }
    }
    return .members([
      ("name", .string(endpoint.name)), ("method", .string(endpoint.method)),
      ("label", .string(String(endpoint.label.dropFirst(endpoint.method.count + 1)))),
      ("summary", endpoint.summary.map(JSONValue.string)),
      ("swift", .string(signatures[endpoint.name] ?? "")),
      ("parameters", .array(parameters)),
      ("paging", endpoint.paging.map { .string(Self.sentence(for: $0)) }),
      (
        "types",
        declaredNames(
          in: [endpoint.body.type, endpoint.returns] + endpoint.body.arguments.map(\.type))
      ),
      ("resultKeys", endpoint.reply.keys.value(JSONValue.string)),
      ("calls", calls.value { .string($0.target) }),
    ])
  }

  private static func sentence(for paging: Paging) -> String {
    let next = paging.next ?? ""
    let parameter = paging.parameter ?? ""
    let start = paging.first.map { ", from \($0)" } ?? ""
    return switch paging.style {
    case .link: "The Link header has the address of the next page."
    case .url: "The reply's \(next) is the address of the next page."
    case .cursor: "For the next page, send the reply's \(next) as \(parameter)."
    case .after: "For the next page, send the last item's \(next) as \(parameter)."
    case .offset: "The parameter \(parameter) counts the items\(start)."
    case .page: "The parameter \(parameter) counts the pages\(start)."
    }
  }

  /// The top-level types that some types name, and then those that their properties name.
  private func declaredNames(in types: [ValueType?]) -> JSONValue {
    let own = types.flatMap { $0?.names ?? [] }
    let reached = source.schema.names(reachedFrom: own).sorted()
    return (own + reached).map { $0.prefix { $0 != "." } }.distinct
      .value { .string(String($0)) }
  }
}
