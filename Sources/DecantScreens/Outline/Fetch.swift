import DecantJSON
import DecantSchema

/// A source of a plan with its names resolved: a call or a document, and the records in it.
package struct Fetch: Sendable {
  package enum Argument: Equatable, Sendable {
    /// A value of the record whose screen it is.
    case value(Route)
    /// The text that is searched.
    case query
    /// In its clean form.
    case constant(JSONValue)
    /// One of the values that ``Fetch/patterns`` find in the record's address.
    case part(Int)
  }

  /// Nil for a document.
  @Wire.Indirect package var endpoint: Endpoint?
  /// In the order of the method's parameters.
  package var arguments: [(parameter: Property, value: Argument)] = []
  package var address: Route?
  /// It starts with the document, or with what the endpoint returns under the endpoint's name.
  package let route: Route
  package let typeName: String
  /// Whether the records are those of the method that goes through all pages.
  package var isPaged = false

  /// What the address must end in. For a list, that of the record that it hangs under will do.
  package var patterns: [String] {
    guard let path = endpoint?.path, let last = path.names.last else { return [] }
    let whole = PathTemplate(path.segments).outline
    let owner = path.prefix(through: last).outline
    return whole == owner ? [whole] : [whole, owner]
  }
}

/// One of the first screens of an API.
package struct TabOutline: Sendable {
  package let title: String
  package let symbol: String
  package let isGrid: Bool
  package let load: Fetch?
  package let search: Fetch?
}

extension Schema {
  /// All that an endpoint's method takes, apart from a body.
  package func parameters(of endpoint: Endpoint) -> [Property] {
    pathParameters(of: endpoint) + endpoint.options
  }
}

extension Endpoint {
  /// Whether screens may call it. They only read, and have no body to send.
  var suitsScreens: Bool { isReading && (body == .none || body.operation != nil) && returns != nil }

  /// Whether a call of it names one record by the end of its path.
  var findsRecordByPath: Bool {
    suitsScreens && path.segments.last?.name != nil && paging == nil && returns?.element == nil
  }

}
