import DecantSchema

/// An object whose one key adds nothing is left out of the models, and written back whole.
enum WrapperRule {
  /// What XML converters and content systems put around a scalar.
  private static let marks = Set(words: "#text _content _text rendered")

  /// The key inside the objects at a place, if they only wrap a value. `outer` is the place's own key.
  static func key(in values: Observation, under outer: String, isElement: Bool) -> String? {
    guard let object = values.object, object.isRecord, object.keys.count == 1,
      values.objects + values.nulls == values.count,
      values.emptyObjects + values.disguisedNulls == 0,
      let (key, inner) = object.fields.first, inner.count >= object.count
    else { return nil }
    if marks.contains(key) || (key.hasPrefix("$") && key != "$ref") { return key }
    let (words, outerWords) = (Words(key), Words(outer))
    // Under `data`, the key is all that says what the response is.
    if outerWords.isVague, !isElement { return nil }
    let noun = words.singular.all.joined()
    if words.isVague || (noun.count > 2 && outerWords.singular.all.joined().hasSuffix(noun)) {
      return key
    }
    // `[{"show": {…}}, {"show": {…}}]`
    return isElement && inner.kinds == [.object] && inner.object.map({ Shape($0).size > 1 }) == true
      ? key : nil
  }

  /// The words by which the value inside is judged. `$date` and `$oid` say what it is.
  static func words(inside key: String, _ outer: Words) -> Words {
    key == "$date" ? Words("date") : key == "$oid" ? Words("id") : outer
  }
}
