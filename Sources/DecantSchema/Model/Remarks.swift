import DecantJSON

/// What the models' doc comments say of a type, a property, a case or an endpoint.
package struct Remarks: Hashable, Sendable {
  static let settings = ["description", "deprecated"]

  /// Markdown, of any length.
  package var text: String?
  package var isDeprecated: Bool

  package init(_ text: String? = nil, isDeprecated: Bool = false) {
    (self.text, self.isDeprecated) = (text, isDeprecated)
  }

  init(_ node: SchemaNode) throws(SchemaError) {
    self.init(
      try node["description"]?.string(), isDeprecated: try node["deprecated"]?.bool() ?? false)
  }

  package var isEmpty: Bool { self == Remarks() }

  /// As both the schema file and JSON Schema spell them.
  package var members: [(String, JSONValue?)] {
    [("description", Wire.value(text)), ("deprecated", isDeprecated ? true : nil)]
  }

  package mutating func add(_ paragraph: String) {
    text = [text, paragraph].compactMap(\.self).joined(separator: "\n\n")
  }
}
