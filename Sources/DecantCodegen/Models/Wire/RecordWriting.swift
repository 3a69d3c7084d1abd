import DecantSchema

/// Writes the body of a struct's `write(to:)`, with one statement for each property.
struct RecordWriting {
  private static let locals: Set = ["writer", "slot", "number"]

  private let generator: ModelGenerator
  private let plan: RecordPlan
  private let values: ValueWriting
  /// The code of its table of keys.
  private let keys: String

  init(generator: ModelGenerator, plan: RecordPlan, keys: String) {
    self.generator = generator
    self.plan = plan
    self.keys = keys
    values = ValueWriting(
      generator: generator, zone: plan.hasLocalTimes ? plan.zoneName : ".init()")
  }

  func write(to writer: inout SourceWriter) {
    switch plan.layout {
    case .object, .slots: writeObject(to: &writer)
    case .tuple: writeTuple(to: &writer)
    case .idOrRecord: writeIDOrRecord(to: &writer)
    case .choice: writeChoice(to: &writer)
    }
  }

  private func writeObject(to writer: inout SourceWriter) {
    let head: Expression =
      generator.remembering.contains(plan.name) ? restoring : .text("writer.object")
    guard !plan.members.isEmpty || plan.keepsOtherKeys else {
      return writer.write(head, trail: " { _ in }")
    }
    writer.write(head, trail: " {")
    writer.indented { writer in
      for same in plan.members.grouped(by: { plan.fields[$0.source.fields[0]].property.key }) {
        if same[0].property.isNumbered {
          writeSlots(of: same[0].property, same[0].source, to: &writer)
        } else {
          write(same.map(\.property), depth: 0, to: &writer)
        }
      }
      if plan.keepsOtherKeys { writer.line("$0.fields(\(Record.otherKeysName), beside: \(keys))") }
    }
    writer.line("}")
  }

  private var restoring: Expression {
    var arguments: [Expression] = [
      .text("restoring: \(plan.originalName)"), .text("of: Self.self"),
    ]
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
    return .call("writer.object", arguments)
  }

  /// Writes the properties that have one key at this depth. Several have it only as their wrapper.
  private func write(_ properties: [Property], depth: Int, to writer: inout SourceWriter) {
    let path = properties[0].keyPath
    guard depth < path.count - 1 else {
      return writer.write(field(properties[0], key: path[depth]))
    }
    writer.write(.call("$0.field", [.text("wrapping: " + path[depth].swiftLiteral)]), trail: " {")
    writer.indented { writer in
      for same in properties.grouped(by: { $0.keyPath[depth + 1] }) {
        write(same, depth: depth + 1, to: &writer)
      }
    }
    writer.line("}")
  }

  private func field(_ property: Property, key: String) -> Expression {
    let name = member(property)
    let wire = property.wire.withoutWrappers
    if generator.isChange(property, of: plan.name) {
      return field(name, wire.unwrapped, key: "changing: " + key.swiftLiteral)
    }
    if property.isAlwaysSent, property.type.isOptional {
      return field(name, wire, key: "required: " + key.swiftLiteral)
    }
    let isPlain = key.utf8.allSatisfy { (0x20..<0x7F).contains($0) && !#""/\"#.utf8.contains($0) }
    guard isPlain, let argument = values.argument(for: name, wire) else {
      return field(name, wire, key: (isPlain ? "" : "escaping: ") + key.swiftLiteral)
    }
    return .call("$0.field", [.text(key.swiftLiteral), argument])
  }

  private func field(_ name: String, _ wire: WireType, key: String) -> Expression {
    .call("$0.field", [.text(key), .text(name)], closure: values.statement(for: "$1", wire))
  }

  private func writeSlots(
    of property: Property, _ source: RecordPlan.Source, to writer: inout SourceWriter
  ) {
    var paddings: [String: String] = [:]
    let (loop, slots) = plan.slots(of: member(property), source) { number, width in
      paddings["digits\(width)"] = "Wire.padded(\(number), to: \(width))"
      return "digits\(width)"
    }
    writer.block(loop) { writer in
      for (name, code) in paddings.sorted(by: <) { writer.line("let \(name) = \(code)") }
      for (name, wire, key) in slots { writer.write(field(name, wire, key: "escaping: " + key)) }
    }
  }

  private func writeTuple(to writer: inout SourceWriter) {
    guard !plan.members.isEmpty else { return writer.line("writer.tuple { _ in }") }
    writer.block("writer.tuple") { writer in
      for (property, _) in plan.members {
        let statement = values.statement(for: "$1", property.wire)
        writer.write(.call("$0.item", [.text(member(property))], closure: statement))
      }
    }
  }

  private func writeIDOrRecord(to writer: inout SourceWriter) {
    let statements = plan.fields.map {
      values.statement(for: member($0.property), $0.wire, to: "writer")
    }
    writer.line("if \(member(plan.fields[1].property)) == nil {")
    writer.indented { $0.write(statements[0]) }
    writer.block("} else") { $0.write(statements[1]) }
  }

  private func writeChoice(to writer: inout SourceWriter) {
    let cases = plan.fields.map { field -> SourceWriter.Case in
      let statement = values.statement(for: "value", field.wire.unwrapped, to: "writer")
      return ("case .\(field.property.name)(let value)", "", statement)
    }
    writer.switchBlock(over: "self", cases)
  }

  private func member(_ property: Property) -> String {
    let isHidden = Self.locals.contains(property.name) || LocalNames.awkward.contains(property.name)
    return isHidden ? "self.\(property.name)" : property.name
  }
}
