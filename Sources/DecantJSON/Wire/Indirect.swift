extension Wire {
  /// Stores an optional out of line, so that a struct can contain itself. It stays a value.
  @propertyWrapper public struct Indirect<Value> {
    @usableFromInline enum Storage {
      case empty
      indirect case boxed(Value)
    }

    @usableFromInline var storage: Storage

    // Inlined, since a generic copy of a large struct is slow.
    @inlinable public init(wrappedValue: Value?) {
      storage = .empty
      self.wrappedValue = wrappedValue
    }

    @inlinable public var wrappedValue: Value? {
      get { if case .boxed(let value) = storage { value } else { nil } }
      set { storage = if let newValue { .boxed(newValue) } else { .empty } }
    }
  }
}

extension Wire.Indirect.Storage: Sendable where Value: Sendable {}
extension Wire.Indirect: Sendable where Value: Sendable {}

extension Wire.Indirect: Equatable where Value: Equatable {
  public static func == (left: Self, right: Self) -> Bool {
    left.wrappedValue == right.wrappedValue
  }
}

extension Wire.Indirect: Hashable where Value: Hashable {
  public func hash(into hasher: inout Hasher) { hasher.combine(wrappedValue) }
}
