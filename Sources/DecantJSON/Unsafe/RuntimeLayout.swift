// What is read from the way the Swift runtime lays values out, which its stable ABI fixes.

/// An error is a pointer to a box, which rethrowing keeps. So this identifies a thrown error for as
/// long as somebody holds it.
func boxIdentity(of error: any Error) -> UInt { unsafeBitCast(Optional(error), to: UInt.self) }
