// What is read from the way the Swift runtime lays values out, which its stable ABI fixes.

/// An error is a pointer to a box, which rethrowing keeps. So this identifies a thrown error for as
/// long as somebody holds it.
func boxIdentity(of error: any Error) -> UInt { unsafeBitCast(Optional(error), to: UInt.self) }

/// The byte that tells apart the values of a type that has no more, as a small enum does.
@_transparent func onlyByte<Value>(of value: Value) -> UInt8 {
  MemoryLayout<Value>.size == 1 ? unsafeBitCast(value, to: UInt8.self) : 0
}
