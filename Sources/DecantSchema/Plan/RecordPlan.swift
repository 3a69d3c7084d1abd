/// A struct with every name resolved: the keys that are read, and how each property is made of them.
///
/// The interpreter runs this plan and the emitters print it, so none works any of it out for itself.
/// For `{"id": 7, "part1": "rye", "qty1": "2 cups"}`:
///
///     fields    0 .required("id")    1 .numbered(part{n})    2 .numbered(qty{n})
///     members   id: .field(0)        parts: .slots([id: nil, name: 1, qty: 2])
package struct RecordPlan: Sendable {
  package enum Key: Hashable, Sendable {
    case required(String)
    case optional(String)
    case numbered(KeyPattern)
  }

  /// A key, a family of numbered keys, or a position of a tuple.
  package struct Field: Sendable {
    package fileprivate(set) var key: Key
    /// What declares it: the struct's own property, or one of a slots record.
    package let property: Property
    /// The name of the struct's own property.
    package let owner: String
    /// How one value is written, and read.
    package let wire: WireType
    package let reading: Reading
    /// The later fields in the same wrapper. The reader stops at their key once, with this field's
    /// number, and they are read first.
    package fileprivate(set) var followers: [Int] = []
    package fileprivate(set) var isFollower = false

    package var pattern: KeyPattern? {
      if case .numbered(let pattern) = key { pattern } else { nil }
    }
  }

  /// Where a property's value comes from. The numbers are indices of fields.
  package enum Source: Sendable {
    case field(Int)
    /// An array of the values of one family. Writing numbers them from `first`.
    case family(Int, first: Int)
    /// An array of structs, one for each slot that the first family fills. A property without a
    /// field holds the slot's number.
    case slots([(property: Property, field: Int?)], first: Int)

    /// The fields, the leading one first.
    package var fields: [Int] {
      switch self {
      case .field(let index), .family(let index, _): [index]
      case .slots(let parts, _): parts.compactMap(\.field)
      }
    }
  }

  package let name: String
  package let layout: Record.Layout
  package var isTuple: Bool { layout == .tuple }
  /// In the order in which the reader numbers them. The ignored keys follow.
  package private(set) var fields: [Field] = []
  package let ignoredKeys: [String]
  package let keepsOtherKeys: Bool
  package private(set) var members: [(property: Property, source: Source)] = []

  /// The schema must be valid. On its own, a slots record is an object with its names as keys.
  package init(_ record: Record, named name: TypeName, types: [String: NamedType]) {
    // Every use of a generic struct runs the same code, so its findings have the one name.
    (self.name, layout) = (name.base, record.layout)
    ignoredKeys = record.ignoredKeys
    keepsOtherKeys = record.keepsOtherKeys
    for var property in record.properties {
      if record.layout == .slots { property.key = property.name }
      let source = addFields(of: property, types: types)
      members.append((property, source))
    }
    if layout == .object { joinSharedWrappers() }
  }

  private mutating func joinSharedWrappers() {
    var leaders: [String: Int] = [:]
    for (index, field) in fields.enumerated()
    where field.pattern == nil && !field.wire.wrapperKeys.isEmpty {
      let key = field.property.key
      guard let leader = leaders[key] else {
        leaders[key] = index
        continue
      }
      fields[leader].followers.append(index)
      if field.key == .required(key) { fields[leader].key = field.key }
      (fields[index].key, fields[index].isFollower) = (.optional(key), true)
    }
  }

  private mutating func addFields(of property: Property, types: [String: NamedType]) -> Source {
    func add(_ key: Key, _ declared: Property, _ wire: WireType, _ reading: Reading) -> Int {
      fields.append(
        Field(key: key, property: declared, owner: property.name, wire: wire, reading: reading))
      return fields.count - 1
    }
    func addFamily(_ family: Property, _ wire: WireType) -> Int {
      let pattern = KeyPattern(family.key) ?? KeyPattern(prefix: family.key, suffix: "")
      return add(.numbered(pattern), family, wire, Reading(slot: wire.unwrapped))
    }
    guard case .numbered(let element, let first) = property.wire else {
      let key: Key = property.isRequired ? .required(property.key) : .optional(property.key)
      return .field(add(key, property, property.wire, Reading(property)))
    }
    guard let slots = property.slotsRecord(in: types) else {
      return .family(addFamily(property, element), first: first)
    }
    let parts = slots.properties.map {
      ($0, $0.key == KeyPattern.slotNumber ? nil : addFamily($0, $0.wire))
    }
    return .slots(parts, first: first)
  }
}

extension RecordPlan {
  /// Whether it is an object with keys, and no tuple or bare id.
  package var isObject: Bool { layout == .object || layout == .slots }
}
