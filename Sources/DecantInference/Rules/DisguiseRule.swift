import DecantJSON

/// Where a place also holds the ordinary form, what servers send in its stead is taken for that form.
///
/// The models read each of these as a repair, and write it back in the ordinary way.
enum DisguiseRule {
  static func isIndex(_ key: String) -> Bool { Conversion.index(fromKey: key) != nil }

  /// PHP's `false`, beside an object, a collection, an address or a date.
  static func falseIsNothing(in values: Observation) -> Bool {
    guard values.bools > 0, values.trues == 0, values.numbers.count == 0 else { return false }
    guard values.texts.filled == 0 else {
      return !values.hasContainers && (values.texts.allAre(.url) || values.texts.allAre(.date))
        && !values.texts.hasTemplate && !values.texts.allAre(.number)
    }
    // It may be the only element of a list of flags.
    return values.hasContainers && !values.contents.contains { $0.bools > 0 }
  }

  /// `{}`, beside records that all have several keys.
  static func emptyObjectIsNothing(in values: Observation) -> Bool {
    guard values.emptyObjects > 0, let object = values.object, object.isRecord else { return false }
    let filled = object.count - values.emptyObjects
    return filled > 0 && object.fields.count { $0.values.count >= filled } >= 2
  }

  /// `{"0": …, "2": …}`, beside lists.
  static func objectsAreLists(in values: Observation) -> Bool {
    guard values.indexedObjects > 0, values.indexedObjects == values.objects - values.emptyObjects,
      let array = values.array, !array.isPositional
    else { return false }
    // A list of such objects may have sent one alone.
    return array.element.map { $0.indexedObjects == 0 && $0.object?.entry == nil } ?? true
  }

  /// Firebase's `[null, "a", "b"]`, beside maps whose keys are numbers.
  static func listsAreMaps(in values: Observation) -> Bool {
    guard let array = values.array, array.gapped > 0, array.gapped == array.count - array.empties,
      !array.isPositional, let object = values.object
    else { return false }
    let keys = object.keys + object.entryKeys.values
    return !keys.isEmpty && keys.allSatisfy(isIndex)
  }
}
