/// Absolute addresses become `URL`. Ids stay text, and so do templates such as `/users{/name}`.
enum URLRule: ScalarRule {
  static func decide(_ field: Field) -> Decision? {
    let texts = field.values.texts
    guard field.values.hasOnlyText, texts.allAre(.url), !texts.hasTemplate, !field.isIdentity
    else { return nil }
    return Decision(type: .url, isGuess: true, reasons: [.address])
  }
}
