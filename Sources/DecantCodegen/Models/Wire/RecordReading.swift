import DecantJSON
import DecantSchema

/// Writes a struct's table of keys and its `init(from:)`.
struct RecordReading {
  /// Each `try` must clean up every local, so optimising one long switch takes quadratic time. Past
  /// this many cases it moves to a function of its own, which leaves one `try`.
  private static let inlineCaseLimit = 48

  private let emitter: WireEmitter
  private let plan: RecordPlan
  private let isGeneric: Bool
  /// For each field, the local variable that receives it.
  private let locals: [String]

  init(emitter: WireEmitter, plan: RecordPlan, isGeneric: Bool) {
    self.emitter = emitter
    self.plan = plan
    self.isGeneric = isGeneric
    var names = LocalNames(
      reserving: ["reader", "object", "field", "tuple", "readField"]
        + (plan.layout == .idOrRecord ? ["isExpanded"] : []))
    locals = plan.fields.map { names.make($0.property.name + ($0.pattern == nil ? "" : "Slots")) }
  }

  /// The code of the table of keys.
  var keys: String { isGeneric ? ".of\(plan.name)" : "Self.wireKeys" }

  private var isLarge: Bool { plan.fields.count > Self.inlineCaseLimit }

  /// Whether a field is read straight into its property, which is nil until then. A nested function
  /// cannot reach one that early, and neither can a box.
  private func needsNoLocal(_ field: RecordPlan.Field) -> Bool {
    plan.isObject && !isLarge && field.pattern == nil && field.property.type.isOptional
      && !isChange(field.property) && !emitter.generator.isBoxed(field.property, of: plan.name)
  }

  private func target(ofField index: Int) -> String {
    needsNoLocal(plan.fields[index]) ? "self.\(plan.fields[index].owner)" : locals[index]
  }

  /// A generic struct can have no stored static property, so its keys stand before its extension.
  func writeSharedKeys(to writer: inout SourceWriter) {
    guard plan.isObject, isGeneric else { return }
    writer.block("extension Wire.Keys") {
      writeKeys(as: "fileprivate nonisolated static let of\(plan.name)", to: &$0)
    }
    writer.blankLine()
  }

  func write(to writer: inout SourceWriter) {
    if plan.isObject, !isGeneric {
      writeKeys(as: "private static let wireKeys", to: &writer)
      writer.blankLine()
    }
    writer.block(emitter.readingInitializer) { writer in
      switch plan.layout {
      case .object, .slots: writeLoop(to: &writer)
      case .tuple: writeItems(to: &writer)
      case .idOrRecord: writeIDOrRecord(to: &writer)
      case .choice: return writeChoice(to: &writer)
      }
      writeResult(to: &writer)
    }
  }

  private func writeKeys(as declaration: String, to writer: inout SourceWriter) {
    let keys = plan.fields.map { field -> Expression in
      let alias =
        field.owner == field.property.key
        ? [] : [Expression.labeled("as", .text(field.owner.swiftLiteral))]
      switch field.key {
      case .required(let key): return .call(".required", [.text(key.swiftLiteral)] + alias)
      case .optional(let key): return .call(".optional", [.text(key.swiftLiteral)] + alias)
      case .numbered(let pattern):
        let suffix = Expression.labeled("suffix", .text(pattern.suffix.swiftLiteral))
        let prefix = Expression.text(pattern.prefix.swiftLiteral)
        return .call(".numbered", [prefix] + (pattern.suffix.isEmpty ? [] : [suffix]) + alias)
      }
    }
    let ignored = plan.ignoredKeys.map { Expression.call(".ignored", [.text($0.swiftLiteral)]) }
    writer.write(
      .call("Wire.Keys", [.text(plan.name.swiftLiteral), .list(keys + ignored)]),
      lead: "\(declaration) = ")
  }

  private func writeLoop(to writer: inout SourceWriter) {
    var cases: [SourceWriter.Case] = []
    var earlier: [String: [(lead: String, body: Expression)]] = [:]
    for (index, (field, local)) in zip(plan.fields, locals).enumerated() {
      let type = field.wire.type.unwrapped
      let reading = field.reading
      if field.pattern == nil {
        let change = emitter.generator.spelling(of: field.property, of: plan.name, in: plan.name)
        let tellsNull = tellsNull(field)
        if !needsNoLocal(field) {
          writer.annotated(
            "var \(local): " + (tellsNull ? change + " = .unchanged" : spelling(.optional(type))))
        }
        guard !field.isFollower else { continue }
        let followers = field.followers.map {
          (
            "\(target(ofField: $0)) = ",
            Expression.call("try reader.staying", closure: call(plan.fields[$0].reading))
          )
        }
        if !followers.isEmpty { earlier["case \(index)"] = followers }
        let read = call(reading, on: "reader")
        let value = tellsNull ? .call(".init", [read]) : read
        cases.append(("case \(index)", "\(target(ofField: index)) = ", value))
      } else {
        let value = spelling(reading.isOptional ? .optional(type) : type)
        writer.write(.call("Wire.Slots<\(value)>"), lead: "var \(local) = ")
        let arguments: [Expression] = [.text("&\(local)"), .text("in: object")]
        cases.append(
          ("case \(index)", "", .call("try reader.slot", arguments, closure: call(reading))))
      }
    }
    writer.line("var object = try reader.beginObject(\(keys))")
    if plan.keepsOtherKeys {
      writer.line("self.\(Record.otherKeysName) = try reader.otherKeys(in: &object)")
    }
    guard !cases.isEmpty else {
      return writer.line("while try reader.nextField(in: &object) != nil { try reader.skip() }")
    }
    func writeSwitch(to writer: inout SourceWriter) {
      writer.switchBlock(
        over: "field", cases + [("default", "", .text("try reader.skip()"))], startingWith: earlier)
    }
    let loop = "while let field = try reader.nextField(in: &object)"
    guard isLarge else { return writer.block(loop, writeSwitch) }
    writer.block("@inline(never) func readField(_ field: Int) throws", writeSwitch)
    writer.line(loop + " { try readField(field) }")
  }

  private func isChange(_ property: Property) -> Bool {
    emitter.generator.isChange(property, of: plan.name)
  }

  /// Whether a null is kept apart from an absent key. Inside a wrapper both leave a field alone.
  private func tellsNull(_ field: RecordPlan.Field) -> Bool {
    isChange(field.property) && field.wire.wrapperKeys.isEmpty
  }

  private func writeItems(to writer: inout SourceWriter) {
    writer.line("\(plan.fields.isEmpty ? "let" : "var") tuple = try reader.beginTuple()")
    for (field, local) in zip(plan.fields, locals) {
      let optional = field.reading.optionalItem
      let method = optional == nil ? "item" : "optionalItem"
      let tail = optional?.isOptional == true ? ".flatMap(\\.self)" : ""
      writer.write(
        .call(
          "try reader.\(method)", [.text("in: &tuple")], closure: call(optional ?? field.reading),
          tail: tail),
        lead: "let \(local) = ")
    }
    writer.line("try reader.endTuple(tuple)")
  }

  private func writeIDOrRecord(to writer: inout SourceWriter) {
    let (id, record) = (plan.fields[0], plan.fields[1])
    let key = Expression.labeled("under", .text(id.property.key.swiftLiteral))
    writer.write(
      .call("try reader.identity", [key], closure: call(id.reading)),
      lead: "let (\(locals[0]), isExpanded) = ")
    writer.annotated("var \(locals[1]): \(spelling(record.wire.type))")
    writer.block("if isExpanded") {
      $0.write(call(record.reading, on: "reader"), lead: "\(locals[1]) = ")
    }
  }

  private func writeChoice(to writer: inout SourceWriter) {
    let types = emitter.generator.types
    let cases = (types[plan.name]?.record?.cases(in: types) ?? []).map { property, kind in
      let read = call(Reading(property.wire.unwrapped), on: "reader")
      let label = kind.map { "case .\($0)" } ?? "default"
      return (label, "self = ", Expression.call(".\(property.name)", [read]))
    }
    writer.switchBlock(over: "reader.kind", cases)
  }

  private func writeResult(to writer: inout SourceWriter) {
    let pending = plan.members.filter { !needsNoLocal(plan.fields[$0.source.fields[0]]) }
    // A box has a setter, which needs all the rest in place.
    let boxed = Set(
      pending.map(\.property).filter { emitter.generator.isBoxed($0, of: plan.name) }.map(\.name))
    let ordered =
      pending.filter { !boxed.contains($0.property.name) }
      + pending.filter { boxed.contains($0.property.name) }
    for (property, source) in ordered {
      let own = source.fields.map { locals[$0] }
      for follower in own.dropFirst() {
        writer.write(.call("try reader.match", [.text(follower), .text("to: \(own[0])")]))
      }
      writer.write(value(of: property, from: source), lead: "self.\(property.name) = ")
    }
    if emitter.generator.remembering.contains(plan.name) {
      writer.line("self.\(plan.originalName) = reader.original(of: object)")
    }
    if plan.hasLocalTimes { writer.line("self.\(plan.zoneName) = reader.zone") }
  }

  private func value(of property: Property, from source: RecordPlan.Source) -> Expression {
    let leader = source.fields[0]
    let local = locals[leader]
    switch source {
    case .field where isChange(property) && !tellsNull(plan.fields[leader]):
      return .text("\(local).map { .value($0) } ?? .unchanged")
    case .field:
      if let value = property.defaultValue {
        return .coalescing(.text(local), literal(value, property.type))
      }
      let isUnwrapped = property.type.isOptional || !plan.isObject
      return isUnwrapped ? .text(local) : .call("try reader.required", [.text(local)])
    case .family:
      let tail = plan.fields[leader].reading.isOptional ? ".compactMap { $0 }" : ""
      return .call("\(local).map", closure: .text("$1"), tail: tail)
    case .slots(let parts, _):
      let arguments = parts.map { part, field -> Expression in
        guard let field else { return .labeled(part.name, .text("$0")) }
        guard field != leader else { return .labeled(part.name, .text("$1")) }
        let flattening = plan.fields[field].reading.isOptional ? ".flatMap(\\.self)" : ""
        let fallback = part.defaultValue.map { " ?? " + literal($0, part.type).oneLine } ?? ""
        return .labeled(part.name, .text("\(locals[field])[$0]\(flattening)\(fallback)"))
      }
      return .call("\(local).map", closure: .call(spelling(property.type.leaf), arguments))
    }
  }

  private func call(_ reading: Reading, on reader: String = "$0") -> Expression {
    func modifier(_ name: String, _ inner: Reading, tail: String = "") -> Expression {
      .call("try \(reader).\(name)", closure: call(inner), tail: tail)
    }
    switch reading {
    case .scalar(let scalar, let epoch):
      let unit = epoch.map { [Expression.text(".\($0.rawValue)")] } ?? []
      return .call("try \(reader).\(scalar.rawValue)", unit)
    case .patterned(let scalar, let pattern):
      return .call(
        "try \(reader).\(scalar.rawValue)", [.labeled("pattern", .text(pattern.swiftLiteral))])
    case .trimmedString: return .call("try \(reader).trimmedString")
    case .urlReference: return .call("try \(reader).urlReference")
    case .list(let separator):
      return .call("try \(reader).list", [.text("separator: \(String(separator).swiftLiteral)")])
    case .model(let name) where emitter.generator.isOpaque(name):
      return .call("try \(reader).decode", [.text("\(name).self")])
    case .model(let name):
      return .call("try \(spelling(.named(name)))", [.text("from: &\(reader)")])
    case .optional(let inner): return modifier("optional", inner)
    case .lenient(let inner): return modifier("lenient", inner)
    case .expecting(let inner): return modifier("expecting", inner)
    case .embedded(let inner): return modifier("embedded", inner)
    case .wrapped(let inner, let key):
      return .call(
        "try \(reader).\(inner.isOptional ? "optionalWrapped" : "wrapped")",
        [.labeled("in", .text(key.swiftLiteral))], closure: call(inner))
    case .set(let array): return modifier("set", array)
    case .collection(.array, .scalar(.double, _), _): return .call("try \(reader).doubles")
    case .collection(let kind, let element, let isCompacted):
      let method = kind == .dictionary ? "compactMapValues" : "compactMap"
      return modifier(kind.rawValue, element, tail: isCompacted ? ".\(method) { $0 }" : "")
    }
  }

  private func literal(_ value: JSONValue, _ type: ValueType) -> Expression {
    Literals(emitter.generator, in: plan.name).value(value, type)
  }

  private func spelling(_ valueType: ValueType) -> String {
    emitter.generator.spelling(valueType, in: plan.name)
  }
}
