/// A document and its index, shared by every decoder and container that reads it.
///
/// Its bytes must be valid for as long as the document lives. It borrows the caller's
/// bytes, so whoever made it calls `keepBytes()` if a container outlives the call.
final class Document {
  let session: DropInSession
  @exclusivity(unchecked) private(set) var tape: Tape
  /// For JSON inside a string, that string's offset in the outermost document.
  let anchor: Int?
  /// The coding path of the value that decoding starts at.
  var basePath: [any CodingKey]
  let convertsKeys: Bool
  let isReporting: Bool
  let allowsJSON5: Bool
  let matchesAnySpelling: Bool
  /// The decoded keys of the objects that needed them, by node. 0 is "not yet".
  @exclusivity(unchecked) var nameIDs: [UInt32] = []
  /// For large objects, by node: where each name first stands.
  var memberIndices: [Int: [UInt32: Int]] = [:]

  /// For objects that are read as lists, by node: their members in the order of their indexes.
  var listOrders: [Int: [Node]] = [:]

  var hasDamagedKeys = false
  /// Whether reading must take the slower way that tells the session's `Watch`.
  @exclusivity(unchecked) var isWatched: Bool
  /// For JSON inside a string, that string.
  private(set) var host: ValueDecoder?

  private var ownedBytes: OwnedBytes?
  private var parents: [UInt32] = []

  init(
    _ bytes: ByteRun, session: DropInSession, anchor: Int? = nil,
    basePath: [any CodingKey] = []
  ) throws {
    let journal = session.journal
    tape = try Tape(Lexer(bytes, journal: journal, anchor: anchor))
    (self.anchor, self.basePath) = (anchor, basePath)
    self.session = session
    isWatched = session.watch.isNeeded
    if case .useDefaultKeys = session.strategies.key {
      convertsKeys = false
    } else {
      convertsKeys = true
    }
    isReporting = journal.isReporting
    allowsJSON5 = journal.settings.allowsJSON5
    matchesAnySpelling = journal.settings.keyMatching == .anySpelling
  }

  /// A document of its own for JSON inside a string, or for the null that stands for a missing key.
  convenience init(_ bytes: OwnedBytes, at outer: ValueDecoder, basePath: [any CodingKey]) throws {
    try self.init(
      bytes.run, session: outer.document.session, anchor: outer.offset,
      basePath: basePath)
    (ownedBytes, host) = (bytes, outer)
  }

  deinit { tape.free() }

  func keepBytes() {
    let copy = OwnedBytes(copying: tape.bytes)
    (ownedBytes, tape.bytes) = (copy, copy.run)
  }

  var root: Node { tape.node(at: tape.count - 1) }

  @inline(__always) func children(of node: Node) -> Nodes { tape.children(of: node) }

  func lexer(at offset: Int) -> Lexer {
    Lexer(tape.bytes, at: offset, journal: session.journal, anchor: anchor)
  }

  /// A member's key as it was sent.
  func wireKey(of member: Node) -> (text: String, damage: TextDamage?) {
    var lexer = lexer(at: member.keyOffset)
    let span = try? lexer.scanKey()
    return span?.decoded(json5: session.journal.settings.allowsJSON5) ?? ("", nil)
  }

  /// The container that holds a node. Only coding paths need this, so it is worked out on demand.
  func parent(of node: Node) -> Node {
    if parents.isEmpty {
      parents = Array(repeating: 0, count: tape.count)
      for index in 0..<tape.count {
        for child in children(of: tape.node(at: index)) {
          parents[tape.index(of: child)] = UInt32(index)
        }
      }
    }
    return tape.node(at: Int(parents[tape.index(of: node)]))
  }

  /// The value at a path of wire keys.
  func node(at path: JSONPath) throws -> Node {
    try path.components.reduce(root) { node, component in
      let category: Fault.Category = node.isNull ? .null : .wrongType
      let children = children(of: node)
      switch component {
      case .key(let key):
        guard node.isObject else {
          throw Fault(.mismatch(.object), offset: node.offset, category: category)
        }
        if let member = children.first(where: { wireKey(of: $0).text == key }) { return member }
        let keys = children.prefix(Spelling.candidateLimit).map { wireKey(of: $0).text }
        throw Fault(
          .missingKey(key, nearest: Spelling.nearest(to: key, in: keys)), offset: node.offset)
      case .index(let index):
        guard node.isArray else {
          throw Fault(.mismatch(.array), offset: node.offset, category: category)
        }
        guard index < children.count else { throw Fault(.tooFewElements, offset: node.offset) }
        return children[index]
      }
    }
  }
}

extension Tape {
  fileprivate init(_ lexer: Lexer) throws {
    guard UInt32(exactly: lexer.bytes.count) != nil else { throw lexer.fault(.tooLarge) }
    try self.init(of: lexer.bytes) { builder in
      // A local copy lets the position stay in a register.
      var walker = lexer
      try walker.walk(&builder, depth: 0)
      try walker.expectEnd()
    }
  }
}
