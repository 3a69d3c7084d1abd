import Foundation

/// What happened at a place in a document, as data. `Wording` turns it into sentences.
enum Cause: Hashable, Sendable {
  // Faults, which end as a failure or a loss.
  case syntax(Syntax)
  case mismatch(Wanted)
  /// A mismatch that only `.strict` keeps from being converted.
  case needsRepair(Wanted)
  case invalidNumber
  case damagedText(TextDamage)
  case missingKey(String, nearest: String?)
  case unknownCase(type: String, known: [String])
  /// An object with keys, but none of the type's: usually an error reply.
  case foreignObject(type: String, keys: [String])
  case tooFewElements
  /// An element that a model's loop fails on again and again, without moving on.
  case endlessLoop
  /// A count of time that is no believable date in the unit that was asked for. It is only a hint
  /// where Foundation takes it.
  case wrongUnit(TimeUnit, readAs: TimeUnit)
  /// A time without a zone that a date strategy refuses, whose own zone cannot be seen.
  case unknownZone
  case unusableKey(Wanted)
  case collidingKey
  case unusableDefault(key: String, Wanted)
  /// An error that the model's own code threw.
  case rejected(String)
  /// A collection whose faults a survey has listed already.
  case surveyed
  /// Inside another collection, it is just one bad value of that.
  case collectionLost(lost: Int, count: Int, isInner: Bool)
  case tooManyLosses(limit: Int)

  // Losses that a generated model's schema allows.
  case slotWithoutLeader
  case extraElements

  // Repairs.
  case converted(Wanted)
  case dateWithoutZone(assumed: String)
  case microseconds
  case placeholder
  case loneElement
  case loneObject
  case objectAsList
  case listAsDictionary
  case emptyCollection
  case embeddedJSON
  case respelledKey(wanted: String)
  case defaulted(key: String)
  case json5(Syntax.Extension)

  // Hints.
  case nearMiss(wanted: String)
  case rivalSpellings(wanted: String, found: [String])
  case unreadKey
  case duplicateKey
  case repeatedElement
  /// A value that a repair would have read, had the model not caught the error.
  case swallowed(Wanted)
  case errorReply
  case doubtfulZone
  case doubtfulURL
  case impossibleDate
  case looksLikeUnixTime

  var isLossLimit: Bool {
    switch self {
    case .collectionLost, .tooManyLosses: true
    default: false
    }
  }

  /// Whether no tolerance can get past it.
  var isFatal: Bool {
    switch self {
    case .syntax, .tooManyLosses, .unusableDefault: true
    case .collectionLost(_, _, let isInner): !isInner
    default: false
    }
  }
}

/// A fault in the structure of a document.
enum Syntax: Hashable, Sendable {
  enum Expectation: Hashable {
    case value, key, colon, hexDigit, end
    case separator(closer: UInt8)
  }

  enum Extension: Hashable, CaseIterable {
    case comment, singleQuotes, bareKey, number, unusualSpace
  }

  case unexpected(Expectation)
  case needsJSON5(Extension)
  case cutOff
  case tooDeep
  case tooLarge
}

/// The type that a model asks for.
struct Wanted: Hashable, Sendable {
  enum Family {
    case integer, fractional, bool, string, url, date, day, data, array, dictionary, object, other
  }

  let family: Family
  let type: Any.Type

  init(_ family: Family, _ type: Any.Type) { (self.family, self.type) = (family, type) }

  static let array = Wanted(.array, [Any].self)
  static let dictionary = Wanted(.dictionary, [String: Any].self)
  /// A dictionary for which `false` may be meant as a value.
  static let flags = Wanted(.dictionary, [String: Bool].self)
  static let date = Wanted(.date, Date.self)
  static let object = Wanted(.object, [String: Any].self)

  static func == (left: Wanted, right: Wanted) -> Bool {
    left.family == right.family && left.type == right.type
  }

  func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(type)) }
}

/// How a model asks for the value that failed, so that a remedy can say what to ask for instead.
struct Declaration: Hashable {
  /// The name of the type, where `Wanted` has only that of what it is written as.
  var typeName: String?
  var isOptional = false
  /// Whether it is one position of an array whose positions have meanings.
  var isPosition = false
  /// Generated models obey their schema file, and hand-written ones the decoder's strategies.
  var isGenerated = false
  /// The pattern that the schema gives a day or a time.
  var pattern: String?
  /// The key of the wrapper that the schema puts around the value, if that is what failed.
  var wrapperKey: String?
}
