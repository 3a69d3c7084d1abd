import DecantDisplay
import DecantSchema

/// A path of properties, such as `album.images.url`.
package struct Route: Hashable, Sendable {
  /// Never empty.
  package let steps: [Property]
  /// What the plan says that its number measures.
  package var unit: Quantity.Unit?

  package var last: Property { steps[steps.count - 1] }
  package var path: String { steps.map(\.name).joined(separator: ".") }

  package init(_ steps: [Property]) { self.steps = steps }

  /// Follows a path from a struct's properties. Each step but the last must hold structs.
  init(
    _ path: String, from properties: [Property], of owner: String, types: [String: NamedType],
    at place: [String]
  ) throws(SchemaError) {
    var steps = [Property]()
    var properties = properties
    var role = owner
    for name in path.split(separator: ".", omittingEmptySubsequences: false).map(String.init) {
      guard let property = properties.first(where: { $0.name == name }) else {
        throw SchemaError(at: place, unknown: name, as: role, among: properties.map(\.name))
      }
      steps.append(property)
      properties = property.type.leafName.flatMap { types[$0]?.record?.properties } ?? []
      role = "a property of \(property.type.leaf)"
    }
    self.steps = steps
  }
}

/// Text with values in it, such as `Apollo {id}`. It gives nothing if a value is nil or blank.
package struct Template: Hashable, Sendable {
  package enum Piece: Hashable, Sendable {
    case text(String)
    /// Where the route passes through a collection, its first record counts.
    case value(Route)
    /// `{name|capitalized}`: the same, with a capital first letter.
    case capitalized(Route)
    /// `{crew|titles}`: the titles of a list's records.
    case titles(RecordOutline.Part)
    /// `{#}`: the record's key in a dictionary, or else its position from 1.
    case place
  }

  package private(set) var pieces: [Piece] = []

  /// The route, if the template is one value and nothing else.
  package var soleRoute: Route? {
    if pieces.count == 1, case .value(let route) = pieces[0] { route } else { nil }
  }

  package var routes: [Route] {
    pieces.compactMap { piece in
      switch piece {
      case .value(let route), .capitalized(let route): route
      case .text, .titles, .place: nil
      }
    }
  }

  package var usesPlace: Bool { pieces.contains(.place) }

  /// Reads a template, in which `{{` and `}}` are braces.
  ///
  /// - Parameter piece: Resolves a path, and what follows its `|`.
  init(_ source: String, at place: [String], piece: (String, String?) throws(SchemaError) -> Piece)
    throws(SchemaError)
  {
    var (rest, text) = (source.unicodeScalars[...], "")
    while let scalar = rest.popFirst() {
      let isBrace = scalar == "{" || scalar == "}"
      guard isBrace, rest.first != scalar else {
        text.unicodeScalars.append(scalar)
        if isBrace { rest.removeFirst() }
        continue
      }
      guard scalar == "{", let end = rest.firstIndex(of: "}") else {
        throw SchemaError(
          at: place, "\"\(source)\" has a brace without its partner",
          suggestion: "Write a value as {name}, and a brace itself twice.")
      }
      if !text.isEmpty { pieces.append(.text(text)) }
      let parts = String(rest[..<end]).split(separator: "|", maxSplits: 1).map(String.init)
      pieces.append(parts == ["#"] ? .place : try piece(parts.first ?? "", parts.dropFirst().first))
      (rest, text) = (rest[end...].dropFirst(), "")
    }
    if !text.isEmpty { pieces.append(.text(text)) }
  }

  /// Stands for the plan's setting of that name.
  static let imageBase = "{imageBase}"

  /// Text as a template spells it.
  static func escaping(_ text: String) -> String {
    text.replacing("{", with: "{{").replacing("}", with: "}}")
  }
}
