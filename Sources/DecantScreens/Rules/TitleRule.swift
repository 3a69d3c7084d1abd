import DecantSchema

/// A title is short wording that nearly every record has and that tells records apart.
enum TitleRule {
  struct Match {
    var column: Column
    var choice: ScreenPlan.Choice
    /// Whether the property's name agrees with its values.
    var isCertain: Bool
  }

  static func match(among columns: [Column], typeName: String) -> Match? {
    let candidates = columns.filter {
      ($0.isWording || isHandle($0)) && !$0.isList && $0.property.references == nil
        && $0.length <= 160
    }
    let noun = Set(Words(typeName).all)
    let scored = candidates.enumerated().compactMap { position, column in
      score(of: column, noun: noun).map { (column, $0 - min(Double(position) * 0.05, 0.5)) }
    }
    if let person = person(among: candidates) { return person }
    guard let (best, _) = scored.max(by: { $0.1 < $1.1 }) else { return nil }
    let isCertain = isNamed(best)
    let preferred = candidates.first { isNamed($0) && $0.isNamed(.preferred) }
    if let preferred, preferred.route != best.route {
      let choice = ScreenPlan.Choice(
        entries: [preferred.placeholder, best.placeholder],
        reason: "a name for display, and the plain one where that is blank")
      return Match(column: best, choice: choice, isCertain: true)
    }
    let reason = isCertain ? "named like a title" : "short text that tells the records apart"
    // A month's name comes again each year.
    if best.variety < 0.5, let pair = pair(best, among: columns.filter { $0.isNamed(.time) }) {
      return Match(
        column: best, choice: .init(entries: [pair], reason: "these two tell it apart"),
        isCertain: isCertain)
    }
    var entries = [best.placeholder]
    if best.fill < 1, let other = scored.filter({ $0.0.fill > best.fill }).max(by: { $0.1 < $1.1 })
    {
      entries.append(other.0.placeholder)
    }
    return Match(
      column: best, choice: .init(entries: entries, reason: reason), isCertain: isCertain)
  }

  /// For records without a title: their time, their key, what identifies them, or their position.
  static func substitute(among columns: [Column], label: String, isKeyed: Bool)
    -> ScreenPlan.Choice
  {
    if isKeyed { return .init(entries: ["{#}"], reason: "it has no name but its key") }
    let label = Template.escaping(label)
    let distinct = columns.filter { !$0.isList && $0.fill > 0.9 && $0.variety > 0.7 }
    let handle = distinct.first {
      $0.isNamed(.handle) && !$0.isAddress && $0.length <= 24 && $0.variety > 0.95
    }
    if let handle, handle.property.name == "id" || !distinct.contains(where: \.isTime) {
      let text = handle.isWording ? handle.placeholder : "\(label) \(handle.placeholder)"
      return .init(entries: [text], reason: "it has no name, and this identifies it")
    }
    if let time = distinct.first(where: \.isTime) {
      return .init(entries: [time.placeholder], reason: "it has no name, and its time differs")
    }
    let words = columns.filter { $0.isWording && !$0.isNamed(.technical) }
    if let pair = words.lazy.compactMap({ pair($0, among: columns) }).first {
      return .init(entries: [pair], reason: "it has no name, and these two tell it apart")
    }
    return .init(entries: ["\(label) {#}"], reason: "nothing in it would do as a name")
  }

  /// A given name and a family name, where no property has both.
  private static func person(among columns: [Column]) -> Match? {
    func named(_ names: String...) -> Column? {
      columns.first { names.contains($0.property.name.lowercased()) && $0.fill >= 0.5 }
    }
    guard let given = named("firstname", "givenname", "forename"),
      let family = named("lastname", "surname", "familyname"),
      named("name", "fullname", "displayname") == nil
    else { return nil }
    let fallbacks = [given, family].filter { $0.fill > min(given.fill, family.fill) }.map(
      \.placeholder)
    let choice = ScreenPlan.Choice(
      entries: ["\(given.placeholder) \(family.placeholder)"] + fallbacks, reason: "a person's name"
    )
    return Match(column: given, choice: choice, isCertain: true)
  }

  /// A word and a year or a number, of which neither differs from record to record, but both do.
  private static func pair(_ word: Column, among columns: [Column]) -> String? {
    func isShort(_ column: Column) -> Bool {
      column.fill == 1 && !column.isList && !column.isConstant && column.length <= 30
    }
    let number = columns.first { other in
      let both = Set(zip(word.texts, other.texts).map { [$0, $1] })
      return isShort(word) && isShort(other) && other.variety < 0.9 && other.route != word.route
        && (other.isTime || other.isNamed(.time) || other.isNamed(.handle))
        && both.count.isNearlyAll(of: word.texts.count)
    }
    let form = word.mostly { $0.first?.isLowercase == true } ? "|capitalized" : ""
    return number.map { "{\(word.route.path)\(form)} \($0.placeholder)" }
  }

  /// A name such as `taster31` looks like a code, but people go by it.
  private static func isHandle(_ column: Column) -> Bool {
    column.type == .string && column.isNamed(.name) && column.length <= 15
      && column.mostly { $0.prefix(3).allSatisfy(\.isLetter) }
  }

  private static func isNamed(_ column: Column) -> Bool {
    column.isNamed(.title) || column.isNamed(.name)
  }

  private static func score(of column: Column, noun: Set<String>) -> Double? {
    guard column.fill >= 0.5, column.length > 1 else { return nil }
    var score = column.fill * 3 + column.variety * 3
    guard isNamed(column) else {
      // One record cannot show which of its texts would differ from the next one's.
      let tellsApart = column.texts.count > 1 && column.variety >= 0.6 && column.length <= 90
      guard tellsApart, !column.isNamed(.technical), column.type == .string else { return nil }
      return score - (column.length < 4 ? 1.5 : 0)
    }
    guard !column.isConstant else { return nil }
    let isPlain = column.words.subtracting(noun).subtracting(["full", "display"]).count <= 1
    score += isPlain ? 3 : 1
    if column.isNamed(.title), isPlain { score += 0.8 }
    if column.isNamed(.variant) { score -= 1.5 }
    // A name such as t3_6x9k is an id.
    if column.mostly({ !$0.contains(" ") && $0.contains("_") && $0.contains(where: \.isNumber) }) {
      score -= 3.5
    }
    return score
  }
}
