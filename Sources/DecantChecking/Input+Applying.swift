import DecantJSON
import DecantSchema
import DecantSources
import Foundation

extension Input {
  func check(as document: Schema.Document, with interpreter: Interpreter) throws -> Report {
    do {
      return try clean(as: document, with: interpreter, output: nil)
    } catch let error as DecantError {
      return error.report
    }
  }

  /// The findings of a recorded reply, of which those that would quote a secret quote nothing.
  ///
  /// A message cuts its quotation short, so the mask cannot search it. But one that the masked reply
  /// gives too has no secret.
  func withholdingSecrets(
    from findings: [Finding], as document: Schema.Document, with interpreter: Interpreter,
    by mask: Mask
  ) throws -> [Finding] {
    guard !findings.isEmpty, let value = JSONValue(parsing: try data()) else { return findings }
    let maskedValue = mask.hiding(value)
    guard maskedValue != value else { return findings }
    var masked = Input(Data(maskedValue.description.utf8), label: label)
    masked.timeZone = timeZone
    var silent = self
    silent.hidesValues = true
    func wording(_ finding: Finding) -> [String?] {
      [finding.path.description, finding.message, finding.remedy]
    }
    let safe = Set(try masked.check(as: document, with: interpreter).findings.map(wording))
    let bare = try silent.check(as: document, with: interpreter).findings
    guard bare.count == findings.count else { return bare }
    return zip(findings, bare).map { safe.contains(wording($0)) ? $0 : $1 }
  }

  /// Prints the clean form piece by piece, and returns the findings.
  package func clean(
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
      try decoder.read(from: data, sourceName: label, interpreter.reading(document))
    }
    switch try structure() {
    case .lines:
      let report = try forEachRecord(
        at: nil, pastBadLines: output == nil, reading: interpreter.reading(document)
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
}

extension Schema {
  /// The array that some keys lead to, if its elements can be read one at a time: the names of the
  /// properties on the way, and how each element is read.
  fileprivate func array(at keys: [String], in document: Document) -> (
    names: [String], element: Reading
  )? {
    var reading = Reading(document.wire.unwrapped)
    var names: [String] = []
    for key in keys {
      guard case .model(let name) = reading, let record = record(named: name),
        record.layout == .object,
        let property = record.properties.first(where: { $0.key == key && !$0.isNumbered })
      else { return nil }
      names.append(property.name)
      reading = Reading(property)
      if case .optional(let wrapped) = reading { reading = wrapped }
    }
    guard case .collection(let kind, let element, isCompacted: false) = reading, kind != .dictionary
    else { return nil }
    return (names, element)
  }
}
