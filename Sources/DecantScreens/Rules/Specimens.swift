import DecantJSON
import DecantSchema
import DecantSources

/// Some clean records of each struct, and the ways in which the data holds them.
struct Specimens {
  private static let limit = 2000
  private static let columnLimit = 120

  let types: [String: NamedType]
  private let mask: Mask?
  private(set) var records: [String: [JSONValue]] = [:]
  /// The types whose records are elements of a collection.
  private(set) var listed: Set<String> = []
  /// For those that are found by key, the keys of the first such collection.
  private(set) var keys: [String: [String]] = [:]

  /// - Parameter isRecorded: Whether the values are replies, in which one record comes many times.
  init(
    _ values: [(JSONValue, ValueType)], types: [String: NamedType], isRecorded: Bool, mask: Mask?
  ) {
    self.types = types
    self.mask = mask
    var pending = values[...]
    var positions = [[JSONValue]: Int]()
    while let (value, type) = pending.popFirst() {
      for (name, record) in structs(in: value, of: type) {
        let count = records[name, default: []].count
        guard count < Self.limit else { continue }
        if type.element != nil { listed.insert(name) }
        if case .dictionary(.named) = type.unwrapped, keys[name] == nil {
          keys[name] = Array(value.objectValue?.keys ?? [])
        }
        let identity = isRecorded ? [.string(name), record["id"] ?? record] : []
        if let known = positions[identity] {
          // A list's record has less than the same record by itself.
          guard record.memberCount > records[name]?[known].memberCount ?? 0 else { continue }
          records[name]?[known] = record
        } else {
          if isRecorded { positions[identity] = count }
          records[name, default: []].append(record)
        }
        for property in types[name]?.record?.properties ?? [] where property.type.leafName != nil {
          if let inner = record[property.name] { pending.append((inner, property.type)) }
        }
      }
    }
  }

  /// A signed address is still a picture or a link.
  private func holdsCredentials(_ column: Column) -> Bool {
    guard let mask else { return false }
    return column.mostly { !$0.hasPrefix("http") && mask.standsForSecret($0) }
  }

  /// The values inside all the collections of a type.
  static func leaves(in value: JSONValue, of type: ValueType) -> [JSONValue] {
    guard let element = type.element else { return value.isNull ? [] : [value] }
    return (value.arrayValue ?? value.objectValue?.values ?? []).flatMap {
      leaves(in: $0, of: element)
    }
  }

  /// The plain values of a struct that were credentials.
  func secrets(of name: String) -> [Column] {
    routes(from: name, depth: 0, passed: [name]).map { column($0, of: name) }
      .filter { !$0.texts.isEmpty && holdsCredentials($0) }
  }

  /// The other plain values of a struct. `depth` also takes those of the structs inside it.
  func columns(of name: String, depth: Int = 0, where isWanted: (Property) -> Bool = { _ in true })
    -> [Column]
  {
    routes(from: name, depth: depth, passed: [name]).filter { isWanted($0.last) }
      .map { column($0, of: name) }.filter { !$0.texts.isEmpty && !holdsCredentials($0) }
  }

  func column(_ route: Route, of name: String) -> Column {
    let all = records[name] ?? []
    let step = max(1, all.count / Self.columnLimit)
    return Column(route, in: stride(from: 0, to: all.count, by: step).map { all[$0] })
  }

  func routes(from name: String, depth: Int, passed: Set<String> = []) -> [Route] {
    (types[name]?.record?.properties ?? []).flatMap { property -> [Route] in
      if case .dictionary = property.type.unwrapped { return [] }
      guard property.type.depth < 2, property.key != KeyPattern.slotNumber else { return [] }
      guard let inner = property.type.leafName, types[inner]?.hasScreens == true else {
        return property.type.leaf == .json ? [] : [Route([property])]
      }
      guard depth > 0, !passed.contains(inner) else { return [] }
      return routes(from: inner, depth: depth - 1, passed: passed.union([inner])).map {
        Route([property] + $0.steps)
      }
    }
  }

  private func structs(in value: JSONValue, of type: ValueType) -> [(String, JSONValue)] {
    guard let named = type.leafName.flatMap({ types[$0] }), named.hasScreens else { return [] }
    return Self.leaves(in: value, of: type).compactMap { leaf in
      guard case .union(let union) = named.definition else { return (named.name, leaf) }
      return union.variant(of: leaf).map { ($0.typeName, leaf) }
    }
  }
}

extension JSONValue {
  fileprivate var memberCount: Int { objectValue?.count ?? 0 }

  /// How many plain values it holds.
  var weight: Int {
    var (pending, weight) = ([self], 0)
    while let value = pending.popLast() {
      switch value {
      case .array(let items): pending += items
      case .object(let members): pending += members.values
      case .null: break
      default: weight += 1
      }
    }
    return weight
  }
}
