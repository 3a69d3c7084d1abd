import DecantJSON
import DecantLoading
import DecantSchema
import Foundation

extension Schema {
  /// The items that an endpoint's method for all pages would give, with no client to compile. Nil if
  /// it has no such method.
  package func list(_ endpoint: Endpoint, at url: URL, by loader: Loader) -> PagedSequence<
    JSONValue
  >? {
    guard let paging = endpoint.paging, let root = endpoint.returns else { return nil }
    let types = typesByName
    @Sendable func keys(_ text: String?, from root: ValueType = root) -> [String] {
      PropertyPath(text, from: root, types: types)?.keys ?? []
    }
    let item = PropertyPath(paging.items, from: root, types: types)?.type.element ?? .json
    let body: Loader.Call.Body? = endpoint.method == "GET" ? nil : .json([:] as JSONValue)
    let call = Loader.Call(endpoint.method, "", at: url, body: body)
    return loader.items(from: call) { (reply: JSONValue) in
      func value(_ text: String?) -> JSONValue? {
        text == nil ? nil : reply.value(at: endpoint.reply.keys + keys(text))
      }
      let items = reply.value(at: endpoint.reply.keys + keys(paging.items))?.arrayValue ?? []
      let parameter = paging.parameter ?? ""
      let total = value(paging.total)?.intValue
      let next: Loader.NextPage =
        switch paging.style {
        case .link: .link
        case .url: .url(value(paging.next)?.stringValue)
        case .cursor: .cursor(parameter, value(paging.next))
        case .after: .cursor(parameter, items.last?.value(at: keys(paging.next, from: item)))
        case .offset: .offset(parameter, from: paging.first, total: total)
        case .page:
          .number(
            parameter, from: paging.first, pageCount: value(paging.pageCount)?.intValue,
            total: total)
        }
      let way = paging.isTotalExact ? next : next.doubtingTotal()
      return (items, way.continuing(if: value(paging.hasMore)?.boolValue))
    }
  }
}

extension PagedSequence<JSONValue> {
  /// The ids of all items.
  package var ids: [Int] {
    get async throws { try await reduce(into: []) { $0.append($1["id"]?.intValue ?? -1) } }
  }
}

extension Paging {
  /// Its settings in a few words. A total that is in doubt has a question mark.
  package var outline: String {
    let end = (pageCount ?? total).map { "to \($0)\(isTotalExact ? "" : "?")" }
    let parts = [
      style.rawValue, parameter, next, first.map { "from \($0)" }, end,
      hasMore.map { "while \($0)" },
    ]
    return parts.compactMap(\.self).joined(separator: " ")
  }
}
