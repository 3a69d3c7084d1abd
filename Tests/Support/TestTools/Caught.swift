/// The error that `body` must throw. In Swift 6.0, `#require(throws:)` does not return it.
package func caught<Failure: Error>(_: Failure.Type, _ body: () throws -> Any) throws -> Failure {
  do {
    _ = try body()
  } catch let failure as Failure {
    return failure
  }
  throw NothingThrown<Failure>()
}

private struct NothingThrown<Expected>: Error {}
