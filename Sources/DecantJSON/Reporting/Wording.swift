/// The sentences for one cause at one place. Every message about a value is written here, and
/// every one about a document's structure in `SyntaxWording`.
struct Wording {
  let path: JSONPath
  private(set) var reason = DecantError.Reason.mismatch
  private(set) var message = ""
  private(set) var remedy: String?

  private let note: Journal.Note
  private let token: Token?
  private let isInCollection: Bool
  private let isRedacted: Bool

  init(
    _ note: Journal.Note, offset: Int, in source: Source, at locator: Locator, settings: Settings
  ) {
    self.note = note
    isRedacted = settings.redactsValues
    isInCollection = locator.isInCollection
    token = source.token(at: offset).token
    var components = locator.path(hidingDataKeys: isRedacted).components
    if case .defaulted(let key) = note.cause, token != .null { components.append(.key(key)) }
    path = JSONPath(components)

    if case .syntax(let syntax) = note.cause {
      let wording = SyntaxWording(syntax, offset: offset, in: source, isRedacted: isRedacted)
      (reason, message, remedy) = (wording.reason, wording.message + consequence, wording.remedy)
      return
    }
    message = ((note.isEmbedded ? "in the JSON inside \(Self.subject(path)), " : "") + statement)
    message = (message + consequence).terminalSafe
    remedy =
      source.hasKnownStructure
      ? advice?.terminalSafe : "Check the layout: .array, .array(at:) or .lines."
    switch note.cause {
    case .collectionLost, .tooManyLosses: reason = .lossLimit
    default: break
    }
  }

  static func subject(_ path: JSONPath) -> String {
    let clipped = path.components.map { component -> JSONPath.Component in
      if case .key(let key) = component { .key(key.clipped()) } else { component }
    }
    guard clipped.count > 16 else {
      return clipped.isEmpty ? "the document" : JSONPath(clipped).description
    }
    return "\(JSONPath(Array(clipped.prefix(6))))…\(JSONPath(clipped.suffix(6)))"
  }

  private var subject: String { note.isEmbedded ? "a value" : Self.subject(path) }

  private var found: String {
    if note.isEmbedded { return "of another kind" }
    switch token {
    case .null: return "null"
    case .bool(let value): return isRedacted ? "a Boolean" : String(value)
    case .number(let text): return isRedacted ? "a number" : text.clipped()
    case .string(let text): return isRedacted ? "a string" : Self.quoted(text)
    case .array(let isEmpty): return isEmpty ? "an empty array" : "an array"
    case .object(let isEmpty): return isEmpty ? "an empty object" : "an object"
    case nil: return "a key"
    }
  }

  private var statement: String {
    let sighting = "\(subject) is \(found)"
    let owner = note.site?.name
    switch note.cause {
    case .mismatch(let wanted), .needsRepair(let wanted):
      guard let owner else { return "\(sighting), but \(wanted.phrase) is expected" }
      return "\(sighting), but \(owner) "
        + (isInCollection ? "needs \(wanted.phrase) there" : "is \(wanted.phrase)")
    case .invalidNumber: return "\(sighting), which is not a valid number"
    case .damagedText(let damage): return "\(subject) has \(damage.phrase)"
    case .missingKey(let key, _):
      return "\(subject) has no key \(Self.quoted(key))"
        + (owner.map { ", which \($0) needs" } ?? "")
    case .unknownCase(let type, let known):
      return "\(sighting), which is no case of \(type)"
        + (known.isEmpty ? "" : " (\(Self.list(known)))")
    case .foreignObject(let type, let keys):
      return "\(subject) has none of the keys of \(type) (\(Self.list(keys)))"
    case .unusableKey(let wanted): return "the key of \(subject) is not \(wanted.phrase)"
    case .collidingKey: return "the key of \(subject) means the same as an earlier one"
    case .tooFewElements: return "\(subject) has too few elements"
    case .unusableDefault(let key, let wanted):
      return "the default for \(owner ?? key) is not \(wanted.phrase)"
    case .rejected(let text):
      return "\(sighting), which the model refused"
        + (isRedacted ? "" : ": \(text.clipped(to: 300))")
    case .collectionLost(let lost, let count):
      return lost == count
        ? "all \(count) elements of \(subject) are bad"
        : "\(lost) of the \(count) elements of \(subject) are bad, which is past the loss limit"
    case .tooManyLosses(let limit):
      return "\(subject) is bad, which passes the loss limit of \(limit)"
    case .slotWithoutLeader: return "\(sighting), but the slot that it belongs to is blank"
    case .extraElements: return "\(sighting), past the last element that the model reads"
    case .converted(let wanted): return "\(sighting); read as \(wanted.phrase)"
    case .placeholder: return "\(sighting); read as nil"
    case .loneElement: return "\(sighting); read as an array of one"
    case .emptyCollection: return "\(sighting); read as an empty collection"
    case .embeddedJSON: return "\(subject) is JSON inside a string; read as that JSON"
    case .respelledKey(let wanted): return "\(subject) was read for the key \(Self.quoted(wanted))"
    case .defaulted:
      return "\(subject) is \(token == .null ? "null" : "missing"); its default was used"
    case .json5(let form): return "the document has \(form.phrase), as JSON5 allows"
    case .nearMiss(let wanted):
      return "\(subject) is not read, and \(Self.quoted(wanted)) is absent; if they are one key, "
        + "correct it or use .anySpelling"
    case .duplicateKey: return "\(subject) appears more than once; the first counts"
    case .doubtfulURL: return "\(sighting), which Foundation takes as a URL as it stands"
    case .impossibleDate: return "\(sighting), which is no valid date, though Foundation takes it"
    case .looksLikeUnixTime:
      return "\(sighting), which looks like Unix time, but was read as seconds since 2001"
    case .syntax, .surveyed: return ""
    }
  }

  private var consequence: String {
    switch note.outcome {
    case .droppedElement: "; the element was dropped"
    case .droppedEntry: "; the entry was dropped"
    case .madeNil, .missedGuess: "; read as nil"
    case .lost: if case .damagedText = note.cause { "; read as U+FFFD" } else { "; it was dropped" }
    case .repaired, .hint, .failed: ""
    }
  }

  private var advice: String? {
    switch note.cause {
    case .mismatch(let wanted): return advice(for: wanted)
    case .needsRepair: return "Decode with .repair to convert it."
    case .damagedText(let damage):
      let level = damage.isLoss ? ".salvage to replace it with U+FFFD" : ".repair to accept it"
      return damage == .invalidUTF8
        ? "The text may be Latin-1 or GBK. Save it as UTF-8, or decode with \(level)."
        : "Decode with \(level)."
    case .missingKey(_, let nearest):
      let remedy =
        "Make the property optional, or give it a default in DecodingDefaults or a schema file."
      guard let nearest, !isRedacted else { return remedy }
      return "Did you mean \(Self.quoted(nearest))? If not, make the property optional."
    case .unknownCase: return "Add the case, or make it optional and decode with .salvage."
    case .foreignObject: return "It may be an error reply, or the reply of another endpoint."
    case .collectionLost, .tooManyLosses:
      return "The model may no longer fit the data. The report has the causes."
    case .unusableDefault: return "Give it that type in decodingDefaults."
    default: return nil
    }
  }

  private func advice(for wanted: Wanted) -> String? {
    guard !note.isEmbedded, let token else { return nil }
    let number: NumberText? =
      switch token {
      case .number(let text): NumberText(text, grammar: .json5)
      case .string(let text): NumberText(text.trimmed, grammar: .quoted)
      default: nil
      }
    if let number, wanted.family == .integer || wanted.family == .fractional {
      return wanted.family == .integer && !number.isWhole
        ? "Declare it as a Double."
        : "It does not fit that type. Declare one that holds it, or a String."
    }
    if token.isNumber, number == nil { return "That is no valid number, so it needs quotes." }
    let fitting: String
    switch token {
    case .null:
      return "Make it optional, or give it a default in DecodingDefaults or a schema file."
    case .bool: fitting = "a Bool"
    case .number: fitting = number?.isWhole == true ? "an Int" : "a Double"
    case .string: fitting = "a String"
    case .array: fitting = "an array"
    case .object: fitting = "a struct or a dictionary"
    }
    if path.components.isEmpty {
      return token == .object(isEmpty: false)
        ? "It may be an error reply, or an envelope to decode with at:."
        : "Decode it as \(fitting)."
    }
    return "Declare it as \(fitting), or "
      + (isInCollection
        ? "decode with .salvage to drop it." : "make it optional and decode with .salvage.")
  }

  static func quoted(_ text: String) -> String { JSONValue.string(text.clipped()).description }

  private static func list(_ items: [String]) -> String {
    items.prefix(12).map { $0.clipped() }.joined(separator: ", ") + (items.count > 12 ? ", …" : "")
  }
}

extension Wanted {
  fileprivate var phrase: String {
    switch family {
    case .array: return "an array"
    case .dictionary: return "a dictionary"
    case .object: return "an object"
    case .data: return "Base64 data"
    default:
      let name = String(describing: type)
      return name.first.map("AEIO".contains) == true ? "an \(name)" : "a \(name)"
    }
  }
}

extension TextDamage {
  fileprivate var phrase: String {
    switch self {
    case .rawControlCharacter: "a raw newline, tab or other control character in its text"
    case .json5Escape: "an escape that JSONDecoder refuses"
    case .unknownEscape: "an unknown escape"
    case .loneSurrogate: "half of a surrogate pair"
    case .invalidUTF8: "bytes that are not UTF-8"
    }
  }
}
