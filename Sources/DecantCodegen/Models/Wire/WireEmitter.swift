import DecantSchema

/// Makes each type a `Wire.Model`, which `DecantDecoder` reads straight from the bytes.
///
/// A struct gets an extension with two halves. ``RecordReading`` prints the table of keys and a loop
/// that switches over their numbers, and ``RecordWriting`` writes the JSON again in the forms that it
/// came in. The enums are short enough to be written here.
struct WireEmitter: Emitter {
  let generator: ModelGenerator
  let imports = ["DecantJSON", "Foundation"]
  let boxType = "Wire.Indirect"
  let parameterConstraint: String? = "Codable & Hashable & Sendable"

  var access: String { generator.access }

  // Naming it in the declaration, not in an extension, keeps the type off a module's default actor.
  func protocols(of type: NamedType) -> [String] {
    ["Hashable", "Sendable", Self.needsNoCode(type) ? "Codable" : "Wire.Model"]
  }

  func writeMembers(of type: NamedType, to writer: inout SourceWriter) {
    guard let record = type.record else { return }
    let plan = RecordPlan(record, named: type.typeName, types: generator.types)
    if generator.remembering.contains(type.name) {
      writer.blankLine()
      writer.documentation("Its JSON, so that what you leave alone goes back as it came.")
      writer.line("var \(plan.originalName) = Wire.Original()")
    }
    guard plan.hasLocalTimes else { return }
    writer.blankLine()
    writer.documentation(
      "The zone that its times were read in, and are written in. `==` ignores it.")
    writer.line("var \(plan.zoneName) = Wire.Zone()")
  }

  // The library has all that these models call.
  func writeSupport(to writer: inout SourceWriter) {}

  func writeCoding(of type: NamedType, to writer: inout SourceWriter) {
    guard !Self.needsNoCode(type), !type.isExternal else { return }
    writer.blankLine()
    switch type.definition {
    case .vocabulary(let cases):
      writer.block(generator.extensionHead(of: type)) {
        generator.writeRawValue(of: cases, to: &$0)
      }
    case .union(let union): writeConformance(of: type, union: union, to: &writer)
    case .external: break
    case .record(let record):
      let plan = RecordPlan(record, named: type.typeName, types: generator.types)
      let reading = RecordReading(emitter: self, plan: plan, isGeneric: !type.parameters.isEmpty)
      reading.writeSharedKeys(to: &writer)
      writer.block(generator.extensionHead(of: type)) {
        reading.write(to: &$0)
        $0.blankLine()
        $0.block(
          writingMethod, RecordWriting(generator: generator, plan: plan, keys: reading.keys).write)
      }
    }
  }

  /// A slots record is read and written by its parent. An app may still have stored one by itself,
  /// so Swift's own coding takes over only where it gives the same JSON under the usual strategies.
  /// And only a nested one stays off a module's default actor without `Wire.Model`.
  private static func needsNoCode(_ type: NamedType) -> Bool {
    guard let record = type.record, record.layout == .slots, type.ownerName != nil else {
      return false
    }
    let plain: [WireType] = [.scalar(.string), .scalar(.int), .scalar(.double), .scalar(.bool)]
    return record.properties.allSatisfy {
      plain.contains($0.wire.unwrapped) && $0.defaultValue == nil
        && $0.name.allSatisfy(\.isLowercase)
    }
  }

  private func writeConformance(of type: NamedType, union: Union, to writer: inout SourceWriter) {
    let reading = union.variants.map { variant -> SourceWriter.Case in
      let payload = generator.spelling(.named(variant.type), in: type.name)
      let read = Expression.call("try \(payload)", [.text("from: &reader")])
      return ("case \(union.code(of: variant))", "self = ", .call(".\(variant.name)", [read]))
    }
    let writing = union.variants.map { variant -> SourceWriter.Case in
      let arguments: [Expression] = [
        .text("value"), .labeled("key", .text(union.tag.swiftLiteral)),
        .labeled("tag", .text(union.code(of: variant))),
      ]
      let function = mayWriteTag(variant, of: union) ? "writer.retagged" : "writer.tagged"
      return ("case .\(variant.name)(let value)", "", .call(function, arguments))
    }
    let tag = Expression.call(
      union.isNumeric ? "try reader.numericTag" : "try reader.tag", [.text(union.tag.swiftLiteral)])
    writer.block(generator.extensionHead(of: type)) {
      $0.block(readingInitializer) { writer in
        writer.write(tag, lead: "let tag = ")
        writer.switchBlock(
          over: "tag", reading + [("default", "self = ", .text(".unknown(try reader.json())"))])
      }
      $0.blankLine()
      $0.block(writingMethod) {
        $0.switchBlock(
          over: "self", writing + [("case .unknown(let value)", "", .text("writer.write(value)"))])
      }
    }
  }

  private func mayWriteTag(_ variant: Union.Variant, of union: Union) -> Bool {
    guard let record = generator.types[variant.typeName]?.record else { return true }
    return record.keepsOtherKeys || generator.remembering.contains(variant.type.base)
      || record.properties.contains { $0.key == union.tag }
  }

  var readingInitializer: String { "\(access)init(from reader: inout Wire.Reader) throws" }
  private var writingMethod: String { "\(access)func write(to writer: inout Wire.Writer)" }
}
