import DecantSchema

/// Makes each type `Codable` with nothing but Foundation.
///
/// Swift's own coding does all that it can. A struct gets `CodingKeys` if a name differs from its
/// key, an `init(from:)` from ``PlainReading`` if a value is not written in the ordinary way, and an
/// `encode(to:)` from ``PlainWriting`` if it must also go back that way. Both stand in an extension,
/// so the memberwise initialiser stays.
///
/// They name each helper through ``helper(_:)``, and the file ends with just those.
final class PlainEmitter: Emitter {
  let generator: ModelGenerator
  let support: PlainSupport
  let imports = ["Foundation"]
  private var helpers: Set<String> = []
  private var datePatterns: [String] = []

  init(generator: ModelGenerator, support: PlainSupport) {
    (self.generator, self.support) = (generator, support)
  }

  var access: String { generator.access }
  var boxType: String {
    generator.options.namespace == nil ? support.fullName(of: "Indirect") : support["Indirect"]
  }

  /// Has the file include a part of `PlainHelpers.swift`, and returns the name to call it by.
  @discardableResult func helper(_ name: String) -> String {
    helpers.insert(name)
    return support[name]
  }

  /// Has the file include a formatter for a pattern, and returns its name.
  func formatter(for pattern: String) -> String {
    if !datePatterns.contains(pattern) { datePatterns.append(pattern) }
    helper("WirePattern")
    return "wirePattern\((datePatterns.firstIndex(of: pattern) ?? 0) + 1)"
  }

  // A generic struct conforms on conditions. Where a module's types are on the main actor by default,
  // they could not be arguments that must be both `Codable` and `Sendable`.
  func protocols(of type: NamedType) -> [String] {
    type.parameters.isEmpty ? ["Hashable", "Sendable", "Codable"] : []
  }

  var parameterConstraint: String? { support.hashesParameters ? "Hashable" : nil }

  func writeMembers(of type: NamedType, to writer: inout SourceWriter) {
    guard let plan = plan(of: type), !plan.isTuple, plan.hasCodingKeys,
      !plan.fields.isEmpty || !plan.keepsOtherKeys
    else { return }
    let keys = plan.fields.map { ($0.property.name, $0.property.key) }
    guard
      keys.contains(where: !=) || PlainReading(emitter: self, plan: plan).isNeeded
        || PlainWriting(emitter: self, plan: plan).isNeeded
    else { return }
    writer.blankLine()
    writeKeys("CodingKeys", keys, to: &writer)
  }

  func writeCoding(of type: NamedType, to writer: inout SourceWriter) {
    let head = generator.extensionHead(of: type)
    switch type.definition {
    case .vocabulary(let cases):
      writer.blankLine()
      writer.block(head) {
        generator.writeRawValue(of: cases, to: &$0)
      }
    case .external: break
    case .union(let union):
      writer.blankLine()
      writer.block(head) { writeCoding(of: union, named: type.name, to: &$0) }
    case .record(let record):
      writeCoding(
        of: RecordPlan(record, named: type.typeName, types: generator.types), type, to: &writer)
    }
  }

  private func writeCoding(of plan: RecordPlan, _ type: NamedType, to writer: inout SourceWriter) {
    let head = generator.extensionHead(of: type)
    let reading = PlainReading(emitter: self, plan: plan)
    let writing = PlainWriting(emitter: self, plan: plan)
    reading.includeOverloads()
    let needsCode = reading.isNeeded || writing.isNeeded
    func writeMethods(to writer: inout SourceWriter) {
      if reading.isNeeded { writer.block(initializer, reading.write(to:)) }
      writer.blankLine()
      if writing.isNeeded { writer.block(encodingMethod, writing.write(to:)) }
    }
    writer.blankLine()
    guard !type.parameters.isEmpty else {
      if needsCode { writer.block(head, writeMethods(to:)) }
      return
    }
    for name in ["Equatable", "Hashable", "Sendable", "Codable"] {
      let conditions = type.parameters.map { "\($0): \(name)" }.joined(separator: ", ")
      var rest = "\(head): \(name) where \(conditions)"
      if !writer.fits(rest + " {}") {
        writer.line("\(head): \(name)")
        rest = "where \(conditions)"
      }
      if name == "Codable", needsCode {
        writer.block(rest, writeMethods(to:))
      } else {
        writer.line(rest + " {}")
      }
    }
  }

  func writeSupport(to writer: inout SourceWriter) {
    support.writeStandIns(access: access, to: &writer)
    let names = support.names.merging(support.standInNames(isAtHome: false)) { $1 }
    HelperFile.shared.write(helpers, renaming: names, to: &writer)
    writer.blankLine()
    for pattern in datePatterns {
      writer.write(
        .call(support["WirePattern"], [.text(pattern.swiftLiteral)]),
        lead: "private let \(formatter(for: pattern)) = ")
    }
  }

  /// The type of a struct's keys.
  func keyType(of plan: RecordPlan) -> String {
    plan.hasCodingKeys ? "CodingKeys" : helper("WireKey")
  }

  func key(of property: Property, in plan: RecordPlan) -> String {
    plan.hasCodingKeys ? ".\(property.name)" : property.key.swiftLiteral
  }

  /// A property as coding must spell it, where parameters and locals could hide it.
  func member(_ property: Property) -> String {
    let locals = ["container", "decoder", "encoder", "number", "others", "slot"]
    let isHidden = locals.contains(property.name) || LocalNames.awkward.contains(property.name)
    return isHidden ? "self.\(property.name)" : property.name
  }

  func isBoxed(_ plan: RecordPlan) -> Bool {
    plan.members.contains { generator.recursion.isBoxed($0.property, of: plan.name) }
  }

  private var initializer: String { "\(access)init(from decoder: any Decoder) throws" }
  private var encodingMethod: String { "\(access)func encode(to encoder: any Encoder) throws" }

  private func plan(of type: NamedType) -> RecordPlan? {
    type.record.map { RecordPlan($0, named: type.typeName, types: generator.types) }
  }

  /// Keys that are spelled like their names share a line.
  private func writeKeys(
    _ name: String, _ keys: [(name: String, key: String)], to writer: inout SourceWriter
  ) {
    writer.block("private enum \(name): String, \(support["CodingKey"])") { writer in
      writer.packed(keys.filter(==).map(\.name.swiftName), lead: "case ")
      for (name, key) in keys where name != key {
        writer.write(.text(key.swiftLiteral), lead: "case \(name.swiftName) = ")
      }
    }
  }

  private func writeCoding(of union: Union, named name: String, to writer: inout SourceWriter) {
    func decoding(_ type: ValueType) -> Expression {
      .call("try \(generator.spelling(type, in: name))", [.text("from: decoder")])
    }
    writeKeys("CodingKeys", [("tag", union.tag)], to: &writer)
    writer.blankLine()
    writer.block(initializer) { writer in
      writer.line("let container = try? decoder.container(keyedBy: CodingKeys.self)")
      writer.switchBlock(
        over: "try? container?.decode(\(union.tagType).self, forKey: .tag)",
        union.variants.map {
          let value = Expression.call(".\($0.name)", [decoding(.named($0.type))])
          return ("case \(union.code(of: $0))", "self = ", value)
        } + [("default", "self = ", .call(".unknown", [decoding(.json)]))])
    }
    writer.blankLine()
    writer.block(encodingMethod) { writer in
      if !union.variants.isEmpty {
        writer.block("func write(_ value: some Encodable, tag: \(union.tagType)) throws") {
          $0.line("try value.encode(to: encoder)")
          $0.line("var container = encoder.container(keyedBy: CodingKeys.self)")
          $0.line("try container.encode(tag, forKey: .tag)")
        }
      }
      writer.switchBlock(
        over: "self",
        union.variants.map {
          let tag = Expression.labeled("tag", .text(union.code(of: $0)))
          return ("case .\($0.name)(let value)", "", .call("try write", [.text("value"), tag]))
        } + [("case .unknown(let value)", "", .text("try value.encode(to: encoder)"))])
    }
  }
}

extension RecordPlan {
  var hasFamilies: Bool { fields.contains { $0.pattern != nil } }

  /// Whether each property has one key of its own, so that they can be the cases of an enum.
  var hasCodingKeys: Bool {
    layout != .idOrRecord && layout != .choice && !hasFamilies
      && !fields.contains(where: \.isFollower)
  }
}
