/// A list of plain values that grows, without the checks for sharing that an array in a class has.
///
/// Invariant: the first `count` values are set.
struct Stack<Element: BitwiseCopyable>: ~Copyable {
  private var storage = UnsafeMutablePointer<Element>.allocate(capacity: 16)
  private(set) var capacity = 16
  private(set) var count = 0

  deinit { storage.deallocate() }

  subscript(index: Int) -> Element {
    @_transparent unsafeAddress {
      precondition(UInt(bitPattern: index) < UInt(bitPattern: count))
      return UnsafePointer(storage + index)
    }
    @_transparent nonmutating unsafeMutableAddress {
      precondition(UInt(bitPattern: index) < UInt(bitPattern: count))
      return storage + index
    }
  }

  /// Returns the index of the new element.
  @inline(__always) mutating func push(_ element: Element) -> Int {
    if count == capacity { grow() }
    (storage + count).initialize(to: element)
    count &+= 1
    return count &- 1
  }

  mutating func removeAll() { count = 0 }

  @inline(never) private mutating func grow() {
    let larger = UnsafeMutablePointer<Element>.allocate(capacity: capacity * 2)
    larger.moveInitialize(from: storage, count: count)
    storage.deallocate()
    (storage, capacity) = (larger, capacity * 2)
  }
}
