/// Joins the evidence of places that turn out to hold the same type.
///
/// Joining two records joins their fields, and a record may be joined with its own descendant.
/// So work is queued rather than recursive, and is complete only after ``finish()``.
final class Merger {
  private var places: [(Observation, Observation)] = []
  private var objects: [(ObjectEvidence, ObjectEvidence)] = []
  /// Grows with each change, so that a caller can tell when the evidence has come to rest.
  private(set) var changes = 0
  /// The joined records that have been kept apart by their tags, for whoever judges that.
  var tagged: [ObjectEvidence] = []

  func merge(_ other: Observation, into place: Observation) { places.append((place, other)) }

  func merge(_ other: ObjectEvidence, into object: ObjectEvidence) {
    objects.append((object, other))
  }

  func finish() {
    while !places.isEmpty || !objects.isEmpty {
      let (placePairs, objectPairs) = (places, objects)
      (places, objects) = ([], [])
      for (kept, other) in objectPairs { join(kept.current, other.current) }
      for (kept, other) in placePairs { join(kept.current, other.current) }
    }
  }

  func forgetPositions(_ array: inout ArrayEvidence) {
    guard array.isPositional else { return }
    changes += 1
    let parts = array.parts
    for part in parts.dropFirst() { merge(part, into: parts[0]) }
    array.storedParts = [parts[0]]
    array.isPositional = false
  }

  func forgetVariants(of object: ObjectEvidence) {
    let variants = object.variants
    object.variants = []
    for (_, variant) in variants where variant !== object {
      changes += 1
      variant.successor = object
      if variant.entry != nil { makeMap(object) }
      moveContents(of: variant, into: object)
    }
  }

  func makeMap(_ object: ObjectEvidence) {
    guard object.entry == nil else { return }
    changes += 1
    let entry = Observation()
    object.entry = entry
    object.tag = nil
    for (key, values) in object.removeFields() {
      object.entryKeys.add(key)
      merge(values, into: entry)
    }
    forgetVariants(of: object)
  }

  /// Gives two places the same element and record types, and leaves their counts apart.
  func shareContainers(of other: Observation, with place: Observation) {
    if let mine = place.object, let theirs = other.object { merge(theirs, into: mine) }
    if let mine = place.embedded, let theirs = other.embedded { merge(theirs, into: mine) }
    guard var mine = place.array, var theirs = other.array else { return }
    if mine.storedParts.isEmpty {
      mine.storedParts = theirs.storedParts
      mine.isPositional = theirs.isPositional
    } else if !theirs.storedParts.isEmpty, mine.storedParts.count != theirs.storedParts.count {
      forgetPositions(&mine)
      forgetPositions(&theirs)
    }
    for (part, theirPart) in zip(mine.parts, theirs.parts) { merge(theirPart, into: part) }
    (place.array, other.array) = (mine, theirs)
  }

  private func join(_ place: Observation, _ other: Observation) {
    guard place !== other else { return }
    changes += 1
    other.successor = place
    shareContainers(of: other, with: place)
    let embedded = place.embedded ?? other.embedded
    place.addCounts(of: other)
    place.embedded = embedded
    place.object = place.object ?? other.object
    guard var array = place.array, let theirs = other.array else {
      place.array = place.array ?? other.array
      return
    }
    array.count += theirs.count
    array.empties += theirs.empties
    array.gapped += theirs.gapped
    array.shortest = min(array.shortest, theirs.shortest)
    array.longest = max(array.longest, theirs.longest)
    place.array = array
  }

  private func join(_ object: ObjectEvidence, _ other: ObjectEvidence) {
    guard object !== other else { return }
    changes += 1
    object.reason = object.reason ?? other.reason
    if other.entry != nil { makeMap(object) }
    if object.count == 0, object.isRecord { object.tag = other.tag }
    if object.entry == nil, object.tag != nil, object.tag == other.tag {
      if object.hasVariants || other.hasVariants || object.constantTag != other.constantTag {
        splitByTag(object)
        splitByTag(other)
        tagged.append(object)
      }
      for (value, variant) in other.variants {
        if let mine = object.variant(value) {
          merge(variant, into: mine)
        } else {
          object.variants.append((value, variant))
        }
      }
    } else {
      forgetVariants(of: other)
    }
    other.successor = object
    moveContents(of: other, into: object)
  }

  /// Turns records that all have one tag value back into that variant.
  private func splitByTag(_ object: ObjectEvidence) {
    guard !object.hasVariants, let value = object.constantTag else { return }
    let variant = ObjectEvidence()
    moveContents(of: object, into: variant)
    object.count = 0
    object.variants = [(value, variant)]
  }

  private func moveContents(of other: ObjectEvidence, into object: ObjectEvidence) {
    object.count += other.count
    for response in other.responses { object.note(response) }
    if let entry = object.entry, let theirs = other.entry {
      merge(theirs, into: entry)
      object.entryKeys.merge(other.entryKeys)
    }
    for (key, values) in other.removeFields() {
      if let entry = object.entry {
        object.entryKeys.add(key)
        merge(values, into: entry)
      } else if let mine = object[key] {
        merge(values, into: mine)
      } else {
        object.add(values, for: key)
      }
    }
  }
}
