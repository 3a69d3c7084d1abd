extension Endpoint {
  /// What comes back from a call that succeeds.
  package enum Reply: Hashable, Sendable {
    case none
    /// JSON, with the keys that lead to what is returned. A null there is an empty collection.
    case json(ValueType, at: [String] = [])
    /// JSON that no reply has shown yet. Its type stands in until an update has seen one.
    case unseen(ValueType = .optional(.json), at: [String] = [])
    case text
    /// A file. That of a GET is a download, which sends nothing until it is asked for.
    case bytes
    /// Whatever comes, as bytes. An update that has seen JSON here gives it a type.
    case undeclared
    /// Server-sent events or JSON Lines, with the type of each.
    case events(ValueType)

    package var eventType: ValueType? {
      if case .events(let type) = self { type } else { nil }
    }

    package var isUnseen: Bool {
      if case .unseen = self { true } else { false }
    }

    /// The type of a reply that is JSON. Setting one makes JSON of any other kind.
    package var type: ValueType? {
      get {
        switch self {
        case .none, .text, .bytes, .undeclared, .events: nil
        case .json(let type, _), .unseen(let type, _): type
        }
      }
      set {
        guard let newValue else {
          if type != nil { self = .none }
          return
        }
        let staysUnseen = isUnseen && newValue.leaf == .json
        self = staysUnseen ? .unseen(newValue, at: keys) : .json(newValue, at: keys)
      }
    }

    /// The keys that lead from the whole reply to what is returned.
    package var keys: [String] {
      switch self {
      case .none, .text, .bytes, .undeclared, .events: []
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
