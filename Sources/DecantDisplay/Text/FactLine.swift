import Foundation

/// A value as text, with a label that comes from the data, such as its key.
public struct FactLine: Hashable, Sendable, Displayable {
  public let label: String
  public let text: String

  public var displayText: String? { text.isEmpty ? nil : "\(label): \(text)" }

  /// The value, and the label too, for a search among lines.
  public var searchText: SearchText { SearchText(title: "\(label) \(text)") }

  package init(_ label: String, _ value: some Displayable) {
    self.label = label
    text = value.displayText ?? ""
  }

  /// The values that are not blank, in the order of their keys.
  public static func table(_ values: [String: some Displayable]?) -> [FactLine] {
    (values ?? [:]).keyed.map { FactLine($0.key, $0.value) }.withoutBlanks
  }

  /// The values that are not blank, under their positions.
  public static func table(_ values: [some Displayable]?) -> [FactLine] {
    (values ?? []).keyed.map { FactLine($0.key, $0.value) }.withoutBlanks
  }

  /// What an object holds, in its own order.
  public static func members(of value: JSONValue) -> [FactLine] {
    (value.objectValue ?? [:]).map { FactLine($0, $1) }.withoutBlanks
  }
}

extension [FactLine] {
  fileprivate var withoutBlanks: [FactLine] { filter { !$0.text.isEmpty } }
}
