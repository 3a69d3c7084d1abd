import DecantSchema

/// Writes `write(to:)`, by which a model goes straight into an encoder's buffer.
///
/// A type whose keys are put together as it is written gets none, and so is written by way of its
/// `wireValue`: one with numbered or other keys or shared wrappers, a tuple, one that remembers its JSON or
/// writes nulls, and the changes of a PATCH.
struct DirectWriting {
  let generator: ModelGenerator

  private var head: String { "\(generator.access)func write(to writer: inout Wire.Writer)" }

  func write(_ plan: RecordPlan, to writer: inout SourceWriter) {
    guard plan.layout == .object, !plan.members.isEmpty, !plan.keepsOtherKeys,
      !generator.changes.contains(plan.name), !generator.remembering.contains(plan.name),
      plan.fields.allSatisfy({ $0.pattern == nil && !$0.isFollower && !$0.property.sendsNull })
    else { return }
    writer.blankLine()
    writer.block(head) { writer in
      writer.block("writer.object") { writer in
        for (property, _) in plan.members { writeField(property, of: plan, to: &writer) }
      }
    }
  }

  /// The closure captures only what it writes. In a debug build, each one that captures `self` has a
  /// copy of the whole struct on the stack.
  private func writeField(_ property: Property, of plan: RecordPlan, to writer: inout SourceWriter)
  {
    let isHidden =
      ["writer", "weak", "unowned"].contains(property.name)
      || LocalNames.awkward.contains(property.name)
    let isPlain = property.key.utf8.allSatisfy {
      (0x20..<0x7F).contains($0) && !#""/\"#.utf8.contains($0)
    }
    let key = Expression.text(property.key.swiftLiteral)
    let name = isHidden ? "value" : property.name
    let captures =
      [isHidden ? "value = self.\(property.name)" : name]
      + (property.wire.hasLocalTimes ? [plan.zoneName] : [])
    writer.write(
      .call("$0.field", [isPlain ? key : .labeled("escaping", key)]), capturing: captures,
      closure: statement(for: name, property.wire, in: plan.zoneName))
  }

  func write(_ union: Union, to writer: inout SourceWriter) {
    guard union.variants.contains(where: { isDirect($0.typeName, in: union) }) else { return }
    let cases = union.variants.map { variant -> SourceWriter.Case in
      guard isDirect(variant.typeName, in: union) else {
        return ("case .\(variant.name)", "", .text("writer.write(wireValue)"))
      }
      let arguments: [Expression] = [
        .text("value"), .labeled("key", .text(union.tag.swiftLiteral)),
        .labeled("tag", .text(variant.value.swiftLiteral)),
      ]
      return ("case .\(variant.name)(let value)", "", .call("writer.tagged", arguments))
    }
    writer.blankLine()
    writer.block(head) {
      $0.switchBlock(
        over: "self", cases + [("case .unknown(let value)", "", .text("writer.write(value)"))])
    }
  }

  /// A variant that has the tag among its own keys would write it a second time.
  private func isDirect(_ variant: String, in union: Union) -> Bool {
    guard let record = generator.types[variant]?.record else { return false }
    return record.layout == .object && !record.keepsOtherKeys
      && !generator.remembering.contains(variant)
      && !record.properties.contains { $0.key == union.tag }
  }

  /// The code that writes a variable to `$0`, and nothing if that is nil.
  private func statement(
    for name: String, _ wire: WireType, isOptional: Bool = false, in zone: String
  ) -> Expression {
    switch wire {
    case .scalar(.string, nil), .scalar(.int, nil), .scalar(.double, nil), .scalar(.bool, nil):
      return .call("$0.write", [.text(name)])
    case .named(let type) where !generator.isOpaque(type):
      return .call("\(name)\(isOptional ? "?" : "").write", [.text("to: &$0")])
    case .optional(let inner): return statement(for: name, inner, isOptional: true, in: zone)
    case .lenient(let inner): return statement(for: name, inner, isOptional: isOptional, in: zone)
    case .array(let element), .oneOrMany(let element):
      return .call("$0.array", [.text(name)], closure: statement(for: "$1", element, in: zone))
    case .dictionary(let element):
      return .call("$0.dictionary", [.text(name)], closure: statement(for: "$1", element, in: zone))
    case .scalar, .patterned, .named, .numbered, .list, .wrapper, .set, .embedded:
      let value = generator.wireValue(of: name, wire, isOptional: isOptional, in: zone)
      return .call("$0.write", [value])
    }
  }
}

extension SourceWriter {
  /// Writes a call whose trailing closure has a list of captures.
  fileprivate mutating func write(
    _ call: Expression, capturing captures: [String], closure: Expression
  ) {
    let list = "[\(captures.joined(separator: ", "))] in"
    let head = "\(call.oneLine) { \(list)"
    let whole = "\(head) \(closure.oneLine) }"
    guard !fits(whole) else { return line(whole) }
    if fits(head) {
      line(head)
    } else {
      write(call, trail: " {")
      indented { $0.line(list) }
    }
    indented { $0.write(closure) }
    line("}")
  }
}
