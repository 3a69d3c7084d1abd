import DecantJSON
import DecantSchema
import Foundation

extension Input {
  func add(to samples: Samples) throws {
    switch try structure() {
    case .whole:
      samples.add(try json(data()))
    case .lines:
      try forEachRecord(at: nil, reading: { try $0.json() }, samples.add)
    case .array(let keys):
      let add = samples.add(envelope: try json(envelope(around: keys)), around: keys)
      try forEachRecord(at: keys, reading: { try $0.json() }, add)
    }
  }

  /// Enough of the input to tell its shape by.
  func firstValue() throws -> JSONValue {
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

  func check(as document: Schema.Document, with interpreter: Interpreter) throws -> Report {
    do {
      return try clean(as: document, with: interpreter, output: nil)
    } catch let error as DecantError {
      return error.report
    }
  }

  func clean(
    as document: Schema.Document, with interpreter: Interpreter,
    print: @escaping (String) throws -> Void
  ) throws -> Report {
    try clean(as: document, with: interpreter, output: CleanOutput(print))
  }

  private func clean(
    as document: Schema.Document, with interpreter: Interpreter, output: CleanOutput?
  )
    throws -> Report
  {
    func read(_ data: Data) throws -> Decoded<JSONValue> {
      try DecantDecoder().read(from: data, sourceName: label, interpreter.reading(document.type))
    }
    switch try structure() {
    case .lines:
      let report = try forEachRecord(
        at: nil, pastBadLines: output == nil, reading: interpreter.reading(document.type)
      ) {
        try output?.add(line: $0)
      }
      try output?.flush()
      return report
    case .array(let keys):
      guard let (names, element) = interpreter.schema.array(at: keys, in: document) else { break }
      let envelope = try read(envelope(around: keys))
      output?.open(envelope.value, at: names)
      let report = try forEachRecord(at: keys, reading: interpreter.reading(element)) {
        try output?.add(element: $0)
      }
      try output?.close()
      return envelope.report + report
    case .whole: break
    }
    let decoded = try read(data())
    try output?.add(whole: decoded.value)
    return decoded.report
  }

  private func json(_ data: Data) throws -> JSONValue {
    try DecantDecoder().read(from: data, sourceName: label) { try $0.json() }.value
  }
}
