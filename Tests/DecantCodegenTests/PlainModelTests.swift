import DecantCodegen
import DecantInference
import DecantJSON
import DecantSchema
import Foundation
import TestTools
import Testing

/// Plain models of inferred schemas. They share one module, and have no Decant module in reach.
@Suite(.enabled(if: Run.startsCompilers))
struct PlainModelTests {
  private static let node = #"""
    {"id":1,"name":"a","day":"2024-01-31","any":[1,"a"],
     "parent":{"id":2,"name":"b","day":"2024-01-30","any":[],"parent":null}}
    """#

  private static let program = Task {
    let program = try ModelProgram(isPlain: true)
    try GeneratedModelTests.addCases(to: program)
    // These have stand-ins, and the first has no type to nest them in.
    for (name, sample) in [("Mixed", #"[1,"a"]"#), ("Node", node), ("Link", node)] {
      try program.add(
        Schema(inferring: sample, name: name), hasSamples: true,
        inputs: [(name, Data(sample.utf8))])
    }
    for seed in 0..<24 {
      var documents = RandomDocuments(seed: seed)
      let data = (0..<3).map { _ in Data(documents.next().description.utf8) }
      let options = Inference.Options(isLiteral: seed % 6 == 5, trustsSamples: seed % 4 == 3)
      try program.add(
        Schema(inferring: data.map(json), options: options), prefix: "R\(seed)",
        options: .init(access: seed % 5 == 0 ? .public : .internal), hasSamples: seed % 2 == 0,
        inputs: data.enumerated().map { ("random \(seed).\($0)", $1) })
    }
    try await program.run()
    return program
  }

  private func text(of sample: String) throws -> String {
    try ModelGenerator(Schema(inferring: sample), options: .init(isPlain: true)).singleFile
  }

  @Test func theyGiveTheValuesOfTheUsualModelsAndRoundTrip() async throws {
    let program = try await Self.program.value
    for trial in program.trials { try program.expectConsistency(of: trial) }
    // Some random documents need repairs, and so excuse a failure.
    let failed = program.trials.map(\.name).filter { program[$0]["error"] != nil }
    #expect(failed.count < 20 && failed.allSatisfy { $0.hasPrefix("random") }, "\(failed)")
  }

  #if compiler(>=6.2)
    @Test func theyCompileWhereTheMainActorIsTheDefault() async throws {
      let program = try await Self.program.value
      let inferred = program.modelFiles.prefix(GeneratedModelTests.cases.count + 4)
      let run = try await program.compile(
        ["-emit-sil", "-o", "/dev/null", "-swift-version", "6", "-default-isolation", "MainActor"]
          + inferred)
      #expect(run.status == 0, "\(run.errors.prefix(3000))")
    }
  #endif

  @Test func theyPassTheLinter() async throws {
    try await Self.program.value.lint()
  }

  @Test func swiftsOwnCodingServesAnOrdinaryStruct() throws {
    #expect(
      try text(of: #"{"id":1,"name":"Oda","is_open":true,"floor":2}"#) == """
        \(ModelGenerator.marker) To change it, edit the schema file and generate again.

        import Foundation

        struct Root: Identifiable, Hashable, Sendable, Codable {
          let id: Int
          let name: String
          var isOpen: Bool?
          var floor: Int?

          private enum CodingKeys: String, CodingKey {
            case id, name, floor
            case isOpen = "is_open"
          }
        }

        """)
  }

  @Test func onlyTheHelpersThatAreUsedAreWritten() throws {
    let text = try text(of: #"{"id":1,"site":"https://example.com/a"}"#)
    let functions = text.matches(of: /func (\w+)/).map(\.1)
    #expect(functions == ["text", "convert", "wireGroups", "readURL"])
    #expect(text.contains("extension Root {\n  init(from decoder: any Decoder) throws {"))
  }

  @Test func aLongKeyWithAColonStaysOneLiteral() throws {
    let key = "Question: how satisfied were you with the service that you had today"
    let text = try text(of: #"{"\#(key)":"a","item1":"a","item2":"b","item3":"c"}"#)
    #expect(text.ranges(of: "\"Question:").count == text.ranges(of: "\"\(key)\"").count)
  }
}
