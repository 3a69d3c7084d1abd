import DecantSchema

extension ModelGenerator {
  /// The code that gives the JSON of a variable.
  ///
  /// Every function of `Wire` passes nil through, so only a model needs to know of a `?` above it.
  func wireValue(of name: String, _ wire: WireType, isOptional: Bool = false) -> Expression {
    let subject = Expression.text(name)
    switch wire {
    case .scalar(let scalar, let form): return value(subject, scalar, form)
    case .patterned(_, let pattern):
      return .call("Wire.value", [subject, .labeled("pattern", .text(pattern.text.swiftLiteral))])
    case .named(let type) where isOpaque(type):
      return .call("Wire.value", [.labeled("encoding", subject)])
    case .named: return .text("\(name)\(isOptional ? "?" : "").wireValue")
    case .optional(let inner): return wireValue(of: name, inner, isOptional: true)
    case .lenient(let inner): return wireValue(of: name, inner, isOptional: isOptional)
    case .array(let element), .oneOrMany(let element), .numbered(let element, _):
      return .call("Wire.array", [subject], closure: wireValue(of: "$0", element))
    case .dictionary(let element):
      return .call("Wire.dictionary", [subject], closure: wireValue(of: "$0", element))
    case .list(let separator):
      return .call("Wire.list", [subject, .text("separator: \(String(separator).swiftLiteral)")])
    case .wrapper(let inner, let key):
      return .call(
        "Wire.wrapped",
        [
          wireValue(of: name, inner, isOptional: isOptional),
          .labeled("in", .text(key.swiftLiteral)),
        ])
    case .set(let array):
      guard let element = array.inner else {
        return wireValue(of: "\(name)\(isOptional ? "?" : "").sorted()", array)
      }
      return .call("Wire.set", [subject], closure: wireValue(of: "$0", element))
    case .embedded(let inner):
      return .call("Wire.quoted", [wireValue(of: name, inner, isOptional: isOptional)])
    }
  }

  private func value(_ subject: Expression, _ scalar: Scalar, _ form: Scalar.Form?) -> Expression {
    switch scalar {
    case .json: return subject
    case .date:
      let unit = form?.epoch?.rawValue ?? (form ?? .iso8601).rawValue
      let date = Expression.call("Wire.value", [subject, .text("form: .\(unit)")])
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
