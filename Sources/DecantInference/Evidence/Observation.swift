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
  /// For a key with a number in it: the keys with that number or the one before that were filled in
  /// every record in which this one was. Nil until it has been filled.
  var companions: Set<String>?
  /// Those of the gatherer's `declaredLeaves` that could not read some value here.
  var refutedLeaves: Set<WireType> = []

  init(keepsIdentities: Bool = false) {
    tally = Tally(limit: keepsIdentities ? Tally.identityLimit : Tally.usualLimit)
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

  /// The records here, also those inside arrays, maps and strings.
  var records: [Held<ObjectEvidence>] {
    var found: [ObjectEvidence] = []
    var level = [self]
    for _ in 0...ValueType.depthLimit where !level.isEmpty {
      found += level.compactMap(\.object).filter { $0.entry == nil }
      level = level.flatMap(\.contents)
    }
    let header = array?.isPositional == true ? array?.parts.first?.object : nil
    return found.map {
      let isWhole = $0 === object || $0 === embedded?.object
      return Held($0, as: $0 === header ? .header : isWhole ? .whole : .element)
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
    objects += other.objects
    emptyObjects += other.emptyObjects
    if let theirs = other.companions { companions = companions?.intersection(theirs) ?? theirs }
    numbers.merge(other.numbers)
    texts.merge(other.texts)
    tally.merge(other.tally)
    refutedLeaves.formUnion(other.refutedLeaves)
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
      lone.count -= objects
      (lone.objects, lone.emptyObjects) = (0, 0)
    }
    lone.storedEmbedded = embedded
    return lone
  }
}

/// The arrays at one place: by position while they look like tuples, else by element.
struct ArrayEvidence {
  var count = 0
  var empties = 0
  var shortest = Int.max
  var longest = 0
  var isPositional = false
  var storedParts: [Observation] = []

  /// One observation for each position, or one for all elements, or none if all were empty.
  var parts: [Observation] { storedParts.map(\.current) }

  var element: Observation? { isPositional ? nil : storedParts.first?.current }
}
