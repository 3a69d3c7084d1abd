import DecantDisplay
import DecantJSON
import DecantSchema
import Foundation

/// A value in its clean form, shown as the Swift value of its type would be.
struct CleanValue: Displayable {
  let value: JSONValue
  private let leaf: ValueType
  var unit: Quantity.Unit?

  init(_ value: JSONValue, leaf: ValueType) {
    self.value = value
    self.leaf = leaf
  }

  var displayText: String? {
    guard let unit else { return plainText }
    return Quantity(value.doubleValue, unit).text { number, isMoney in
      guard !number.isTiny else { return number.description }
      return LocalValue(kind: isMoney ? .money : .measure, spelling: number.description).placeholder
    }
  }

  private var plainText: String? {
    switch (value, leaf) {
    case (.array, _): members.map(\.1).displayText
    case (.object, _): members.map { FactLine($0, $1) }.displayText
    case (.string(let address), .url): address
    case (.string(let text), .data): Data(base64Encoded: text).map { "\($0.count) bytes" }
    case (.string(let day), .day): LocalValue(kind: .day, spelling: day).placeholder
    case (.string(let time), .date): LocalValue(kind: .instant, spelling: time).placeholder
    case (.number(let number), .double), (.number(let number), .decimal):
      number.doubleValue?.isTiny == true
        ? number.description : LocalValue(kind: .measure, spelling: number.description).placeholder
    default: value.displayText
    }
  }

  /// What a collection holds, under its keys or its positions from 1.
  var members: [(String, CleanValue)] {
    let items = value.arrayValue?.enumerated().map { (key: String($0 + 1), value: $1) }
    return (items ?? Array(value.objectValue ?? [:])).map { ($0, CleanValue($1, leaf: leaf)) }
  }

  /// The texts of an array of strings.
  var words: [String] {
    guard leaf == .string, let items = value.arrayValue else { return [] }
    return items.compactMap(\.displayText)
  }
}
