import DecantImporting
import DecantJSON
import DecantSchema
import DecantSources
import Foundation
import TestTools
import Testing

struct ExportTests {
  @Test func itDescribesTheWireAndNotTheModels() throws {
    let schema = try Schema(
      properties: #""count":{"key":"n_items","type":"Int","form":"quoted"},"next":"Root?""#)
    #expect(
      try Export(schema).value
        == json(
          ##"""
          {"$schema":"https://json-schema.org/draft/2020-12/schema","title":"Root","type":"object",
          "properties":{"n_items":{"type":"string"},"next":{"anyOf":[{"$ref":"#"},{"type":"null"}]}},
          "required":["n_items"]}
          """##))
  }

  @Test func anExportedAPIComesBackWithItsEndpoints() throws {
    let schema = try Dataset(inferring: Recording(Input(path: Places.shop.path))).schema
    let back = try Import(Input(text: Export(schema).value.description)).schema
    #expect(
      back.api?.endpoints.map { $0.name + $0.label }
        == schema.api?.endpoints.map { $0.name + $0.label })
    #expect(back.api?.authentication == schema.api?.authentication)
  }
}

/// The Python that has `jsonschema` and `openapi-spec-validator`, if one does.
private let python = Task { () -> String? in
  for python in [Places.project.appending(path: ".venv/bin/python").path, "python3"] {
    let run = try? await Run([python, "-c", "import jsonschema, openapi_spec_validator"])
    if run?.status == 0 { return python }
  }
  return nil
}

private let withValidators = ConditionTrait.enabled(
  "jsonschema and openapi-spec-validator are not installed; .ci/python does that"
) { await python.value != nil }

@Suite(withValidators)
struct ExportValidationTests {
  private func faults(_ cases: [JSONValue]) async throws -> [String] {
    let script = Places.project.appending(path: "Tests/DecantImportingTests/validate.py").path
    let run = try await Run(
      [await python.value ?? "", script], input: JSONValue.array(cases).description)
    try #require(run.status == 0, "\(run.errors.suffix(2000))")
    return run.output.split(separator: "\n").map(String.init)
  }

  private func trial(_ name: String, _ schema: Schema, on samples: [JSONValue]) -> JSONValue {
    [
      "name": .string(name), "export": Export(schema).value,
      "samples": .array(samples.map { ["keys": [], "value": $0] }),
    ]
  }

  private func trial(_ name: String, _ dataset: Dataset) throws -> JSONValue {
    let export = Export(dataset.schema).value
    let samples = try dataset.calls.compactMap { call, endpoint -> JSONValue? in
      guard call.hasSucceeded, let endpoint, endpoint.returns != nil, let reply = call.reply else {
        return nil
      }
      let outline = PathTemplate(endpoint.path.segments).outline
      let path = export["paths"]?.objectValue?.keys.first {
        PathTemplate($0).map { PathTemplate($0.segments).outline } == outline
      }
      let keys = [
        "paths", path ?? "", endpoint.method.lowercased(), "responses",
        endpoint.method == "GET" ? "200" : "2XX", "content", endpoint.accept ?? "application/json",
        "schema",
      ]
      return ["keys": .array(keys.map(JSONValue.string)), "value": try json(reply)]
    }
    return ["name": .string(name), "export": export, "samples": .array(samples)]
  }

  @Test func theValidatorsRefuseWhatIsWrong() async throws {
    let found = try await faults([
      trial("sample", Schema(properties: #""a":"Int""#), on: [["a": "x"]]),
      ["name": "api", "export": ["openapi": "3.1.0", "paths": [:]], "samples": []],
    ])
    #expect(found.count == 2)
  }

  @Test func anExportTakesEverySample() async throws {
    var cases = [try trial("shop", Dataset(inferring: Recording(Input(path: Places.shop.path))))]
    for seed in 100..<160 {
      var random = RandomDocuments(seed: seed)
      let samples = [random.next(), random.next()]
      let first = try Schema(inferring: [samples[0]])
      cases.append(trial("seed \(seed)", first, on: [samples[0]]))
      cases.append(try trial("seed \(seed), both", Schema(inferring: samples), on: samples))
    }
    let found = try await faults(cases)
    #expect(found.isEmpty, "\(found.joined(separator: "\n"))")
  }

  @Test(.enabled(if: Corpus.isAvailable, "DECANT_SHARED is not set"))
  func soDoThoseOfRealData() async throws {
    var cases = try Corpus.paths(in: "wild").map { path in
      let sample = try json(Corpus.data(path))
      return try trial(path, Schema(inferring: [sample]), on: [sample])
    }
    for folder in Corpus.paths(in: "pairs") {
      let samples = try Corpus.paths(in: folder).map { try json(Corpus.data($0)) }
      let widened = try Schema(inferring: [samples[0]]).widened(with: Array(samples.dropFirst()))
      cases.append(trial(folder, widened.schema, on: samples))
    }
    cases += try Corpus.recordings.map {
      try trial($0, Dataset(inferring: Corpus.recording(in: $0)))
    }
    let found = try await faults(cases)
    #expect(found.isEmpty, "\(found.joined(separator: "\n"))")
  }
}
