/// The types of the bodies of failures, by a status such as `409`, `4XX` or `default`.
package struct Failures: Hashable, Sendable {
  package static let anyStatus = "default"

  package var types: [String: ValueType]

  package init(_ types: [String: ValueType] = [:]) { self.types = types }

  package var isEmpty: Bool { types.isEmpty }

  /// The most particular first.
  package var sorted: [(status: String, type: ValueType)] {
    types.sorted { $0.key < $1.key }.map { ($0.key, $0.value) }
  }

  /// The type that applies to a status or a range, which may be that of a wider one.
  package func type(for status: String) -> ValueType? {
    types[status] ?? types[status.prefix(1) + "XX"] ?? types[Self.anyStatus]
  }

  /// These, with others in place of those for the same statuses.
  package func overridden(by others: Failures) -> Failures {
    Failures(types.merging(others.types) { $1 })
  }

  package static func isStatus(_ text: String) -> Bool {
    guard text.utf8.count == 3, let first = text.first, "12345".contains(first) else {
      return text == anyStatus
    }
    return text.hasSuffix("XX") || Int(text) != nil
  }

  var wires: [WireType] { sorted.map { WireType($0.type) } }

  mutating func updateWires(_ change: (WireType) -> WireType) {
    types = types.mapValues { change(WireType($0)).type }
  }
}

extension API {
  /// What an endpoint's failures are unless it has its own, with ``error`` for any other status.
  package var usualFailures: Failures {
    Failures(error.map { [Failures.anyStatus: $0.unwrapped] } ?? [:]).overridden(by: failures)
  }
}
