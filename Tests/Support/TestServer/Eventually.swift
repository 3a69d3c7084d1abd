/// What a wait has waited for in vain.
public struct NeverHappened: Error {
  let place: String
}

/// Waits for something that other threads bring about.
public func eventually(
  isolation: isolated (any Actor)? = #isolation, file: String = #fileID, line: Int = #line,
  _ condition: () -> Bool
) async throws {
  for _ in 0..<12_000 {
    if condition() { return }
    try await Task.sleep(for: .milliseconds(5))
  }
  throw NeverHappened(place: "\(file):\(line)")
}
