import Foundation

/// A record with its key in a dictionary, or its position from 1, for a plan that shows `{#}`.
public struct Keyed<Value>: Identifiable {
  public let key: String
  public let value: Value

  public var id: String { key }

  /// A record that is in no collection is the first of one.
  public init(_ value: Value, key: String = "1") {
    self.key = key
    self.value = value
  }
}

extension Keyed: Equatable where Value: Equatable {}
extension Keyed: Hashable where Value: Hashable {}
extension Keyed: Sendable where Value: Sendable {}

extension Dictionary where Key == String {
  /// The entries in the order of their keys.
  public var keyed: [Keyed<Value>] {
    sorted { $0.key.precedes(key: $1.key) }.map { Keyed($1, key: $0) }
  }

  /// The values in the order of their keys.
  public var orderedValues: [Value] { keyed.map(\.value) }

  /// The entry that a reference names.
  public func entry(for key: (some LosslessStringConvertible)?) -> Keyed<Value>? {
    guard let key = key?.description, let value = self[key] else { return nil }
    return Keyed(value, key: key)
  }
}

extension Array {
  /// The elements with their positions.
  public var keyed: [Keyed<Element>] { enumerated().map { Keyed($1, key: String($0 + 1)) } }

  /// The entries of all the dictionaries. Of a repeated key, the first counts.
  public func merged<Value>() -> [String: Value] where Element == [String: Value] {
    reduce(into: [:]) { $0.merge($1) { first, _ in first } }
  }
}

extension String {
  /// Numbers in keys count by value, so 9 comes before 10.
  package func precedes(key: String) -> Bool {
    compare(key, options: .numeric) == .orderedAscending
  }
}
