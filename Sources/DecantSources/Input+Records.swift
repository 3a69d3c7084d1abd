import DecantJSON
import DecantSchema
import Foundation

extension Input {
  /// How the input is taken apart, so that memory follows its largest record and not its size.
  package enum Structure: Equatable {
    case whole
    case lines
    /// A large document, most of which is the array that the keys lead to.
    case array(keys: [String])
  }

  package func structure() throws -> Structure {
    let head = try head(Self.wholeLimit)
    if isNamedAsLines, try !Self.isOneValueOnManyLines(head) { return .lines }
    if Self.startsWithLines(head, isAll: head.count < Self.wholeLimit) { return .lines }
    guard head.count >= Self.wholeLimit, let error = try Self.syntaxError(in: head) else {
      return .whole
    }
    // Where the head breaks off says what fills the document.
    var keys: [String] = []
    for component in error.path.components {
      guard case .key(let key) = component else { return .array(keys: keys) }
      keys.append(key)
    }
    return .whole
  }

  package func holdsLines() throws -> Bool {
    try structure() == .lines
  }

  /// Enough of the input to tell its shape by.
  package func firstValue() throws -> JSONValue {
    struct Found: Error { let value: JSONValue }
    var keys: [String]?
    switch try structure() {
    case .whole: return try json(data())
    case .array(let path) where !path.isEmpty: return try json(envelope(around: path))
    case .array: keys = []
    case .lines: break
    }
    do {
      try forEachRecord(at: keys, reading: { try $0.json() }, { throw Found(value: $0) })
      return try json(data())
    } catch let found as Found {
      return keys == nil ? found.value : [found.value]
    }
  }

  /// A decoder that reads the input's values as the user has asked.
  package var decoder: DecantDecoder {
    let decoder = DecantDecoder()
    if let timeZone { decoder.timeZone = timeZone }
    decoder.redactsValues = hidesValues
    return decoder
  }

  /// Some bytes of this input, as one value.
  package func json(_ data: Data) throws -> JSONValue {
    try decoder.read(from: data, sourceName: label) { try $0.json() }.value
  }

  /// Reads each line, or each element of the array at `keys`, and returns the report.
  @discardableResult package func forEachRecord<Record>(
    at keys: [String]?, pastBadLines: Bool = false,
    reading read: @escaping (inout Wire.Reader) throws -> Record,
    _ body: (Record) throws -> Void
  ) throws -> Report {
    let stream = stream(at: keys, reading: read)
    stream.outlivesBadLines = pastBadLines
    var isEmpty = true
    try pump(stream) {
      isEmpty = false
      try body($0)
    }
    // A file without a line gets the error for an empty document.
    if isEmpty, keys == nil, stream.report.findings.allSatisfy({ $0.kind != .failed }) {
      _ = try DecantDecoder().read(from: data(), sourceName: label, read)
    }
    return stream.report
  }

  /// The document with its large array left empty. Its lines keep their numbers.
  package func envelope(around keys: [String]) throws -> Data {
    guard !keys.isEmpty else { return Data("[]".utf8) }
    let stream = stream(at: keys) { try $0.skip() }
    stream.envelope = Data()
    try pump(stream) {}
    return stream.envelope ?? Data()
  }

  private func stream<Record>(
    at keys: [String]?, reading read: @escaping (inout Wire.Reader) throws -> Record
  ) -> RecordStream<Record> {
    let path = keys?.map { "[\(JSONValue.string($0))]" }.joined()
    let layout = path.map(RecordLayout.array(at:)) ?? .lines
    return RecordStream(decoder, layout: layout, sourceName: label, reading: read)
  }

  private func pump<Record>(_ stream: RecordStream<Record>, _ body: (Record) throws -> Void) throws
  {
    var done = 0
    defer { progress(nil) }
    try forEachChunk { chunk, size in
      stream.push(chunk)
      while case .record(let record) = try stream.next() { try body(record) }
      done += chunk.count
      if size > 0 { progress(done * 100 / size) }
      return true
    }
    stream.push(nil)
    while case .record(let record) = try stream.next() { try body(record) }
  }

  /// An ordinary document is sometimes saved under a name for JSON Lines.
  private static func isOneValueOnManyLines(_ head: Data) throws -> Bool {
    guard (try? lines(of: head).next()) == nil else { return false }
    guard let error = try syntaxError(in: head) else { return true }
    return head.count >= wholeLimit && error.reason == .cutOff
  }

  private static func startsWithLines(_ head: Data, isAll: Bool) -> Bool {
    let stream = lines(of: head)
    if isAll { stream.push(nil) }
    guard case .record? = try? stream.next(), case .record? = try? stream.next() else {
      return false
    }
    return true
  }

  /// A stream that steps over the lines of the head.
  private static func lines(of head: Data) -> RecordStream<Void> {
    let stream = RecordStream(DecantDecoder(), layout: .lines, sourceName: nil) { try $0.skip() }
    stream.push(head)
    return stream
  }

  /// Why the head is not one whole value, or nil if it is.
  private static func syntaxError(in head: Data) throws -> DecantError? {
    do {
      _ = try DecantDecoder().read(from: head) { try $0.skip() }
      return nil
    } catch let error as DecantError {
      return error
    }
  }
}
