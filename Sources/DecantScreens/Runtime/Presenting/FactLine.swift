import DecantJSON
import Foundation

/// A value as text, with its label.
public struct FactLine: Hashable, Sendable {
  public let label: String
  public let text: String

  /// Where the text leads, if it is an http(s) address.
  public var link: URL? { text.webAddress }

  init(_ label: String, _ value: some Displayable) {
    self.label = label
    text = value.displayText ?? ""
  }

  static func table(_ values: [String: some Displayable]?) -> [FactLine] {
    (values ?? [:]).inKeyOrder.map { FactLine($0, $1) }.withoutBlanks
  }

  static func table(_ values: [some Displayable]?) -> [FactLine] {
    (values ?? []).enumerated().map { FactLine(String($0 + 1), $1) }.withoutBlanks
  }

  static func members(of value: JSONValue) -> [FactLine] {
    (value.objectValue ?? [:]).map { FactLine($0, $1) }.withoutBlanks
  }
}

extension [FactLine] {
  var withoutBlanks: [FactLine] { filter { !$0.text.isEmpty } }
}
