// References that hot paths copy for free, since nothing counts them.

/// An object that somebody else keeps alive.
///
/// Invariant: its owner outlives every use of it.
struct Uncounted<Object: AnyObject> {
  private let unmanaged: Unmanaged<Object>

  @_transparent init(_ object: Object) { unmanaged = .passUnretained(object) }

  @_transparent var object: Object { unmanaged.takeUnretainedValue() }

  /// Lends the object as the class that the caller knows it to be.
  @inline(__always) func lend<Known: AnyObject, Result>(
    uncheckedAs _: Known.Type, _ body: (Known) throws -> Result
  ) rethrows -> Result {
    try Unmanaged<Known>.fromOpaque(unmanaged.toOpaque())._withUnsafeGuaranteedRef(body)
  }
}

/// Owns values that refer to one another.
///
/// Invariant: it outlives every use of its handles, and one thread uses them at a time.
final class Arena<Value> {
  struct Handle: Hashable {
    fileprivate let pointer: UnsafeMutablePointer<Value>

    var value: Value {
      @_transparent unsafeAddress { UnsafePointer(pointer) }
      @_transparent nonmutating unsafeMutableAddress { pointer }
    }
  }

  @exclusivity(unchecked) private var handles: [Handle] = []

  deinit {
    for handle in handles { handle.pointer.deinitialize(count: 1).deallocate() }
  }

  var count: Int { handles.count }

  func add(_ value: Value) -> Handle {
    let handle = Handle(pointer: .allocate(capacity: 1))
    handle.pointer.initialize(to: value)
    handles.append(handle)
    return handle
  }
}
