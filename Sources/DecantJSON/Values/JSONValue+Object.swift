extension JSONValue {
  /// The members of an object, in the order in which they were written. Keys are unique.
  public struct Object: Sendable {
    public typealias Element = (key: String, value: JSONValue)

    /// Up to this many members, searching beats hashing.
    private static let searchLimit = 64

    private var members: [Element] = []
    /// Filled only past the search limit.
    private var positions: [String: Int] = [:]

    /// Creates an empty object.
    public init() {}

    /// Creates an object from pairs. Of a repeated key, the first counts.
    public init(_ members: some Sequence<(String, JSONValue)>) {
      self.members.reserveCapacity(members.underestimatedCount)
      for (key, value) in members { appendIfNew(key, value) }
    }

    /// For members whose keys are known to differ, which saves looking each one up.
    package init(unique members: [Element]) {
      self.members = members
      indexMembers()
    }

    /// The keys, in order.
    public var keys: [String] { members.map(\.key) }

    /// The values, in order.
    public var values: [JSONValue] { members.map(\.value) }

    /// The value for a key. Setting a new key adds it at the end, and setting nil removes it.
    public subscript(key: String) -> JSONValue? {
      get { position(of: key).map { members[$0].value } }
      set {
        switch (position(of: key), newValue) {
        case (let position?, let value?): members[position].value = value
        case (nil, let value?): appendIfNew(key, value)
        case (let position?, nil):
          members.remove(at: position)
          indexMembers()
        case (nil, nil): break
        }
      }
    }

    @discardableResult mutating func appendIfNew(_ key: String, _ value: JSONValue) -> Bool {
      guard position(of: key) == nil else { return false }
      append(new: key, value)
      return true
    }

    mutating func append(new key: String, _ value: JSONValue) {
      members.append((key, value))
      if !positions.isEmpty {
        positions[key] = members.count - 1
      } else if members.count > Self.searchLimit {
        indexMembers()
      }
    }

    private func position(of key: String) -> Int? {
      positions.isEmpty ? members.firstIndex { $0.key == key } : positions[key]
    }

    private mutating func indexMembers() {
      positions = [:]
      guard members.count > Self.searchLimit else { return }
      positions.reserveCapacity(members.count * 2)
      for (position, member) in members.enumerated() { positions[member.key] = position }
    }
  }
}

extension JSONValue.Object: RandomAccessCollection {
  public var startIndex: Int { 0 }
  public var endIndex: Int { members.count }
  public subscript(position: Int) -> Element { members[position] }
}

extension JSONValue.Object: Hashable, ExpressibleByDictionaryLiteral {
  public init(dictionaryLiteral members: (String, JSONValue)...) { self.init(members) }

  public static func == (left: Self, right: Self) -> Bool {
    JSONValue.object(left) == .object(right)
  }

  public func hash(into hasher: inout Hasher) { hasher.combine(JSONValue.object(self)) }
}
