import DecantSchema

// Families of numbered keys.

extension Widener {
  /// Returns the keys that the numbered property reads.
  func widenSlots(_ index: Int, of name: String, in object: ObjectEvidence) -> [String] {
    guard case .record(let record)? = self[name] else { return [] }
    var families = [(owner: name, index: index, property: record.properties[index])]
    if let slotsName = families[0].property.type.leafName,
      case .record(let slots)? = self[slotsName],
      slots.layout == .slots
    {
      families = slots.properties.enumerated().map { (slotsName, $0, $1) }
        .filter { $0.property.key != KeyPattern.slotNumber }
    }
    let leader = families[0].property
    return families.flatMap { family -> [String] in
      let old = family.property
      let pattern = KeyPattern(old.key)
      let slots = object.fields.filter { pattern?.number(in: $0.key) != nil }
      if family.property != leader, !Self.follows(slots, of: old, leader, in: object) {
        strays[family.owner, default: []].insert(old.name)
      }
      var (property, wire) = (old, old.wire)
      for (_, values) in slots { wire = widened(wire, to: values, key: Words(old.name)) }
      property.widen(to: old.wire.isOptional ? wire : wire.unwrapped)
      update(family.owner) { $0.properties[family.index] = property }
      return slots.map(\.key)
    }
  }

  private static func follows(
    _ slots: [(key: String, values: Observation)], of family: Property, _ leader: Property,
    in object: ObjectEvidence
  ) -> Bool {
    let own = KeyPattern(family.key)
    let leading = KeyPattern(leader.key)
    let keepsFillers = [.string, .json].contains(leader.type)
    return slots.allSatisfy { key, values in
      values.companions?.contains {
        leading?.number(in: $0) == own?.number(in: key)
          && (keepsFillers || object[$0]?.hasFillers == false)
      } ?? true
    }
  }

  /// Gives each stray family an array of its own, since in its struct it would lose values.
  func separateStrays(with builder: TypeBuilder) {
    let types = schema.typesByName
    for type in schema.types {
      for holder in type.record?.properties ?? [] where holder.isNumbered {
        let names = holder.type.leafName.flatMap { strays[$0] } ?? []
        for family in holder.slotsRecord(in: types)?.families ?? []
        where names.contains(family.name) {
          update(type.name) { record in
            record.properties.append(
              builder.property(separating: family, from: holder, of: record, named: type))
          }
        }
      }
    }
    for (name, families) in strays {
      update(name) { $0.properties.removeAll { families.contains($0.name) } }
    }
  }
}
