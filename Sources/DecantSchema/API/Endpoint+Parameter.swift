extension Endpoint {
  /// A value that is sent outside the body.
  package struct Parameter: Hashable, Sendable {
    package enum Place: String, CaseIterable, Sendable {
      case path, query, header
    }

    package var place: Place
    package var property: Property
    /// The text that is always sent. The method then has no argument for it.
    package var constant: String?

    package init(_ place: Place, _ property: Property) {
      self.place = place
      self.property = property
    }

    package init(_ place: Place, key: String, constant: String) {
      self.init(place, Property(name: key, type: .string))
      self.constant = constant
    }
  }

  /// The parameters at one place whose values the caller gives.
  package subscript(place: Parameter.Place) -> [Property] {
    get { parameters.filter { $0.place == place && $0.constant == nil }.map(\.property) }
    set {
      parameters.removeAll { $0.place == place && $0.constant == nil }
      insert(newValue.map { Parameter(place, $0) })
    }
  }

  /// The headers that every call carries, with the body's media type.
  package var fixedHeaders: [String: String] {
    get {
      var headers: [String: String] = [:]
      for parameter in parameters where parameter.place == .header {
        headers[parameter.property.key] = parameter.constant
      }
      if let contentType { headers["Content-Type"] = contentType }
      return headers
    }
    set {
      var headers = newValue
      contentType = headers.removeValue(forKey: "Content-Type")
      parameters.removeAll { $0.place == .header && $0.constant != nil }
      insert(headers.sorted(by: <).map { Parameter(.header, key: $0, constant: $1) })
    }
  }

  /// Keeps the list in the order of its places, so that equal endpoints compare equal.
  private mutating func insert(_ added: [Parameter]) {
    let all = parameters + added
    parameters = Parameter.Place.allCases.flatMap { place in all.filter { $0.place == place } }
  }
}
