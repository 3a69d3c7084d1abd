import DecantSchema

/// Writes the body of a plain struct's `init(from:)`.
///
/// An ordinary value is read with the container's own methods. Any other goes through a closure over
/// its decoder, which follows the ``WireType`` from the outside in:
///
///     links = try container.decode(.links) { try $0.elements { try $0.parse(readURL) } }
struct PlainReading {
  let emitter: PlainEmitter
  let plan: RecordPlan

  var isNeeded: Bool {
    !plan.isObject || plan.keepsOtherKeys || emitter.isBoxed(plan)
      || plan.members.contains { property, _ in
        !Self.isOrdinary(property.wire)
          || (property.defaultValue != nil && overload(for: property) == nil)
      }
  }

  /// Includes the helpers that no code names, since they take the place of the container's methods.
  func includeOverloads() {
    let properties = plan.members.map(\.property)
    for name in isNeeded ? [] : properties.compactMap(overload(for:)) { emitter.helper(name) }
    // Inference takes `""` among records for nil, and leaves no mark of that in the schema.
    for case .optional(.named(let name)) in properties.map(\.wire) {
      switch emitter.generator.types[name]?.definition {
      // A name without a definition is a parameter, which mostly stands for a record.
      case .record, .union, nil: emitter.helper("blankRecord")
      case .vocabulary, .external: break
      }
    }
  }

  func write(to writer: inout SourceWriter) {
    guard plan.layout != .idOrRecord else { return writeIDOrRecord(to: &writer) }
    guard plan.layout != .choice else { return writeChoice(to: &writer) }
    if plan.isTuple {
      writer.line("\(plan.fields.isEmpty ? "_" : "var container") = try decoder.unkeyedContainer()")
    } else if !plan.fields.isEmpty || !plan.keepsOtherKeys {
      writer.line(
        "let container = try decoder.container(keyedBy: \(emitter.keyType(of: plan)).self)")
    }
    var locals = LocalNames(reserving: plan.members.map(\.property.name))
    for (property, source) in plan.members {
      let value =
        switch source {
        case .field: plan.isTuple ? withDefault(item(property), of: property) : field(property)
        case .family(let index, _): values(of: plan.fields[index], &locals, to: &writer)
        case .slots(let parts, _): records(property, of: parts, &locals, to: &writer)
        }
      writer.write(value, lead: "\(emitter.member(property)) = ")
    }
    guard plan.keepsOtherKeys else { return }
    let name = Record.otherKeysName
    let known = plan.fields.map(\.property.key) + plan.ignoredKeys
    writer.write(
      .call("try \(spelling(.dictionary(.json)))", [.text("from: decoder")]), lead: "\(name) = ")
    guard !known.isEmpty else { return }
    let keys = locals.make("knownKeys")
    writer.write(.list(known.map { .text($0.swiftLiteral) }), lead: "let \(keys) = ")
    writer.line("for key in \(keys) { \(name)[key] = nil }")
  }

  private func writeChoice(to writer: inout SourceWriter) {
    let kinds = emitter.generator.types[plan.name]?.record?.cases(in: emitter.generator.types) ?? []
    let cases = kinds.map { property, kind -> SourceWriter.Case in
      let label = kind.map { $0 == .number ? "case .integer, .number, .decimal" : "case .\($0)" }
      let read = value(property.wire.unwrapped, from: "decoder")
      return (label ?? "default", "self = ", .call(".\(property.name)", [read]))
    }
    writer.switchBlock(over: "try \(spelling(.json))(from: decoder)", cases)
  }

  private func writeIDOrRecord(to writer: inout SourceWriter) {
    let id = plan.fields[0].property
    let record = plan.fields[1].property
    let keys = emitter.keyType(of: plan)
    writer.line("if let container = try? decoder.container(keyedBy: \(keys).self) {")
    writer.indented {
      $0.write(field(id), lead: "\(emitter.member(id)) = ")
      $0.write(value(record.wire.unwrapped, from: "decoder"), lead: "\(emitter.member(record)) = ")
    }
    writer.block("} else") {
      $0.write(value(id.wire, from: "decoder"), lead: "\(emitter.member(id)) = ")
    }
  }

  /// Whether Swift's own decoding reads it, under any settings of the decoder.
  private static func isOrdinary(_ wire: WireType) -> Bool {
    switch wire {
    // Foundation takes a word for a URL, and escapes some escapes a second time.
    case .scalar(.date, _), .scalar(.url, _): false
    case .scalar(_, let form): form == nil || form == .uppercase
    case .named: true
    case .optional(let inner), .array(let inner), .dictionary(let inner), .set(let inner):
      isOrdinary(inner)
    case .patterned, .lenient, .oneOrMany, .numbered, .list, .embedded, .wrapper: false
    }
  }

  private func overload(for property: Property) -> String? {
    guard emitter.support.emptiesCollections, let value = property.defaultValue,
      value == property.type.emptyValue
    else { return nil }
    if case .set = property.type { return nil }
    return value.arrayValue != nil ? "emptyArray" : "emptyDictionary"
  }

  // MARK: Keys and positions

  /// Reads a property's key, or else gives its default.
  private func field(_ property: Property) -> Expression {
    let wire = property.wire.unwrapped
    let key = emitter.key(of: property, in: plan)
    if case .list(let separator) = wire, property.defaultValue == [] {
      return .call("try container.\(emitter.helper("list"))", [.text(key), mark(separator)])
    }
    if case .lenient(.scalar(let scalar, let form)) = wire, scalar != .bool, form != .reference,
      let parser = parser(of: scalar, form)
    {
      let read = Expression.call(
        "container.\(emitter.helper("convert"))", [.text(key), .text(parser)])
      return withDefault(read, of: property)
    }
    let method = property.isRequired ? "decode" : "decodeIfPresent"
    let read: Expression =
      Self.isOrdinary(wire)
      ? .call("try container.\(method)", [metatype(wire), .labeled("forKey", .text(key))])
      : .call(
        "try container.\(emitter.helper(method))", [.text(key)],
        closure: property.isRequired ? value(wire) : present(wire))
    return withDefault(read, of: property)
  }

  private func item(_ property: Property) -> Expression {
    let wire = property.wire.unwrapped
    let suffix = property.isRequired ? "" : "IfPresent"
    return Self.isOrdinary(wire)
      ? .call("try container.decode\(suffix)", [metatype(wire)])
      : .call(
        "try container.\(emitter.helper("next\(suffix)"))",
        closure: property.isRequired ? value(wire) : present(wire))
  }

  private func withDefault(_ value: Expression, of property: Property) -> Expression {
    guard let fallback = property.defaultValue else { return value }
    let literal = Literals(emitter.generator, in: plan.name).value(fallback, property.type)
    return .coalescing(value, literal)
  }

  // MARK: Numbered keys

  private func values(
    of field: RecordPlan.Field, _ locals: inout LocalNames, to writer: inout SourceWriter
  ) -> Expression {
    let slots =
      textSlots(of: [field]) ?? "\(declare(field, &locals, to: &writer)).sorted { $0.0 < $1.0 }"
    return .call("\(slots).map", closure: .text("$1"))
  }

  private func records(
    _ property: Property, of parts: [(property: Property, field: Int?)],
    _ locals: inout LocalNames, to writer: inout SourceWriter
  ) -> Expression {
    let indices = parts.compactMap(\.field)
    let textSlots = textSlots(of: indices.map { plan.fields[$0] })
    var families: [Int: String] = [:]
    for index in indices where textSlots == nil {
      families[index] = declare(plan.fields[index], &locals, to: &writer)
    }
    let arguments = parts.map { part, index -> Expression in
      guard let index else { return .labeled(part.name, .text("$0")) }
      guard index != indices[0] else { return .labeled(part.name, .text("$1")) }
      let prefix = plan.fields[index].pattern?.prefix.escapedForLiteral ?? ""
      let value: Expression =
        families[index].map { .text("\($0)[$0]") }
        ?? .call("try container.text", [.text("\"\(prefix)\\($0)\"")])
      return .labeled(part.name, withDefault(value, of: part))
    }
    let slots = textSlots ?? "\(families[indices[0]] ?? "").sorted { $0.0 < $1.0 }"
    return .call("\(slots).map", closure: .call(spelling(property.type.leaf), arguments))
  }

  /// The short way, for the usual families: texts, under keys that end in a bare number.
  private func textSlots(of fields: [RecordPlan.Field]) -> String? {
    let areUsual = fields.allSatisfy {
      $0.reading == .trimmedString && $0.pattern?.suffix == "" && $0.pattern?.digits == 1
    }
    guard areUsual, let prefix = fields[0].pattern?.prefix else { return nil }
    return "try container.\(emitter.helper("slots"))(\(prefix.swiftLiteral))"
  }

  /// Reads a family into a local dictionary, and returns the name of that.
  private func declare(
    _ field: RecordPlan.Field, _ locals: inout LocalNames, to writer: inout SourceWriter
  ) -> String {
    let local = locals.make(field.property.name + "Slots")
    let pattern = field.pattern
    var arguments = [Expression.text((pattern?.prefix ?? "").swiftLiteral)]
    if let suffix = pattern?.suffix, !suffix.isEmpty {
      arguments.append(.labeled("suffix", .text(suffix.swiftLiteral)))
    }
    let read =
      field.reading == .trimmedString
      ? .call("try $0.\(emitter.helper("parse"))", closure: .text("$0"))
      : present(field.wire.unwrapped)
    writer.write(
      .call("try container.\(emitter.helper("family"))", arguments, closure: read),
      lead: "let \(local) = ")
    return local
  }

  // MARK: Values

  /// Reads an optional that is known not to be null. Inside a wrapper, it may still be absent.
  private func present(_ wire: WireType) -> Expression {
    guard wire != .scalar(.url, .reference) else {
      return .call("try $0.\(emitter.helper("optionalAddress"))")
    }
    return value(wire.wrapperKeys.isEmpty ? wire : wire.madeOptional)
  }

  /// Reads a value from a decoder. A scalar that is a guess gives nil instead of throwing.
  private func value(_ wire: WireType, from decoder: String = "$0", isGuess: Bool = false)
    -> Expression
  {
    let start = "\(isGuess ? "try?" : "try") \(decoder)."
    func call(_ name: String, _ arguments: [Expression] = [], blankIsNil: Bool = false)
      -> Expression
    {
      let check = blankIsNil && isGuess ? "\(emitter.helper("filled"))()." : ""
      return .call(start + check + emitter.helper(name), arguments)
    }
    func around(_ name: String, _ inner: WireType, compacting method: String? = nil) -> Expression {
      let dropsNil = Reading(inner).isOptional && !inner.isOptional
      return .call(
        start + emitter.helper(name), closure: value(inner),
        tail: dropsNil ? method.map { ".\($0) { $0 }" } ?? "" : "")
    }
    func wrapped(_ name: String, in key: String, _ read: Expression) -> Expression {
      .call(start + emitter.helper(name), [.labeled("in", .text(key.swiftLiteral))], closure: read)
    }
    if Self.isOrdinary(wire), !isGuess { return call("value", [metatype(wire)]) }
    switch wire {
    case .scalar(.string, _): return call("string", blankIsNil: true)
    case .scalar(.url, .reference): return call("address")
    case .scalar(let scalar, let form):
      return parser(of: scalar, form).map { call("parse", [.text($0)]) }
        ?? call("value", [metatype(wire)], blankIsNil: true)
    case .patterned(let scalar, let pattern):
      let method = scalar == .day ? emitter.helper("day") : "date"
      return call("parse", [.text("\(emitter.formatter(for: pattern.text)).\(method)(from:)")])
    case .named: return call("value", [metatype(wire)])
    case .optional(.wrapper(let inner, let key)):
      return wrapped("wrappedIfPresent", in: key, present(inner))
    case .optional(let inner):
      return Reading(inner).isOptional ? value(inner, from: decoder) : around("optional", inner)
    case .lenient(let inner): return guess(inner, from: decoder)
    case .array(let inner), .numbered(let inner, _):
      return around("elements", inner, compacting: "compactMap")
    case .oneOrMany(let inner): return around("oneOrMany", inner, compacting: "compactMap")
    case .dictionary(let inner): return around("entries", inner, compacting: "compactMapValues")
    case .list(let separator): return call("items", [mark(separator)])
    case .embedded(let inner): return around("embedded", inner)
    case .wrapper(let inner, let key):
      return Reading(inner).isOptional
        ? wrapped("wrappedIfPresent", in: key, present(inner))
        : wrapped("wrapped", in: key, value(inner))
    case .set(let array):
      return .call("Set", [value(array, from: decoder)])
    }
  }

  /// Reads a value whose type is a guess. Only the helpers for scalars read all that the library
  /// does, so only there does every fault mean that the guess was wrong.
  private func guess(_ wire: WireType, from decoder: String) -> Expression {
    var isRecord = false
    switch wire {
    case .scalar, .patterned: return value(wire, from: decoder, isGuess: true)
    case .named(let name): isRecord = emitter.generator.types[name]?.record?.layout == .object
    case .optional, .lenient, .array, .oneOrMany, .dictionary, .numbered, .list, .embedded,
      .wrapper, .set:
      break
    }
    return .call(
      "try \(decoder).\(emitter.helper("guess"))", [.text("isRecord: \(isRecord)")],
      closure: value(wire))
  }

  /// The function that makes a scalar of trimmed text, if it is one that can be made so.
  private func parser(of scalar: Scalar, _ form: Scalar.Form?) -> String? {
    switch scalar {
    case .string, .json: nil
    case .int: emitter.helper("readInt")
    case .int64: emitter.helper("readInt64")
    case .day: emitter.helper("readDay")
    case .uuid: emitter.helper("readUUID")
    case .data: emitter.helper("readData")
    case .double: emitter.helper("readDouble")
    case .decimal: emitter.helper("readDecimal")
    case .bool: emitter.helper("readFlag")
    case .url: emitter.helper("readURL")
    case .date: emitter.helper(PlainDate(form).reader)
    }
  }

  private func mark(_ separator: Character) -> Expression {
    .labeled("by", .text(String(separator).swiftLiteral))
  }

  private func metatype(_ wire: WireType) -> Expression { .text("\(spelling(wire.type)).self") }

  private func spelling(_ type: ValueType) -> String {
    emitter.generator.spelling(type, in: plan.name)
  }
}
