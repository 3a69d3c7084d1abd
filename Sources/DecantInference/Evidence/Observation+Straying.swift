import DecantSchema

extension Observation {
  /// Whether any value that is not null is another kind of JSON than the tree says.
  ///
  /// - Parameter hasOneForm: Whether the named type at its leaf is always the same kind.
  func stray(from wire: WireType, hasOneForm: Bool) -> Bool {
    let counts = [texts.count, numbers.count, bools, objects, array?.count ?? 0]
    let total = counts.reduce(0, +)
    if disguises > 0 { return wire.type.unwrapped != .json }
    switch wire {
    case .optional(let inner), .lenient(let inner), .set(let inner), .numbered(let inner, _):
      return stray(from: inner, hasOneForm: hasOneForm)
    case .scalar(let scalar, let form):
      let kinds = scalar.jsonTypes(in: form)
      let own = [
        ("string", texts.count), ("number", numbers.count), ("integer", numbers.count),
        ("boolean", bools),
      ]
      return !kinds.isEmpty && own.filter { kinds.contains($0.0) }.map(\.1).reduce(0, +) < total
    case .patterned, .list, .embedded: return texts.count < total
    case .named:
      // Neither `[]` nor a filler such as "N/A" is a value of a struct or an enum.
      let fillers = (array?.empties ?? 0) + (texts.filled == 0 ? texts.placeholders : 0)
      return hasOneForm && (counts.max() != total || fillers > 0)
    case .wrapper(let inner, let key):
      return objects < total
        || (wrapped?.values ?? object?[key])?.stray(from: inner, hasOneForm: hasOneForm) == true
    case .dictionary(let inner):
      return objects < total || contents.contains { $0.stray(from: inner, hasOneForm: hasOneForm) }
    case .oneOrMany(let inner):
      return texts.placeholders > 0 || loneValues.stray(from: inner, hasOneForm: hasOneForm)
        || contents.contains { $0.stray(from: inner, hasOneForm: hasOneForm) }
    case .array(let inner):
      return array?.count ?? 0 < total
        || contents.contains { $0.stray(from: inner, hasOneForm: hasOneForm) }
    }
  }
}
