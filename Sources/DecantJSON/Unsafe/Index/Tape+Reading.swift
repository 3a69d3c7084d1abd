// Reading the bytes that nodes stand for.
//
// Invariant: a node is given only to its own tape, so its offsets lie within the bytes.

extension Tape {
  /// The spelling of a number, or what stands between the quotes of a string.
  @inline(__always) func content(of node: Node) -> ByteRun {
    let first = bytes.startPointer + node.offset + (node.isString ? 1 : 0)
    return ByteRun(unsafeFrom: first, to: first + (node.isString || node.isNumber ? node.count : 0))
  }

  /// The bytes of a member's key, which are its text if its object is not irregular.
  @inline(__always) func plainKey(of member: Node, in object: Node) -> ByteRun? {
    guard case .object = object.kind else { return nil }
    let first = bytes.startPointer + member.keyOffset + 1
    return ByteRun(unsafeFrom: first, to: first + Int(member.pointer.pointee.keyLength))
  }

  // Each of these is nil unless the node holds such a value in its everyday form. They may look past
  // the value's end, which lets them load whole words.

  @inline(__always) func plainText(of node: Node) -> String? {
    guard case .plainString = node.kind else { return nil }
    let first = bytes.startPointer + node.offset + 1
    return String(
      unsafeASCII: ByteRun(unsafeFrom: first, to: first + node.count),
      readableUpTo: bytes.endPointer)
  }

  @inline(__always) func plainInt64(of node: Node) -> Int64? {
    guard node.isNumber,
      let (value, _) = parseInt64(bytes.startPointer + node.offset, bytes.endPointer)
    else { return nil }
    return value
  }

  @inline(__always) func plainDouble(of node: Node) -> Double? {
    guard node.isNumber,
      let (value, _) = parseDouble(bytes.startPointer + node.offset, bytes.endPointer, powers)
    else { return nil }
    return value
  }
}

/// The members of an object whose key has a certain digest.
struct Candidates {
  private let tape: Tape
  private let digest: UInt8
  private let end: Bytes
  private var position: Bytes

  @inline(__always) init(in object: Node, of tape: Tape, digest: UInt8) {
    precondition(object.isObject)
    (self.tape, self.digest) = (tape, digest)
    position = Bytes(tape.digests) + Int(truncatingIfNeeded: object.pointer.pointee.first)
    end = position + object.count
  }

  @inline(__always) mutating func next() -> Node? {
    let hit = findPadded(digest, position, end)
    guard hit != end else { return nil }
    position = hit + 1
    return Node(pointer: tape.nodes + (hit - Bytes(tape.digests)))
  }
}
