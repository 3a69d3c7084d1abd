import Foundation

/// Appends to an array of a known capacity, without the checks for growth and sharing that make
/// `append` slow in generic code.
///
/// Invariant: the first `count` elements of the buffer are set.
struct ArrayFiller<Element>: ~Copyable {
  fileprivate let buffer: UnsafeMutableBufferPointer<Element>
  fileprivate(set) var count = 0

  /// The element is made in place, so it is never moved.
  @inline(__always) mutating func append(_ element: @autoclosure () throws -> Element) rethrows {
    precondition(count < buffer.count)
    (buffer.baseAddress.unsafelyUnwrapped + count).initialize(to: try element())
    count &+= 1
  }
}

extension Array {
  @inline(__always) init(capacity: Int, filling fill: (inout ArrayFiller<Element>) throws -> Void)
    rethrows
  {
    try self.init(unsafeUninitializedCapacity: capacity) { buffer, count in
      var filler = ArrayFiller(buffer: buffer)
      defer { count = filler.count }
      try fill(&filler)
    }
  }

  /// Makes the elements on all cores. Each call sets only its own slot.
  init(count: Int, inParallel make: @Sendable (Int) -> Element) {
    self.init(unsafeUninitializedCapacity: count) { buffer, initializedCount in
      nonisolated(unsafe) let slots = buffer
      DispatchQueue.concurrentPerform(iterations: count) {
        slots.initializeElement(at: $0, to: make($0))
      }
      initializedCount = count
    }
  }

  /// Moves the elements of all parts on all cores, since copying would retain and release all that
  /// they hold. Each part has a range of its own to move to.
  init(emptying parts: inout [[Element]]) where Element: Sendable {
    let starts = parts.reduce(into: [0]) { $0.append($0[$0.count - 1] + $1.count) }
    let total = starts[parts.count]
    self.init(unsafeUninitializedCapacity: total) { buffer, count in
      nonisolated(unsafe) let joined = buffer
      parts.withUnsafeMutableBufferPointer { parts in
        nonisolated(unsafe) let slots = parts
        DispatchQueue.concurrentPerform(iterations: slots.count) { index in
          for position in (starts[index]..<starts[index + 1]).reversed() {
            joined.initializeElement(at: position, to: slots[index].removeLast())
          }
        }
      }
      count = total
    }
  }
}
