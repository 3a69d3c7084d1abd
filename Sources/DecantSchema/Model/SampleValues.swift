import DecantJSON

/// A value of each type, in the clean form, that is fit to stand in source code.
package struct SampleValues: Sendable {
  /// By the type's name.
  package var values: [String: JSONValue] = [:]
  /// The types whose value is not from the data.
  package var blanks: Set<String> = []
  /// What the user should know about them.
  package var notes: [String] = []

  package init() {}
}
