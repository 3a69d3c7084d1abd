import DecantSchema

/// What has only been null or `[]` gets the type that its name or its neighbours suggest, as a guess.
/// A name that tells nothing leaves it untyped.
enum VacancyRule {
  private static let texts = Set(
    words: """
      address bio blurhash caption class code color colour cursor description email etag hash headline \
      html label language locale message name nickname note notes path phone reason slug sort subject \
      subtitle summary tagline text timezone title token username zip
      """)
  /// Text at the end of a longer key. Alone, each is as often a record.
  private static let qualifiedTexts = Set(words: "category kind mode state status type")
  private static let addresses = Set(words: "homepage href link url website")
  private static let ends = Set(words: "current end first last max min next prev previous start")
  private static let wholeNumbers = Set(words: "count height index number total width year")
  private static let flagOpeners = Set(words: "allow allows can has is should")

  /// For a key that has only been null, or for the elements of one that has only been empty.
  static func decide(_ field: Field, among record: ObjectEvidence, isElement: Bool) -> Decision? {
    let words = isElement ? field.words.singular : field.words
    // Words for a list, such as `aliases`, are as often of records as of text.
    guard !isElement || words.ends(withAnyOf: ["id", "url", "code", "path"]) else {
      return listsBeside(field, in: record)
    }
    return guess(words, in: record).map { Decision(wire: $0, isGuess: true, reasons: [.named]) }
  }

  /// `last_episode` for `next_episode`.
  static func counterparts(of key: String, in record: ObjectEvidence) -> [Observation] {
    let words = Words(key).all
    guard words.count > 1, ends.contains(words[0]) else { return [] }
    return record.fields.filter { key, values in
      let other = Words(key).all
      return other.dropFirst() == words.dropFirst() && ends.contains(other[0])
        && !values.kinds.isEmpty
    }.map(\.values)
  }

  private static func guess(_ words: Words, in record: ObjectEvidence) -> WireType? {
    guard let last = words.last else { return nil }
    if last == "id" {
      let own = record.idKey.flatMap { record[$0] }
      let isNumber = own?.kinds == [.number] && own?.numbers.isWhole == true
      return isNumber ? own.flatMap { NumberRule.plain($0.numbers) }?.wire : .scalar(.string)
    }
    if words.all.dropLast().contains(where: flagOpeners.contains)
      || ["enabled", "disabled"].contains(last)
    {
      return .scalar(.bool)
    }
    if addresses.contains(last) { return .scalar(.url) }
    if words.spelled.count == 1, PagingWords.neighbours.contains(last) {
      // A page that gives its own address gives those of its neighbours too.
      guard record.contentKey != nil else { return nil }
      return .scalar(record.fields.contains { $0.values.texts.allAre(.url) } ? .url : .string)
    }
    if ["at", "date", "timestamp", "utc"].contains(last) {
      return time(endingIn: last, in: record)
    }
    if wholeNumbers.contains(last) || words.first == "num" {
      return last == "number" && words.all.dropLast().contains(where: texts.contains)
        ? .scalar(.string) : .scalar(.int)
    }
    if texts.contains(last) || (words.spelled.count > 1 && qualifiedTexts.contains(last)) {
      return .scalar(.string)
    }
    return NumberRule.type(namedBy: words).map { WireType($0) }
  }

  /// A time is written as the others in its record are.
  private static func time(endingIn last: String, in record: ObjectEvidence) -> WireType {
    let times = record.fields.compactMap { key, values in
      TimeRule.decide(Field(words: Words(key), values: values)).map { (Words(key).last, $0.wire) }
    }
    return (times.first { $0.0 == last } ?? times.first { $0.1.type == .date })?.1 ?? .scalar(.date)
  }

  /// Beside two lists of text whose keys end in `tags`, a third is one too.
  private static func listsBeside(_ field: Field, in record: ObjectEvidence) -> Decision? {
    guard field.words.spelled.count > 1 else { return nil }
    let elements = record.fields.compactMap { key, values in
      values.array?.element.flatMap { Words(key).last == field.words.last ? $0 : nil }
    }
    let texts = elements.count(where: \.hasOnlyText)
    guard texts >= 2, texts.isNearlyAll(of: elements.count) else { return nil }
    return Decision(type: .string, isGuess: true, reasons: [.named])
  }
}
