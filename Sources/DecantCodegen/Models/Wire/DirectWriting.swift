import DecantSchema

/// Writes `write(to:)`, by which a model goes straight into an encoder's buffer.
///
/// A type whose keys are put together as it is written gets none, and so is written by way of its
/// `wireValue`: one with numbered or other keys or shared wrappers, a tuple, and the changes of a PATCH.
struct DirectWriting {
  let generator: ModelGenerator

  private var head: String { "\(generator.access)func write(to writer: inout Wire.Writer)" }

  func write(_ plan: RecordPlan, to writer: inout SourceWriter) {
    guard plan.layout == .object, !plan.members.isEmpty, !plan.keepsOtherKeys,
      !generator.changes.contains(plan.name),
      plan.fields.allSatisfy({ $0.pattern == nil && !$0.isFollower })
    else { return }
    writer.blankLine()
    writer.block(head) { writer in
      writer.block("writer.object") { writer in
        for (property, _) in plan.members {
          let isHidden = property.name == "writer" || LocalNames.awkward.contains(property.name)
          let isPlain = property.key.utf8.allSatisfy {
            (0x20..<0x7F).contains($0) && !#""/\"#.utf8.contains($0)
          }
          let key = Expression.text(property.key.swiftLiteral)
          let value = statement(for: (isHidden ? "self." : "") + property.name, property.wire)
          writer.write(
            .call("$0.field", [isPlain ? key : .labeled("escaping", key)], closure: value))
        }
      }
    }
  }

  func write(_ union: Union, to writer: inout SourceWriter) {
    let cases = union.variants.map { variant -> SourceWriter.Case in
      let record = generator.types[variant.typeName]?.record
      // A variant that has the tag among its own keys would write it a second time.
      guard record?.layout == .object, record?.keepsOtherKeys == false,
        record?.properties.contains(where: { $0.key == union.tag }) == false
      else {
        return ("case .\(variant.name)", "", .text("writer.write(wireValue)"))
      }
      let arguments: [Expression] = [
        .text("value"), .labeled("key", .text(union.tag.swiftLiteral)),
        .labeled("tag", .text(variant.value.swiftLiteral)),
      ]
      return ("case .\(variant.name)(let value)", "", .call("writer.tagged", arguments))
    }
    guard cases.contains(where: { $0.label.hasSuffix(")") }) else { return }
    writer.blankLine()
    writer.block(head) {
      $0.switchBlock(
        over: "self", cases + [("case .unknown(let value)", "", .text("writer.write(value)"))])
    }
  }

  /// The code that writes a variable to `$0`, and nothing if that is nil.
  private func statement(for name: String, _ wire: WireType, isOptional: Bool = false) -> Expression
  {
    switch wire {
    case .scalar(.string, nil), .scalar(.int, nil), .scalar(.double, nil), .scalar(.bool, nil):
      return .call("$0.write", [.text(name)])
    case .named(let type) where !generator.isOpaque(type):
      return .call("\(name)\(isOptional ? "?" : "").write", [.text("to: &$0")])
    case .optional(let inner): return statement(for: name, inner, isOptional: true)
    case .lenient(let inner): return statement(for: name, inner, isOptional: isOptional)
    case .array(let element), .oneOrMany(let element):
      return .call("$0.array", [.text(name)], closure: statement(for: "$1", element))
    case .dictionary(let element):
      return .call("$0.dictionary", [.text(name)], closure: statement(for: "$1", element))
    case .scalar, .patterned, .named, .numbered, .list, .wrapper, .set, .embedded:
      return .call("$0.write", [generator.wireValue(of: name, wire, isOptional: isOptional)])
    }
  }
}
