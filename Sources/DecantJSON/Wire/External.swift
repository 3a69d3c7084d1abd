import Foundation

/// One of the user's own `Codable` types inside a generated model.
///
/// Its value is decoded as a small document of its own, and encoded likewise. Both have Foundation's
/// default strategies, since a generated model gives the same values under any coder.
enum External {
  fileprivate static let strategies = Strategies(of: JSONDecoder())

  fileprivate static func value(of value: some Encodable) throws -> JSONValue {
    let encoder = JSONEncoder()
    encoder.outputFormatting = .sortedKeys
    return try DecantDecoder().decode(JSONValue.self, from: encoder.encode(value))
  }
}

extension Wire.Writer {
  /// Runs a type's own `encode(to:)`, and keeps the first error.
  mutating func write(external value: some Encodable) {
    do {
      write(try External.value(of: value))
    } catch {
      self.error = self.error ?? error
      hasFailed = true
    }
  }
}

extension Wire.Reader {
  /// Runs a type's own `init(from:)`, and takes over its findings and its fault.
  mutating func external<Value: Decodable>(_ type: Value.Type) throws -> Value {
    let start = lexer.position
    try skip()
    var settings = settings
    settings.tolerance = context.expectsConversion && tolerance == .strict ? .repair : tolerance
    settings.isSurveying = false
    settings.spotsErrorReplies = false
    let journal = Journal(settings: settings, isReporting: isRecording)
    let outer = fault(.surveyed, at: start)
    let isEmbedded = lexer.anchor != nil
    func moved(_ cause: Cause, offset: Int, site: Site?, category: Fault.Category) -> Fault {
      var fault = Fault(
        cause, offset: outer.offset + (isEmbedded ? 0 : offset), site: site ?? outer.site,
        isEmbedded: isEmbedded, category: category)
      if offset == 0 { fault.declaration = outer.declaration }
      return fault
    }
    let value: Value
    do {
      value = try DropInSession(journal, External.strategies, workspace: Workspace.Loan())
        .decodeDocument(Source(bytes: lexer.bytes(since: start)), at: JSONPath(), as: type) {
          try $0.decodeValue(type)
        }
    } catch {
      guard let escaped = Escaped(error) else { throw error }
      if let cancellation = escaped.original as? CancellationError { throw cancellation }
      let inner = escaped.fault
      throw moved(inner.cause, offset: inner.offset, site: inner.site, category: inner.category)
    }
    for event in journal.events {
      let note = journal.notes[event.note]
      if note.outcome == .repaired, context.expectsConversion { continue }
      record(
        note.outcome, moved(note.cause, offset: event.offset, site: note.site, category: .corrupted)
      )
    }
    return value
  }
}
