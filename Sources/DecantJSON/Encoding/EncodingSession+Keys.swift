import Foundation

/// The members of objects. Of a key that is written twice, the last value counts, in the first place.
extension EncodingSession {
  /// Up to this many members, searching beats hashing.
  private static var searchLimit: Int32 { 64 }

  /// Writes the key and lets `value` write after it.
  @inline(__always) func set(
    _ key: String, in node: Int, child: Int = -1, value: (inout Wire.Writer) -> Void
  ) {
    let start = writer.write(key: key)
    let keyEnd = writer.count
    value(&writer)
    hold(
      Member(
        start: start, end: writer.count, keyLength: Int32(keyEnd &- start), node: Int32(child)),
      in: node)
  }

  /// For a key that is known to be new, as a dictionary's are. A later one finds it by the index.
  func add(_ key: String, child: Int, to node: Int) {
    let start = writer.write(key: key)
    append(
      Member(
        start: start, end: writer.count, keyLength: Int32(writer.count - start), node: Int32(child)),
      to: node)
    nodes[node].lacksDigests = true
  }

  /// The text of a container's key, which a strategy may convert.
  @inline(__always) func name(of key: some CodingKey, in node: Int) -> String {
    convertsKeys ? converted(key, in: node) : key.stringValue
  }

  /// The node under a key, which is the one that is there if a model asks for it a second time.
  func nestedNode(for key: some CodingKey, in node: Int) -> Int {
    let name = name(of: key, in: node)
    let child = makeNode(under: node, key: key)
    let start = writer.write(key: name)
    var member = Member(
      start: start, end: writer.count, keyLength: Int32(writer.count - start), node: Int32(child))
    if let known = position(of: &member, in: node) {
      let old = members[known]
      guard old.node < 0 else { return Int(old.node) }
      (nodes[child].kind, nodes[child].first, nodes[child].last) = (
        .text, old.start + Int(old.keyLength), old.end
      )
    }
    hold(member, in: node)
    return child
  }

  func hold(_ member: Member, in node: Int) {
    var member = member
    if let known = position(of: &member, in: node) {
      member.next = members[known].next
      members[known] = member
      return
    }
    nodes[node].digests[Int(member.digest &>> 6) & 1] |= 1 &<< UInt64(member.digest & 63)
    append(member, to: node)
    if nodes[node].isIndexed {
      keyIndices[node, default: [:]][text(ofKey: member)] = nodes[node].last
    }
  }

  /// Finds the member that has the same key, and notes the key's digest.
  @inline(__always) private func position(of member: inout Member, in node: Int) -> Int? {
    let key = bytes(ofKey: member)
    member.digest = key.slice(from: 1, to: key.count &- 2).digest
    // Swift takes some different bytes for the same text, as Foundation's dictionary of keys does.
    guard !nodes[node].isIndexed, !nodes[node].lacksDigests, nodes[node].count < Self.searchLimit,
      key.isASCII
    else {
      return indexedPosition(of: member, in: node)
    }
    guard nodes[node].digests[Int(member.digest &>> 6) & 1] &>> UInt64(member.digest & 63) & 1 == 1
    else { return nil }
    var index = nodes[node].first
    while index >= 0 {
      if members[index].digest == member.digest, bytes(ofKey: members[index]).equals(key) {
        return index
      }
      index = Int(members[index].next)
    }
    return nil
  }

  @inline(never) private func indexedPosition(of member: Member, in node: Int) -> Int? {
    var index = nodes[node].isIndexed ? -1 : nodes[node].first
    while index >= 0 {
      keyIndices[node, default: [:]][text(ofKey: members[index])] = index
      index = Int(members[index].next)
    }
    nodes[node].isIndexed = true
    return keyIndices[node]?[text(ofKey: member)]
  }

  @inline(__always) private func bytes(ofKey member: Member) -> ByteRun {
    writer.output.run.slice(from: member.start, to: member.start &+ Int(member.keyLength))
  }

  /// With its quotes and escapes, which are the same for the same key.
  private func text(ofKey member: Member) -> String { bytes(ofKey: member).text }

  private func converted<Key: CodingKey>(_ key: Key, in node: Int) -> String {
    guard case .custom(let convert) = options.key else {
      return snakeCaseKeys.converted(key.stringValue)
    }
    return convert(codingPath(of: node) + [key]).stringValue
  }
}

/// What `convertToSnakeCase` makes of keys. Foundation is asked once for each, so the two agree on
/// every system.
struct SnakeCaseKeys {
  private struct Probe: Encodable {
    let key: String

    func encode(to encoder: any Encoder) throws {
      var container = encoder.container(keyedBy: PlainKey.self)
      try container.encodeNil(forKey: PlainKey(stringValue: key))
    }
  }

  private var known: [String: String] = [:]

  mutating func converted(_ key: String) -> String {
    // The same text in other bytes must come back in those.
    let isKept = key.withBytes(\.isASCII)
    if isKept, let converted = known[key] { return converted }
    let encoder = JSONEncoder()
    encoder.keyEncodingStrategy = .convertToSnakeCase
    let object = try? DecantDecoder().decode(JSONValue.self, from: encoder.encode(Probe(key: key)))
    let converted = object?.objectValue?.keys.first ?? key
    if isKept, known.count < 4096 { known[key] = converted }
    return converted
  }
}
