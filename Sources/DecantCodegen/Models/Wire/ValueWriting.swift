import DecantSchema

/// The code that writes a variable as the wire has it.
///
/// Each function of the writer passes nil through, so the code is the same for an optional.
struct ValueWriting {
  let generator: ModelGenerator
  /// The code of the `Wire.Zone` for times that are written without one.
  let zone: String

  /// A statement, in whose closures the writer is `$0` and the value `$1`.
  func statement(for name: String, _ wire: WireType, to writer: String = "$0") -> Expression {
    func call(_ function: String, _ inner: WireType, _ arguments: [Expression] = []) -> Expression {
      .call(
        "\(writer).\(function)", [.text(name)] + arguments, closure: statement(for: "$1", inner))
    }
    if let argument = argument(for: name, wire) { return .call("\(writer).write", [argument]) }
    switch wire {
    case .optional(let inner), .lenient(let inner): return statement(for: name, inner, to: writer)
    case .array(let element), .oneOrMany(let element), .numbered(let element, _):
      return call("array", element)
    case .dictionary(let element): return call("dictionary", element)
    case .set(let array): return call("set", array.inner ?? array)
    case .embedded(let inner): return call("embedded", inner)
    case .wrapper(let inner, let key):
      return call("wrapped", inner, [.labeled("in", .text(key.swiftLiteral))])
    case .named, .scalar, .patterned, .list: return .call("\(writer).encode", [.text(name)])
    }
  }

  /// What the writer takes as it is. Nil for a value that needs a closure.
  func argument(for name: String, _ wire: WireType) -> Expression? {
    switch wire.unwrapped.madeStrict {
    case .scalar(.string, _), .scalar(.int, nil), .scalar(.double, nil), .scalar(.bool, nil),
      .array(.scalar(.string, _)):
      .text(name)
    case .named(let type), .array(.named(let type)): generator.isOpaque(type) ? nil : .text(name)
    default: json(of: name, wire)
    }
  }

  /// The code that gives a `JSONValue`, or nil if it is nil.
  func value(of name: String, _ wire: WireType) -> Expression {
    json(of: name, wire) ?? .call("Wire.value", [.text(name)], closure: statement(for: "$1", wire))
  }

  /// The same for what is one scalar on the wire.
  private func json(of name: String, _ wire: WireType) -> Expression? {
    let subject = Expression.text(name)
    let zoneArgument = wire.hasLocalTimes ? [Expression.labeled("in", .text(zone))] : []
    func list(_ items: String, _ separator: Character) -> Expression {
      .call("Wire.list", [.text(items), .text("separator: \(String(separator).swiftLiteral)")])
    }
    switch wire.unwrapped.madeStrict {
    case .scalar(let scalar, let form): return json(of: subject, scalar, form, zone: zoneArgument)
    case .patterned(_, let pattern):
      let argument = Expression.labeled("pattern", .text(pattern.text.swiftLiteral))
      return .call("Wire.value", [subject, argument] + zoneArgument)
    case .list(let separator): return list(name, separator)
    case .set(.list(let separator)):
      return list("\(name)\(wire.isOptional ? "?" : "").sorted()", separator)
    case .named, .optional, .lenient, .array, .oneOrMany, .numbered, .dictionary, .set, .embedded,
      .wrapper:
      return nil
    }
  }

  private func json(
    of subject: Expression, _ scalar: Scalar, _ form: Scalar.Form?, zone: [Expression]
  ) -> Expression {
    switch scalar {
    case .json: return subject
    case .date:
      let unit = form?.epoch?.rawValue ?? (form ?? .iso8601).rawValue
      let date = Expression.call("Wire.value", [subject, .text("form: .\(unit)")] + zone)
      return form?.isQuotedEpoch == true ? .call("Wire.quoted", [date]) : date
    case .bool where form != nil && form != .quoted:
      let words =
        form == .number ? "1, no: 0" : form == .yesNo ? #""yes", no: "no""# : #""1", no: "0""#
      return .call("Wire.flag", [subject, .text("yes: \(words)")])
    case .uuid where form == .uppercase:
      return .call("Wire.value", [subject, .text("uppercase: true")])
    case .string, .int, .int64, .double, .decimal, .bool, .url, .uuid, .data, .day:
      let plain = Expression.call("Wire.value", [subject])
      return form == .quoted ? .call("Wire.quoted", [plain]) : plain
    }
  }
}

extension WireType {
  /// Whether it holds instants that are written without their zone.
  var hasLocalTimes: Bool {
    if case .patterned(.date, let pattern) = leaf { return !pattern.hasZone }
    guard case .scalar(.date, let form) = leaf else { return false }
    return [.zoneless, .spaced, .slashed, .day].contains(form)
  }
}

extension RecordPlan {
  /// An enum can remember nothing.
  var hasLocalTimes: Bool { layout != .choice && fields.contains(where: \.wire.hasLocalTimes) }

  /// The property in which a struct with such instants remembers the zone that it read them in.
  var zoneName: String {
    var names = LocalNames(reserving: members.map(\.property.name))
    return names.make("wireZone")
  }

  /// The property in which a struct that is sent back remembers its JSON.
  var originalName: String {
    var names = LocalNames(reserving: members.map(\.property.name))
    return names.make("wireOriginal")
  }
}
