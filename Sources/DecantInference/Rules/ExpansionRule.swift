import DecantSchema

/// A place that holds an id in some records, and in others the record with such an id, holds both.
enum ExpansionRule {
  /// The id's key in the record, and its type.
  static func id(in values: Observation) -> Property? {
    guard values.array == nil, values.emptyObjects == 0, values.kinds.count == 2,
      let object = values.object
    else { return nil }
    return id(of: object, standingAlone: values)
  }

  /// The same, if the scalars of a place could be ids of these records.
  static func id(of object: ObjectEvidence, standingAlone values: Observation) -> Property? {
    guard object.isRecord, let key = object.idKey, let ids = object[key],
      ids.filled >= object.count,
      ids.kinds == values.kinds.subtracting([.object]), !ids.hasContainers,
      !values.tally.values.contains(where: { $0.dropFirst().dropLast().contains(" ") })
    else { return nil }
    if ids.kinds == [.text] { return Property(name: "id", key: key, type: .string) }
    guard ids.kinds == [.number], ids.texts.count == 0 else { return nil }
    var numbers = ids.numbers
    numbers.merge(values.numbers)
    return numbers.isWhole
      ? NumberRule.plain(numbers).map { Property(name: "id", key: key, wire: $0.wire) } : nil
  }
}
