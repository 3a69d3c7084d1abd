import DecantJSON
import DecantSchema

/// The clean values of a schema's documents. A document has several if it came from several inputs,
/// or from the lines of one.
package struct ScreenData: Sendable {
  package var values: [String: [JSONValue]] = [:]

  package init() {}

  package var repeated: Set<String> { Set(values.filter { $0.value.count > 1 }.keys) }

  /// The value of ``Outline/root``.
  package var root: JSONValue {
    .members(values.sorted { $0.key < $1.key }.map { ($0, $1.count > 1 ? .array($1) : $1.first) })
  }
}
