import DecantSchema

/// An argument of a client's `makeCall`, after the method and the path. The raw value is its label.
enum CallPart: String, CaseIterable {
  case at, query, headers, cookies, styles, body, accept, resultAt

  /// Whether every client takes it, for the endpoints that people add by hand.
  var isAlwaysTaken: Bool { self == .query || self == .body || self == .resultAt }

  /// - Parameter call: The spelling of `Loader.Call`.
  func declaration(in call: String) -> String {
    switch self {
    case .at: "at server: URL? = nil"
    case .query, .headers, .cookies: "\(rawValue): \(call).Values = [:]"
    case .styles: "styles: [String: \(call).Style] = [:]"
    case .body: "body: \(call).Body? = nil"
    case .accept: "accept: String? = nil"
    case .resultAt: #"resultAt: String = """#
    }
  }
}

extension Endpoint {
  var callParts: [CallPart] {
    CallPart.allCases.filter { part in
      switch part {
      case .at: server != nil
      case .query: !values(in: .query).isEmpty
      case .headers: !values(in: .header).isEmpty
      case .cookies: !values(in: .cookie).isEmpty
      case .styles: !styles.isEmpty
      case .body: body != .none
      case .accept: accept != nil
      case .resultAt: !reply.keys.isEmpty
      }
    }
  }

  /// The parameters that a call lists at one place.
  func values(in place: Parameter.Place) -> [Parameter] {
    parameters.filter { $0.place == place && !$0.isFixedHeader }
  }

  /// By key. A parameter of the path has its style with it instead.
  var styles: [String: Style] {
    var styles: [String: Style] = [:]
    for parameter in parameters where parameter.place != .path {
      if let style = parameter.style { styles[parameter.property.key] = style }
    }
    return styles
  }
}

extension Endpoint.Style {
  var code: String {
    var code = "." + kind.rawValue
    if explodes != kind.explodesByDefault { code += ".exploded(\(explodes))" }
    if allowsReserved { code += ".allowingReserved" }
    return code
  }
}
