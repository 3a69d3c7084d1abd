import DecantSchema

extension Observation {
  /// Whether any value that is not null is another kind of JSON than the tree says.
  func stray(from wire: WireType) -> Bool {
    let counts = [texts.count, numbers.count, bools, objects, array?.count ?? 0]
    let total = counts.reduce(0, +)
    if disguises > 0 { return wire.type.unwrapped != .json }
    switch wire {
    case .optional(let inner), .lenient(let inner), .set(let inner), .numbered(let inner, _):
      return stray(from: inner)
    case .scalar(let scalar, let form):
      let kinds = scalar.jsonTypes(in: form)
      let own = [
        ("string", texts.count), ("number", numbers.count), ("integer", numbers.count),
        ("boolean", bools),
      ]
      return !kinds.isEmpty && own.filter { kinds.contains($0.0) }.map(\.1).reduce(0, +) < total
    case .patterned, .list, .embedded: return texts.count < total
    case .named: return counts.max() != total
    case .wrapper(let inner, let key):
      return objects < total || (wrapped?.values ?? object?[key])?.stray(from: inner) == true
    case .dictionary(let inner):
      return objects < total || contents.contains { $0.stray(from: inner) }
    case .oneOrMany(let inner):
      return loneValues.stray(from: inner) || contents.contains { $0.stray(from: inner) }
    case .array(let inner):
      return array?.count ?? 0 < total || contents.contains { $0.stray(from: inner) }
    }
  }
}
