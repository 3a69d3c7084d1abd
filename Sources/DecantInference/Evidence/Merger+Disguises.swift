extension Merger {
  /// Counts what `DisguiseRule` sees through as the ordinary form of its place.
  func removeDisguises(from values: Observation, isRoot: Bool) {
    if DisguiseRule.listsAreMaps(in: values), let object = values.object, let array = values.array {
      values.disguises += 1
      makeMap(object)
      if let element = array.element, let entry = object.entry {
        element.count -= element.nulls
        element.nulls = 0
        merge(element, into: entry)
      }
      values.objects += array.count
      values.array = nil
    } else if DisguiseRule.objectsAreLists(in: values), let object = values.object {
      values.disguises += 1
      makeMap(object)
      if let entry = object.entry {
        if let element = values.array?.element {
          merge(entry, into: element)
        } else {
          values.array?.storedParts = [entry]
        }
      }
      values.array?.count += values.objects
      values.objects = 0
      values.emptyObjects = 0
      values.indexedObjects = 0
      values.object = nil
    }
    finish()
    if DisguiseRule.falseIsNothing(in: values) {
      values.countAsNull(values.bools)
      values.bools = 0
    }
    // At the root, `{}` is a response, which must keep decoding to a value.
    if !isRoot, DisguiseRule.emptyObjectIsNothing(in: values) {
      values.countAsNull(values.emptyObjects)
      values.object?.count -= values.emptyObjects
      values.objects -= values.emptyObjects
      values.emptyObjects = 0
    }
  }
}

extension Observation {
  fileprivate func countAsNull(_ count: Int) {
    nulls += count
    disguisedNulls += count
    disguises += 1
  }
}
