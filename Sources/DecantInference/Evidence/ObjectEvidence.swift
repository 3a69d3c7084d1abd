/// The objects of one type: by key, by tag, or as the entries of a map.
final class ObjectEvidence {
  /// Set once this has been merged into another, which then speaks for both.
  var successor: ObjectEvidence?
  /// How many objects the fields describe. Those in variants are counted there.
  var count = 0
  /// The first few of the samples that they were in.
  private(set) var responses: [Response] = []
  private(set) var keys: [String] = []
  private var storedFields: [String: Observation] = [:]

  /// The key whose text may tell kinds of records apart.
  var tag: String?
  private var storedVariants: [(value: String, object: ObjectEvidence)] = []

  private var storedEntry: Observation?
  /// The keys of a map.
  var entryKeys = Tally(limit: Tally.identityLimit)
  /// Why this is a map.
  var reason: Reason?

  var current: ObjectEvidence {
    var node = self
    while let next = node.successor { node = next }
    if node !== self { successor = node }
    return node
  }

  subscript(key: String) -> Observation? { storedFields[key]?.current }

  var fields: [(key: String, values: Observation)] {
    keys.compactMap { key in self[key].map { (key, $0) } }
  }

  /// The values of a map. A map has neither fields nor variants.
  var entry: Observation? {
    get { storedEntry?.current }
    set { storedEntry = newValue }
  }

  var variants: [(value: String, object: ObjectEvidence)] {
    get { storedVariants.map { ($0.value, $0.object.current) } }
    set { storedVariants = newValue }
  }

  var hasVariants: Bool { !storedVariants.isEmpty }

  func variant(_ value: String) -> ObjectEvidence? {
    storedVariants.first { $0.value == value }?.object.current
  }

  /// The tag's value, if all of these records have the same one.
  var constantTag: String? {
    guard let tag, let values = self[tag], values.texts.count == count else { return nil }
    return values.tally.constant
  }

  var isRecord: Bool { storedEntry == nil && storedVariants.isEmpty }

  func note(_ response: Response) {
    guard responses.count < 8, !responses.contains(where: { $0 === response }) else { return }
    responses.append(response)
  }

  func add(_ values: Observation, for key: String) {
    keys.append(key)
    storedFields[key] = values
  }

  func removeFields() -> [(key: String, values: Observation)] {
    defer { (keys, storedFields) = ([], [:]) }
    return fields
  }
}

/// The identity of one sample.
final class Response {
  /// The values of its call's query, in lower case.
  var askedFor: Set<String> = []
}
