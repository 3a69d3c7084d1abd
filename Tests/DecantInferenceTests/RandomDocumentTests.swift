import DecantInference
import DecantJSON
import DecantSchema
import Foundation
import TestTools
import Testing

struct RandomDocumentTests {
  private func expectFit(_ schema: Schema, _ values: [JSONValue], seed: Int) throws {
    #expect(try Schema(text: SchemaFile.text(of: schema)) == schema, "seed \(seed)")
    for value in values {
      let findings = try schema.check(Data(value.description.utf8)).findings
      let faults = findings.filter { $0.kind == .failed || $0.kind == .lost }
      #expect(faults.map(\.message) == [], "seed \(seed)")
    }
  }

  @Test(arguments: 0..<3) func aSchemaFitsItsSamplesBeforeAndAfterWidening(batch: Int) throws {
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
      // A root with none of the known keys is an error reply, which is not learned from.
      let keys = Set(schema.record(named: "Root")?.properties.map(\.key) ?? [])
      let fitting = values.filter {
        keys.isEmpty || $0.objectValue?.keys.contains(where: keys.contains) != false
      }
      try expectFit(widened.schema, fitting, seed: seed)
    }
  }
}
