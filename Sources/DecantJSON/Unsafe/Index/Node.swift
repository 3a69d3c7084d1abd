/// One value in the index of a document.
///
/// Invariant: it points into a tape, and is used only while the document of that tape lives.
struct Node: Equatable {
  enum Kind: UInt8 {
    case plainString, unicodeString, escapedString, json5String
    case number, null, `true`, `false`, array
    /// An object whose keys are all printable ASCII, so that their bytes can be compared.
    case object
    /// An object whose keys must be decoded before they are compared.
    case irregularObject
  }

  struct Storage: BitwiseCopyable {
    /// The offset of its first byte.
    var start: UInt32
    /// The number of children, or of bytes: for a string, those between the quotes.
    var size: UInt32
    /// The index of the first child.
    var first: UInt32
    /// For a member, the offset of its key's first byte, which is the quote if it has one.
    var keyStart: UInt32
    var keyLength: UInt16
    var keyDigest: UInt8
    var kind: Kind
  }

  let pointer: UnsafePointer<Storage>

  @_transparent var kind: Kind { pointer.pointee.kind }
  @_transparent var count: Int { Int(truncatingIfNeeded: pointer.pointee.size) }
  @_transparent var offset: Int { Int(truncatingIfNeeded: pointer.pointee.start) }
  @_transparent var keyOffset: Int { Int(truncatingIfNeeded: pointer.pointee.keyStart) }

  // In a debug build, a pattern is one comparison, and `==` is several calls.

  @_transparent var isNull: Bool { if case .null = kind { true } else { false } }
  @_transparent var isFalse: Bool { if case .false = kind { true } else { false } }
  @_transparent var isNumber: Bool { if case .number = kind { true } else { false } }
  @_transparent var isArray: Bool { if case .array = kind { true } else { false } }
  @_transparent var isIrregular: Bool { if case .irregularObject = kind { true } else { false } }
  @_transparent var isObject: Bool { if case .object = kind { true } else { isIrregular } }
  @_transparent var isString: Bool {
    switch kind {
    case .plainString, .unicodeString, .escapedString, .json5String: true
    default: false
    }
  }
}

/// Nodes that stand side by side: the children of a container, or one value alone.
struct Nodes: RandomAccessCollection {
  private let pointer: UnsafePointer<Node.Storage>
  let count: Int

  @inline(__always) init(unsafeFrom pointer: UnsafePointer<Node.Storage>, count: Int) {
    (self.pointer, self.count) = (pointer, count)
  }

  init(only node: Node) { self.init(unsafeFrom: node.pointer, count: 1) }

  var startIndex: Int { 0 }
  var endIndex: Int { count }

  subscript(index: Int) -> Node {
    @inline(__always) get {
      precondition(index >= 0 && index < count)
      return Node(pointer: pointer + index)
    }
  }

  func position(of node: Node) -> Int { node.pointer - pointer }
}
