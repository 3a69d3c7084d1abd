import Foundation

/// One call to an encoder.
///
/// A model may come back to a container that it has left, or write a key twice, so the document
/// cannot simply be streamed. Keys and values go into one buffer as they come, already as JSON, and
/// small nodes say how those pieces nest. At the end the pieces are copied out in order.
final class EncodingSession {
  /// A value that has an encoder of its own.
  struct Node: BitwiseCopyable {
    enum Kind: BitwiseCopyable {
      /// Nothing has been encoded, which comes out as `{}`.
      case blank
      /// `first..<last` are bytes of the buffer.
      case text
      /// `first` and `last` are members, or -1.
      case object, array
    }

    var kind = Kind.blank
    /// Whether `keyIndices` has its keys, since they are too many to search or are not ASCII.
    var isIndexed = false
    var lacksDigests = false
    var depth: Int16
    var parent: Int32
    /// How its parent holds it: a position in an array, or for a key `~position` in `keys`.
    var step: Int32
    var count: Int32 = 0
    var first = -1
    var last = -1
    /// A bit for each digest of its keys, which shows most new keys to be new.
    var digests = SIMD2<UInt64>()
  }

  /// Its bytes are its key, if it has one, and then its value, unless that is a node.
  struct Member: BitwiseCopyable {
    var start: Int
    var end: Int
    var keyLength: Int32
    var node: Int32 = -1
    var next: Int32 = -1
    var digest: UInt8 = 0
  }

  private final class Pool: @unchecked Sendable {
    static let shared = Pool()
    private let lock = NSLock()
    @exclusivity(unchecked) private var idle: [EncodingSession] = []

    func take() -> EncodingSession? { lock.withLock { idle.popLast() } }
    func put(_ session: EncodingSession) {
      lock.withLock { if idle.count < 2 { idle.append(session) } }
    }
  }

  /// The bytes that a buffer may keep from one call to the next.
  static var keptCapacity: Int { 1 << 20 }

  @exclusivity(unchecked) var writer = Wire.Writer()
  @exclusivity(unchecked) var assembled = OutputBuffer()
  @exclusivity(unchecked) var nodes = Stack<Node>()
  @exclusivity(unchecked) var members = Stack<Member>()
  @exclusivity(unchecked) var keys: [any CodingKey] = []
  /// By node, the member of each key.
  @exclusivity(unchecked) var keyIndices: [Int: [String: Int]] = [:]
  @exclusivity(unchecked) var routes = EncodingRoutes()
  @exclusivity(unchecked) var snakeCaseKeys = SnakeCaseKeys()
  @exclusivity(unchecked) private(set) var options = EncodingOptions()
  @exclusivity(unchecked) private(set) var convertsKeys = false
  /// A use of a container that cannot throw by itself, and that `JSONEncoder` would trap on.
  var misuse: EncodingError?

  static func data<Value>(
    for value: Value, _ options: EncodingOptions, encode: (ValueEncoder) throws -> Void
  ) throws -> Data {
    var session = Pool.shared.take() ?? EncodingSession()
    defer {
      // A model may have kept one of its encoders.
      if isKnownUniquelyReferenced(&session), session.reset() { Pool.shared.put(session) }
    }
    session.begin(options)
    try options.zone.imposing { try encode(ValueEncoder(session: session, node: 0)) }
    if let misuse = session.misuse { throw misuse }
    guard session.nodes[0].kind != .blank || options.elementIndex != nil else {
      throw EncodingError.invalidValue(
        value,
        .init(
          codingPath: [], debugDescription: "Top-level \(Value.self) did not encode any values."))
    }
    return session.finish()
  }

  private func begin(_ options: EncodingOptions) {
    self.options = options
    if case .useDefaultKeys = options.key { convertsKeys = false } else { convertsKeys = true }
    writer.escaping = options.formatting.contains(.withoutEscapingSlashes) ? .minimal : .slashes
    _ = nodes.push(Node(depth: options.elementIndex == nil ? 0 : 1, parent: -1, step: 0))
  }

  /// Returns whether it is small enough to keep.
  private func reset() -> Bool {
    writer.output.truncate(to: 0)
    nodes.removeAll()
    members.removeAll()
    keys.removeAll(keepingCapacity: true)
    keyIndices = [:]
    options = EncodingOptions()
    misuse = nil
    return writer.output.capacity <= Self.keptCapacity
      && members.capacity + nodes.capacity <= 1 << 16
  }

  /// A node that its parent does not hold until its value has been encoded without an error.
  @inline(__always) func makeNode(under parent: Int, step: Int32) -> Int {
    nodes.push(
      Node(depth: min(nodes[parent].depth, .max - 1) &+ 1, parent: Int32(parent), step: step))
  }

  @inline(__always) func makeNode(under parent: Int, key: some CodingKey) -> Int {
    keys.append(key)
    return makeNode(under: parent, step: ~Int32(keys.count &- 1))
  }

  @inline(__always) func append(_ member: Member, to node: Int) {
    let index = members.push(member)
    let last = nodes[node].last
    if last < 0 { nodes[node].first = index } else { members[last].next = Int32(index) }
    nodes[node].last = index
    nodes[node].count += 1
  }

  func codingPath(of node: Int) -> [any CodingKey] {
    var (path, node) = ([any CodingKey](), nodes[node])
    while node.parent >= 0 {
      path.append(node.step < 0 ? keys[Int(~node.step)] : PlainKey(.index(Int(node.step))))
      node = nodes[Int(node.parent)]
    }
    return (options.elementIndex.map { [PlainKey(.index($0))] } ?? []) + path.reversed()
  }

  /// The node as a container. If it has become something else, the call fails in the end, and what
  /// is encoded meanwhile goes nowhere.
  @inline(__always) func open(_ node: Int, as kind: Node.Kind) -> Int {
    guard nodes[node].kind == .blank else { return reopen(node, as: kind) }
    if nodes[node].depth >= Wire.Writer.depthLimit - 1 { misuse = misuse ?? Self.tooDeep }
    nodes[node].kind = kind
    return node
  }

  @inline(never) private func reopen(_ node: Int, as kind: Node.Kind) -> Int {
    if nodes[node].kind == .text { split(node) }
    guard nodes[node].kind != kind else { return node }
    refuse(at: node, "A container was asked for where another kind of value had been encoded.")
    var spare = nodes[node]
    spare.kind = kind
    spare.first = -1
    spare.last = -1
    spare.count = 0
    spare.isIndexed = false
    return nodes.push(spare)
  }

  func refuse(at node: Int, _ message: String) {
    misuse =
      misuse
      ?? .invalidValue((), .init(codingPath: codingPath(of: node), debugDescription: message))
  }

  static var tooDeep: EncodingError {
    .invalidValue(
      (),
      .init(
        codingPath: [], debugDescription: "The value has too many nested arrays or dictionaries."))
  }
}
