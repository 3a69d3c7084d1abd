import DecantSchema

/// Why inference gave a property its type, in the words of the schema file's `why`.
///
/// An update replaces a reason that has stopped being true, and must never replace what the user
/// wrote. It tells the two apart by this list, so a sentence that was released stays in it. Nothing
/// but the `why` itself depends on that.
enum Reason: String {
  case day = "every sample is a day"
  case time = "every sample is a time"
  case epoch = "the name and the range suit a time"
  case flag = "every sample is a flag"
  case address = "every sample is an address"
  case list = "short items in one string"
  case quotedNumber = "a number in quotes"
  case mayBeFraction = "nothing says that it counts, so it can have a fraction"
  case numberOrBlank = "a number or a blank"
  case money = "money is exact"
  case measurement = "a measurement can have a fraction"
  case largeID = "an id too large for Int"
  case largeNumber = "too large for Int"
  case wideNumber = "too large for an Int on a 32-bit watch"
  case wrapped = "without the object that only wraps it"
  case expandable = "sometimes an id, sometimes the record"
  case manyDigits = "more digits than a Double holds"
  case textOrNumber = "sometimes text, sometimes a number"
  case mixed = "the samples hold different kinds of value"
  case embedded = "JSON inside a string"
  case oneOrMany = "sometimes one, sometimes an array"
  case translation = "a translation, which any record may lack"
  case reference = "its values are ids of that collection"
  case sometimesAbsent = "sometimes absent or null"
  case alwaysNull = "always null"
  case alwaysEmpty = "always empty"
  case named = "no sample had a value, and the name suggests this"
  case borrowed = "no sample had a value, and the key has this type elsewhere"
  case cohesive = "a small value, which is nil unless it is whole"
  case singleEntry = "a plural with one entry"
  case irregular = "some values come in another form"
  case widened = "widened for later samples"
  case numberKeys = "the keys are numbers"
  case dateKeys = "the keys are dates"
  case pathKeys = "the keys are paths"
  case addressKeys = "the keys are addresses"
  case privateKeys = "a key is personal or secret"
  case idKeys = "the keys are ids"
  case codeKeys = "the keys are codes"
  case tallyKeys = "the keys are what is counted"
  case languageKeys = "the keys are languages"
  case manyIDKeys = "many of the keys are ids"
  case entryIDKeys = "each key is its entry's id"
  case slugKeys = "each key is its value's slug"
  case echoedKeys = "each key is part of its address"
  case rareKeys = "the keys hardly ever repeat"
  case tooManyKeys = "more keys than a struct can have"
  case addressValues = "every value is an address in one folder"
  case recordValues = "every value is the same kind of record"
  case besideMaps = "the objects beside it are maps"
}

extension Property {
  /// Whether the `why` holds anything but inference's own sentences.
  var hasOwnReason: Bool {
    reason?.split(separator: "; ").contains { Reason(rawValue: String($0)) == nil } ?? false
  }

  /// Notes that some of these values are not written as the type says.
  mutating func noteIrregular(
    _ values: Observation, definition: (TypeName) -> NamedType.Definition?
  ) {
    let hasOneForm =
      switch type.leafType.flatMap(definition) {
      case .record(let record): record.layout != .idOrRecord
      case .vocabulary, .union: true
      case .external, nil: false
      }
    guard !isIrregular, values.stray(from: wire, hasOneForm: hasOneForm) else { return }
    isIrregular = true
    reason = [reason, Reason.irregular.rawValue].compactMap(\.self).joined(separator: "; ")
  }

  /// Sets the `why`, unless the user has written one.
  mutating func explain(by reasons: [Reason]) {
    if reasons.contains(.widened) { isIrregular = true }
    guard !hasOwnReason else { return }
    let reasons = reasons + (isIrregular && !reasons.contains(.widened) ? [.irregular] : [])
    reason = reasons.isEmpty ? nil : reasons.map(\.rawValue).joined(separator: "; ")
  }
}
