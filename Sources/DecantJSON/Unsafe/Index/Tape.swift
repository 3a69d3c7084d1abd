import Foundation

/// The index of a document: a node for each value, with the children of a container side by side.
///
/// ```
/// {"a": [1, 2], "b": 3}      0: 1    1: 2    2: a, first 0    3: b    4: root, first 2
/// ```
///
/// So an array knows its length, and a key is found by searching a few adjacent `digests`, in any
/// order of keys and with the first of duplicates winning.
///
/// Invariant: `nodes` holds `count` nodes and the root is the last. `digests` has a byte for each,
/// set for members of objects, and sixteen more. Whoever holds the tape frees it, once.
struct Tape {
  let nodes: UnsafeMutablePointer<Node.Storage>
  let digests: UnsafeMutablePointer<UInt8>
  let count: Int
  let depth: Int
  /// They may be replaced by a copy.
  var bytes: ByteRun
  let powers = PowersOfFive.shared

  /// `walk` gives the builder one whole value of these bytes, which number less than 2³².
  @inline(__always) init(of bytes: ByteRun, _ walk: (inout TapeBuilder) throws -> Void) throws {
    self.bytes = bytes
    var builder = TapeBuilder(bytes: bytes.startPointer, size: bytes.count)
    defer { Foundation.free(builder.pending.base) }
    do {
      try walk(&builder)
    } catch {
      Foundation.free(builder.finished.base)
      Foundation.free(builder.digests)
      throw error
    }
    builder.finish(from: 0)
    nodes = builder.finished.base
    digests = builder.digests
    count = builder.finished.count
    depth = builder.greatestDepth
  }

  @inline(__always) func index(of node: Node) -> Int { node.pointer - UnsafePointer(nodes) }

  @inline(__always) func node(at index: Int) -> Node {
    precondition(index >= 0 && index < count)
    return Node(pointer: nodes + index)
  }

  /// The children of a container. Any other value has none.
  @inline(__always) func children(of node: Node) -> Nodes {
    guard node.isArray || node.isObject else { return Nodes(unsafeFrom: node.pointer, count: 0) }
    let first = Int(truncatingIfNeeded: node.pointer.pointee.first)
    return Nodes(unsafeFrom: nodes + first, count: node.count)
  }

  /// Replaces the digest of a member's key, for an object that is not searched by bytes.
  @inline(__always) func setDigest(_ digest: UInt8, of member: Node) {
    digests[index(of: member)] = digest
  }

  func free() {
    Foundation.free(nodes)
    Foundation.free(digests)
  }
}

/// Memory that grows with `realloc`, which moves large blocks without copying them.
private struct NodeBuffer {
  var base: UnsafeMutablePointer<Node.Storage>
  var capacity: Int
  var count = 0

  init(capacity: Int) { (base, self.capacity) = (resized(nil, count: capacity), capacity) }
}

@inline(never) private func resized<Element>(_ memory: UnsafeMutablePointer<Element>?, count: Int)
  -> UnsafeMutablePointer<Element>
{
  guard let memory = realloc(memory, count * MemoryLayout<Element>.stride) else {
    fatalError("Out of memory")
  }
  return memory.bindMemory(to: Element.self, capacity: count)
}

struct TapeBuilder: Visitor {
  let bytes: Bytes
  /// The open containers and their children so far. An open one's `first` links to its parent.
  fileprivate var pending = NodeBuffer(capacity: 256)
  fileprivate var finished: NodeBuffer
  var digests: UnsafeMutablePointer<UInt8>
  var innermost = 0
  var depth = 0
  var greatestDepth = 0

  init(bytes: Bytes, size: Int) {
    self.bytes = bytes
    finished = NodeBuffer(capacity: size / 24 + 16)
    digests = resized(nil, count: finished.capacity + 16)
  }

  /// Fills in the next node, whose key is already there. There is always room for one more.
  @_transparent private mutating func append(_ kind: Node.Kind, at start: Mark, size: Int) {
    let node = pending.base + pending.count
    node.pointee.start = UInt32(truncatingIfNeeded: start.pointer - bytes)
    node.pointee.size = UInt32(truncatingIfNeeded: size)
    node.pointee.kind = kind
    pending.count &+= 1
    if pending.count == pending.capacity {
      pending.capacity &+= pending.capacity / 2
      pending.base = resized(pending.base, count: pending.capacity)
    }
  }

  @inline(__always) mutating func finish(from first: Int) {
    let count = pending.count &- first
    if finished.count &+ count > finished.capacity {
      finished.capacity = finished.count &+ count &+ finished.capacity / 2
      finished.base = resized(finished.base, count: finished.capacity)
      digests = resized(digests, count: finished.capacity + 16)
    }
    var source = pending.base + first
    var target = finished.base + finished.count
    var digest = digests + finished.count
    while source != pending.base + pending.count {
      target.pointee = source.pointee
      digest.pointee = source.pointee.keyDigest
      source += 1
      target += 1
      digest += 1
    }
    finished.count &+= count
    pending.count = first
  }

  @inline(__always) mutating func open(at start: Mark, isObject: Bool) {
    pending.base[pending.count].first = UInt32(truncatingIfNeeded: innermost)
    innermost = pending.count
    append(isObject ? .object : .array, at: start, size: 0)
    depth &+= 1
    if depth > greatestDepth { greatestDepth = depth }
  }

  @inline(__always) mutating func close() {
    let index = innermost
    let container = pending.base + innermost
    innermost = Int(truncatingIfNeeded: container.pointee.first)
    container.pointee.first = UInt32(truncatingIfNeeded: finished.count)
    container.pointee.size = UInt32(truncatingIfNeeded: pending.count &- index &- 1)
    finish(from: index &+ 1)
    depth &-= 1
  }

  @inline(__always) mutating func key(_ span: TextSpan, at start: Mark) {
    let node = pending.base + pending.count
    node.pointee.keyStart = UInt32(truncatingIfNeeded: start.pointer - bytes)
    node.pointee.keyLength = UInt16(truncatingIfNeeded: span.bytes.count)
    node.pointee.keyDigest = keyDigest(span.bytes.startPointer, count: span.bytes.count)
    if !span.isPlain || span.bytes.count > 0xFFFF {
      pending.base[innermost].kind = .irregularObject
    }
  }

  @inline(__always) mutating func string(_ span: TextSpan, at start: Mark) {
    let kind: Node.Kind =
      switch span.form {
      case .plain: .plainString
      case .unicode: .unicodeString
      case .escaped: .escapedString
      case .json5: .json5String
      }
    append(kind, at: start, size: span.bytes.count)
  }

  @inline(__always) mutating func number(_ spelling: ByteRun, at start: Mark) {
    append(.number, at: start, size: spelling.count)
  }

  @inline(__always) mutating func literal(_ value: Bool?, at start: Mark) {
    guard let value else { return append(.null, at: start, size: 0) }
    append(value ? .true : .false, at: start, size: 0)
  }
}
