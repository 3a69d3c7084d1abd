/// Search looks through what is loaded. To ask the server as well, give `DataOrigin` a
/// `searching(for:)` of its own, in a file of your own.
protocol ServerSearch {
  /// Where the results for a query are, or nil if the server cannot search.
  func searching(for query: String) -> Self?
}

extension ServerSearch {
  func searching(for query: String) -> Self? { nil }
}
