import DecantJSON

/// The `spec` section of a schema file: what an import must know of the one before it.
package struct SpecRecord: Hashable, Sendable {
  static let settings = ["tags", "paths", "imported"]

  /// The operations that were picked. With neither, all of them were.
  package var tags: [String] = []
  package var paths: [String] = []
  /// By a type's origin or an endpoint's path: digests of all that the spec said of it. They tell a
  /// change in the spec from an edit to the file.
  package var digests: [String: String] = [:]

  package init() {}

  init(_ node: SchemaNode) throws(SchemaError) {
    try node.allow(Self.settings, of: "the spec")
    (tags, paths) = (try node["tags"]?.strings() ?? [], try node["paths"]?.strings() ?? [])
    digests = try node["imported"]?.texts() ?? [:]
  }

  var fileValue: JSONValue {
    .members([("tags", .list(tags)), ("paths", .list(paths)), ("imported", .texts(digests))])
  }
}
