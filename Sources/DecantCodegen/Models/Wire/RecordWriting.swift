import DecantSchema

/// Writes a struct's `wireValue`, one statement for each property so that it compiles quickly.
struct RecordWriting {
  let generator: ModelGenerator
  let plan: RecordPlan

  private static let locals: Set = ["json", "items", "key", "slot", "number"]

  func write(to writer: inout SourceWriter) {
    let head = "\(generator.access)var wireValue: \(WireEmitter.jsonType)"
    guard !plan.members.isEmpty || plan.keepsOtherKeys else {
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
      if plan.keepsOtherKeys {
        writer.line("return Wire.value(json, otherKeys: \(Record.otherKeysName))")
      } else {
        writer.line("return json")
      }
    }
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
        "Wire.merged", [.text("json[\(key)]"), value(name, property.wire)])
      assign(merged, to: key, in: &writer)
    case .field: assign(value(name, property.wire), to: property.key.swiftLiteral, in: &writer)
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

  private func value(_ name: String, _ wire: WireType) -> Expression {
    guard generator.changes.contains(plan.name) else {
      return generator.wireValue(of: name, wire, in: plan.zoneName)
    }
    guard case .wrapper(let inner, let key) = wire.unwrapped else {
      return .call(
        "Wire.change", [.text(name)],
        closure: generator.wireValue(of: "$0", wire.unwrapped, in: plan.zoneName))
    }
    return .call("Wire.wrapped", [value(name, inner), .labeled("in", .text(key.swiftLiteral))])
  }
}
