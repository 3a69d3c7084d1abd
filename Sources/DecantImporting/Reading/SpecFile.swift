import DecantJSON
import DecantSources
import Foundation

/// One file of a spec.
final class SpecFile {
  let input: Input
  /// What stands before the `#` of its places. That is nothing in a spec that was given alone, so
  /// that a later version may have another name.
  let name: String
  let isMain: Bool
  /// The name of the type at its top.
  var rootName: String
  unowned let spec: SpecFiles
  private let contents: SpecContents

  private(set) lazy var root: SpecNode =
    switch contents {
    case .json(let value): SpecNode(value, in: self)
    case .yaml(let document): SpecNode(document.root.value, from: document.root, in: self)
    }

  init(_ contents: SpecContents, from input: Input, name: String, isMain: Bool, of spec: SpecFiles)
  {
    self.contents = contents
    self.input = input
    self.name = name
    self.isMain = isMain
    self.spec = spec
    rootName = String(input.stem.prefix { $0 != "." })
  }

  /// Where one of its nodes stands, as editors take it: `api.yaml:12:5`.
  func location(of node: SpecNode) -> String {
    var position = (line: 1, column: 1)
    if case .yaml(let document) = contents, let source = node.source {
      position = document.position(of: source)
    } else if let data = try? input.data() {
      let path = node.ancestry.dropLast().reversed().map { step -> JSONPath.Component in
        step.parent?.value.arrayValue == nil ? .key(step.key) : .index(Int(step.key) ?? 0)
      }
      position = DecantDecoder.locate(JSONPath(path), in: data)
    }
    return "\(input.label):\(position.line):\(position.column)"
  }

  /// Nil if it did not come from a file.
  var url: URL? { input.path.map { URL(fileURLWithPath: $0).absoluteURL.standardizedFileURL } }

  /// The repository that holds it, or else the parent of its folder.
  var boundary: URL? {
    guard let folder = url?.deletingLastPathComponent().resolvingSymlinksInPath() else {
      return nil
    }
    let ancestors = sequence(first: folder) {
      $0.pathComponents.count > 1 ? $0.deletingLastPathComponent() : nil
    }
    let repository = ancestors.first {
      FileManager.default.fileExists(atPath: $0.appending(path: ".git").path)
    }
    return repository ?? folder.deletingLastPathComponent().standardizedFileURL
  }

  /// The schemas that have an address or an anchor, by that.
  private(set) lazy var identified: [String: SpecNode] = {
    var (found, pending) = ([String: SpecNode](), [root])
    while let node = pending.popLast() {
      let anchors = ["$anchor", "$dynamicAnchor"].compactMap(node.ownText).map { "#" + $0 }
      let id = node.id.map { $0.hasPrefix("#") ? $0 : node.address(of: "") }
      for name in anchors + [id].compactMap(\.self) where found[name] == nil { found[name] = node }
      pending += node.ownChildren.reversed().filter { !["example", "examples"].contains($0.key) }
    }
    return found
  }()
}

extension SpecNode {
  fileprivate var id: String? { ownText("$id") ?? ownText("id") }

  /// A number is no address, and looking for one must follow no reference.
  fileprivate func ownText(_ key: String) -> String? {
    value[key]?.stringValue.flatMap { $0.isEmpty ? nil : $0 }
  }

  /// The nearest schema around it that has an address of its own.
  var resource: SpecNode { ancestry.first { $0.id?.hasPrefix("#") == false } ?? file.root }

  /// A reference made whole by the addresses around it, without its fragment.
  func address(of reference: String) -> String {
    let steps = ancestry.reversed().compactMap(\.id) + [reference]
    let whole = steps.reduce(URL(string: "spec://file/")) { base, step in
      let address = String(step.prefix { $0 != "#" })
      return address.isEmpty ? base : URL(string: address, relativeTo: base)?.absoluteURL
    }
    return whole?.absoluteString ?? reference
  }
}
