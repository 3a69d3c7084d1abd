import DecantJSON
import DecantSchema

/// What the samples have shown at one place. Its size does not grow with the number of records.
///
/// A place is a path without its indices: all of `meals[0].id`, `meals[1].id` and so on share one
/// observation, which counts their kinds, ranges and spellings. ``Gatherer`` adds values to a tree of
/// these. When two places prove to be one thing, ``Merger`` adds one's counts to the other's and leaves
/// a `successor` behind, so whoever has held on to an observation reads it through `current`.
final class Observation {
  enum Kind { case bool, number, text, array, object }

  /// Set once this has been merged into another, which then speaks for both.
  var successor: Observation?
  /// How many values came, nulls included.
  var count = 0
  var nulls = 0
  var bools = 0
  var trues = 0
  var numbers = NumberEvidence()
  var texts = TextEvidence()
  /// Strings, and whole numbers as they were spelled.
  var tally: Tally
  var array: ArrayEvidence?
  private var storedObject: ObjectEvidence?
  private var storedEmbedded: Observation?
  /// Objects at this place. The object evidence counts those of all places that share it.
  var objects = 0
  var emptyObjects = 0
  /// Objects whose keys are all indexes, one of them "0".
  var indexedObjects = 0
  /// How many of the nulls came as `false` or `{}`, which a model reads only by forgiving them.
  var disguisedNulls = 0
  /// How often values were taken for another kind than they came as.
  var disguises = 0
  /// The one key of the objects here, if they only wrap a value.
  var wrapperKey: String?
  /// For the rows of a table, and an array of them: how many columns the record around them names.
  var columnCount: Int?
  /// For a key with a number in it: the keys with that number or the one before that were filled in
  /// every record in which this one was. Nil until it has been filled.
  var companions: Set<String>?
  /// Those of the gatherer's `declaredLeaves` that could not read some value here.
  var refutedLeaves: Set<WireType> = []

  init(keepsIdentities: Bool = false) {
    tally = Tally(limit: keepsIdentities ? Tally.identityLimit : Tally.usualLimit)
  }

  /// A place that holds these objects and nothing else.
  convenience init(holding object: ObjectEvidence) {
    self.init()
    self.object = object
    count = object.count
    objects = object.count
  }

  var current: Observation {
    var node = self
    while let next = node.successor { node = next }
    if node !== self { successor = node }
    return node
  }

  var object: ObjectEvidence? {
    get { storedObject?.current }
    set { storedObject = newValue }
  }

  /// The JSON inside the strings, if all of them hold some.
  var embedded: Observation? {
    get { texts.allAre(.json) ? storedEmbedded?.current : nil }
    set { storedEmbedded = newValue }
  }

  /// The kinds that came with something in them: not null, blank, `[]` or `{}`.
  var kinds: Set<Kind> {
    var kinds: Set<Kind> = []
    if bools > 0 { kinds.insert(.bool) }
    if numbers.count > 0 { kinds.insert(.number) }
    if texts.filled > 0 { kinds.insert(.text) }
    if let array, array.count > array.empties { kinds.insert(.array) }
    if objects > emptyObjects { kinds.insert(.object) }
    return kinds
  }

  /// How many values were neither null nor blank.
  var filled: Int { count - nulls - texts.blanks }

  /// Whether the key was filled in each record in which this place was.
  func alwaysCame(with key: String) -> Bool { companions?.contains(key) ?? true }

  /// Whether some values count as filled, yet only text and `JSONValue` keep them: "N/A", or `[]`
  /// among objects.
  var hasFillers: Bool { texts.placeholders > texts.blanks || (array != nil && objects > 0) }

  /// How many values may stand for nothing: null, placeholders, and `[]` among objects.
  var gaps: Int { nulls + texts.placeholders + (objects > 0 ? array?.empties ?? 0 : 0) }

  /// How many values were `""`, as far as the tally knows.
  var emptyTexts: Int { tally.counts[""] ?? 0 }

  var hasContainers: Bool { array != nil || objects > 0 }

  /// Whether nothing came but null, `[]` and `{}`.
  var isVacant: Bool { kinds.isEmpty && texts.count == 0 }

  /// Numbers and quoted numbers together, if nothing else came but placeholders.
  var allNumbers: NumberEvidence? {
    guard bools == 0, !hasContainers, texts.filled == 0 || texts.allAre(.number) else { return nil }
    var all = numbers
    all.merge(texts.numbers)
    return all.count > 0 ? all : nil
  }

  var hasOnlyText: Bool { texts.count > 0 && texts.count + nulls == count }

  /// The values inside the objects here, if those only wrap them.
  var wrapped: (key: String, values: Observation)? {
    guard let wrapperKey, object?.keys == [wrapperKey] else { return nil }
    return object?.fields.first
  }

  /// The records here, also those inside arrays, maps, strings and wrappers.
  var records: [Held<ObjectEvidence>] { records(as: .whole, depth: 0) }

  private func records(as role: Held<ObjectEvidence>.Role, depth: Int) -> [Held<ObjectEvidence>] {
    guard depth <= 2 * ValueType.depthLimit else { return [] }
    if let wrapped { return wrapped.values.records(as: role, depth: depth + 1) }
    let own = object.flatMap { $0.entry == nil ? [Held($0, as: role)] : nil } ?? []
    return own
      + contents.enumerated().flatMap { index, inner in
        let isHeader = depth == 0 && index == 0 && array?.isPositional == true
        let role = inner === embedded ? role : isHeader && inner.array == nil ? .header : .element
        return inner.records(as: role, depth: depth + 1)
      }
  }

  /// The observations of elements, map entries and embedded JSON.
  var contents: [Observation] {
    (array?.parts ?? []) + [object?.entry, embedded].compactMap { $0 }
  }

  /// Adds the other's counts, and leaves its containers to the caller.
  func addCounts(of other: Observation) {
    count += other.count
    nulls += other.nulls
    bools += other.bools
    trues += other.trues
    indexedObjects += other.indexedObjects
    disguisedNulls += other.disguisedNulls
    disguises += other.disguises
    objects += other.objects
    emptyObjects += other.emptyObjects
    if let theirs = other.companions { companions = companions?.intersection(theirs) ?? theirs }
    numbers.merge(other.numbers)
    texts.merge(other.texts)
    tally.merge(other.tally)
    refutedLeaves.formUnion(other.refutedLeaves)
  }

  func removeObjects() {
    count -= objects
    object = nil
    objects = 0
    emptyObjects = 0
    indexedObjects = 0
  }

  /// Several places as one, without changing them. Their containers must already be shared.
  static func summary(of places: [Observation]) -> Observation {
    let summary = Observation()
    for place in places {
      summary.addCounts(of: place)
      summary.array = summary.array ?? place.array
      summary.object = summary.object ?? place.object
      summary.storedEmbedded = summary.storedEmbedded ?? place.embedded
    }
    return summary
  }

  /// The values that stood alone where others came in an array.
  var loneValues: Observation {
    let lone = Observation()
    lone.addCounts(of: self)
    lone.count -= nulls + (array?.count ?? 0)
    lone.nulls = 0
    if texts.filled == 0 {
      lone.count -= texts.count
      lone.texts = TextEvidence()
    }
    if objects > emptyObjects {
      lone.object = object
    } else {
      lone.removeObjects()
    }
    lone.storedEmbedded = embedded
    return lone
  }
}

/// The arrays at one place: by position while they look like tuples, else by element.
struct ArrayEvidence {
  var count = 0
  var empties = 0
  /// Arrays with a null in them.
  var gapped = 0
  var shortest = Int.max
  var longest = 0
  var isPositional = false
  var storedParts: [Observation] = []

  /// One observation for each position, or one for all elements, or none if all were empty.
  var parts: [Observation] { storedParts.map(\.current) }

  var element: Observation? { isPositional ? nil : storedParts.first?.current }
}
