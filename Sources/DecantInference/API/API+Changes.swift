import DecantSchema

extension API {
  /// What inference found, in a few lines.
  var highlights: [String] {
    let paged = endpoints.count { $0.paging != nil }
    let count = endpoints.count.counting("endpoint")
    let untyped = endpoints.filter { $0.returns?.leaf == .json && $0.returns?.emptyValue != [:] }
      .map(\.name)
    let label = authentication.count > 1 ? "credentials" : "credential"
    let places = authentication.map { "the \($0.place) \($0.name)" }.listed
    return ["\(name) has \(count) at \(baseURL)" + (paged == 0 ? "" : ", \(paged) with pages")]
      + authentication.prefix(1).map { _ in
        "it takes a credential in \(places); none was kept, so pass yours as \(name)(\(label):)"
      }
      + (untyped.isEmpty
        ? []
        : [
          "no reply showed the type of \(untyped.listed); record more, and run `decant infer --update`"
        ])
  }

  /// One line for each thing that an update changed in the section.
  func changes(since old: API?) -> [String] {
    let errors =
      old != nil && old?.error == nil ? error.map { ["failures are now read as \($0)"] } : nil
    let codes = success.filter { old != nil && old?.success[$0] != $1 }.map {
      "a reply's \($0) now means success if it is \($1)"
    }
    let before = Dictionary(keepingFirst: (old?.endpoints ?? []).map { ($0.name, $0) })
    return codes.sorted()
      + endpoints.flatMap { endpoint -> [String] in
        guard let former = before[endpoint.name] else {
          return ["added the endpoint \(endpoint.name): \(endpoint.label)"]
        }
        func spelling(_ type: ValueType?) -> String { type?.description ?? "nothing" }
        let whole = [
          ("returns", former.returns, endpoint.returns),
          ("takes", former.body.type, endpoint.body.type),
        ]
        .filter { $1 != $2 }.map {
          "\(endpoint.name) now \($0) \(spelling($2)), was \(spelling($1))"
        }
        let known = former[.path] + former.options
        return whole
          + (endpoint[.path] + endpoint[.query] + endpoint.body.arguments).compactMap { property in
            let type = known.first { $0.name == property.name }?.type
            guard type != property.type else { return nil }
            let isNew = type == nil && !former.path.names.contains(property.name)
            return isNew
              ? "added \(endpoint.name)(\(property.name):), which is \(property.type)"
              : "\(endpoint.name)(\(property.name):) is now \(property.type)"
          }
      } + (errors ?? [])
  }
}
