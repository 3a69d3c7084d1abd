import DecantJSON
import DecantSchema

/// Writes a struct's table of keys and its `init(from:)`.
struct RecordReading {
  /// Each `try` must clean up every local, so optimising one long switch takes quadratic time. Past
  /// this many cases it moves to a function of its own, which leaves one `try`.
  private static let inlineCaseLimit = 48

  private let generator: ModelGenerator
  private let type: NamedType
  private let record: Record
  /// Each field with the local variable that receives it.
  private let fields: [(field: WireField, local: String)]

  init(generator: ModelGenerator, type: NamedType, record: Record) {
    (self.generator, self.type, self.record) = (generator, type, record)
    var names = LocalNames(reserving: ["reader", "object", "field", "tuple", "readField"])
    fields = record.wireFields(types: generator.types).map { field in
      switch field.role {
      case .single: (field, names.make(field.owner))
      case .family: (field, names.make(field.property.name + "Slots"))
      case .ignored: (field, "")
      }
    }
  }

  func write(to writer: inout SourceWriter) {
    if record.layout == .object {
      writeKeys(to: &writer)
      writer.blankLine()
    }
    writer.block(generator.readingInitializer) { writer in
      if record.layout == .tuple { writeItems(to: &writer) } else { writeLoop(to: &writer) }
      writeResult(to: &writer)
    }
  }

  private func writeKeys(to writer: inout SourceWriter) {
    let keys = fields.map { field, _ -> Expression in
      let property = field.property
      let alias =
        field.owner == property.key
        ? [] : [Expression.labeled("as", .text(field.owner.swiftLiteral))]
      let key = Expression.text(property.key.swiftLiteral)
      switch field.role {
      case .single: return .call(property.isRequired ? ".required" : ".optional", [key] + alias)
      case .ignored: return .call(".ignored", [key])
      case .family(let pattern):
        let suffix = Expression.labeled("suffix", .text(pattern.suffix.swiftLiteral))
        let prefix = Expression.text(pattern.prefix.swiftLiteral)
        return .call(".numbered", [prefix] + (pattern.suffix.isEmpty ? [] : [suffix]) + alias)
      }
    }
    writer.write(
      .call("Wire.Keys", [.text(type.name.swiftLiteral), .list(keys)]),
      lead: "private static let wireKeys = ")
  }

  private func writeLoop(to writer: inout SourceWriter) {
    var cases: [SourceWriter.Case] = []
    for (index, (field, local)) in fields.enumerated() {
      switch field.role {
      case .single:
        writer.annotated("var \(local): \(spelling(field.property.type.madeOptional))")
        cases.append(("case \(index)", "\(local) = ", call(Reading(field.property), on: "reader")))
      case .family:
        let reading = Reading(slotOf: field.property)
        let value = spelling(field.property.slotType) + (reading.isOptional ? "?" : "")
        writer.write(.call("Wire.Slots<\(value)>"), lead: "var \(local) = ")
        let arguments: [Expression] = [.text("&\(local)"), .text("in: object")]
        cases.append(
          ("case \(index)", "", .call("try reader.slot", arguments, closure: call(reading))))
      case .ignored: break
      }
    }
    writer.line("var object = try reader.beginObject(Self.wireKeys)")
    guard !cases.isEmpty else {
      return writer.line("while try reader.nextField(in: &object) != nil { try reader.skip() }")
    }
    func writeSwitch(to writer: inout SourceWriter) {
      writer.switchBlock(over: "field", cases + [("default", "", .text("try reader.skip()"))])
    }
    let loop = "while let field = try reader.nextField(in: &object)"
    guard cases.count > Self.inlineCaseLimit else { return writer.block(loop, writeSwitch) }
    writer.block("@inline(never) func readField(_ field: Int) throws", writeSwitch)
    writer.line(loop + " { try readField(field) }")
  }

  private func writeItems(to writer: inout SourceWriter) {
    writer.line("\(record.properties.isEmpty ? "let" : "var") tuple = try reader.beginTuple()")
    for (field, local) in fields where field.role != .ignored {
      var (method, reading) = ("item", Reading(field.property))
      if case .optional(let wrapped) = reading { (method, reading) = ("optionalItem", wrapped) }
      writer.write(
        .call("try reader.\(method)", [.text("in: &tuple")], closure: call(reading)),
        lead: "let \(local) = ")
    }
    writer.line("try reader.endTuple(tuple)")
  }

  private func writeResult(to writer: inout SourceWriter) {
    let byOwner = Dictionary(
      grouping: fields.filter { $0.field.role != .ignored }, by: \.field.owner)
    var values: [(name: String, value: Expression)] = []
    for property in record.properties {
      guard let parts = byOwner[property.name], let leader = parts.first?.local else { continue }
      for (_, follower) in parts.dropFirst() {
        writer.write(.call("try reader.match", [.text(follower), .text("to: \(leader)")]))
      }
      let value =
        property.isNumbered ? elements(of: property, from: parts) : result(of: property, leader)
      values.append((property.name, value))
    }
    // Assigning one property after another makes the compiler copy the finished value, and a boxed
    // property cannot be assigned at all.
    writer.write(.call("self.init", values.map(Expression.labeled)))
  }

  private func result(of property: Property, _ local: String) -> Expression {
    if let value = property.defaultValue {
      return .coalescing(.text(local), literal(value, property.type))
    }
    let isUnwrapped = property.type.isOptional || record.layout == .tuple
    return isUnwrapped ? .text(local) : .call("try reader.required", [.text(local)])
  }

  private func elements(of property: Property, from parts: [(field: WireField, local: String)])
    -> Expression
  {
    let leader = parts[0].local
    guard let slots = property.slotsRecord(in: generator.types) else {
      let tail = Reading(slotOf: property).isOptional ? ".compactMap { $0 }" : ""
      return .call("\(leader).map", closure: .text("$1"), tail: tail)
    }
    let arguments = slots.properties.map { member -> Expression in
      guard let local = parts.first(where: { $0.field.property.name == member.name })?.local else {
        return .labeled(member.name, .text("$0"))
      }
      guard local != leader else { return .labeled(member.name, .text("$1")) }
      let value = "\(local)[$0]" + (Reading(slotOf: member).isOptional ? ".flatMap(\\.self)" : "")
      let fallback = member.defaultValue.map { " ?? " + literal($0, member.type).oneLine } ?? ""
      return .labeled(member.name, .text(value + fallback))
    }
    return .call("\(leader).map", closure: .call(spelling(property.slotType), arguments))
  }

  private func call(_ reading: Reading, on reader: String = "$0") -> Expression {
    func modifier(_ name: String, _ inner: Reading) -> Expression {
      .call("try \(reader).\(name)", closure: call(inner))
    }
    switch reading {
    case .scalar(let type, let epoch):
      let method = type == .day ? "day" : type == .json ? "json" : type.description.lowercased()
      return .call("try \(reader).\(method)", epoch.map { [.text(".\($0.rawValue)")] } ?? [])
    case .trimmedString: return .call("try \(reader).trimmedString")
    case .list(let separator):
      return .call("try \(reader).list", [.text("separator: \(separator.swiftLiteral)")])
    case .model(let name):
      return .call("try \(spelling(.named(name)))", [.text("from: &\(reader)")])
    case .optional(let inner): return modifier("optional", inner)
    case .lenient(let inner): return modifier("lenient", inner)
    case .expecting(let inner): return modifier("expecting", inner)
    case .embedded(let inner): return modifier("embedded", inner)
    case .array(.scalar(.double, _)): return .call("try \(reader).doubles")
    case .array(let inner): return modifier("array", inner)
    case .oneOrMany(let inner): return modifier("oneOrMany", inner)
    case .dictionary(let inner): return modifier("dictionary", inner)
    case .compacted(let inner):
      guard case .call(let name, _, let closure, _) = call(inner, on: reader) else {
        return call(inner, on: reader)
      }
      let method = if case .dictionary = inner { "compactMapValues" } else { "compactMap" }
      return .call(name, closure: closure, tail: ".\(method) { $0 }")
    }
  }

  private func literal(_ value: JSONValue, _ type: ValueType) -> Expression {
    let element = type.element ?? .json
    switch value {
    case .string(let text) where type != .string:
      return .call(spelling(type), [.labeled("rawValue", .text(text.swiftLiteral))])
    case .string(let text): return .text(text.swiftLiteral)
    case .number(let number) where type == .decimal:
      // A literal would pass through Double. The schema's validation has shown that this converts.
      return .text("Decimal(string: \(number.description.swiftLiteral))!")
    case .number(let number) where type == .int: return .text(grouped(number.intValue ?? 0))
    case .number(let number): return .text((number.doubleValue ?? 0).description)
    case .array(let items): return .list(items.map { literal($0, element) })
    case .object(let entries) where entries.isEmpty: return .text("[:]")
    case .object(let entries):
      return .list(entries.map { .labeled($0.key.swiftLiteral, literal($0.value, element)) })
    default: return .text(value.description)
    }
  }

  /// `1_000_000`, as the linter wants from seven digits on.
  private func grouped(_ number: Int) -> String {
    var digits = Array(String(number.magnitude))
    if digits.count > 6 {
      for index in stride(from: digits.count - 3, to: 0, by: -3) { digits.insert("_", at: index) }
    }
    return (number < 0 ? "-" : "") + String(digits)
  }

  private func spelling(_ valueType: ValueType) -> String {
    generator.spelling(valueType, in: type.name)
  }
}
