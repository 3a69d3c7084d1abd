import DecantJSON
import DecantSchema

extension Interpreter {
  func readObject(_ plan: RecordPlan, _ reader: inout Wire.Reader) throws -> JSONValue {
    var values = [JSONValue?](repeating: nil, count: purpose == .clean ? plan.fields.count : 0)
    var families = (0..<plan.familyCount).map { _ in Wire.Slots<JSONValue?>() }
    var object = try reader.beginObject(plan.keys)
    plan.objectCount += 1
    // A missing key may be a renamed one, so the new keys matter most when reading fails.
    defer {
      if purpose == .check {
        reader.forEachUnknownKey(of: object) { plan.newKeys.add($0, example: $1()) }
      }
    }
    while let field = try reader.nextField(in: &object) {
      plan.fieldCounts[field] += 1
      if let family = plan.familyIndices[field] {
        try reader.slot(&families[family], in: object) { try read(plan.steps[field], &$0) }
      } else if purpose == .clean {
        values[field] = try read(plan.steps[field], &reader)
      } else {
        _ = try survey(plan.steps[field], &reader)
      }
    }
    for source in plan.sources where source.slots != nil {
      let indices = source.fields.compactMap { plan.familyIndices[$0] }
      for follower in indices.dropFirst() {
        try reader.match(families[follower], to: families[indices[0]])
      }
    }
    guard purpose == .clean else { return .null }
    return .members(
      zip(plan.record.properties, plan.sources).map { property, source in
        guard property.isNumbered else {
          return (property.name, values[source.fields[0]] ?? property.defaultValue)
        }
        let own = source.fields.compactMap { plan.familyIndices[$0] }.map { families[$0] }
        return (property.name, .array(elements(of: own, as: source.slots)))
      })
  }

  func readTuple(_ plan: RecordPlan, _ reader: inout Wire.Reader) throws -> JSONValue {
    var tuple = try reader.beginTuple()
    var members: [(String, JSONValue?)] = []
    for (property, step) in zip(plan.record.properties, plan.steps) {
      let value: JSONValue?
      if case .optional(let inner) = step {
        value = try reader.optionalItem(in: &tuple) { try read(inner, &$0) } ?? nil
      } else {
        value = try reader.item(in: &tuple) { try survey(step, &$0) }
      }
      members.append((property.name, value ?? property.defaultValue))
    }
    try reader.endTuple(tuple)
    return .members(members)
  }

  private func elements(of families: [Wire.Slots<JSONValue?>], as slots: Record?) -> [JSONValue] {
    guard let slots else { return families[0].map { $1 }.compactMap { $0 } }
    return families[0].map { slot, _ in
      var remaining = families[...]
      return .members(
        slots.properties.map { property in
          guard property.key != KeyPattern.slotNumber else { return (property.name, .count(slot)) }
          return (
            property.name, remaining.removeFirst()[slot].flatMap(\.self) ?? property.defaultValue
          )
        })
    }
  }
}
