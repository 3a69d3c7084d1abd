import DecantChecking
import DecantInference
import DecantJSON
import DecantSchema
import Foundation
import TestTools
import Testing

struct RandomDocumentTests {
  /// Expects that the file can spell the schema, and that it reads every key and value.
  private func expectFit(_ schema: Schema, _ values: [JSONValue], seed: Int) throws {
    #expect(try Schema(text: SchemaFile.text(of: schema)) == schema, "seed \(seed)")
    for value in values {
      let data = Data(value.description.utf8)
      let (findings, drift) = try schema.check(data)
      let faults = findings.filter { $0.kind == .failed || $0.kind == .lost }
      #expect(faults.map(\.message) == [], "seed \(seed)")
      let unread = drift.filter { $0.kind == .newKey || $0.kind == .renamedKey }
      #expect(unread.map(\.message) == [], "seed \(seed)")
      #expect(try schema.clean(data).report.findings == findings, "seed \(seed)")
    }
  }

  /// A root with none of the known keys is an error reply, which is not learned from.
  private func isErrorReply(_ value: JSONValue, to schema: Schema) -> Bool {
    guard let root = schema.record(named: "Root"), !root.properties.contains(where: \.isNumbered),
      let keys = value.objectValue?.keys, !keys.isEmpty
    else { return false }
    return !root.properties.contains { keys.contains($0.key) }
  }

  @Test(arguments: 0..<3) func aSchemaFitsItsSamplesBeforeAndAfterWidening(batch: Int) throws {
    var errorReplies = 0
    for seed in batch * 1000..<batch * 1000 + 40 {
      var documents = RandomDocuments(seed: seed)
      let values = (0..<4).map { _ in documents.next() }
      let first = Array(values.prefix(1 + seed % 2))
      let options = Inference.Options(isLiteral: seed % 7 == 0, trustsSamples: seed % 3 == 0)
      let schema = try Inference(name: "Root", samples: first, options: options).schema
      #expect(
        try Inference(name: "Root", samples: first, options: options).schema == schema,
        "seed \(seed)")
      try expectFit(schema, first, seed: seed)
      let widened = schema.widened(
        with: Array(values.dropFirst(first.count)), options: .init(tightens: seed % 5 == 0))
      let fitting = values.filter { !isErrorReply($0, to: schema) }
      errorReplies += values.count - fitting.count
      try expectFit(widened.schema, fitting, seed: seed)
    }
    #expect(errorReplies <= 2, "Too many documents went unchecked.")
  }
}
