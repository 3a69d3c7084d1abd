import DecantSchema

/// A field whose values are all ids of a collection refers to it, also across documents.
enum ReferenceRule {
  struct Target {
    var collection: RecordCollection
    var ids: Tally
  }

  /// Each property is tried against each collection, so only the first few take part.
  static let targetLimit = 32

  static func mayBeIdentity(_ key: String) -> Bool {
    let lowercased = key.lowercased()
    return lowercased.hasSuffix("id") || lowercased.hasPrefix("id")
  }

  static func target(
    of property: Property, values: Observation, in typeName: String, among targets: [Target]
  ) -> Target? {
    let ids = (values.array?.element ?? values).tally.values.filter { !$0.isEmpty }
    guard property.name != "id", !ids.isEmpty else { return nil }
    let words = Set(Words(property.name).all.map(Inflection.singular))
    return targets.first { target in
      guard let keyType = target.collection.keyType, property.canReference(keyType) else {
        return false
      }
      let isOwnType = target.collection.typeName == typeName
      let noun = Words(target.collection.typeName).last ?? ""
      let isNamedSo = isOwnType ? words.contains("parent") : words.contains(noun)
      let found = ids.filter { target.ids.counts[$0] != nil }.count
      // Small numbers are in every range of ids, so for numbers only the name can tell.
      guard isNamedSo else {
        let areWords = ids.allSatisfy { Int($0) == nil }
        return !isOwnType && areWords && found >= 3 && found.isNearlyAll(of: ids.count)
      }
      let namesID = property.type.leaf == .string || words.contains("id") || words.count == 1
      return namesID && found > 0 && (found * 10 >= ids.count * 8 || !target.ids.isComplete)
    }
  }
}
