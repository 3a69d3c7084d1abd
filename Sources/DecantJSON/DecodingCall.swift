import Foundation

/// One call to a decoder: it picks the way to read, and turns what happened into a report or a
/// `DecodingFailure`.
///
/// Generated models are read straight from the bytes by a `Wire.Reader`. Hand-written ones go
/// through an index of the document and `Decodable`'s containers.
struct DecodingCall {
  let settings: Settings
  let wantsReport: Bool
  var sourceName: String?

  private var isReporting: Bool { wantsReport || settings.onFinding != nil }

  func decode<Value: Decodable>(
    _ type: Value.Type, from data: Data, at pathText: String, decoder: JSONDecoder,
    report: inout Report
  ) throws -> Value {
    let path = try Self.parse(pathText)
    let workspace = Workspace.Loan()
    let route = workspace.value.route(for: Value.self)
    return try withSource(data) { source in
      if route.isDirect, path.components.isEmpty {
        return try run(source, canRepeat: true, report: &report) { journal in
          try ReaderRun.readDocument(source, journal: journal, route.read)
        }
      }
      let strategies = Strategies(of: decoder)
      return try run(source, canRepeat: settings.tolerance != .strict, report: &report) { journal in
        try DropInSession(journal, strategies, workspace: workspace)
          .decodeDocument(source, at: path, as: type) { try $0.decodeValue(type) }
      }
    }
  }

  func decode<Value: DecodableWithConfiguration>(
    _ type: Value.Type, from data: Data, configuration: Value.DecodingConfiguration,
    decoder: JSONDecoder
  ) throws -> Value {
    var report = Report()
    return try withSource(data) { source in
      try run(source, canRepeat: false, report: &report) { journal in
        let session = DropInSession(journal, Strategies(of: decoder), workspace: Workspace.Loan())
        return try session.decodeDocument(source, at: JSONPath(), as: type) { decoder in
          if ManagedObjects.isManaged(type) || ManagedObjects.isContext(configuration) {
            try decoder.willMakeManagedObject()
          }
          return try decoder.watching(as: type) {
            try decoder.noticingErrors {
              try type.init(from: decoder, configuration: configuration)
            }
          }
        }
      }
    }
  }

  func read<Value>(
    _ source: Source, isRoot: Bool = true, _ body: (inout Wire.Reader) throws -> Value
  ) throws -> Decoded<Value> {
    var report = Report()
    let value = try run(source, canRepeat: false, report: &report) { journal in
      try ReaderRun.readDocument(source, journal: journal, depth: isRoot ? 0 : 1, body)
    }
    return Decoded(value: value, report: report)
  }

  func withSource<Result>(_ data: Data, _ body: (Source) throws -> Result) rethrows -> Result {
    try data.withUTF8Document { bytes in
      let guardLength = settings.tolerance == .strict ? 0 : ScriptGuard.length(startOf: bytes)
      let bytes = bytes.slice(from: guardLength)
      let source = Source(
        bytes: bytes, name: sourceName, origin: .init(column: 1 + guardLength),
        wasGuarded: guardLength > 0)
      guard settings.assumesTopLevelDictionary,
        source.inspecting({ try? $0.peek() }) != .openBrace
      else { return try body(source) }
      var enclosed: [UInt8] = [.openBrace]
      enclosed.append(bytes)
      // The newline ends a comment on the last line.
      return try (enclosed + [.newline, .closeBrace]).withBytes {
        try body(Source(bytes: $0, name: sourceName, origin: .init(line: 1, column: 0)))
      }
    }
  }

  static func parse(_ pathText: String) throws -> JSONPath {
    if pathText.isEmpty { return JSONPath() }
    if let path = JSONPath(pathText) { return path }
    throw DecodingFailure(
      DecantError(
        reason: .mismatch, sourceName: nil, path: JSONPath(), line: 1, column: 1,
        message: "\(Wording.quoted(pathText).terminalSafe) is not a path",
        remedy: #"Write a path such as data.items, rows[0] or ["a.b"]."#, excerpt: "",
        underlyingError: nil))
  }

  /// Makes one attempt and, if that fails and `canRepeat`, a second that lists the other faults.
  ///
  /// The report goes out separately, because taking the value out of a pair would copy it.
  private func run<Value>(
    _ source: Source, canRepeat: Bool, report: inout Report, attempt: (Journal) throws -> Value
  ) throws -> Value {
    let journal = Journal(settings: settings, isReporting: isReporting)
    do {
      guard journal.spotsErrorReplies else { return try attempt(journal) }
      let value = try attempt(journal)
      report = finalReport(of: journal, source)
      return value
    } catch {
      guard let escaped = Escaped(error) else { throw error }
      var failure = DecodingFailure(escaped, source: source, journal: journal)
      guard isReporting else { throw failure }
      var listed = journal
      listed.record(.failed, escaped.fault)
      if wantsReport, canRepeat, !journal.hasManagedObjects, settings.tolerance != .salvage,
        !escaped.fault.cause.isFatal
      {
        listed = survey(attempt) ?? journal
      }
      failure.error.report = finalReport(of: listed, source)
      throw failure
    }
  }

  private func survey<Value>(_ attempt: (Journal) throws -> Value) -> Journal? {
    var settings = settings
    settings.isSurveying = true
    let journal = Journal(settings: settings, isReporting: true)
    do {
      _ = try attempt(journal)
    } catch {
      guard let escaped = Escaped(error) else { return nil }
      if escaped.fault.cause != .surveyed { journal.record(.failed, escaped.fault) }
    }
    return journal.events.contains { journal.notes[$0.note].outcome == .failed } ? journal : nil
  }

  /// Makes the report, and tells the decoder's callback of its findings.
  func finalReport(of journal: Journal, _ source: Source) -> Report {
    var builder = ReportBuilder()
    if isReporting {
      if source.wasGuarded { builder.addScriptGuard() }
      builder.add(journal, source: source)
    }
    var report = builder.report
    report.isErrorReply = journal.isErrorReply
    if let onFinding = settings.onFinding { report.findings.forEach(onFinding) }
    return report
  }
}
