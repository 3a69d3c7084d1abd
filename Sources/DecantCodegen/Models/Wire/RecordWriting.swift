import DecantSchema

/// Writes a struct's `wireValue`, one statement for each property so that it compiles quickly.
struct RecordWriting {
  let generator: ModelGenerator
  let plan: RecordPlan

  private static let locals: Set = ["json", "items", "key", "slot", "number"]

  func write(to writer: inout SourceWriter) {
    let head = "\(generator.access)var wireValue: \(WireEmitter.jsonType)"
    let hasOthers = plan.keepsOtherKeys || generator.remembering.contains(plan.name)
    guard !plan.members.isEmpty || hasOthers else {
      return writer.line("\(head) { \(plan.isTuple ? "[]" : "[:]") }")
    }
    writer.block(head) { writer in
      guard plan.layout != .idOrRecord else {
        let parts = plan.fields.map { value(member($0.property), $0.wire) }
        writer.write(parts[1], lead: "let json = ")
        return writer.write(.text("json ?? \(parts[0].oneLine) ?? .null"), lead: "return ")
      }
      guard !plan.isTuple else {
        writer.line("var items: [\(WireEmitter.jsonType)?] = []")
        for (property, _) in plan.members {
          writer.write(.call("items.append", [value(member(property), property.wire)]))
        }
        return writer.line("return .array(items.map { $0 ?? .null })")
      }
      writer.line("\(plan.members.isEmpty ? "let" : "var") json: \(WireEmitter.jsonType) = [:]")
      for (property, source) in plan.members { write(property, source, to: &writer) }
      var json = Expression.text("json")
      if plan.keepsOtherKeys {
        json = .call("Wire.value", [json, .labeled("otherKeys", .text(Record.otherKeysName))])
      }
      writer.write(
        generator.remembering.contains(plan.name) ? restoring(json) : json, lead: "return ")
    }
  }

  private func restoring(_ json: Expression) -> Expression {
    var arguments = [json, .text("of: Self.self")]
    let properties = plan.members.map(\.property)
    let readOnly = properties.filter { $0.access == .readOnly }
    if !readOnly.isEmpty {
      arguments.append(.labeled("readOnly", .list(readOnly.map { .text($0.key.swiftLiteral) })))
    }
    // Only a spec says that the server has the same default.
    let isFromSpec = generator.types[plan.name]?.origin != nil
    let defaults = properties.compactMap { property -> Expression? in
      guard isFromSpec, !property.isAlwaysSent, let value = property.defaultValue else {
        return nil
      }
      return .labeled(property.key.swiftLiteral, Literals(generator, in: nil).value(value, .json))
    }
    if !defaults.isEmpty { arguments.append(.labeled("defaults", .list(defaults))) }
    return .call("\(plan.originalName).restoring", arguments)
  }

  private func member(_ property: Property) -> String {
    let isHidden = Self.locals.contains(property.name) || LocalNames.awkward.contains(property.name)
    return isHidden ? "self.\(property.name)" : property.name
  }

  private func assign(_ value: Expression, to key: String, in writer: inout SourceWriter) {
    let lead = "json[\(key)] = "
    guard !writer.fits(lead + value.oneLine), !writer.fits(lead + "Wire.dictionary(") else {
      return writer.write(value, lead: lead)
    }
    writer.block("do") {
      $0.write(.text(key), lead: "let key = ")
      $0.write(value, lead: "json[key] = ")
    }
  }

  private func write(
    _ property: Property, _ source: RecordPlan.Source, to writer: inout SourceWriter
  ) {
    let name = member(property)
    switch source {
    case .field(let index) where plan.fields[index].isFollower:
      let key = property.key.swiftLiteral
      let merged = Expression.call(
        "Wire.merged", [.text("json[\(key)]"), value(of: property)])
      assign(merged, to: key, in: &writer)
    case .field: assign(value(of: property), to: property.key.swiftLiteral, in: &writer)
    case .family(let index, let first):
      writer.block("for (number, slot) in Swift.zip(\(first)..., \(name))") {
        assign("slot", to: plan.fields[index], number: "number", in: &$0)
      }
    case .slots(let parts, let first):
      let number = parts.first { $0.field == nil }.map { "slot.\($0.property.name)" }
      let loop =
        number == nil ? "(number, slot) in Swift.zip(\(first)..., \(name))" : "slot in \(name)"
      writer.block("for \(loop)") { writer in
        for family in source.fields.map({ plan.fields[$0] }) {
          assign(
            "slot.\(family.property.name)", to: family, number: number ?? "number", in: &writer)
        }
      }
    }
  }

  private func assign(
    _ name: String, to family: RecordPlan.Field, number: String, in writer: inout SourceWriter
  ) {
    guard let pattern = family.pattern else { return }
    let digits = pattern.digits == 1 ? number : "Wire.padded(\(number), to: \(pattern.digits))"
    let key =
      "\"\(pattern.prefix.escapedForLiteral)\\(\(digits))\(pattern.suffix.escapedForLiteral)\""
    assign(value(name, family.wire), to: key, in: &writer)
  }

  private func value(of property: Property) -> Expression {
    let name = member(property)
    guard !generator.isChange(property, of: plan.name) else { return change(name, property.wire) }
    let json = value(name, property.wire)
    return property.sendsNull ? .call("Wire.orNull", [json]) : json
  }

  private func value(_ name: String, _ wire: WireType) -> Expression {
    generator.wireValue(of: name, wire, in: plan.zoneName)
  }

  private func change(_ name: String, _ wire: WireType) -> Expression {
    guard case .wrapper(let inner, let key) = wire.unwrapped else {
      return .call(
        "Wire.change", [.text(name)],
        closure: value("$0", wire.unwrapped))
    }
    return .call("Wire.wrapped", [change(name, inner), .labeled("in", .text(key.swiftLiteral))])
  }
}
