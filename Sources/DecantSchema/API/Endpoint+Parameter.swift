extension Endpoint {
  /// A value that is sent outside the body.
  package struct Parameter: Hashable, Sendable {
    package enum Place: String, CaseIterable, Sendable {
      case path, query, header, cookie
    }

    package var place: Place
    package var property: Property
    /// Nil for the usual one of its place.
    package var style: Style?
    /// The text that is always sent. The method then has no argument for it.
    package var constant: String?

    package init(_ place: Place, _ property: Property, style: Style? = nil) {
      self.place = place
      self.property = property
      self.style = style
    }

    package init(_ place: Place, key: String, constant: String) {
      self.init(place, Property(name: key, type: .string))
      self.constant = constant
    }
  }

  /// How a list or an object is written as text: one of OpenAPI's styles.
  package struct Style: Hashable, Sendable {
    /// The raw value is the loader's name for it too.
    package enum Kind: String, CaseIterable, Sendable {
      case simple, label, matrix, form, spaceDelimited, pipeDelimited, tabDelimited, deepObject
      case json

      package var explodesByDefault: Bool { self == .form || self == .deepObject }
    }

    package var kind: Kind
    /// Whether each item or property stands on its own.
    package var explodes: Bool
    package var allowsReserved = false

    package init(_ kind: Kind, explodes: Bool? = nil) {
      self.kind = kind
      self.explodes = explodes ?? kind.explodesByDefault
    }

    /// What stands between items that do not explode.
    package var separator: Character {
      switch kind {
      case .spaceDelimited: " "
      case .pipeDelimited: "|"
      case .tabDelimited: "\t"
      case .simple, .label, .matrix, .form, .deepObject, .json: ","
      }
    }
  }

  /// The parameters at one place whose values the caller gives. Setting them keeps each one's style.
  package subscript(place: Parameter.Place) -> [Property] {
    get { parameters.filter { $0.place == place && $0.constant == nil }.map(\.property) }
    set {
      let added = newValue.map { Parameter(place, $0, style: parameter($0.key, in: place)?.style) }
      parameters.removeAll { $0.place == place && $0.constant == nil }
      insert(added)
    }
  }

  package func parameter(_ key: String, in place: Parameter.Place) -> Parameter? {
    parameters.first { $0.place == place && $0.property.key == key }
  }

  /// The headers that every call carries, with the body's media type.
  package var fixedHeaders: [String: String] {
    get {
      var headers: [String: String] = [:]
      for parameter in parameters where parameter.isFixedHeader {
        headers[parameter.property.key] = parameter.constant
      }
      if let contentType { headers["Content-Type"] = contentType }
      return headers
    }
    set {
      var headers = newValue
      contentType = headers.removeValue(forKey: "Content-Type")
      parameters.removeAll(where: \.isFixedHeader)
      insert(headers.sorted(by: <).map { Parameter(.header, key: $0, constant: $1) })
    }
  }

  /// Keeps the list in one order, so that equal endpoints compare equal: by place, and the headers
  /// that are fixed last.
  package mutating func insert(_ added: [Parameter]) {
    let all = parameters + added
    let listed = all.filter { !$0.isFixedHeader }
    parameters = Parameter.Place.allCases.flatMap { place in listed.filter { $0.place == place } }
    parameters += all.filter(\.isFixedHeader).sorted { $0.property.key < $1.property.key }
  }
}

extension Endpoint.Parameter {
  package var isFixedHeader: Bool { place == .header && constant != nil }
}
