extension Dictionary: Routed where Key: Decodable, Value: Decodable {
  static func makeRoute(in workspace: Workspace) -> AnyObject {
    guard Key.self == String.self else { return FunctionRoute { try decodeWithTypedKeys($0) } }
    return StringDictionaryRoute(value: workspace.route(for: Value.self))
  }

  /// The standard library reads an object for keys that are `Int` or `CodingKeyRepresentable`, and
  /// for all others a flat array of keys and values. For those, an object is a repair.
  private static func decodeWithTypedKeys(_ decoder: ValueDecoder) throws -> Self {
    let representable = Key.self as? any CodingKeyRepresentable.Type
    if representable == nil, !isIndexedList(decoder) {
      guard !decoder.node.isArray else {
        return try decoder.noticingErrors { try Self(from: decoder) }
      }
      let request = decoder.request(Self.self)
      guard request.isOpen else { throw request.mismatch(.array) }
      if decoder.node.isObject { request.record(.repaired, .converted(.dictionary)) }
    }
    guard let object = try decoder.entries(Key.self, Value.self) else { return [:] }
    if object.node.isObject { _ = try object.withNames() }
    let document = object.document
    var names: [Key: String] = [:]
    return try object.decodeEntries { member in
      let name = object.listKey(of: member) ?? document.name(of: member, in: object.node)
      let key: Key? =
        if let representable {
          representable.init(codingKey: PlainKey(name, intValue: Int(name))) as? Key
        } else {
          try? JSONValue.string(name).decode(Key.self)
        }
      // Two names that a repair makes one key are two entries, and one of them would vanish.
      if let key, representable != nil || names[key, default: name] == name {
        if representable == nil { names[key] = name }
        return key
      }
      let place = object.place.child(.entry, Key.self, in: document)
      let entry = ValueDecoder(document: document, node: member, place: place)
      let category: Fault.Category = Key.self == Int.self ? .wrongType : .corrupted
      throw entry.raise(
        entry.fault(
          key == nil ? .unusableKey(Wanted(.other, Key.self)) : .collidingKey, category: category))
    }
  }

  /// Whether an array can only be one of values under their indexes, since it starts with no key.
  private static func isIndexedList(_ decoder: ValueDecoder) -> Bool {
    guard Key.self is any BinaryInteger.Type, decoder.node.isArray, decoder.isOpen,
      let first = decoder.document.children(of: decoder.node).first
    else { return false }
    let text = ValueDecoder(document: decoder.document, node: first, place: decoder.place).token?
      .text
    return !first.isNumber && text.flatMap(Conversion.double) == nil
  }
}

/// A dictionary of strings, whose keys no key strategy touches.
private final class StringDictionaryRoute<Entry: Decodable>: Route<[String: Entry]> {
  private let value: Route<Entry>

  init(value: Route<Entry>) { self.value = value }

  override var isDirect: Bool { value.isDirect }

  override func read(_ reader: inout Wire.Reader) throws -> [String: Entry] {
    try reader.dictionary(value.read)
  }

  override func decode(_ decoder: ValueDecoder) throws -> [String: Entry] {
    guard let object = try decoder.entries(String.self, Entry.self) else { return [:] }
    return try object.decodeEntries { try object.listKey(of: $0) ?? object.checkedKey(of: $0) }
  }
}

private protocol KeepsWireKeys {}

extension ValueDecoder {
  /// The key of an element, if this is a list that stands for a dictionary.
  @inline(__always) fileprivate func listKey(of element: Node) -> String? {
    node.isArray ? String(document.children(of: node).position(of: element)) : nil
  }

  fileprivate func decodeEntries<Key: Hashable, Entry: Decodable>(
    key makeKey: (Node) throws -> Key
  ) throws -> [Key: Entry] {
    let journal = session.journal
    if document.anchor == nil { journal.markDictionary(at: offset) }
    let place = place.child(.entry, Entry.self, in: document)
    let members = document.children(of: node)
    var result = [Key: Entry](minimumCapacity: members.count)
    var index = 0
    var lost = 0
    var gaps = 0
    while index < members.count {
      let member = members[index]
      if member.isNull, node.isArray {
        (index, gaps) = (index + 1, gaps + 1)
        continue
      }
      if document.isWatched { session.watch.mark(.read, member, in: document) }
      let child = ValueDecoder(document: document, node: member, place: place)
      let eventCount = journal.events.count
      var knownKey: Key?
      do {
        let key = try makeKey(member)
        knownKey = key
        // Duplicates are rare, so it is cheaper to undo one than to look for one first.
        if let first = result.updateValue(try child.decodeValue(Entry.self), forKey: key) {
          result[key] = first
          skipDuplicate(member, eventCount: eventCount)
        }
      } catch  where knownKey.flatMap({ result[$0] }) != nil && !checksDuplicates(Key.self) {
        skipDuplicate(member, eventCount: eventCount)
      } catch {
        // A bad key comes from a place of its own, which is where it is dropped.
        let culprit = knownKey == nil ? session.trail.current?.origin ?? child : child
        if try culprit.shouldRetry(after: error, .droppedEntry, eventCount: eventCount) { continue }
        lost += 1
      }
      index += 1
    }
    try checkLosses(lost, of: members.count - gaps)
    return result
  }

  /// Foundation fails on a bad duplicate in a dictionary that it reads itself.
  private func checksDuplicates(_ keyType: Any.Type) -> Bool {
    keyType == String.self && document.readsDictionariesItself && !isOpen
  }

  private func skipDuplicate(_ member: Node, eventCount: Int) {
    session.trail.end()
    session.journal.rollBack(to: eventCount)
    document.noteDuplicate(member)
  }
}

extension Document {
  /// The key of an entry in a coding path, as Foundation gives it for that type of dictionary.
  func entryKey(of member: Node, in object: Node, of type: Any.Type) -> PlainKey {
    if object.isArray { return PlainKey(.index(children(of: object).position(of: member))) }
    let keepsWireKeys = type is any KeepsWireKeys.Type
    let name = keepsWireKeys ? wireKey(of: member).text : name(of: member, in: object)
    return PlainKey(name, intValue: keepsWireKeys && readsDictionariesItself ? nil : Int(name))
  }

  /// Whether Foundation would read a dictionary of strings without the standard library's help.
  fileprivate var readsDictionariesItself: Bool {
    convertsKeys || SystemFoundation.readsDictionariesItself
  }
}

extension Dictionary: KeepsWireKeys where Key == String {}
