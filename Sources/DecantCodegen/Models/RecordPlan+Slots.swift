import DecantSchema

extension RecordPlan {
  /// The loop over the slots of a numbered property, and what each of them holds under which key.
  ///
  /// - Parameter padded: The code that gives a number some count of digits.
  func slots(of name: String, _ source: Source, padded: (String, Int) -> String) -> (
    loop: String, values: [(name: String, wire: WireType, key: String)]
  ) {
    var first = 0
    var number: String?
    var isRecord = false
    switch source {
    case .field: return ("", [])
    case .family(_, let start): first = start
    case .slots(let parts, let start):
      first = start
      isRecord = true
      number = parts.first { $0.field == nil }.map { "slot.\($0.property.name)" }
    }
    let values = source.fields.map { fields[$0] }.compactMap { field in
      field.pattern.map { pattern in
        let bare = number ?? "number"
        let digits = pattern.digits > 1 ? padded(bare, pattern.digits) : bare
        return (
          isRecord ? "slot.\(field.property.name)" : "slot", field.wire,
          "\"\(pattern.prefix.escapedForLiteral)\\(\(digits))\(pattern.suffix.escapedForLiteral)\""
        )
      }
    }
    let pairs = "for (number, slot) in Swift.zip(\(first)..., \(name))"
    return (number == nil ? pairs : "for slot in \(name)", values)
  }
}
