import Foundation

/// Decodes records from chunks of bytes as they are pushed in. Both sequences stand on it.
package final class RecordStream<Element> {
  package enum Next {
    case record(Element)
    case needsMore
    case end
  }

  private let settings: Settings
  private let sourceName: String?
  private let journal: Journal
  private let decode: (Source) throws -> Element
  private var buffer = StreamBuffer()
  private var splitter: Result<RecordSplitter, any Error>
  private var builder = ReportBuilder()
  private var lostCount = 0
  /// How many bytes to wait for. Doubling it keeps a huge record from being scanned anew with each
  /// chunk.
  private var neededCount = 0
  private var isOver = false

  package var report: Report { builder.report }
  /// Set it to empty data to collect the document without its records, and with its lines.
  package var envelope: Data?
  /// Whether a line that cannot be read is reported as failed, and the stream goes on.
  package var outlivesBadLines = false

  private init(
    _ decoder: DecantDecoder, layout: RecordLayout, sourceName: String?,
    makeDecode: (Journal) -> (Source) throws -> Element
  ) {
    let settings = decoder.settings
    self.settings = settings
    self.sourceName = sourceName
    journal = Journal(settings: settings, isReporting: true)
    decode = makeDecode(journal)
    splitter = Result {
      RecordSplitter(path: try layout.path.map(DecodingCall.parse), settings: settings)
    }
  }

  convenience init(
    _ type: Element.Type, _ decoder: DecantDecoder, layout: RecordLayout, sourceName: String?
  ) where Element: Decodable {
    self.init(decoder, layout: layout, sourceName: sourceName) { journal in
      let session = DropInSession(journal, Strategies(of: decoder), workspace: Workspace.Loan())
      let route = session.workspace.route(for: Element.self)
      if route.isDirect {
        return { try ReaderRun.readDocument($0, journal: journal, depth: 1, route.read) }
      }
      return { source in
        try session.decodeDocument(source, at: JSONPath(), as: type) { try $0.decodeValue(type) }
      }
    }
  }

  /// Reads each record with a reader, as generated code does.
  ///
  /// For a deeply nested record, `body` starts again on a larger stack.
  package convenience init(
    _ decoder: DecantDecoder, layout: RecordLayout, sourceName: String?,
    reading body: @escaping (inout Wire.Reader) throws -> Element
  ) {
    self.init(decoder, layout: layout, sourceName: sourceName) { journal in
      { try ReaderRun.readDocument($0, journal: journal, depth: 1, body) }
    }
  }

  /// Adds the next chunk, or with nil, ends the input.
  package func push(_ chunk: Data?) {
    if let chunk { buffer.append(chunk) } else { buffer.finish() }
  }

  /// It throws `DecantError`, after which the stream is at its end.
  package func next() throws -> Next {
    do {
      while !isOver {
        guard buffer.count >= neededCount || buffer.isComplete else { return .needsMore }
        if let next = try step() { return next }
      }
      return .end
    } catch var failure as DecodingFailure {
      close()
      failure.error.report = builder.report
      throw failure.error
    }
  }

  func close() {
    guard !isOver else { return }
    isOver = true
    if let onFinding = settings.onFinding { builder.report.findings.forEach(onFinding) }
  }

  private func step() throws -> Next? {
    var splitter = try self.splitter.get()
    defer { self.splitter = .success(splitter) }
    var next: Next?
    let isComplete = buffer.isComplete
    neededCount = 0
    try buffer.consume { unused in
      var source = unused
      source.name = sourceName
      source.isFragment = source.origin != Source.Position()
      if !source.isFragment, settings.tolerance != .strict {
        let length = ScriptGuard.length(startOf: source.bytes)
        if !isComplete, ScriptGuard.mayGoOn(after: source.bytes) {
          next = .needsMore
          return 0
        } else if length > 0 {
          builder.addScriptGuard()
          return length
        }
      }
      let wasAmongRecords = splitter.isAmongRecords
      switch try split(source, with: &splitter, isComplete: isComplete) {
      case .needsMore:
        neededCount =
          source.count < 4096 || splitter.isReadingLines ? source.count + 1 : source.count * 2
        next = .needsMore
        return 0
      case .end:
        try checkLosses(among: splitter.recordCount, at: source)
        close()
        return 0
      case .passed(let count):
        builder.add(splitter.gapJournal, source: source)
        keep(source.bytes.slice(to: count), isWhole: !wasAmongRecords)
        if wasAmongRecords { envelope?.append(.closeBracket) }
        return count
      case .record(let range):
        builder.add(splitter.gapJournal, source: source)
        let record = Source(
          bytes: source.bytes.slice(from: range.lowerBound, to: range.upperBound),
          name: sourceName,
          origin: source.position(at: range.lowerBound), rootPath: splitter.recordPath)
        next = try read(record, isLine: splitter.isReadingLines).map(Next.record)
        keep(source.bytes.slice(to: range.upperBound), isWhole: false)
        return range.upperBound
      }
    }
    return next
  }

  /// Of the bytes among the records, only the line breaks belong to the envelope.
  private func keep(_ bytes: ByteRun, isWhole: Bool) {
    guard envelope != nil else { return }
    guard !isWhole else { return envelope?.append(bytes) ?? () }
    var rest = bytes
    while let index = rest.firstIndex(of: .newline) {
      envelope?.append(.newline)
      rest = rest.slice(from: index + 1)
    }
  }

  private func split(_ source: Source, with splitter: inout RecordSplitter, isComplete: Bool) throws
    -> RecordSplitter.Step
  {
    do {
      return try splitter.step(in: source, isComplete: isComplete)
    } catch let fault as Fault {
      var source = source
      source.rootPath = splitter.path(of: fault)
      source.hasKnownStructure = false
      throw failure(Escaped(fault: fault), in: source)
    }
  }

  private func read(_ record: Source, isLine: Bool) throws -> Element? {
    journal.startNextRecord()
    do {
      let element = try decode(record)
      builder.add(journal, source: record)
      return element
    } catch {
      guard let escaped = Escaped(error) else { throw error }
      // A broken line has a known end, so unlike other bad syntax, it can be left behind.
      var canDrop = !escaped.fault.cause.isFatal && !journal.hasManagedObjects
      if case .syntax = escaped.fault.cause { canDrop = isLine }
      guard canDrop, settings.tolerance == .salvage else {
        guard isLine, outlivesBadLines else { throw failure(escaped, in: record) }
        note(escaped.fault, in: record)
        return nil
      }
      journal.rollBack(to: 0)
      if let excess = journal.recordDrop(.droppedElement, escaped.fault) {
        throw failure(Escaped(fault: excess), in: record)
      }
      builder.add(journal, source: record)
      lostCount += 1
      return nil
    }
  }

  private func checkLosses(among count: Int, at end: Source) throws {
    guard lostCount > 0, let excess = journal.excess(lost: lostCount, ofCollection: count) else {
      return
    }
    journal.startNextRecord()
    throw failure(Escaped(fault: Fault(excess, offset: 0)), in: end)
  }

  private func failure(_ escaped: Escaped, in source: Source) -> DecodingFailure {
    note(escaped.fault, in: source)
    return DecodingFailure(escaped, source: source, journal: journal)
  }

  private func note(_ fault: Fault, in source: Source) {
    if !source.hasKnownStructure { journal.startNextRecord() }
    journal.record(.failed, fault)
    builder.add(journal, source: source)
  }
}
