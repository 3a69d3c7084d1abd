extension Dictionary: Routed where Key: Decodable, Value: Decodable {
  static func makeRoute(in workspace: Workspace) -> AnyObject {
    guard Key.self == String.self else { return FunctionRoute { try decodeWithTypedKeys($0) } }
    return StringDictionaryRoute(value: workspace.route(for: Value.self))
  }

  /// The standard library reads an object for keys that are `Int` or `CodingKeyRepresentable`, and
  /// for all others a flat array of keys and values. For those, an object is a repair.
  private static func decodeWithTypedKeys(_ decoder: ValueDecoder) throws -> Self {
    let representable = Key.self as? any CodingKeyRepresentable.Type
    if representable == nil {
      let request = decoder.request(Self.self)
      guard !decoder.node.isArray else {
        return try decoder.noticingErrors { try Self(from: decoder) }
      }
      guard request.isOpen, !decoder.node.isNull else {
        throw request.mismatch(.array)
      }
      if decoder.node.isObject { request.record(.repaired, .converted(.dictionary)) }
    }
    guard let object = try decoder.object(as: .dictionary)?.keyed() else { return [:] }
    let document = object.document
    var names: [Key: String] = [:]
    return try object.decodeEntries { member in
      let name = document.name(of: member, in: object.node)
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
    guard let object = try decoder.object(as: .dictionary) else { return [:] }
    return try object.decodeEntries(key: object.checkedKey)
  }
}

private protocol KeepsWireKeys {}

extension ValueDecoder {
  fileprivate func decodeEntries<Key: Hashable, Entry: Decodable>(
    key makeKey: (Node) throws -> Key
  ) throws -> [Key: Entry] {
    let journal = session.journal
    if document.anchor == nil { journal.markDictionary(at: offset) }
    let place = place.child(.entry, Entry.self, in: document)
    let members = document.children(of: node)
    var result = [Key: Entry](minimumCapacity: members.count)
    var (index, lost) = (0, 0)
    while index < members.count {
      let member = members[index]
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
    try checkLosses(lost, of: members.count)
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
