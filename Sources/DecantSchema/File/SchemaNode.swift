import DecantJSON

/// A value of a schema file that knows its place, so that each mistake can name its line.
package struct SchemaNode {
  package let value: JSONValue
  package let keys: [String]

  package subscript(key: String) -> SchemaNode? {
    guard case .object(let object) = value else { return nil }
    return object[key].map { SchemaNode(value: $0, keys: keys + [key]) }
  }

  package func required(_ key: String) throws(SchemaError) -> SchemaNode {
    guard let node = self[key] else { throw mistake("\(label) has no \"\(key)\"") }
    return node
  }

  package func members() throws(SchemaError) -> [(name: String, node: SchemaNode)] {
    guard case .object(let object) = value else { throw wrongKind("an object") }
    return object.map { ($0.key, SchemaNode(value: $0.value, keys: keys + [$0.key])) }
  }

  /// The items of an array. A mistake in one points at the array.
  package func items() throws(SchemaError) -> [SchemaNode] {
    guard case .array(let items) = value else { throw wrongKind("an array") }
    return items.map { SchemaNode(value: $0, keys: keys) }
  }

  /// Refuses any other key, which would otherwise be a silently ignored typing mistake.
  package func allow(_ settings: [String], of owner: String) throws(SchemaError) {
    for (name, node) in try members() where !settings.contains(name) {
      throw SchemaError(at: node.keys, unknown: name, as: "a setting of \(owner)", among: settings)
    }
  }

  package func string() throws(SchemaError) -> String {
    guard case .string(let text) = value else { throw wrongKind("text") }
    return text
  }

  /// One text, or an array of them.
  func strings() throws(SchemaError) -> [String] {
    var texts: [String] = []
    for item in value.arrayValue == nil ? [self] : try items() { texts.append(try item.string()) }
    return texts
  }

  package func bool() throws(SchemaError) -> Bool {
    guard case .bool(let flag) = value else { throw wrongKind("true or false") }
    return flag
  }

  package func count() throws(SchemaError) -> Int {
    guard case .number(let number) = value, let count = number.intValue, count >= 0,
      count < Int.max / 2
    else { throw wrongKind("a whole number from 0") }
    return count
  }

  package func choice<Choice: RawRepresentable<String> & CaseIterable>(
    _ role: String
  ) throws(SchemaError) -> Choice {
    let text = try string()
    guard let choice = Choice(rawValue: text) else {
      throw SchemaError(at: keys, unknown: text, as: role, among: Choice.allCases.map(\.rawValue))
    }
    return choice
  }

  package func mistake(_ message: String, suggestion: String? = nil) -> SchemaError {
    SchemaError(at: keys, message, suggestion: suggestion)
  }

  private var label: String { keys.last.map { "\"\($0)\"" } ?? "the file" }

  private func wrongKind(_ wanted: String) -> SchemaError {
    mistake("\(label) is \(value.description.prefix(40)), but it must be \(wanted)")
  }
}
