import DecantSchema

/// Writes a struct's `wireValue`, one statement for each property so that it compiles quickly.
struct RecordWriting {
  let generator: ModelGenerator
  let record: Record

  private static let locals: Set = ["json", "items", "key", "slot", "number"]

  func write(to writer: inout SourceWriter) {
    let head = "\(generator.access)var wireValue: \(ModelGenerator.jsonType)"
    guard !record.properties.isEmpty else {
      return writer.line("\(head) { \(record.layout == .tuple ? "[]" : "[:]") }")
    }
    writer.block(head) { writer in
      guard record.layout == .object else {
        writer.line("var items: [\(ModelGenerator.jsonType)?] = []")
        for property in record.properties {
          writer.write(.call("items.append", [value(of: property, at: member(property))]))
        }
        return writer.line("return .array(items.map { $0 ?? .null })")
      }
      writer.line("var json: \(ModelGenerator.jsonType) = [:]")
      for property in record.properties {
        if case .numbered(let first) = property.packing {
          writeSlots(of: property, from: first, to: &writer)
        } else {
          assign(
            value(of: property, at: member(property)), to: property.key.swiftLiteral, in: &writer)
        }
      }
      writer.line("return json")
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

  private func writeSlots(of property: Property, from first: Int, to writer: inout SourceWriter) {
    let slots = property.slotsRecord(in: generator.types)
    let own = slots?.properties.first { $0.key == KeyPattern.slotNumber }
    let number = own.map { "slot.\($0.name)" } ?? "number"
    let loop =
      own == nil
      ? "for (number, slot) in Swift.zip(\(first)..., \(member(property)))"
      : "for slot in \(member(property))"
    writer.block(loop) { writer in
      for family in slots?.families ?? [property] {
        guard let pattern = KeyPattern(family.key) else { continue }
        let digits = pattern.digits == 1 ? number : "Wire.padded(\(number), to: \(pattern.digits))"
        let key =
          "\"\(pattern.prefix.escapedForLiteral)\\(\(digits))\(pattern.suffix.escapedForLiteral)\""
        let type = slots == nil ? family.slotType : family.type
        assign(
          value(slots == nil ? "slot" : "slot.\(family.name)", type, family.form), to: key,
          in: &writer)
      }
    }
  }

  private func value(of property: Property, at name: String) -> Expression {
    let plain = value(name, property.type, property.form)
    switch property.packing {
    case .list(let separator):
      return .call("Wire.list", [.text(name), .text("separator: \(separator.swiftLiteral)")])
    case .embedded: return .call("Wire.quoted", [plain])
    default: return plain
    }
  }

  private func value(_ name: String, _ type: ValueType, _ form: Property.Form?) -> Expression {
    let subject = Expression.text(name)
    switch type.unwrapped {
    case .json: return subject
    case .named: return .text("\(name)\(type.isOptional ? "?" : "").wireValue")
    case .array(let element):
      return .call("Wire.array", [subject], closure: value("$0", element, form))
    case .dictionary(let element):
      return .call("Wire.dictionary", [subject], closure: value("$0", element, form))
    case .date:
      let unit = form?.epoch ?? form ?? .iso8601
      let date = Expression.call("Wire.value", [subject, .text("form: .\(unit.rawValue)")])
      return form?.isQuotedEpoch == true ? .call("Wire.quoted", [date]) : date
    case .bool where form != nil && form != .quoted:
      let words =
        form == .number ? "1, no: 0" : form == .yesNo ? #""yes", no: "no""# : #""1", no: "0""#
      return .call("Wire.flag", [subject, .text("yes: \(words)")])
    default:
      let plain = Expression.call("Wire.value", [subject])
      return form == .quoted ? .call("Wire.quoted", [plain]) : plain
    }
  }
}
