import DecantSchema

/// Yes/no and true/false in quotes become `Bool`, and so do 0 and 1 under a flag's name.
enum FlagRule: ScalarRule {
  private static let openers = Set(
    words: "allow allows can disable enable has hide is needs requires should show use uses was")
  private static let states = Set(
    words: """
      active admin adult approved archived available banned blocked closed completed confirmed \
      deleted disabled done enabled explicit favorite featured flag hidden locked muted nsfw online \
      paid pinned private public published required selected sticky success valid verified visible
      """)

  private static let quantities = Set(words: "count days n num number percent total")

  static func decide(_ field: Field) -> Decision? {
    let values = field.values
    let isNamedSo = namesFlag(field)
    guard !values.hasContainers, !values.kinds.isEmpty, values.kinds != [.bool],
      values.texts.filled == 0 || values.texts.allAre(.flag),
      values.numbers.isWhole, values.numbers.lies(in: 0...1)
    else { return nil }
    let words = Set(values.tally.values.map { $0.lowercased() })
    let form: Scalar.Form
    if !words.isDisjoint(with: ["true", "false"]) {
      guard isNamedSo || !field.isLabel else { return nil }
      form = .quoted
    } else if !words.isDisjoint(with: ["yes", "no"]) {
      // On its own, "NO" is more often Norway than an answer.
      let mayBeCode = !words.contains("yes") && values.tally.values.contains("NO")
      guard isNamedSo || (!field.isLabel && !mayBeCode) else { return nil }
      form = .yesNo
    } else {
      guard values.bools > 0 || (isNamedSo && !field.isIdentity && field.words.last != "count")
      else { return nil }
      form = values.texts.filled > 0 ? .quotedDigit : .number
    }
    return Decision(type: .bool, form: form, isGuess: true, reasons: [.flag])
  }

  private static func namesFlag(_ field: Field) -> Bool {
    if field.words.spelled.count > 1, field.words.first.map(openers.contains) == true {
      return true
    }
    // Next to a total, "completed" counts things.
    let isTally =
      field.words.spelled.count == 1 && field.record?.isTally == true
    return field.words.ends(withAnyOf: states) && !field.words.contains(anyOf: quantities)
      && !isTally
  }
}
