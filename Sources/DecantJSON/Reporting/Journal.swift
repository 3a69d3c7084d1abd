/// What was done about a cause.
enum Outcome: Hashable {
  case repaired, hint, failed
  case droppedElement, droppedEntry, madeNil
  /// A loss that counts towards no limit: a guess made nil, or damaged text.
  case missedGuess, lost

  var kind: Finding.Kind {
    switch self {
    case .repaired: .repaired
    case .hint: .hint
    case .failed: .failed
    case .droppedElement, .droppedEntry, .madeNil, .missedGuess, .lost: .lost
    }
  }

  var countsTowardsLimit: Bool {
    self == .droppedElement || self == .droppedEntry || self == .madeNil
  }
}

/// The record of one reading of one document: an offset for each thing that happened.
///
/// It is a log rather than a summary so that it can be rolled back, since a repair inside an
/// element that is then dropped, or read again, did not happen.
final class Journal {
  struct Note: Hashable {
    let cause: Cause
    let outcome: Outcome
    let site: Site?
    let isEmbedded: Bool
    let declaration: Declaration

    init(_ outcome: Outcome, _ fault: Fault) {
      cause = fault.cause
      self.outcome = outcome
      site = fault.site
      isEmbedded = fault.isEmbedded
      declaration = fault.declaration
    }

    static func == (left: Note, right: Note) -> Bool {
      left.site === right.site && left.outcome == right.outcome && left.cause == right.cause
        && left.isEmbedded == right.isEmbedded && left.declaration == right.declaration
    }

    func hash(into hasher: inout Hasher) {
      hasher.combine(site.map(ObjectIdentifier.init))
      hasher.combine(cause)
    }
  }

  struct Event {
    let offset: Int
    /// An index into `notes`.
    let note: Int
  }

  let settings: Settings
  let isReporting: Bool
  /// Whether a model may have taken more from a number than a `Double` holds.
  @exclusivity(unchecked) var hasReadSpelling = false
  private(set) var notes: [Note] = []
  @exclusivity(unchecked) private(set) var events: [Event] = []
  /// Where the objects whose keys are data begin. Findings in them are grouped across their keys.
  @exclusivity(unchecked) private(set) var dictionaryOffsets: [Int] = []
  /// Where each JSON5 form first stands, and how often. These are facts of the text, whatever
  /// reads it, so they are never rolled back.
  private(set) var extensions: [Syntax.Extension: (offset: Int, count: Int)] = [:]
  /// The readers that wait while JSON inside a string is read, with that string's bytes.
  var suspended: [(lexer: Lexer, text: OwnedBytes)] = []

  /// What the objects being read have kept aside, the innermost last.
  var rarities: [Wire.Object.Rarities] = []

  /// How often a bad value was got past. Unlike the events, this is always kept, and never rolled
  /// back: it tells whether a reading went smoothly.
  private(set) var setbackCount = 0
  /// Whether the document is an error reply, and the model has read past the error.
  private(set) var isErrorReply = false
  /// Whether a context may hold objects that this reading has made, so that it must be the only one.
  var hasManagedObjects = false
  /// Whether the reading is one of several, which may all be given up.
  var isTentative = false
  /// Where the values stand that a generated model at the root has no key for.
  var unreadAtRoot: [Int] = []

  private var noteIndices: [Note: Int] = [:]
  private var lastExtensionOffset = -1
  private var lossCount = 0

  init(settings: Settings, isReporting: Bool) {
    self.settings = settings
    self.isReporting = isReporting
  }

  func record(_ outcome: Outcome, _ fault: Fault) {
    if outcome.countsTowardsLimit || outcome == .missedGuess || outcome == .failed {
      setbackCount += 1
    }
    guard isReporting || (outcome.countsTowardsLimit && settings.lossLimit.totalAllowed != nil)
    else { return }
    let note = Note(outcome, fault)
    let index = noteIndices[note] ?? notes.count
    if index == notes.count {
      notes.append(note)
      noteIndices[note] = index
    }
    events.append(Event(offset: fault.offset, note: index))
    if outcome.countsTowardsLimit { lossCount += 1 }
  }

  var spotsErrorReplies: Bool { isReporting || settings.spotsErrorReplies }

  func recordErrorReply(at offset: Int) {
    isErrorReply = true
    record(.hint, Fault(.errorReply, offset: offset))
  }

  /// Records a finding about a key, which a model may look up several times over.
  func recordOnce(_ outcome: Outcome, _ fault: Fault) {
    let isRepeat = events.suffix(16).contains {
      $0.offset == fault.offset && notes[$0.note].cause == fault.cause
    }
    if !isRepeat { record(outcome, fault) }
  }

  /// Records that a bad value is left out, and returns the fault to throw if that is one too many.
  func recordDrop(_ outcome: Outcome, _ fault: Fault) -> Fault? {
    record(settings.tolerance == .salvage ? outcome : .failed, fault)
    guard let limit = settings.lossLimit.totalAllowed, hasTooManyLosses else { return nil }
    return Fault(.tooManyLosses(limit: limit), offset: fault.offset)
  }

  var hasTooManyLosses: Bool {
    !settings.isSurveying && lossCount > settings.lossLimit.totalAllowed ?? .max
  }

  /// The cause to fail with, if a collection has lost too much.
  func excess(lost: Int, ofCollection count: Int, isInner: Bool = false) -> Cause? {
    guard !settings.isSurveying, settings.lossLimit.isExceeded(lost: lost, ofCollection: count)
    else { return nil }
    return .collectionLost(lost: lost, count: count, isInner: isInner)
  }

  func recordExtension(_ form: Syntax.Extension, offset: Int) {
    // Text that is scanned a second time is not counted again.
    guard isReporting, offset > lastExtensionOffset else { return }
    lastExtensionOffset = offset
    extensions[form, default: (offset, 0)].count += 1
  }

  func markDictionary(at offset: Int) {
    dictionaryOffsets.append(offset)
  }

  func rollBack(to eventCount: Int) {
    while events.count > eventCount, let event = events.popLast() {
      if notes[event.note].outcome.countsTowardsLimit { lossCount -= 1 }
    }
  }

  /// Adds the journal of a piece of this document.
  func absorb(_ piece: Journal, shiftedBy shift: Int) {
    events += piece.events.map { Event(offset: $0.offset + shift, note: $0.note + notes.count) }
    notes += piece.notes
    dictionaryOffsets += piece.dictionaryOffsets.map { $0 + shift }
    for (form, first) in piece.extensions {
      extensions[form, default: (first.offset + shift, 0)].count += first.count
    }
    lossCount += piece.lossCount
  }

  /// Forgets the document, to go on with the next record of a stream. Losses keep counting.
  func startNextRecord() {
    guard !notes.isEmpty || !dictionaryOffsets.isEmpty || !extensions.isEmpty || !rarities.isEmpty
    else { return }
    events = []
    notes = []
    noteIndices = [:]
    dictionaryOffsets = []
    extensions = [:]
    (rarities, suspended) = ([], [])
    lastExtensionOffset = -1
  }
}
