import DecantChecking
import DecantSchema

/// Walks a schema alongside new evidence, and loosens what does not fit.
///
/// Every step only widens, so the places where a type occurs can be taken one at a time. What the
/// schema lacks is set aside, and inferred at the end from all of those places together.
///
/// ``Widening`` runs this and lists the changes. ``Update`` adds the policy: it checks the inputs
/// against the result, and refuses one that does not fit or that gave up a document's shape.
final class Widener {
  private(set) var schema: Schema
  private var indices: [String: Int]
  private let options: Widening.Options
  let merger = Merger()
  /// Named types wait their turn, so that a recursive one is never changed from inside itself.
  var pending: [(typeName: TypeName, values: Observation)] = []
  /// By type: the keys that it does not have, and the variants.
  private var newKeys: [String: ObjectEvidence] = [:]
  private var newVariants: [String: ObjectEvidence] = [:]
  /// By type and path: the same for the wrappers around its properties.
  var newWrappedKeys: [String: [[String]: ObjectEvidence]] = [:]
  var holder: Holder?
  /// The use of a generic struct that is being widened. The struct itself changes, for all its uses.
  private(set) var instance: (use: TypeName, parameters: [String])?
  /// By the use: the same with the arguments that its values need.
  var widerUses: [TypeName: TypeName] = [:]
  /// By type: the keys that any sample had.
  private var sampledKeys: [String: Set<String>] = [:]
  /// By type and property: the values of what had only been null or empty.
  private var firstValues: [String: [String: Observation]] = [:]
  /// By slots type: the families that had a value in a slot which the first family left blank.
  var strays: [String: Set<String>] = [:]

  init(_ schema: Schema, options: Widening.Options) {
    self.schema = schema
    self.options = options
    indices = Dictionary(keepingFirst: schema.types.enumerated().map { ($1.name, $0) })
  }

  subscript(name: String) -> NamedType.Definition? {
    get { indices[name].map { schema.types[$0].definition } }
    set { if let index = indices[name], let newValue { schema.types[index].definition = newValue } }
  }

  subscript(use: TypeName) -> NamedType.Definition? { self[use.base] }

  func record(named name: String) -> Record? { indices[name].flatMap { schema.types[$0].record } }

  /// Widens the document or the payload that the samples are of, if the schema has it.
  func widenRoot(to samples: Samples) {
    let name = samples.name
    let values = samples.root.current
    if let payload = samples.payload {
      if !payload.isNew { widen(payload.place, to: values, key: Words(name)) }
    } else if let index = schema.documents.firstIndex(where: { $0.name == name }) {
      let wire = schema.documents[index].wire
      let wider = widened(wire, to: values, key: Words(name))
      // A struct that is a document keeps its name, so the document cannot become anything else.
      if wire != .named(name) { schema.documents[index].wire = wider }
    }
    while !pending.isEmpty {
      let batch = pending
      pending = []
      for (name, values) in batch { widenType(name, to: values.current) }
    }
  }

  private func widen(_ place: API.Payload, to values: Observation, key: Words) {
    if case .argument(let endpoint, let name) = place {
      // Unlike the other places, an argument may have a form.
      let arguments = schema.api?[endpoint: endpoint]?.body.arguments ?? []
      guard let index = arguments.firstIndex(where: { $0.name == name }) else { return }
      let wider = widened(arguments[index].wire, to: values, key: key)
      schema.api?[endpoint: endpoint]?.body.arguments[index].wire = wider
    } else if let type = schema.api?[place] {
      let wider = widened(WireType(type), to: values, key: key)
      schema.api?[place] = wider.type
    }
  }

  /// Adds a struct, and returns the name that it was given.
  func add(_ record: Record, wishing wish: Words, in owner: String, parameters: [String] = [])
    -> String
  {
    var draft = DraftType(handle: "#", wish: wish, context: Words(owner))
    draft.users = parameters.isEmpty ? [owner] : []
    draft.parameters = parameters
    let names = TypePlacer.names(for: [draft], beside: schema, avoiding: options.takenNames)
    let name = names[draft.handle] ?? draft.handle
    indices[name] = schema.types.count
    schema.types.append(NamedType(name: name, parameters: parameters, definition: .record(record)))
    return name
  }

  private func widenType(_ use: TypeName, to values: Observation) {
    let name = use.base
    if use.isGeneric, let index = indices[name] {
      instance = (use, schema.types[index].parameters)
    }
    defer { instance = nil }
    switch self[name] {
    case .record(let record) where record.layout == .idOrRecord:
      widenIDOrRecord(name, record, to: values)
    case .record(let record) where record.layout == .choice: widenChoice(name, record, to: values)
    case .record(let record) where record.layout == .tuple:
      guard let array = values.array else { return }
      update(name) { $0.seen += array.count }
      for index in record.properties.indices {
        let item = array.element ?? array.parts.dropFirst(index).first
        widenProperty(index, of: name, to: item, among: array.count)
      }
    case .record:
      if let object = values.object { widenRecord(name, to: object) }
    case .union(let union):
      if let object = values.object { widenUnion(name, union, to: object) }
    case .vocabulary(let cases) where cases.rawScalar == .int:
      var known = Set(cases.compactMap { Int($0.value) })
      let added = values.tally.values.compactMap { Int($0) }.filter { known.insert($0).inserted }
      var namer = MemberNamer(takenCases: Set(cases.map(\.name)))
      let names = namer.names(for: added.map { "\($0 < 0 ? "minus" : "value") \($0.magnitude)" })
      self[name] = .vocabulary(cases + zip(names, added).map { .init(name: $0, number: $1) })
    case .vocabulary(let cases):
      let known = Set(cases.map(\.value))
      let added = values.tally.values.filter { !known.contains($0) && !$0.isEmpty }
      var namer = MemberNamer(takenCases: Set(cases.map(\.name)))
      self[name] = .vocabulary(cases + zip(namer.names(for: added), added).map(VocabularyCase.init))
    case .external, nil: break
    }
  }

  /// Widens what its lists and objects hold. A scalar of a new kind has the last case.
  private func widenChoice(_ name: String, _ record: Record, to values: Observation) {
    for (index, (property, kind)) in record.cases(in: schema.typesByName).enumerated() {
      let own = Observation()
      if kind == .object, let object = values.object {
        own.object = object
        own.objects = values.objects
        own.count = values.objects
      } else if kind == .array, let array = values.array {
        own.array = array
        own.count = array.count
      } else {
        continue
      }
      let wider = widened(property.wire, to: own, key: Words(property.name)).madeOptional
      guard wider.kind(in: schema.typesByName) == kind, !Reading(wider.unwrapped).isOptional else {
        continue
      }
      update(name) { $0.properties[index].wire = wider }
    }
  }

  private func widenIDOrRecord(_ name: String, _ record: Record, to values: Observation) {
    var id = record.properties[0]
    let whole = record.properties[1]
    let alone = Observation.summary(of: [values])
    let expanded = Observation()
    alone.object = nil
    alone.array = nil
    alone.objects = 0
    alone.emptyObjects = 0
    expanded.object = values.object
    expanded.objects = values.objects
    expanded.count = values.objects
    let kinds = values.object.map { [$0] + $0.variants.map(\.object) } ?? []
    for ids in [alone] + kinds.compactMap({ $0[id.key] }) {
      id.widen(to: widened(id.wire, to: ids, key: Words(id.name)).unwrapped)
    }
    _ = widened(whole.wire, to: expanded, key: Words(whole.name))
    update(name) { $0.properties[0] = id }
  }

  private func widenRecord(_ name: String, to object: ObjectEvidence) {
    merger.forgetVariants(of: object)
    merger.finish()
    guard case .record(let record)? = self[name] else { return }
    var unread = Set(object.keys).subtracting(record.ignoredKeys)
    sampledKeys[name, default: []].formUnion(object.keys)
    update(name) { $0.seen += object.count }
    for (index, property) in record.properties.enumerated() {
      if property.isNumbered {
        unread.subtract(widenSlots(index, of: name, in: object))
      } else {
        unread.remove(property.key)
        widenProperty(index, of: name, to: object[property.key], among: object.count)
      }
    }
    let extra = ObjectEvidence()
    for (key, values) in object.fields where unread.contains(key) { extra.add(values, for: key) }
    if !unread.isEmpty { setAside(extra, in: &newKeys[name]) }
  }

  private func widenUnion(_ name: String, _ union: Union, to object: ObjectEvidence) {
    guard object.tag == union.tag, !union.isNumeric else { return }
    for (value, records) in object.variants {
      if let variant = union.variants.first(where: { $0.value == value }) {
        update(variant.type.base) { record in
          let isKnown =
            record.ignoredKeys.contains(union.tag)
            || record.properties.contains { $0.key == union.tag }
          if !isKnown { record.ignoredKeys.append(union.tag) }
        }
        widenType(variant.type, to: Observation(holding: records))
      } else {
        let extra = ObjectEvidence()
        extra.add(Observation(holding: records), for: value)
        setAside(extra, in: &newVariants[name])
      }
    }
  }

  /// Widens a property for values that came in `records` records.
  private func widenProperty(
    _ index: Int, of name: String, to values: Observation?, among records: Int
  ) {
    guard case .record(let record)? = self[name] else { return }
    let old = record.properties[index]
    var property = old
    var values = values ?? Observation()
    let id = idThatExpands(property, in: values)
    if id != nil || isUnconfirmed(property) {
      var gatherer = Gatherer()
      // The new type must also hold the ids, or the empty values, that came before.
      if let id { gatherer.add(id, to: values) }
      if property.presence == .empty, !values.isVacant {
        gatherer.add(property.type.element == nil ? [:] : [], to: values)
      }
      firstValues[name, default: [:]][property.name] = Observation.joining(
        values, to: firstValues[name]?[property.name], with: merger)
      return
    }
    allowIDs(in: &property, for: values)
    let wrappers = property.wire.wrapperKeys
    holder = Holder(
      owner: name, path: [property.key], wholeCount: record.layout == .object ? wrappers.count : 0)
    widen(&property, to: values)
    holder = nil
    let whole = values
    for key in property.wire.wrapperKeys { values = values.object?[key] ?? Observation() }
    let isIncomplete = values.count < records || values.nulls > 0
    let stillFits = property.wire == old.wire && values.count >= records && readsNull(old.wire)
    if isIncomplete, !stillFits, property.isRequired { property.wire = property.wire.madeOptional }
    let hasFillers = values.texts.placeholders > 0 && property.type.unwrapped != .string
    let hasGaps = hasFillers || hasDisguisedNulls(values, as: property.wire.withoutWrappers)
    let isBroken = property.defaultValue == nil ? isIncomplete || hasGaps : values.count < records
    if property.presence == .always, isBroken { property.presence = nil }
    if property.type != old.type, property.type.unwrapped == old.type.unwrapped, old.reason == nil {
      property.explain(by: [.sometimesAbsent])
    }
    property.noteIrregular(whole) { self[$0] }
    if property != old { update(name) { $0.properties[index] = property } }
  }

  /// Whether its type only stands in, and may be replaced.
  private func isUnconfirmed(_ property: Property) -> Bool {
    options.tightens && [.null, .empty].contains(property.presence)
      && (property.type.leaf == .json || property.wire.isLenient) && !property.wire.hasWrappers
  }

  /// The new keys that look like successors of keys that no sample had.
  var renames: [Drift] {
    schema.types.flatMap { type -> [Drift] in
      let gone = (type.record?.properties ?? []).filter {
        !$0.isNumbered && sampledKeys[type.name]?.contains($0.key) == false
      }
      return Drift.renames(
        in: type.name, added: newKeys[type.name]?.current.keys ?? [], gone: gone.map(\.key))
    }
  }

  /// Adds what the schema lacked, and returns it.
  func finish(adding documents: [Samples]) -> Schema {
    if !widerUses.isEmpty { schema.updateWires(withWiderUses) }
    var roots: [(key: String, values: Observation)] = documents.map { ($0.name, $0.root) }
    for type in schema.types {
      roots += wrappedKeys(of: type.name).flatMap(\.extra.fields)
      roots += (newKeys[type.name]?.current.fields ?? [])
      roots += (newVariants[type.name]?.current.fields ?? [])
      roots += (type.record?.properties ?? []).compactMap { property in
        firstValues[type.name]?[property.name].map { (property.key, $0) }
      }
    }
    let builder = TypeBuilder(
      roots: roots, isLiteral: schema.isLiteral || options.isLiteral,
      trustsSamples: options.trustsSamples,
      areReplies: documents.contains { $0.payload != nil })
    builder.typeNames = Set(schema.types.map(\.simpleName))
    builder.typeNames.formUnion(schema.documents.map(\.name))
    schema.documents += builder.documents(for: documents.filter { $0.payload == nil })
    builder.addPayloads(for: documents, to: &schema)
    separateStrays(with: builder)
    for type in schema.types {
      let owner = TypeBuilder.Owner(handle: type.name, words: Words(type.simpleName))
      addVariants(to: type, owner: owner, with: builder)
      update(type.name) { record in
        retypeFirstValues(in: &record, owner: owner, with: builder)
        record.properties += wrappedProperties(adding: record, in: owner, with: builder)
        guard let extra = newKeys[type.name]?.current else { return }
        record.properties += builder.properties(of: extra, in: owner, adding: record)
      }
    }
    builder.finish(
      into: &schema, mayTakeClientsName: options.mayTakeClientsName, avoiding: options.takenNames)
    schema.avoidHiddenTypes()
    return schema
  }

  func update(_ name: String, _ change: (inout Record) -> Void) {
    guard case .record(var record)? = self[name] else { return }
    // Letting go of the stored record spares a copy of its properties.
    self[name] = .vocabulary([])
    change(&record)
    self[name] = .record(record)
  }

  func setAside(_ extra: ObjectEvidence, in stored: inout ObjectEvidence?) {
    guard let earlier = stored else {
      stored = extra
      return
    }
    merger.merge(extra, into: earlier)
    merger.finish()
  }

  private func retypeFirstValues(
    in record: inout Record, owner: TypeBuilder.Owner, with builder: TypeBuilder
  ) {
    for (index, old) in record.properties.enumerated() {
      guard let values = firstValues[owner.handle]?[old.name]?.current else { continue }
      guard !values.isVacant else {
        if values.nulls > 0 || values.count == 0, old.isRequired {
          record.properties[index].wire = old.wire.madeOptional
        }
        continue
      }
      let field = Field(words: Words(old.name), values: values)
      // Earlier records had nothing here, so there were more records than values.
      var property = builder.property(for: field, of: .max, in: owner, need: .proven(by: 0))
      property.name = old.name
      property.key = old.key
      property.isMutable = old.isMutable
      property.remarks = old.remarks
      if old.hasOwnReason { property.reason = old.reason }
      if let value = old.defaultValue, property.type.unwrapped.canDefault(to: value, types: [:]) {
        property.wire = property.wire.unwrapped
        property.defaultValue = value
      }
      record.properties[index] = property
    }
  }

  private func addVariants(to type: NamedType, owner: TypeBuilder.Owner, with builder: TypeBuilder)
  {
    guard case .union(var union)? = self[type.name], let extra = newVariants[type.name]?.current
    else { return }
    var namer = MemberNamer(takenCases: Set(union.variants.map(\.name)))
    for (name, (value, values)) in zip(namer.names(for: extra.keys), extra.fields) {
      guard let object = values.object, object.isRecord else { continue }
      let variant = builder.typeName(of: object, in: owner, ignoring: union.tag)
      union.variants.append(.init(name: name, value: value, type: variant))
    }
    self[type.name] = .union(union)
  }
}

extension Observation {
  fileprivate static func joining(
    _ values: Observation, to earlier: Observation?, with merger: Merger
  )
    -> Observation
  {
    guard let earlier else { return values }
    merger.merge(values, into: earlier)
    merger.finish()
    return earlier.current
  }
}
