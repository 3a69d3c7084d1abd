import DecantJSON
import DecantSchema
import Foundation

/// A value of a YAML document, with what a `JSONValue` does not keep of it.
package struct YAMLNode: Sendable {
  /// About what one value costs whoever walks the tree, in bytes of text.
  private static let overhead = 16

  package private(set) var value: JSONValue
  /// The text of a scalar, such as `010` for the number 10.
  package private(set) var spelling: String?
  /// The nodes of the value's members or elements, in their order.
  package private(set) var children: [YAMLNode] = []
  /// Where it starts. A member starts at its key.
  var offset: Int
  /// What it would take with all of its aliases written out.
  private(set) var size = overhead
  private(set) var depth = 0

  init(text: String, isPlain: Bool, at offset: Int) {
    value = isPlain ? Self.meaning(of: text) : .string(text)
    spelling = text
    size += text.utf8.count
    self.offset = offset
  }

  init(elements: [YAMLNode], at offset: Int) {
    self.init(.array(elements.map(\.value)), children: elements, at: offset)
  }

  /// The keys must differ.
  init(keys: [String], values: [YAMLNode], at offset: Int) {
    let members = zip(keys, values).map { (key: $0, value: $1.value) }
    self.init(.object(.init(unique: members)), children: values, at: offset)
    for key in keys { size += key.utf8.count }
  }

  private init(_ value: JSONValue, children: [YAMLNode], at offset: Int) {
    self.value = value
    self.children = children
    self.offset = offset
    depth = 1
    for child in children {
      size += child.size
      depth = max(depth, child.depth + 1)
    }
  }

  /// A tag says whether a scalar is text, whatever its quotes say.
  mutating func apply(tag: String) {
    guard let spelling else { return }
    let name = tag.replacing("!<tag:yaml.org,2002:", with: "!!").replacing(">", with: "")
    let isTyped = ["!!bool", "!!float", "!!int", "!!null"].contains(name)
    value = isTyped ? Self.meaning(of: spelling) : .string(spelling)
  }

  // MARK: The core schema

  /// `.inf` and `.nan` stay text, since JSON has no such numbers.
  private static func meaning(of text: String) -> JSONValue {
    switch text {
    case "", "~", "null", "Null", "NULL": .null
    case "true", "True", "TRUE": true
    case "false", "False", "FALSE": false
    default: number(text) ?? .string(text)
    }
  }

  private static func number(_ text: String) -> JSONValue? {
    var rest = text.utf8[...]
    guard let first = rest.first, first.isDigit || "+-.".utf8.contains(first) else { return nil }
    for (prefix, radix) in [("0x", 16), ("0o", 8)] where text.hasPrefix(prefix) {
      guard rest.allSatisfy(\.isLetterOrDigit) else { return nil }
      return UInt64(text.dropFirst(2), radix: radix).map { .number(.init($0)) }
    }
    func take(oneOf marks: String) -> String {
      guard let mark = rest.first, marks.utf8.contains(mark) else { return "" }
      return String(Unicode.Scalar(rest.removeFirst()))
    }
    func takeDigits() -> String {
      let digits = rest.prefix(while: \.isDigit)
      rest = rest[digits.endIndex...]
      return String(decoding: digits, as: UTF8.self)
    }
    let sign = take(oneOf: "+-")
    let whole = takeDigits()
    let point = take(oneOf: ".")
    let fraction = takeDigits()
    let hasDigits = !whole.isEmpty || !fraction.isEmpty
    var exponent = take(oneOf: "eE")
    if !exponent.isEmpty { exponent += take(oneOf: "+-") + takeDigits() }
    guard hasDigits, rest.isEmpty else { return nil }

    // JSON has no plus sign or leading zeros, and needs a digit on each side of a point.
    let significant = whole.drop { $0 == "0" }
    var json = sign == "-" ? sign : ""
    json += significant.isEmpty ? "0" : significant
    if !point.isEmpty { json += fraction.isEmpty ? ".0" : "." + fraction }
    json += exponent
    return Int(json).map { .number(.init($0)) } ?? JSONValue(parsing: Data(json.utf8))
  }
}
