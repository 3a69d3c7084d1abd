import DecantJSON

/// A property of a struct, and how its value looks on the wire.
package struct Property: Hashable, Sendable {
  /// What the samples have shown so far, where more of them could give a tighter type.
  package enum Presence: String, CaseIterable, Sendable {
    /// Every record had a good value, or for a collection, the key.
    case always
    /// The type is a stand-in, chosen when there had been nothing but null.
    case null
    /// The same, when there had been `[]` (for an array type) or `{}`.
    case empty
  }

  /// The one way in which a property travels.
  package enum Access: String, CaseIterable, Sendable {
    /// A request leaves it out.
    case readOnly
    /// No reply has it.
    case writeOnly
  }

  package var name: String
  package var key: String
  package var wire: WireType
  /// What stands in for an absent or null value, as `clean` would print it.
  package var defaultValue: JSONValue?
  /// The collection whose ids this holds: a document, or `Document.property`.
  package var references: String?
  /// The name of the function that follows the reference.
  package var lookUp: String?
  /// Whether it is a `var` among `let`s.
  package var isMutable = false
  package var access: Access?
  /// Whether a request must have its key. Nil is then sent as null, a default is sent too, and in
  /// the changes of a PATCH it is an ordinary property.
  package var isAlwaysSent = false
  package var presence: Presence?
  /// Whether the samples had values that only a repair can read, which an export must then allow.
  package var isIrregular = false
  package var remarks = Remarks()
  package var reason: String?

  package init(name: String, key: String? = nil, wire: WireType) {
    self.name = name
    self.key = key ?? name
    self.wire = wire
  }

  /// A property that is written in the plain way.
  package init(name: String, key: String? = nil, type: ValueType) {
    self.init(name: name, key: key, wire: WireType(type))
  }

  package var type: ValueType { wire.type }

  /// The key, and then those of the wrappers around the whole value.
  package var keyPath: [String] { [key] + wire.wrapperKeys }

  /// The key, and the path of each key inside a wrapper at any level: `edges` and `edges.node`.
  package var dottedPaths: [String] {
    wire.nodes.reduce(into: [key]) { paths, node in
      if case .wrapper(_, let inner) = node { paths.append("\(paths[paths.count - 1]).\(inner)") }
    }
  }

  /// The path of the value itself, for messages.
  package var dottedPath: String { keyPath.joined(separator: ".") }

  package var isNumbered: Bool {
    if case .numbered = wire { true } else { false }
  }

  /// The record of parallel families that this is an array of.
  package func slotsRecord(in types: [String: NamedType]) -> Record? {
    type.leafName.flatMap { types[$0]?.record }.flatMap { $0.layout == .slots ? $0 : nil }
  }

  /// Whether a record without this key is an error.
  package var isRequired: Bool { !wire.isOptional && defaultValue == nil && !isNumbered }
}
