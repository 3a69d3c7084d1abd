/// The first distinct values of a field, with how often each came.
struct Tally {
  static let usualLimit = 32
  /// Ids are kept in greater numbers, because references are checked against them.
  static let identityLimit = 5000
  private static let longestValue = 80

  var limit: Int
  private(set) var values: [String] = []
  private(set) var counts: [String: Int] = [:]
  private(set) var isComplete = true

  init(limit: Int = usualLimit) { self.limit = limit }

  mutating func add(_ value: String, times: Int = 1) {
    guard isComplete else { return }
    if let index = counts.index(forKey: value) {
      counts.values[index] += times
    } else if values.count < limit, value.utf8.count <= Self.longestValue {
      values.append(value)
      counts[value] = times
    } else {
      isComplete = false
    }
  }

  mutating func merge(_ other: Tally) {
    if other.limit < Self.identityLimit { limit = max(limit, other.limit) }
    for value in other.values { add(value, times: other.counts[value] ?? 1) }
    isComplete = isComplete && other.isComplete
  }

  /// The value, if there was only ever one.
  var constant: String? { isComplete && values.count == 1 ? values[0] : nil }
}
