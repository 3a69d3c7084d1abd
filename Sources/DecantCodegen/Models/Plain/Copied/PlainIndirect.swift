import Foundation

/// Stores an optional out of line, so that a struct can contain itself. It stays a value.
@propertyWrapper public struct Indirect<Value> {
  private var storage: [Value] = []

  public init(wrappedValue: Value?) { self.wrappedValue = wrappedValue }

  public var wrappedValue: Value? {
    get { storage.first }
    set { storage = newValue.map { [$0] } ?? [] }
  }
}

extension Indirect: Equatable where Value: Equatable {}
extension Indirect: Hashable where Value: Hashable {}
extension Indirect: Sendable where Value: Sendable {}
