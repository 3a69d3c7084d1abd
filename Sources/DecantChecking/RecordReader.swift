import DecantJSON
import DecantSchema

/// Runs the plan of one struct, and counts the keys that it meets.
final class RecordReader {
  let record: Record
  let plan: RecordPlan
  private let keys: Wire.Keys
  private let hasFamilies: Bool
  /// The little of each member that the clean form needs, since copying a whole property is slow.
  private let outputs: [(name: String, source: RecordPlan.Source, fallback: JSONValue?)]
  /// For each field that has wrappers, the path of its value.
  private let wrappedPaths: [String?]
  private let knownPaths: Set<String>
  /// For a choice, the kind of each case.
  private let kinds: [Wire.Kind?]

  private(set) var objectCount = 0
  private(set) var fieldCounts: [Int]
  private(set) var newKeys = Novelties()

  init(_ record: Record, named name: TypeName, types: [String: NamedType]) {
    self.record = record
    plan = RecordPlan(record, named: name, types: types)
    outputs = plan.members.map { ($0.name, $1, $0.defaultValue) }
    kinds = record.layout == .choice ? record.cases(in: types).map(\.kind) : []
    fieldCounts = plan.fields.map { _ in 0 }
    hasFamilies = record.properties.contains(where: \.isNumbered)
    wrappedPaths = plan.fields.map { $0.wire.hasWrappers ? $0.property.dottedPath : nil }
    knownPaths = Set(plan.fields.flatMap(\.property.dottedPaths) + plan.ignoredKeys)
    let read = plan.fields.map { field -> Wire.Key in
      switch field.key {
      case .required(let key): .required(key, as: field.owner)
      case .optional(let key): .optional(key, as: field.owner)
      case .numbered(let pattern):
        .numbered(pattern.prefix, suffix: pattern.suffix, as: field.owner)
      }
    }
    keys = Wire.Keys(plan.name, read + plan.ignoredKeys.map(Wire.Key.ignored))
  }

  func read(_ reader: inout Wire.Reader, for interpreter: Interpreter) throws -> JSONValue {
    let outer = interpreter.wrapperWatch
    interpreter.wrapperWatch = nil
    defer { interpreter.wrapperWatch = outer }
    return switch plan.layout {
    case .object, .slots: try readObject(&reader, for: interpreter)
    case .tuple: try readTuple(&reader, for: interpreter)
    case .choice: try readChoice(&reader, for: interpreter)
    case .idOrRecord: try readIDOrRecord(&reader, for: interpreter)
    }
  }

  /// Counts a key that was met inside a wrapper of a field.
  func note(_ path: String, in field: Int, example: () -> JSONValue?) {
    if path == wrappedPaths[field] { fieldCounts[field] += 1 }
    // The fields of one wrapper all meet its keys.
    guard !knownPaths.contains(path), !plan.fields[field].isFollower else { return }
    newKeys.add(path, example: example())
  }

  private func count(_ field: Int, for interpreter: Interpreter) {
    guard wrappedPaths[field] != nil else {
      fieldCounts[field] += 1
      return
    }
    let key = plan.fields[field].property.key
    if wrappedPaths[field] == key { fieldCounts[field] += 1 }
    guard interpreter.purpose == .check else { return }
    interpreter.wrapperWatch = WrapperWatch(record: self, field: field, path: key)
  }

  private func readObject(_ reader: inout Wire.Reader, for interpreter: Interpreter) throws
    -> JSONValue
  {
    let fields = plan.fields
    let isChecking = interpreter.purpose == .check
    let keepsValues = interpreter.keepsValues
    var values = [JSONValue?](repeating: nil, count: keepsValues ? fields.count : 0)
    var families = Array(repeating: Wire.Slots<JSONValue?>(), count: hasFamilies ? fields.count : 0)
    var object = try reader.beginObject(keys)
    let others = plan.keepsOtherKeys ? try reader.otherKeys(in: &object) : [:]
    objectCount += 1
    // A missing key may be a renamed one, so the new keys matter most when reading fails.
    defer {
      if isChecking { reader.forEachUnknownKey(of: object) { newKeys.add($0, example: $1()) } }
    }
    while let field = try reader.nextField(in: &object) {
      guard !fields[field].isFollower else {
        try reader.skip()
        continue
      }
      for follower in fields[field].followers {
        count(follower, for: interpreter)
        let value = try reader.staying { try interpreter.survey(fields[follower].reading, &$0) }
        if keepsValues { values[follower] = value }
      }
      count(field, for: interpreter)
      let reading = fields[field].reading
      if case .numbered = fields[field].key {
        try reader.slot(&families[field], in: object) { try interpreter.read(reading, &$0) }
      } else {
        let value = try interpreter.survey(reading, &reader)
        if keepsValues { values[field] = value }
      }
    }
    for (_, source) in hasFamilies ? plan.members : [] {
      guard case .slots = source else { continue }
      let own = source.fields
      for follower in own.dropFirst() { try reader.match(families[follower], to: families[own[0]]) }
    }
    guard keepsValues else { return .null }
    var members: [JSONValue.Object.Element] = []
    members.reserveCapacity(outputs.count)
    for output in outputs {
      guard let value = Self.value(from: output.source, values, families) ?? output.fallback else {
        continue
      }
      members.append((output.name, value))
    }
    if plan.keepsOtherKeys, let value = Wire.dictionary(others, { $0 }) {
      members.append((Record.otherKeysName, value))
    }
    return .object(.init(unique: members))
  }

  private static func value(
    from source: RecordPlan.Source, _ values: [JSONValue?], _ families: [Wire.Slots<JSONValue?>]
  ) -> JSONValue? {
    switch source {
    case .field(let index): return values[index]
    case .family(let index, _): return .array(families[index].map { $1 }.compactMap { $0 })
    case .slots(let parts, _):
      let elements = families[source.fields[0]].map { slot, _ in
        JSONValue.members(
          parts.map { property, field in
            guard let field else { return (property.name, .count(slot)) }
            return (property.name, families[field][slot].flatMap(\.self) ?? property.defaultValue)
          })
      }
      return .array(elements)
    }
  }

  private func readChoice(_ reader: inout Wire.Reader, for interpreter: Interpreter) throws
    -> JSONValue
  {
    let field = plan.fields[kinds.firstIndex(of: reader.kind) ?? kinds.count - 1]
    return .members([(field.owner, try interpreter.read(Reading(field.wire.unwrapped), &reader))])
  }

  private func readIDOrRecord(_ reader: inout Wire.Reader, for interpreter: Interpreter) throws
    -> JSONValue
  {
    let (id, record) = (plan.fields[0], plan.fields[1])
    let found = try reader.identity(under: id.property.key) {
      try interpreter.read(id.reading, &$0)
    }
    let whole = found.isExpanded ? try interpreter.read(record.reading, &reader) : nil
    return .members([(id.owner, found.id), (record.owner, whole)])
  }

  private func readTuple(_ reader: inout Wire.Reader, for interpreter: Interpreter) throws
    -> JSONValue
  {
    var tuple = try reader.beginTuple()
    var members: [(String, JSONValue?)] = []
    for field in plan.fields {
      let value: JSONValue?
      if let inner = field.reading.optionalItem {
        value = try reader.optionalItem(in: &tuple) { try interpreter.read(inner, &$0) } ?? nil
      } else {
        value = try reader.item(in: &tuple) { try interpreter.survey(field.reading, &$0) }
      }
      members.append((field.owner, value ?? field.property.defaultValue))
    }
    try reader.endTuple(tuple)
    return .members(members)
  }
}
