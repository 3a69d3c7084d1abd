/// The sentences for one cause at one place. Every message about a value is written here, what to
/// do about it in `Remedy`, and every message about a document's structure in `SyntaxWording`.
struct Wording {
  let path: JSONPath
  private(set) var reason = DecantError.Reason.mismatch
  private(set) var message = ""
  /// The message without what is said of the document as a whole.
  private(set) var statement = ""
  private(set) var remedy: String?

  private let note: Journal.Note
  private let token: Token?
  private let isInCollection: Bool
  private let isRedacted: Bool

  init(failure fault: Fault, in source: Source, journal: Journal) {
    var located: Wording?
    Locator.visit([fault.offset], in: source, dictionaryOffsets: journal.dictionaryOffsets) {
      located = Wording(
        Journal.Note(.failed, fault), offset: fault.offset, in: source, at: $1,
        settings: journal.settings)
    }
    guard let located else { preconditionFailure("A locator visits every offset.") }
    self = located
  }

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
      reason = wording.reason
      message = wording.message + consequence
      remedy = wording.remedy
      return
    }
    statement = (note.isEmbedded ? "in the JSON inside \(Self.subject(path)), " : "") + finding
    statement = (statement + consequence).terminalSafe
    message = statement
    if note.cause.isLossLimit { reason = .lossLimit }
    if mayBeErrorReply(atDepth: locator.depth), let reply = source.errorReply {
      let quote = reply.message.map { " (\(JSONValue.string($0.clipped(to: 200))))" } ?? ""
      message = "this looks like an error reply\(isRedacted ? "" : quote.terminalSafe): \(message)"
      remedy = "Check the request and its credentials, and handle such replies before decoding."
    } else if !source.hasKnownStructure {
      remedy = "Check the layout: .array, .array(at:) or .lines."
    } else if note.outcome.kind == .failed || note.outcome.kind == .lost {
      remedy =
        Remedy(
          note: note, token: token, collections: locator.collections,
          isRoot: components.isEmpty, isInCollection: isInCollection, settings: settings
        ).text?.terminalSafe
    }
  }

  /// Whether the fault is one that an error reply would explain: data that is not there.
  private func mayBeErrorReply(atDepth depth: Int) -> Bool {
    guard note.outcome == .failed else { return note.cause == .errorReply }
    switch note.cause {
    case .missingKey, .foreignObject: return depth <= 1
    default: return depth == 0 || (depth == 1 && token == .null)
    }
  }

  static let scriptGuard = "the document starts with a guard against scripts"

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

  private var finding: String {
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
    case .endlessLoop:
      return "\(sighting), which the model's loop fails to read, and so would never get past"
    case .wrongUnit(let likely, let unit):
      return "\(sighting), which looks like \(likely) since 1970, but "
        + (note.outcome == .hint ? "was read as \(unit)" : "\(owner ?? "the model") counts \(unit)")
    case .unknownZone:
      return "\(sighting), which the date strategy refuses, and which does not say its zone"
    case .unusableDefault(let key, let wanted):
      return "the default for \(owner ?? key) is not \(wanted.phrase)"
    case .rejected(let text):
      return "\(sighting), which the model refused"
        + (isRedacted ? "" : ": \(text.clipped(to: 300))")
    case .collectionLost(let lost, let count, _):
      return lost == count
        ? "all \(count) elements of \(subject) are bad"
        : "\(lost) of the \(count) elements of \(subject) are bad, which is past the loss limit"
    case .tooManyLosses(let limit):
      return "\(subject) is bad, which passes the loss limit of \(limit)"
    case .slotWithoutLeader: return "\(sighting), but the slot that it belongs to is blank"
    case .extraElements: return "\(sighting), past the last element that the model reads"
    case .converted(let wanted): return "\(sighting); read as \(wanted.phrase)"
    case .dateWithoutZone(let zone): return "\(sighting); read as a Date in \(zone)"
    case .microseconds: return "\(sighting); read as microseconds since 1970"
    case .loneObject: return "\(subject) is an array of one object; read as that object"
    case .objectAsList: return "\(subject) is an object whose keys are indexes; read as an array"
    case .listAsDictionary:
      return "\(sighting); read as a dictionary of its indexes, without its nulls"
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
    case .rivalSpellings(let wanted, let found):
      return "\(subject) has \(found.prefix(12).map(Self.quoted).joined(separator: " and ")), "
        + "and any of them could be \(Self.quoted(wanted)), so none was read"
    case .unreadKey: return "\(sighting), but no property reads it"
    case .swallowed(let wanted):
      return "\(sighting), which could have been read as \(wanted.phrase), but the model caught "
        + "the error and went on without it"
    case .errorReply: return "the model reads nothing of the error"
    case .doubtfulZone:
      return "\(sighting), whose zone was taken to be the American one of that name"
    case .duplicateKey: return "\(subject) appears more than once; the first counts"
    case .repeatedElement: return "\(subject) has equal elements, of which a Set keeps the first"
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
    default: return String(describing: type).withArticle
    }
  }
}

extension String {
  /// The name of a type as a sentence has it.
  var withArticle: String { first.map("AEIO".contains) == true ? "an \(self)" : "a \(self)" }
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
