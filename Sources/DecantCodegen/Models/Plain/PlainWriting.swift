import DecantSchema

/// Writes the body of a plain struct's `encode(to:)`, which gives each value the form that it came in.
struct PlainWriting {
  let emitter: PlainEmitter
  let plan: RecordPlan

  var isNeeded: Bool {
    !plan.isObject || plan.keepsOtherKeys || emitter.isBoxed(plan)
      || !plan.members.allSatisfy { isOrdinary($0.0.wire) }
  }

  func write(to writer: inout SourceWriter) {
    if plan.keepsOtherKeys {
      // First, so that a property wins over an entry under its key.
      writer.line("var others = encoder.container(keyedBy: \(emitter.helper("WireKey")).self)")
      writer.block("for (key, value) in \(Record.otherKeysName)") {
        $0.line("try others.encode(value, forKey: .init(stringValue: key))")
      }
      if plan.fields.isEmpty { return }
    }
    if plan.isTuple {
      writer.line("\(plan.fields.isEmpty ? "_" : "var container") = encoder.unkeyedContainer()")
      for (property, _) in plan.members {
        writer.write(.call("try container.encode", [value(of: property)]))
      }
    } else if plan.layout == .choice {
      writer.line("var container = encoder.singleValueContainer()")
      let cases = plan.fields.map { field -> SourceWriter.Case in
        let write = Expression.call("try container.encode", [value("value", field.wire.unwrapped)])
        return ("case .\(field.property.name)(let value)", "", write)
      }
      writer.switchBlock(over: "self", cases)
    } else if plan.layout == .idOrRecord {
      let id = plan.fields[0].property
      let record = plan.fields[1].property
      writer.line("var container = encoder.singleValueContainer()")
      writer.line("if let whole = self.\(record.name) { return try container.encode(whole) }")
      writer.write(.call("try container.encode", [value(of: id)]))
    } else {
      writer.line("var container = encoder.container(keyedBy: \(emitter.keyType(of: plan)).self)")
      for (property, source) in plan.members {
        if case .field(let index) = source {
          write(plan.fields[index], to: &writer)
          continue
        }
        let (loop, slots) = plan.slots(of: emitter.member(property), source) {
          "\(emitter.helper("writePadded"))(\($0), \($1))"
        }
        writer.block(loop) { writer in
          for (name, wire, key) in slots { encode(value(name, wire), wire, key, &writer) }
        }
      }
    }
  }

  private func write(_ field: RecordPlan.Field, to writer: inout SourceWriter) {
    let property = field.property
    guard field.isFollower || !field.followers.isEmpty else {
      return encode(value(of: property), field.wire, emitter.key(of: property, in: plan), &writer)
    }
    let path = Expression.list(property.keyPath.map { .text($0.swiftLiteral) })
    let inner = value(emitter.member(property), field.wire.withoutWrappers)
    writer.write(
      .call("try container.\(emitter.helper("encode"))", [inner, .labeled("under", path)]))
  }

  private func encode(
    _ value: Expression, _ wire: WireType, _ key: String, _ writer: inout SourceWriter
  ) {
    let method = wire.isOptional ? "encodeIfPresent" : "encode"
    writer.write(.call("try container.\(method)", [value, .labeled("forKey", .text(key))]))
  }

  // MARK: Values

  /// Whether Swift's own encoding writes it as it came, under any settings of the encoder.
  private func isOrdinary(_ wire: WireType) -> Bool {
    switch wire {
    // Swift writes capitals, and the standard asks for lower case.
    case .scalar(.uuid, let form): form == .uppercase
    case .scalar(.url, _): true
    case .scalar(let scalar, let form): scalar == .string || (form == nil && scalar != .date)
    case .named: true
    case .optional(let inner), .lenient(let inner), .array(let inner), .oneOrMany(let inner),
      .dictionary(let inner), .set(let inner):
      isOrdinary(inner)
    case .patterned, .numbered, .list, .embedded, .wrapper: false
    }
  }

  private func value(of property: Property) -> Expression {
    value(emitter.member(property), property.wire)
  }

  /// Something `Encodable` that is written as the wire has it.
  private func value(_ name: String, _ wire: WireType, isOptional: Bool = false) -> Expression {
    guard !isOrdinary(wire) else { return .text(name) }
    let chain = name + (isOptional ? "?" : "")
    func applying(_ function: String) -> Expression {
      isOptional ? .call("\(name).map", [.text(function)]) : .call(function, [.text(name)])
    }
    func unwrapping(_ body: (String) -> Expression) -> Expression {
      isOptional ? .call("\(name).map", closure: body("$0")) : body(name)
    }
    switch wire {
    case .scalar(.date, let form):
      let function = emitter.helper(PlainDate(form).writer)
      guard form?.isQuotedEpoch == true else { return applying(function) }
      return unwrapping { .call(emitter.helper("writeDouble"), [.call(function, [.text($0)])]) }
    case .scalar(.bool, let form) where form != .quoted:
      let words = form == .number ? "1 : 0" : form == .yesNo ? #""yes" : "no""# : #""1" : "0""#
      return unwrapping { .text("\($0) ? \(words)") }
    case .scalar(.double, _): return applying(emitter.helper("writeDouble"))
    case .scalar(.uuid, _): return .text("\(chain).uuidString.lowercased()")
    case .patterned(let scalar, let pattern):
      let method = scalar == .day ? emitter.helper("dayText") : "string"
      let function = "\(emitter.formatter(for: pattern.text)).\(method)"
      return unwrapping { .call(function, [.text("from: \($0)")]) }
    case .scalar, .named: return .text("\(chain).description")
    case .optional(let inner): return value(name, inner, isOptional: true)
    case .lenient(let inner): return value(name, inner, isOptional: isOptional)
    case .array(let inner), .oneOrMany(let inner), .numbered(let inner, _):
      return .call("\(chain).map", closure: value("$0", inner))
    case .dictionary(let inner): return .call("\(chain).mapValues", closure: value("$0", inner))
    case .list(let separator):
      let mark = Expression.labeled("mark", .text("\(separator)".swiftLiteral))
      return unwrapping { .call(emitter.helper("WireList"), [.labeled("items", .text($0)), mark]) }
    case .wrapper(let inner, let key):
      return unwrapping { .list([.labeled(key.swiftLiteral, value($0, inner))]) }
    case .set(let array):
      guard array.inner == nil else { return value(name, array, isOptional: isOptional) }
      return unwrapping { value("\($0).sorted()", array) }
    case .embedded(let inner):
      return unwrapping { .call("try \(emitter.helper("writeJSON"))", [value($0, inner)]) }
    }
  }
}
