import DecantSchema

extension TypeBuilder {
  /// Gives a type to a property that has only been null, blank or empty, if something suggests one.
  func guessType(
    of property: inout Property, key: String, _ field: Field, in object: ObjectEvidence,
    _ owner: Owner
  ) {
    let values = field.values
    guard values.kinds.isEmpty, values.objects == 0, values.array?.element == nil,
      values.texts.count == values.texts.blanks
    else { return }
    let isList = values.array != nil
    var decision: Decision
    if values.texts.count > 0 {
      // A blank is text, unless its name says what it stands for.
      guard !isList, let guess = VacancyRule.decide(field, among: object, isElement: false),
        [.url, .date, .day].contains(guess.type)
      else { return }
      decision = guess
    } else if let twin = twin(of: field, key: key, in: object) {
      decision = decide(field.holding(twin), at: Position(owner: owner))
      decision.reasons = [.borrowed]
    } else if let guess = VacancyRule.decide(field, among: object, isElement: isList) {
      decision = guess
      if isList { decision.wire = .array(decision.wire) }
    } else {
      return
    }
    guard decision.type.leaf != .json else { return }
    property.defaultValue = decision.type.emptyValue
    let wire = decision.wire.madeStrict.madeLenient
    property.wire = property.defaultValue == nil ? .optional(wire) : wire
    if property.presence != .empty { property.presence = .null }
    property.explain(by: decision.reasons)
  }

  /// The values of the same key elsewhere, if those places agree, or of its counterpart here.
  private func twin(of field: Field, key: String, in object: ObjectEvidence) -> Observation? {
    guard !field.words.isVague else { return nil }
    let twins =
      census.filledKeys[key]?.prefix(8).map(\.self) ?? VacancyRule.counterparts(of: key, in: object)
    guard let twin = twins.first,
      twins.allSatisfy({ $0.kinds == twin.kinds && $0.object === twin.object }),
      twin.kinds.count == 1, field.values.array == nil || twin.kinds == [.array],
      twin.array?.isPositional != true, twin.wrapped == nil
    else { return nil }
    return twin
  }
}
