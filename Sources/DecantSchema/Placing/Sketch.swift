/// A record that is not yet a type: all that sharing and naming need to know of it.
///
/// Samples give sketches, and so can anything else that describes records. From there the steps are
/// the same. ``Site`` lists where each sketch occurs, ``SharingRule`` joins those that are one thing,
/// ``TypeNameRule`` says what each would like to be called, and ``TypePlacer`` settles the clashes
/// and nests what only one type uses.
package protocol Sketch: AnyObject {
  /// The sketch that this one has been joined to, or else itself.
  var current: Self { get }
  var keys: [String] { get }
  /// The keys under which every record has a value.
  var steadyKeys: [String] { get }
  /// The keys that hold an array of records.
  var listKeys: [String] { get }
  /// The keys that have held nothing but empty arrays.
  var emptyListKeys: [String] { get }
  /// The key whose text may tell kinds of records apart.
  var tag: String? { get }
  /// The tag's value, if all of these records have the same one.
  var constantTag: String? { get }
  var variants: [(value: String, object: Self)] { get }

  func records(under key: String) -> [Held<Self>]
  /// Values that are known to occur under a key. There may be none.
  func examples(under key: String) -> [String]
  /// Whether one type can hold both without any key falling back to `JSONValue`.
  func isCompatible(with other: Self) -> Bool
}

extension Sketch {
  package var hasVariants: Bool { !variants.isEmpty }

  package var idKey: String? { keys.first { ["id", "_id", "uuid"].contains($0.lowercased()) } }

  /// Whether it has too little of its own to be told from another but by its parts.
  package var isMostlyParts: Bool { idKey == nil || keys.count <= 5 }

  /// For a shell such as `{page, total, results}`, the key of what it is about. A shell is no thing
  /// itself, so its keys do not tell what is inside.
  package var contentKey: String? {
    let keys = keys
    guard keys.count <= 10, idKey == nil else { return nil }
    var vague = keys.filter { Words($0).isVague }
    // What has a title is a thing, unless that is the title of a status.
    if keys.contains(where: { ["name", "title"].contains($0.lowercased()) }) {
      guard keys.contains("status") else { return nil }
      vague = vague.filter(["data", "payload", "response", "result"].contains)
    }
    return vague.first { !records(under: $0).isEmpty } ?? vague.first(where: emptyListKeys.contains)
  }
}

/// A record inside a value, and how it stands there.
package struct Held<Object: Sketch> {
  package enum Role {
    case whole
    /// In an array or a dictionary.
    case element
    /// At the first position of a tuple.
    case header
  }

  package let object: Object
  let role: Role

  package init(_ object: Object, as role: Role) { (self.object, self.role) = (object, role) }
}
