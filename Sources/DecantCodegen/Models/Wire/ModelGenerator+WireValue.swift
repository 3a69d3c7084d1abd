import DecantSchema

extension ModelGenerator {
  /// The code that gives the JSON of a variable.
  ///
  /// Every function of `Wire` passes nil through, so only a model needs to know of a `?` above it.
  /// `zone` is the code of the `Wire.Zone` for times that are written without one.
  func wireValue(of name: String, _ wire: WireType, isOptional: Bool = false, in zone: String)
    -> Expression
  {
    let subject = Expression.text(name)
    let zoneArgument = wire.hasLocalTimes ? [Expression.labeled("in", .text(zone))] : []
    switch wire {
    case .scalar(let scalar, let form): return value(subject, scalar, form, zone: zoneArgument)
    case .patterned(_, let pattern):
      let argument = Expression.labeled("pattern", .text(pattern.text.swiftLiteral))
      return .call("Wire.value", [subject, argument] + zoneArgument)
    case .named(let type) where isOpaque(type):
      return .call("Wire.value", [.labeled("encoding", subject)])
    case .named: return .text("\(name)\(isOptional ? "?" : "").wireValue")
    case .optional(let inner): return wireValue(of: name, inner, isOptional: true, in: zone)
    case .lenient(let inner): return wireValue(of: name, inner, isOptional: isOptional, in: zone)
    case .array(let element), .oneOrMany(let element), .numbered(let element, _):
      return .call("Wire.array", [subject], closure: wireValue(of: "$0", element, in: zone))
    case .dictionary(let element):
      return .call("Wire.dictionary", [subject], closure: wireValue(of: "$0", element, in: zone))
    case .list(let separator):
      return .call("Wire.list", [subject, .text("separator: \(String(separator).swiftLiteral)")])
    case .wrapper(let inner, let key):
      return .call(
        "Wire.wrapped",
        [
          wireValue(of: name, inner, isOptional: isOptional, in: zone),
          .labeled("in", .text(key.swiftLiteral)),
        ])
    case .set(let array):
      guard let element = array.inner else {
        return wireValue(of: "\(name)\(isOptional ? "?" : "").sorted()", array, in: zone)
      }
      return .call("Wire.set", [subject], closure: wireValue(of: "$0", element, in: zone))
    case .embedded(let inner):
      return .call("Wire.quoted", [wireValue(of: name, inner, isOptional: isOptional, in: zone)])
    }
  }

  private func value(
    _ subject: Expression, _ scalar: Scalar, _ form: Scalar.Form?, zone: [Expression]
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
  var hasLocalTimes: Bool { fields.contains(where: \.wire.hasLocalTimes) }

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

extension Property {
  var sendsNull: Bool { isAlwaysSent && type.isOptional }
}
