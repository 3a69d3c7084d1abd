extension Dictionary {
  /// Of the pairs that have one key, it takes the first.
  package init(keepingFirst pairs: some Sequence<(Key, Value)>) {
    self.init(pairs) { first, _ in first }
  }
}
