import DecantJSON
import DecantSchema

/// Adds sample values to observations, within bounds that no amount of data moves.
struct Gatherer {
  /// The reader's own limit, which only JSON inside strings could pass.
  static let depthLimit = 512
  /// An object with more keys than this is a map, whatever they look like.
  static let keyLimit = 2000
  /// Once this many places are being watched, the key limit falls to `crowdedKeyLimit`.
  private static let placeBudget = 50_000
  private static let crowdedKeyLimit = 64
  private static let variantLimit = 32

  /// A map's keys are dropped as soon as they are plainly data, unless a schema may name them.
  var findsMapsEarly = true
  /// Keys that a schema uses as tags. They outrank those that only sound like one.
  var declaredTags: [String] = []
  /// The schema's ways of writing text of which the usual evidence says nothing, such as a pattern.
  var declaredLeaves: [WireType] = []
  /// The cases of the schema's largest enum. A tally needs room for those, and for new ones after them.
  var declaredCaseCount = 0
  /// The sample whose values are being added.
  var response = Response()
  private var places = 0
  private let merger = Merger()

  /// Prepares to gather what a schema that is to be widened asks about.
  mutating func heed(_ schema: Schema) {
    findsMapsEarly = schema.types.allSatisfy { type in
      MapRule.formOfKeys(type.record?.properties.map(\.key) ?? []) == nil
    }
    declaredLeaves = schema.leavesToTry
    for case .vocabulary(let cases) in schema.types.map(\.definition) {
      declaredCaseCount = max(declaredCaseCount, cases.count)
    }
    declaredTags = schema.types.compactMap {
      if case .union(let union) = $0.definition { union.tag } else { nil }
    }
  }

  mutating func add(_ value: JSONValue, to place: Observation, depth: Int = 0) {
    guard depth <= Self.depthLimit else { return }
    if place.count == 0 { place.tally.limit += declaredCaseCount }
    place.count += 1
    for leaf in declaredLeaves where !place.refutedLeaves.contains(leaf) && leaf.refuses(value) {
      place.refutedLeaves.insert(leaf)
    }
    switch value {
    case .null:
      place.nulls += 1
    case .bool(let flag):
      place.bools += 1
      if flag { place.trues += 1 }
    case .number(let number):
      let spelling = number.description
      place.numbers.add(spelling)
      place.tally.add(spelling)
    case .string(let text):
      place.tally.add(text)
      guard let inner = place.texts.add(text) else { return }
      let embedded = place.embedded ?? Observation()
      place.embedded = embedded
      add(inner, to: embedded, depth: depth + 1)
    case .array(let items):
      add(items, to: place, depth: depth + 1)
    case .object(let members):
      place.objects += 1
      if members.isEmpty { place.emptyObjects += 1 }
      if members["0"] != nil, members.keys.allSatisfy(DisguiseRule.isIndex) {
        place.indexedObjects += 1
      }
      if place.object == nil { place.object = ObjectEvidence() }
      if let object = place.object { add(members, to: object, depth: depth + 1) }
    }
  }

  private mutating func add(_ items: [JSONValue], to place: Observation, depth: Int) {
    var array = place.array ?? ArrayEvidence()
    array.count += 1
    array.shortest = min(array.shortest, items.count)
    array.longest = max(array.longest, items.count)
    if items.contains(.null) { array.gapped += 1 }
    if items.isEmpty {
      array.empties += 1
    } else if array.storedParts.isEmpty {
      array.isPositional = TupleRule.mayBeTuple(items, columnCount: place.columnCount)
      array.storedParts = (array.isPositional ? items : [.null]).map { _ in Observation() }
    } else if array.isPositional, array.storedParts.count != items.count {
      merger.forgetPositions(&array)
      merger.finish()
    }
    place.array = array
    if let element = array.element {
      element.columnCount = place.columnCount
      for item in items { add(item, to: element, depth: depth) }
    } else {
      for (item, position) in zip(items, array.parts) { add(item, to: position, depth: depth) }
    }
  }

  private mutating func add(_ members: JSONValue.Object, to object: ObjectEvidence, depth: Int) {
    if object.count == 0, object.isRecord {
      object.tag = declaredTags.first { members[$0] != nil } ?? UnionRule.likelyTag(in: members)
    }
    let target = variant(of: object, for: members) ?? object
    target.count += 1
    target.note(response)
    var numbered: [String: Observation] = [:]
    defer { noteCompanions(among: numbered) }
    for (key, value) in members {
      if let entry = target.entry {
        target.entryKeys.add(key)
        add(value, to: entry, depth: depth)
        continue
      }
      let known = target[key]
      let field = known ?? Observation(keepsIdentities: ReferenceRule.mayBeIdentity(key))
      if known == nil, value[0]?.arrayValue != nil {
        field.columnCount = TupleRule.columnCount(in: members)
      }
      let filled = field.filled
      add(value, to: field, depth: depth)
      if field.filled > filled, key.utf8.contains(where: \.isDigit) { numbered[key] = field }
      guard known == nil else { continue }
      places += 1
      target.add(field, for: key)
      collapseIfMap(target)
    }
  }

  /// Takes the numbered keys that one record has filled.
  private func noteCompanions(among fields: [String: Observation]) {
    var byNumber: [Int: [String]] = [:]
    for (key, field) in fields {
      if let known = field.companions {
        guard known.contains(where: { fields[$0] == nil }) else { continue }
        field.companions = known.filter { fields[$0] != nil }
        continue
      }
      if byNumber.isEmpty {
        for key in fields.keys {
          for number in key.numbers { byNumber[number, default: []].append(key) }
        }
      }
      field.companions = Set(key.numbers.flatMap { [$0 - 1, $0] }.flatMap { byNumber[$0] ?? [] })
    }
  }

  private func variant(of object: ObjectEvidence, for members: JSONValue.Object) -> ObjectEvidence?
  {
    guard let tag = object.tag, case .string(let value)? = members[tag] else { return nil }
    if let variant = object.variant(value) { return variant }
    guard object.variants.count < Self.variantLimit else {
      merger.forgetVariants(of: object)
      merger.finish()
      object.tag = nil
      return nil
    }
    let variant = ObjectEvidence()
    object.variants.append((value, variant))
    return variant
  }

  private func collapseIfMap(_ object: ObjectEvidence) {
    let limit = places > Self.placeBudget ? Self.crowdedKeyLimit : Self.keyLimit
    if object.keys.count > limit {
      object.reason = .tooManyKeys
    } else if findsMapsEarly, object.keys.count == Self.crowdedKeyLimit {
      object.reason = MapRule.formOfKeys(object.keys)
    }
    guard object.reason != nil else { return }
    merger.makeMap(object)
    merger.finish()
  }
}

extension String {
  /// The runs of digits in a key that could number it.
  var digitRuns: ArraySlice<Substring> { split { !($0.isASCII && $0.isNumber) }.prefix(4) }

  fileprivate var numbers: [Int] { digitRuns.compactMap { Int($0) } }
}
