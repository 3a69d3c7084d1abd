import DecantJSON
import DecantSchema
import DecantSources

/// The clean values of a schema's documents. A document has several if it came from several inputs,
/// or from the lines of one. An endpoint has a value for each of its recorded replies.
package struct ScreenData: Sendable {
  package var values: [String: [JSONValue]] = [:]
  /// By endpoint, the call that brought each of its values.
  package var calls: [String: [ShownCall]] = [:]
  /// What the recording was masked by, which knows the values that it made up.
  var mask: Mask?

  package init() {}

  package var repeated: Set<String> { Set(values.filter { $0.value.count > 1 }.keys) }

  /// The value of ``Outline/root``.
  package var root: JSONValue {
    .members(
      values.sorted { $0.key < $1.key }.map {
        ($0, $1.count > 1 || calls[$0] != nil ? .array($1) : $1.first)
      })
  }
}
