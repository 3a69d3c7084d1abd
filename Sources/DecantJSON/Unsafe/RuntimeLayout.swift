// What is read from the way the Swift runtime lays values out, which its stable ABI fixes.

/// An error is a pointer to a box, which rethrowing keeps. So this identifies a thrown error for as
/// long as somebody holds it.
func boxIdentity(of error: any Error) -> UInt { unsafeBitCast(Optional(error), to: UInt.self) }

/// The cases of a small enum that does not declare `CaseIterable`, or none for any other type.
///
/// This rests on the layout that the stable ABI gives enums: the cases of one without payloads are
/// the bytes from 0 up, and its `Optional` takes the first unused byte for nil. A type that packs
/// anything into spare bits has the top bit set in that nil, and is left alone.
func casesByLayout<Value>(of _: Value.Type) -> [Value] {
  guard MemoryLayout<Value?>.size == 1 else { return [] }
  if MemoryLayout<Value>.size == 0 { return [unsafeBitCast((), to: Value.self)] }
  let count = withUnsafeBytes(of: Value?.none) { $0[0] }
  return count < 128 ? (0..<count).map { unsafeBitCast($0, to: Value.self) } : []
}
