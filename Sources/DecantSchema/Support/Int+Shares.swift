extension Int {
  /// Nine in ten: a rule's evidence may have the odd stray, as real data does.
  package func isNearlyAll(of total: Int) -> Bool { self * 10 >= total * 9 }
}
