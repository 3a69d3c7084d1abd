import DecantSchema

extension Schema {
  private var qualifiedProperties: [(name: String, property: Property)] {
    types.flatMap { type in
      (type.record?.properties ?? []).map { ("\(type.name).\($0.name)", $0) }
    }
  }

  /// Whether a user should learn that its decisions can be overruled.
  package var hasDecisionsToReview: Bool {
    api != nil || qualifiedProperties.contains { $0.property.wire.isLenient }
      || !(highlights + types.flatMap(\.splits)).isEmpty
  }

  /// The decisions that changed the shape of the data.
  var highlights: [String] {
    let properties = qualifiedProperties
    let references = properties.compactMap { name, property in
      property.references.map { "\(name) refers to \($0)" }
    }
    let unions = types.compactMap { type -> String? in
      guard case .union(let union) = type.definition else { return nil }
      return "split \(type.name) into \(union.variants.count) kinds by \(union.tag)"
    }
    let maps = properties.filter { $0.property.type.emptyValue == .object([:]) }.map(\.name)
    let generics = types.filter { !$0.parameters.isEmpty }.map(\.declaredName)
    let wrapped = properties.filter(\.property.wire.hasWrappers).map(\.name)
    return (generics.isEmpty ? [] : ["made \(generics.listed) generic"])
      + (wrapped.isEmpty ? [] : ["left out the wrappers of \(wrapped.listed)"]) + references
      + unions + (maps.isEmpty ? [] : ["made a dictionary of \(maps.listed)"])
  }

  /// The guesses, and what was left optional for want of evidence. None of these is ever left out.
  func caveats(timeZone: String) -> [String] {
    let properties = qualifiedProperties
    let guesses = properties.filter(\.property.wire.isLenient).map(\.name)
    let unproven = properties.filter(\.property.isUnproven)
    var lines = types.flatMap(\.splits)
    if !guesses.isEmpty {
      lines.append("guessed the type of \(guesses.listed); a value that does not fit will be nil")
    }
    let zoneless = properties.filter {
      if case .patterned(.date, let pattern) = $0.property.wire.leaf { return !pattern.hasZone }
      guard case .scalar(_, let form) = $0.property.wire.leaf else { return false }
      return [.zoneless, .spaced, .slashed].contains(form)
    }
    if !zoneless.isEmpty {
      lines.append(
        "took times without a zone as \(timeZone) in \(zoneless.map(\.name).listed); "
          + "for local times, set the decoder's timeZone")
    }
    if !unproven.isEmpty {
      lines.append(
        "left \(unproven.map(\.name).listed) optional, having seen fewer than "
          + "\(Record.enoughRecords) records; give more samples, or --trust-samples")
    }
    return lines
  }
}

extension NamedType {
  var splits: [String] { record?.properties.compactMap { $0.split(in: name) } ?? [] }
}

extension Property {
  /// The note on a string that is read as a list. That changes a value, so it is never left unsaid.
  func split(in typeName: String) -> String? {
    wire.separator.map { "split \(typeName).\(name) at \"\($0)\"" }
  }

  /// Whether it is optional only because there were too few records to require it.
  var isUnproven: Bool { presence == .always && type.isOptional && !wire.isLenient }
}
