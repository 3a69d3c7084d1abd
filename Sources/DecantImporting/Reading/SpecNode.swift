import DecantJSON
import Foundation

/// A value in a spec that knows its place. Each place has one node, so nodes compare by identity.
final class SpecNode: Hashable {
  let value: JSONValue
  /// Its key, or its index.
  let key: String
  /// ``SpecFiles`` holds each file, and that holds all of its nodes.
  private(set) unowned var parent: SpecNode?
  unowned let file: SpecFile

  init(_ value: JSONValue, key: String = "", parent: SpecNode? = nil, in file: SpecFile) {
    (self.value, self.key, self.file) = (value, key, file)
    self.parent = parent
  }

  /// The members of an object, or the items of an array.
  private(set) lazy var children: [SpecNode] =
    value.objectValue?.map { SpecNode($0.value, key: $0.key, parent: self, in: file) }
    ?? (value.arrayValue ?? []).enumerated().map {
      SpecNode($1, key: String($0), parent: self, in: file)
    }

  private lazy var byKey = Dictionary(children.map { ($0.key, $0) }) { first, _ in first }

  subscript(key: String) -> SpecNode? { byKey[key] }

  var members: [SpecNode] { value.objectValue == nil ? [] : children }
  var items: [SpecNode] { value.arrayValue == nil ? [] : children }
  var ancestry: some Sequence<SpecNode> { sequence(first: self, next: \.parent) }

  /// Nil if it is blank.
  func text(_ key: String) -> String? {
    self[key]?.value.stringValue.map { $0.trimmingCharacters(in: .whitespacesAndNewlines) }
      .flatMap { $0.isEmpty ? nil : $0 }
  }

  func flag(_ key: String) -> Bool { self[key]?.value.boolValue == true }

  /// One text, or an array of them.
  func texts(_ key: String) -> [String] {
    (self[key].map { $0.value.arrayValue ?? [$0.value] } ?? []).compactMap(\.stringValue)
  }

  var keys: [String] { ancestry.dropLast().reversed().map(\.key) }

  /// Its JSON Pointer, as a `$ref` would have it.
  var place: String {
    file.name + "#"
      + keys.map { "/" + $0.replacing("~", with: "~0").replacing("/", with: "~1") }.joined()
  }

  /// The name that the spec gives it, if it is a schema that others can refer to by one.
  var definedName: String? {
    guard let parent else { return file.rootName }
    let isHolder =
      ["definitions", "$defs"].contains(parent.key) && parent.parent?.key != "properties"
      || parent.key == "schemas" && parent.parent?.key == "components"
      // A file beside the spec may hold its schemas at the top.
      || parent.parent == nil && !file.isMain && key.first?.isUppercase == true
    return isHolder ? key : nil
  }

  static func == (left: SpecNode, right: SpecNode) -> Bool { left === right }
  func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
