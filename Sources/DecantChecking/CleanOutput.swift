import DecantJSON
import Foundation

/// Prints clean JSON piece by piece. A large array comes out just as it would in one piece.
final class CleanOutput {
  private let print: (String) throws -> Void
  private var pending = ""
  private var depth = 0
  private var tail = ""
  private var isEmpty = true

  init(_ print: @escaping (String) throws -> Void) { self.print = print }

  func add(whole value: JSONValue) throws { try print(value.printable) }

  func add(line value: JSONValue) throws {
    try append(value.printed(indentation: nil, escaping: .display) + "\n")
  }

  /// Starts a document, up to the inside of the array that the property names lead to.
  func open(_ envelope: JSONValue, at names: [String]) {
    let mark = JSONValue.string(UUID().uuidString)
    func marked(_ value: JSONValue, _ names: ArraySlice<String>) -> JSONValue {
      guard let name = names.first else { return mark }
      var value = value
      value[name] = marked(value[name] ?? [:], names.dropFirst())
      return value
    }
    let parts = marked(envelope, names[...]).printable.split(
      separator: mark.description, omittingEmptySubsequences: false)
    (pending, tail) = (parts[0] + "[", String(parts[1]))
    depth = names.count
  }

  func add(element value: JSONValue) throws {
    pending += (isEmpty ? "\n  " : ",\n  ") + indent
    try append(value.printed(indentation: depth + 1, escaping: .display))
    isEmpty = false
  }

  func close() throws {
    pending += (isEmpty ? "]" : "\n\(indent)]") + tail
    try flush()
  }

  func flush() throws {
    try print(pending)
    pending = ""
  }

  private var indent: String { String(repeating: "  ", count: depth) }

  private func append(_ text: String) throws {
    pending += text
    if pending.utf8.count > 1 << 16 { try flush() }
  }
}

extension JSONValue {
  /// Indented JSON and a newline, with an escape for whatever could control a terminal.
  package var printable: String { printed(indentation: 0, escaping: .display) + "\n" }
}
