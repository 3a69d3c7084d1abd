import DecantJSON
import DecantSchema
import DecantSources
import Foundation

/// A value in a spec that knows its place. Each place has one node, so nodes compare by identity.
final class SpecNode: Hashable {
  /// The standard allows no `$ref` under these keys, but specs that are split into files have one.
  /// Such a placeholder has the children of what it refers to.
  private static let splitKeys = Set(
    words: """
      components content definitions delete enum get head info options parameters patch paths post \
      properties put query required responses schemas security securityDefinitions securitySchemes \
      servers trace
      """)
  /// Under these keys the spec's author chooses the names, which may be like any of the above.
  private static let namingKeys = Set(words: "$defs definitions parameters properties schemas")

  let value: JSONValue
  /// Its node in a YAML file.
  let source: YAMLNode?
  /// Its key, or its index.
  let key: String
  /// ``SpecFiles`` holds each file, and that holds all of its nodes.
  private(set) unowned var parent: SpecNode?
  unowned let file: SpecFile

  private var knownChildren: Children?

  private struct Children {
    let nodes: [SpecNode]
    let areItems: Bool
    let byKey: [String: SpecNode]

    init(_ nodes: [SpecNode], of value: JSONValue) {
      self.nodes = nodes
      areItems = value.arrayValue != nil
      byKey = Dictionary(keepingFirst: nodes.map { ($0.key, $0) })
    }
  }

  init(
    _ value: JSONValue, from source: YAMLNode? = nil, key: String = "", parent: SpecNode? = nil,
    in file: SpecFile
  ) {
    self.value = value
    self.source = source
    self.key = key
    self.file = file
    self.parent = parent
  }

  /// The members of an object, or the items of an array, as they stand in its file.
  private(set) lazy var ownChildren: [SpecNode] = {
    let values = value.objectValue?.values ?? value.arrayValue ?? []
    return values.enumerated().map { index, child in
      let key = value.objectValue?[index].key ?? String(index)
      return SpecNode(child, from: source?.children[index], key: key, parent: self, in: file)
    }
  }()

  private var children: Children {
    if let knownChildren { return knownChildren }
    var children = Children(ownChildren, of: value)
    // The reference is read from these, and may lead back here.
    knownChildren = children
    if isPlaceholder, let original = file.spec.original(of: self) {
      let own = ownChildren.filter { $0.key != "$ref" }
      let others = original.ownChildren.filter { value[$0.key] == nil }
      children = Children(own + others, of: original.value)
      knownChildren = children
    }
    return children
  }

  private var isPlaceholder: Bool {
    value["$ref"]?.stringValue != nil && Self.splitKeys.contains(key)
      && !Self.namingKeys.contains(parent?.key ?? "")
  }

  subscript(key: String) -> SpecNode? { children.byKey[key] }

  var members: [SpecNode] { children.areItems ? [] : children.nodes }
  var items: [SpecNode] { children.areItems ? children.nodes : [] }
  var ancestry: some Sequence<SpecNode> { sequence(first: self, next: \.parent) }

  /// Text, a number or a flag as it is written, for where the spec wants text: `1.10`, `010`, `True`.
  var spelling: String? { value.isNull ? nil : source?.spelling ?? value.scalarText }

  /// Nil if it is blank.
  func text(_ key: String) -> String? {
    self[key]?.spelling.map { $0.trimmingCharacters(in: .whitespacesAndNewlines) }
      .flatMap { $0.isEmpty ? nil : $0 }
  }

  func flag(_ key: String) -> Bool { self[key]?.value.boolValue == true }

  /// One text, or an array of them. A null in that is the word, as in `type: [string, null]`.
  func texts(_ key: String) -> [String] {
    guard let node = self[key] else { return [] }
    if let text = node.value.stringValue { return [text] }
    return node.items.compactMap { $0.value.isNull ? "null" : $0.spelling }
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
