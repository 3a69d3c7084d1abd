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

  /// Text with a space in it is a message, and no id.
  static func mayBeIDs(_ values: Observation) -> Bool {
    !values.tally.values.contains { $0.dropFirst().dropLast().contains(" ") }
  }

  /// The id's key and type, if the scalars of a place could be ids of these records.
  static func id(of object: ObjectEvidence, standingAlone values: Observation) -> Property? {
    guard object.isRecord, let key = object.idKey, let ids = object[key],
      ids.filled >= object.count,
      ids.kinds == values.kinds.subtracting([.object]), !ids.hasContainers,
      mayBeIDs(values)
    else { return nil }
    if ids.kinds == [.text] { return Property(name: "id", key: key, type: .string) }
    guard ids.kinds == [.number], ids.texts.count == 0 else { return nil }
    var numbers = ids.numbers
    numbers.merge(values.numbers)
    return numbers.isWhole
      ? NumberRule.plain(numbers).map { Property(name: "id", key: key, wire: $0.wire) } : nil
  }
}
