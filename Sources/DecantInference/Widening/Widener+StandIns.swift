import DecantSchema

// Names that stand for another type: a parameter, an external type and an enum of integers.

extension Widener {
  /// Nil if the name is none of those, or needs nothing of its own.
  func widened(standIn name: TypeName, to values: Observation, key: Words) -> WireType? {
    func widened(_ type: ValueType) -> WireType {
      self.widened(WireType(type), to: values, key: key)
    }
    func kept(as wider: WireType) -> WireType {
      wider.isOptional ? .optional(.named(name)) : .named(name)
    }
    if let instance, let index = instance.parameters.firstIndex(of: name.base) {
      var use = widerUses[instance.use] ?? instance.use
      let wider = widened(use.arguments[index])
      use.arguments[index] = wider.unwrapped.type
      if use != instance.use { widerUses[instance.use] = use }
      return kept(as: wider)
    }
    switch self[name] {
    case .external(let external):
      // The user's code reads it, so it cannot widen. Values that need more fail the check.
      return kept(as: widened(external.type))
    case .vocabulary(let cases) where cases.rawScalar == .int:
      let wider = widened(.int)
      guard wider.unwrapped == .scalar(.int) else { return wider }
      pending.append((name, values))
      return kept(as: wider)
    case .record, .vocabulary, .union, nil: return nil
    }
  }

  /// A name as it reads outside the generic struct that is being widened.
  func concreteName(_ name: TypeName) -> TypeName {
    guard let (use, parameters) = instance else { return name }
    return ValueType.named(name).substituting { name in
      parameters.firstIndex(of: name).map { use.arguments[$0] }
    }.leafType ?? name
  }

  /// The tree with the arguments that its uses of generic structs have come to need.
  func withWiderUses(_ wire: WireType) -> WireType {
    guard case .named(let name) = wire.leaf else { return wire }
    var use = widerUses[name] ?? name
    use.arguments = use.arguments.map { withWiderUses(WireType($0)).type }
    return wire.replacingLeaf(with: .named(use))
  }
}
