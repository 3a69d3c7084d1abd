import DecantSchema

extension ModelGenerator {
  func writeDeclarations(to writer: inout SourceWriter) {
    guard let namespace = options.namespace else { return writeTypes(to: &writer) }
    let isClient = namespace == schema.api?.name && !options.isPlain
    writer.block("\(isClient ? "extension" : access + "enum") \(namespace)", writeTypes(to:))
  }

  private func writeTypes(to writer: inout SourceWriter) {
    for document in schema.documents where document.type != .named(document.name) {
      writer.write(
        .text(spelling(document.type, in: nil)), lead: "\(access)typealias \(document.name) = ")
    }
    let nested = Dictionary(grouping: schema.types) { $0.ownerName }
    for type in nested[nil] ?? [] where !type.isExternal {
      writer.blankLine()
      declare(type, nesting: nested[type.name] ?? [], to: &writer)
    }
  }

  /// - Parameter isExcerpt: Leaves out the initialisers, which only repeat the properties.
  func declare(
    _ type: NamedType, nesting inner: [NamedType], isExcerpt: Bool = false,
    to writer: inout SourceWriter
  ) {
    let scope = type.ownerName ?? type.name
    let keyword = keyword(of: type)
    let emitter = emitter
    var protocols = (isIdentifiable(type) ? ["Identifiable"] : []) + emitter.protocols(of: type)
    protocols += literalProtocols(of: type)
    // Stated in an extension, it would belong to a module's default actor. Coding could not use it
    // then, and Swift would silently write the name of the case in place of its value.
    if case .vocabulary = type.definition { protocols.insert("RawRepresentable", at: 0) }
    writer.documentation(type.remarks)
    if case .union(let union) = type.definition {
      writer.documentation("Chosen by \(union.tag.inCodeVoice).")
    }
    if type.record?.layout == .idOrRecord {
      writer.documentation("An id, with its record if the server sent that in its place.")
    }
    if changes.contains(type.name) {
      writer.documentation("Each field is left out, unless it is given a value or `.null`.")
    }
    let head = writer.genericHead(
      "\(access)\(keyword) \(type.simpleName)",
      type.parameters.map { $0 + (emitter.parameterConstraint.map { ": \($0)" } ?? "") })
    writer.block(head, conformingTo: protocols) { writer in
      switch type.definition {
      case .record where type.isChoice: declareCases(of: type, in: scope, to: &writer)
      case .record(let record):
        declare(record, named: type.name, in: scope, to: &writer)
        if !isExcerpt { writeInitializer(of: record, named: type.name, in: scope, to: &writer) }
      case .vocabulary(let cases):
        for item in cases {
          writer.documentation(item.remarks)
          if item.name != item.value { writer.documentation(item.value.inCodeVoice) }
          writer.line("case \(item.name.swiftName)")
        }
        writer.documentation("Any other value.")
        writer.line("case unknown(\(cases.rawScalar.type))")
      case .external: break
      case .union(let union):
        for variant in union.variants {
          if variant.name != variant.value { writer.documentation(variant.value.inCodeVoice) }
          let payload = spelling(.named(variant.type), in: scope)
          writer.write(.call("case \(variant.name.swiftName)", [.text(payload)]))
        }
        writer.documentation("Any other kind, as it came.")
        writer.line("case unknown(\(spelling(.json, in: scope)))")
      }
      emitter.writeMembers(of: type, to: &writer)
      for type in inner {
        writer.blankLine()
        declare(type, nesting: [], isExcerpt: isExcerpt, to: &writer)
      }
    }
  }

  private func keyword(of type: NamedType) -> String {
    guard let record = type.record else {
      return recursion.isIndirect(type.name) ? "indirect enum" : "enum"
    }
    guard type.isChoice else { return "struct" }
    let holdsItself = record.properties.contains { recursion.isBoxed($0, of: type.name) }
    return holdsItself ? "indirect enum" : "enum"
  }

  private func declare(
    _ record: Record, named name: String, in scope: String, to writer: inout SourceWriter
  ) {
    for property in record.properties {
      writer.documentation(property.remarks)
      // In plain models, the code that follows says the same.
      if !options.isPlain, let comment = comment(for: property, in: record) {
        writer.documentation(comment)
      }
      var introducer = access + (isMutable(property, of: name) ? "var" : "let")
      if isBoxed(property, of: name) { introducer = "@\(emitter.boxType) " + introducer }
      let type = spelling(of: property, of: name, in: scope)
      // Where an initialiser is written, that has the defaults.
      let value =
        options.access == .internal ? initialValue(of: property, of: name, in: scope) : nil
      writer.annotated(
        "\(introducer) \(property.name.swiftName): \(type)" + (value.map { " = " + $0 } ?? ""))
    }
    guard record.keepsOtherKeys else { return }
    writer.documentation("The keys that have no property, as they came.")
    writer.annotated("\(access)var \(otherKeys(in: scope))")
  }

  private func otherKeys(in scope: String) -> String {
    "\(Record.otherKeysName): \(spelling(.dictionary(.json), in: scope)) = [:]"
  }

  /// An optional `var` is how people get a default of nil without writing an initialiser.
  private func isMutable(_ property: Property, of owner: String) -> Bool {
    options.isMutable || property.isMutable || sent.contains(owner) || property.type.isOptional
  }

  func isBoxed(_ property: Property, of owner: String) -> Bool {
    recursion.isBoxed(property, of: owner) && !isChange(property, of: owner)
  }

  /// What a property is until someone sets it, apart from nil.
  private func initialValue(of property: Property, of owner: String, in scope: String) -> String? {
    if isChange(property, of: owner) { return ".unchanged" }
    guard sent.contains(owner), let value = property.defaultValue else { return nil }
    return Literals(self, in: scope).value(value, property.type).oneLine
  }

  /// Swift's own memberwise initialiser is internal. This one serves the same calls.
  private func writeInitializer(
    of record: Record, named name: String, in scope: String, to writer: inout SourceWriter
  ) {
    guard options.access != .internal else { return }
    let parameters = record.properties.map { property in
      let value =
        initialValue(of: property, of: name, in: scope) ?? (property.type.isOptional ? "nil" : nil)
      return "\(property.name.swiftName): \(spelling(of: property, of: name, in: scope))"
        + (value.map { " = " + $0 } ?? "")
    }
    writer.blankLine()
    writer.function(
      "\(access)init", parameters + (record.keepsOtherKeys ? [otherKeys(in: scope)] : [])
    ) { writer in
      let others = record.keepsOtherKeys ? [Record.otherKeysName] : []
      for name in record.properties.map(\.name) + others {
        writer.write(
          .text(LocalNames.awkward.contains(name) ? "`\(name)`" : name), lead: "self.\(name) = ")
      }
    }
  }

  private func comment(for property: Property, in record: Record) -> String? {
    // A key that differs only in its capitals would tell a reader nothing.
    let isNamedAsItsKey =
      property.dottedPaths.map { $0.lowercased() } == [property.name.lowercased()]
    var parts: [String] = []
    if record.layout == .slots, property.key == KeyPattern.slotNumber {
      return "The number in its keys."
    } else if let slots = property.slotsRecord(in: types) {
      parts.append(slots.families.map(\.key.inCodeVoice).joined(separator: " with "))
    } else if !isNamedAsItsKey, record.layout != .tuple {
      parts.append((property.dottedPaths.last ?? "").inCodeVoice)
    }
    if let separator = property.wire.separator {
      parts.append("split at \(String(separator).inCodeVoice)")
    }
    if property.wire.isLenient { parts.append(lenience(of: property)) }
    if let target = schema.target(of: property) {
      parts.append("refers to \(target.typeName.inCodeVoice)")
    }
    if property.access == .readOnly { parts.append("a request leaves it out") }
    if let value = property.defaultValue, !property.isAlwaysSent, value.arrayValue?.isEmpty != true,
      value.objectValue?.isEmpty != true
    {
      parts.append("\(value.description.inCodeVoice) when absent")
    }
    guard let first = parts.first else { return nil }
    guard parts.count > 1 || !first.hasPrefix("`") else { return first }
    let sentence = parts.joined(separator: "; ") + "."
    return sentence.prefix(1).uppercased() + sentence.dropFirst()
  }

  private func lenience(of property: Property) -> String {
    let noun =
      switch property.type.leaf {
      case _ where property.wire.isEmbedded: "such JSON"
      case .url: "URL"
      case .date: "date"
      case .day: "day"
      case .bool: "flag"
      case .uuid: "UUID"
      case .data: "Base64"
      case .int, .int64: "whole number"
      case .double, .decimal: "number"
      case .string, .json, .named, .array, .set, .dictionary, .optional: "such value"
      }
    guard property.type.element == nil || property.wire.isEmbedded else {
      let fate = property.type.hasOptionalElements ? "nil" : "left out"
      return "a value that is blank or no \(noun) is \(fate)"
    }
    return "\(property.type.isOptional ? "nil" : "the default") when it is blank or no \(noun)"
  }
}
