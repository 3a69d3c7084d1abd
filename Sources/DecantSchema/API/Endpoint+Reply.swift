extension Endpoint {
  /// What comes back from a call that succeeds.
  package enum Reply: Hashable, Sendable {
    case none
    /// JSON, with the keys that lead to what is returned. A null there is an empty collection.
    case json(ValueType, at: [String] = [])
    /// JSON that no reply has shown yet. Its type stands in until an update has seen one.
    case unseen(ValueType = .optional(.json), at: [String] = [])

    package var isUnseen: Bool {
      if case .unseen = self { true } else { false }
    }

    /// What the method returns. Setting it keeps the kind, or makes JSON of no reply.
    package var type: ValueType? {
      get {
        switch self {
        case .none: nil
        case .json(let type, _), .unseen(let type, _): type
        }
      }
      set {
        switch (self, newValue) {
        case (_, nil): self = .none
        case (.none, let type?), (.json, let type?): self = .json(type, at: keys)
        case (.unseen, let type?):
          self = type.leaf == .json ? .unseen(type, at: keys) : .json(type, at: keys)
        }
      }
    }

    /// The keys that lead from the whole reply to what is returned.
    package var keys: [String] {
      switch self {
      case .none: []
      case .json(_, let keys), .unseen(_, let keys): keys
      }
    }

    /// What is decoded at ``keys``. Unlike what is returned, a collection there may be null.
    package var decodedType: ValueType? {
      type.map { !keys.isEmpty && $0.emptyValue != nil ? $0.madeOptional : $0 }
    }

    /// How the whole reply is written, if it is JSON.
    package var wire: WireType? { decodedType.map { WireType($0).wrapped(in: keys) } }
  }
}
