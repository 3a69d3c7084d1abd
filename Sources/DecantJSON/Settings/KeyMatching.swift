/// How a property finds its key. More ways may be added.
public struct KeyMatching: Hashable, Sendable {
  private let ignoresSpelling: Bool

  /// The key must be spelled as the model spells it.
  public static let exact = KeyMatching(ignoresSpelling: false)
  /// Failing that, the one key that differs only in letter case, `_` or `-`: `threadCount` finds
  /// `thread_count`, `ThreadCount` or `threadcount`.
  public static let anySpelling = KeyMatching(ignoresSpelling: true)
}
