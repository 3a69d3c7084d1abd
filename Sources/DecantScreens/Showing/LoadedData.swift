import DecantDisplay
import DecantJSON
import DecantSchema
import Foundation

/// Every record of the clean data, and what finds the things that they refer to. An app has a
/// generated class of this name, which holds its models instead.
package final class LoadedData: Sendable {
  /// Where a record is in its collection.
  struct Place {
    var offset = 0
    var key: String?

    /// What `{#}` gives.
    var text: String { key ?? String(offset + 1) }
  }

  struct Entry {
    /// For a case of a tagged enum, that of its struct.
    let typeName: String
    let value: JSONValue
    let parent: Int?
    /// From the parent: a property, then the keys and positions in its collections.
    let steps: [String]
    var place: Place
    /// The entries of the records that it holds, by property.
    var held: [String: Range<Int>] = [:]
  }

  let outline: Outline
  let media: MediaFolder
  /// The root first, and each record after the one that holds it.
  let entries: [Entry]
  private let mainEntries: [Int]
  /// By the address of a collection, then by id.
  let indexes: [String: [String: Int]]

  /// - Parameter assets: The paths of the pictures and sounds, which get URLs in `folder`.
  package init(_ data: ScreenData, outline: Outline, assets: [String], in folder: URL) {
    var entries = Self.entries(in: data.root, outline: outline)
    func follow(_ names: [String]) -> [Int] {
      names.reduce([0]) { owners, name in owners.flatMap { entries[$0].held[name] ?? 0..<0 } }
    }
    mainEntries = follow(outline.mainType == nil ? [] : outline.main?.steps.map(\.name) ?? [])
    // The first screen joins the lists of several responses, so it counts on through them.
    for (offset, index) in mainEntries.enumerated() { entries[index].place.offset = offset }
    let targets = Set(outline.records.values.flatMap(\.properties).compactMap(\.references))
    indexes = targets.reduce(into: [:]) { indexes, address in
      let pairs = follow(address.split(separator: ".").map(String.init)).map {
        (entries[$0].place.key ?? entries[$0].value["id"]?.idText ?? "", $0)
      }
      indexes[address] = Dictionary(keepingFirst: pairs)
    }
    (self.outline, self.entries) = (outline, entries)
    media = MediaFolder(assets.map(Assets.fileName), in: folder)
  }

  /// Every record, at its ``ShownRecord/index``.
  package var all: some Collection<ShownRecord> {
    entries.indices.lazy.map { ShownRecord(index: $0, data: self) }
  }

  /// The records of the first screen.
  package var records: [ShownRecord] { mainEntries.map { ShownRecord(index: $0, data: self) } }

  /// Goes breadth first, which needs no recursion and keeps the records of a property together.
  private static func entries(in root: JSONValue, outline: Outline) -> [Entry] {
    var entries = [Entry(typeName: "", value: root, parent: nil, steps: [], place: Place())]
    var parent = 0
    while parent < entries.count {
      for property in (outline.records[entries[parent].typeName] ?? outline.root).properties {
        guard let type = property.type.leafName.flatMap({ outline.records[$0] }),
          let value = entries[parent].value[property.name]
        else { continue }
        let start = entries.count
        value.forEachLeaf(of: property.type, steps: [property.name]) { leaf, steps, key in
          let tag = type.tag.flatMap { leaf[$0]?.stringValue }
          let name = type.variants.first { $0.value == tag }?.typeName ?? type.name
          let place = Place(offset: entries.count - start, key: key)
          entries.append(
            Entry(typeName: name, value: leaf, parent: parent, steps: steps, place: place))
        }
        entries[parent].held[property.name] = start..<entries.count
      }
      parent += 1
    }
    return entries
  }
}

extension JSONValue {
  /// A number finds a dictionary's record under its digits, so all ids are compared as text.
  var idText: String { stringValue ?? description }

  /// Visits what is inside all the collections of a type, with the way to it and its own key.
  fileprivate func forEachLeaf(
    of type: ValueType, steps: [String], key: String? = nil,
    _ visit: (JSONValue, [String], String?) -> Void
  ) {
    guard let element = type.element else { return isNull ? () : visit(self, steps, key) }
    for (offset, item) in (arrayValue ?? []).enumerated() {
      item.forEachLeaf(of: element, steps: steps + [String(offset)], visit)
    }
    for (key, item) in objectValue ?? [:] {
      item.forEachLeaf(of: element, steps: steps + [key], key: key, visit)
    }
  }
}
