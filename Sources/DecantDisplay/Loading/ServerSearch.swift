/// Search looks through what is loaded. To ask the server as well, give an app's `DataOrigin` a
/// `searching(for:)` of its own, which then takes the place of this one.
public protocol ServerSearch {}

extension ServerSearch {
  /// Where the results for a query are, or nil if the server cannot search.
  public func searching(for query: String) -> Self? { nil }
}
