import Foundation

extension Wire {
  /// Reads values straight from the bytes of a document.
  ///
  /// Between calls it stands at the first byte of the next value. It cannot be copied, so it cannot
  /// outlive the call that owns those bytes.
  ///
  /// The reader itself takes only what is as the model expects it. It hands an unusual scalar to a
  /// `ScalarReader`, something in place of a container to a `ShapeRepair`, and an object with keys
  /// missing or misspelt to its `Object`. If they throw, the nearest optional or collection goes back
  /// to its checkpoint, and may leave the value out.
  public struct Reader: ~Copyable {
    /// All that a reader needs to go back to the start of a value that turned out bad.
    @usableFromInline struct Checkpoint {
      var position: Mark
      var context: Context
    }

    /// Generated code copies this around, so it is three whole words: they travel in registers, and
    /// a load never has to wait for several smaller stores.
    @usableFromInline struct Context {
      /// The property being read.
      var site: Uncounted<Site>?
      var depth: Int
      private var packed: UInt64

      init(site: Site?, depth: Int, eventCount: Int) {
        self.site = site.map(Uncounted.init)
        self.depth = depth
        packed = UInt64(eventCount) << 16
      }

      /// How many events the journal held.
      var eventCount: Int {
        get { Int(packed >> 16) }
        set { packed = packed & 0xFFFF | UInt64(newValue) << 16 }
      }

      /// How many strings of JSON the reader is inside.
      var embedding: Int {
        get { Int(packed & 0xFFFF) >> 1 }
        set { packed = packed & ~0xFFFE | UInt64(newValue) << 1 }
      }

      /// Whether the schema has declared conversions, so that they are allowed and not reported.
      var expectsConversion: Bool {
        get { packed & 1 == 1 }
        set { packed = packed & ~1 | (newValue ? 1 : 0) }
      }
    }

    var lexer: Lexer
    var context: Context
    /// It may be stricter than the decoder's: see `DropInSession`.
    let tolerance: Tolerance
    let isReporting: Bool
    /// Whether the journal can grow, which it does without a report only to count losses.
    let isRecording: Bool
    let allowsJSON5: Bool
    let powers = PowersOfFive.shared
    var stack = StackBudget.unlimited
    /// The value that is being tried as an array of itself.
    var lone: LoneValue?
    /// Where the last optional began, and the last position of a tuple.
    var optionalStart: Mark?
    var positionStart: Mark?
    /// The depth inside the outermost open collection: 0 if there is none, and -1 if that began
    /// before the reader did.
    var collectionDepth = 0
    let notesUnreadKeys: Bool
    var layout = Layout()

    init(_ lexer: Lexer, tolerance: Tolerance, depth: Int = 0, site: Site? = nil) {
      let journal = lexer.journal
      self.lexer = lexer
      self.tolerance = tolerance
      isReporting = journal.isReporting
      isRecording = isReporting || journal.settings.lossLimit.totalAllowed != nil
      allowsJSON5 = journal.settings.allowsJSON5
      notesUnreadKeys = isReporting && journal.settings.reportsUnreadKeys
      context = Context(site: site, depth: depth, eventCount: journal.events.count)
    }

    /// Steps over a value, checking only its structure.
    public mutating func skip() throws { try lexer.skipValue(depth: context.depth) }

    var settings: Settings { lexer.journal.settings }

    @inline(never) func fault(
      _ cause: Cause, at place: Mark, category: Fault.Category = .corrupted
    ) -> Fault {
      scalarReader(at: place).fault(cause, at: place, category: category)
    }

    mutating func record(_ outcome: Outcome, _ cause: @autoclosure () -> Cause, at place: Mark) {
      if isReporting { record(outcome, fault(cause(), at: place)) }
    }

    mutating func record(_ outcome: Outcome, _ fault: Fault) {
      lexer.journal.record(outcome, fault)
      context.eventCount = lexer.journal.events.count
    }

    /// Allows a lossless change and reports it, unless the schema has declared it.
    mutating func repair(_ cause: Cause, to wanted: Wanted, at place: Mark) throws {
      try scalar(at: place) { try $0.repair(cause, to: wanted, at: place) }
    }

    @inline(__always) mutating func descend() throws {
      guard context.depth < Lexer.depthLimit else { throw lexer.fault(.tooDeep) }
      if stack.isSpent() { throw StackBudget.Spent() }
      context.depth &+= 1
      lexer.advance()
    }

    // MARK: JSON inside a string

    /// Reads a value that the schema declares to be JSON inside a string. Plain JSON is read too.
    @inlinable public mutating func embedded<Value>(_ read: (inout Wire.Reader) throws -> Value)
      throws -> Value
    {
      let isEmbedded = try beginEmbedded()
      let value = try read(&self)
      if isEmbedded { leaveEmbedded() }
      return value
    }

    @usableFromInline mutating func beginEmbedded() throws -> Bool {
      guard lexer.current.isQuote else { return false }
      let start = lexer.position
      let text = try string()
      for opener: UInt8 in [.openBrace, .openBracket] {
        guard let json = OwnedBytes.embeddedJSON(text, opener: opener, depth: context.depth) else {
          continue
        }
        enterEmbedded(json, at: start)
        return true
      }
      lexer.position = start
      return false
    }

    /// Switches to the JSON inside the string that was just read.
    mutating func enterEmbedded(_ json: OwnedBytes, at place: Mark) {
      lexer.journal.suspended.append((lexer, json))
      lexer = Lexer(json.run, journal: lexer.journal, anchor: lexer.offset(of: place))
      context.embedding += 1
    }

    @usableFromInline mutating func leaveEmbedded() {
      lexer = lexer.journal.suspended.removeLast().lexer
      context.embedding -= 1
    }
  }
}
