/// How far the loading of a ``Resource`` has come.
public enum ResourceState: Hashable, Sendable {
  /// Nothing has been asked for yet.
  case idle
  /// A load is under way, and there is no value to show meanwhile.
  case loading
  /// The last load succeeded.
  case loaded
  /// A load is under way, and the earlier value is still there.
  case refreshing
  /// The last load failed. If it was a refresh, the earlier value is still there.
  case failed
}
