import Foundation

/// What to do about a value that failed.
///
/// A remedy must work if it is followed, and only this one value is known, not the others at its
/// place. So the type that it names holds all that the present one holds: a `String` for a stray
/// flag among numbers, never a `Bool`.
struct Remedy {
  let note: Journal.Note
  let token: Token?
  /// Those between the property and the value, the innermost first.
  let collections: [Wanted]
  let isRoot: Bool
  let isInCollection: Bool
  let settings: Settings

  static let forManagedObjects =
    "No repair was tried: it would run init(from:) again, and Core Data would keep the objects of "
    + "both runs. To get repairs, decode structs and make the managed objects of those."

  private static let repair = "Decode with .repair to convert it."

  private var declaration: Declaration { note.declaration }
  private var isStrict: Bool { settings.tolerance == .strict }

  var text: String? {
    switch note.cause {
    case .mismatch(let wanted):
      return note.isEmbedded ? nil : token.map { advice(for: $0, wanted: wanted) }
    case .needsRepair: return Self.repair
    case .damagedText(let damage):
      let level = damage.isLoss ? ".salvage to replace it with U+FFFD" : ".repair to accept it"
      return damage == .invalidUTF8
        ? "The text may be Latin-1 or GBK. Save it as UTF-8, or decode with \(level)."
        : "Decode with \(level)."
    case .missingKey(_, nil) where declaration.wrapperKey != nil:
      return "Correct the wrapper's key in the schema file, or make the property optional."
    case .missingKey(let key, let nearest):
      guard let nearest, !settings.redactsValues else {
        return "Make the property optional, or give it a default in \(placeOfDefaults)."
      }
      return isStrict && Spelling.folded(key) == Spelling.folded(nearest)
        ? "Set keyMatching to .anySpelling to read \(Wording.quoted(nearest)) for it."
        : "Did you mean \(Wording.quoted(nearest))? If not, make the property optional."
    case .unknownCase: return either("Add the case", salvage)
    case .unusableKey: return either("Give the dictionary String keys", salvage)
    case .wrongUnit(let likely, _):
      return either(unit(likely).map { "If all are so, \($0)" }, declare("Double"))
    case .unknownZone: return "Set the decoder's timeZone to that of your formatter."
    case .rejected: return salvage.map { either($0, nil) }
    case .endlessLoop: return "Step over an element that fails with superDecoder()."
    case .foreignObject: return "It may be an error reply, or the reply of another endpoint."
    case .collectionLost, .tooManyLosses:
      return "The model may no longer fit the data. The report has the causes."
    case .unusableDefault: return "Give it that type in decodingDefaults."
    default: return nil
    }
  }

  private func advice(for token: Token, wanted: Wanted) -> String {
    let standsForNil = token.standsForNil(after: note.cause)
    if isStrict, token.isEmptyCollection(for: wanted) || (standsForNil && declaration.isOptional) {
      return Self.repair
    }
    if token == .null || standsForNil, !declaration.isOptional {
      let isScalar = ![.array, .dictionary, .object].contains(wanted.family)
      let name = declaration.typeName ?? (isScalar ? String(describing: wanted.type) : nil)
      let optional =
        name.map { declare($0 + "?", needsRepair: standsForNil) }
        ?? "make it optional\(standsForNil && isStrict ? " and decode with .repair" : "")"
      guard token == .null, !isInCollection, !isRoot else { return either(optional, nil) }
      return either(optional, isStrict ? nil : "give it a default in \(placeOfDefaults)")
    }
    if let key = declaration.wrapperKey {
      return "If it has no wrapper, remove \(Wording.quoted(key)) from its keys in the schema file."
    }
    if let pattern = declaration.pattern {
      return either("correct the pattern \(Wording.quoted(pattern)) in the schema file", salvage)
    }
    if isRoot, token == .object(isEmpty: false) {
      return "It may be an error reply, or an envelope to decode with at:."
    }
    if wanted == .object, token == .array(isEmpty: false), let name = declaration.typeName {
      return either("if it is a list of such records, \(declare("[\(name)]"))", salvage)
    }
    return either(setting(for: token, wanted: wanted) ?? widening(for: token, wanted), salvage)
  }

  /// The setting with which the declared type would read the value.
  private func setting(for token: Token, wanted: Wanted) -> String? {
    switch (wanted.family, token) {
    case (.date, _):
      guard let count = number(token)?.floatingPoint(Double.self),
        let likely = TimeUnit(ofRecent: count)
      else { return nil }
      return unit(likely).map { $0 + (token.isNumber ? "" : andRepair) }
    case _ where declaration.isGenerated: return nil
    case (.fractional, .string(let text)) where wanted.type != Decimal.self:
      guard Double(text)?.isFinite == false, number(token) == nil else { return nil }
      return "set nonConformingFloatDecodingStrategy to .convertFromString"
    case (.data, .array): return "set dataDecodingStrategy to .deferredToData"
    case (.array, .string(let text)) where declaration.typeName == "Data":
      return Data(base64Encoded: text) == nil ? nil : "set dataDecodingStrategy to .base64"
    default: return nil
    }
  }

  private func unit(_ unit: TimeUnit) -> String? {
    guard unit == .seconds || unit == .milliseconds else { return nil }
    return declaration.isGenerated
      ? "give it the form \"epoch\(unit.rawValue.capitalized)\" in the schema file"
      : "set dateDecodingStrategy to .\(unit)Since1970"
  }

  /// The narrowest type that holds both the value and what was wanted.
  private func widening(for token: Token, _ wanted: Wanted) -> String {
    if token.isNumber, number(token) == nil { return "put it in quotes, as it is no valid number" }
    guard ![.array, .dictionary, .object].contains(wanted.family),
      token != .array(isEmpty: true), token != .array(isEmpty: false),
      token != .object(isEmpty: true), token != .object(isEmpty: false)
    else { return declare("JSONValue") }
    if wanted.family == .integer, let number = number(token),
      token.text.map(Conversion.mayBeThousands) != true
    {
      let fitting =
        number.integer(Int.self) != nil && wanted.type != Int.self
        ? "Int"
        : number.digits.count <= 15 && number.floatingPoint(Double.self) != nil
          ? "Double" : number.decimal != nil ? "Decimal" : nil
      if let fitting { return declare(fitting, needsRepair: !token.isNumber) }
    }
    return declare("String", needsRepair: true)
  }

  private func number(_ token: Token) -> NumberText? {
    if case .number(let text) = token { return NumberText(text, grammar: .json5) }
    return token.text.flatMap { NumberText($0.trimmed, grammar: .quoted) }
  }

  // MARK: Phrases

  private var andRepair: String { isStrict ? " and decode with .repair" : "" }

  private var placeOfDefaults: String {
    declaration.isGenerated ? "the schema file" : "DecodingDefaults"
  }

  /// Spells the property's whole type, with another type for this value in it.
  private func declare(_ name: String, needsRepair: Bool = false) -> String {
    var type = declaration.isOptional ? name + "?" : name
    var subject = isRoot ? "decode it" : "declare it"
    if declaration.isPosition {
      subject = "read that position"
    } else if !collections.isEmpty {
      type = collections.reduce(type) { $1 == .array ? "[\($0)]" : "[String: \($0)]" }
      if note.site?.isOptional == true { type += "?" }
      subject = note.site.map { "declare \($0.name)" } ?? "decode the whole"
    }
    let phrase = type.allSatisfy(\.isLetter) ? type.withArticle : "`\(type)`"
    return "\(subject) as \(phrase)\(needsRepair ? andRepair : "")"
  }

  private var salvage: String? {
    guard note.outcome == .failed, !isRoot, !note.isEmbedded else { return nil }
    if declaration.isOptional { return "decode with .salvage to read it as nil" }
    guard isInCollection, !declaration.isPosition else {
      return "make it optional and decode with .salvage"
    }
    return "decode with .salvage to drop it"
  }

  private func either(_ first: String?, _ second: String?) -> String {
    let sentence = [first, second].compactMap(\.self).joined(separator: ", or ")
    return sentence.prefix(1).uppercased() + sentence.dropFirst() + "."
  }
}
