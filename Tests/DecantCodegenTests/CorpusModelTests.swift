import DecantJSON
import DecantSchema
import Foundation
import TestTools
import Testing

/// Compiles the models of every public API in the corpus, and runs them on its responses.
@Suite(
  .enabled(if: Run.startsCompilers), .enabled(if: Corpus.isAvailable, "DECANT_SHARED is not set"))
struct CorpusModelTests {
  private static let singles =
    Corpus.paths(in: "wild") + Corpus.paths(in: "merged").map { "\($0)/sample.json" }
    + Corpus.paths(in: "jsonschema").map { "\($0)/1.json" }

  private static let samples = singles + Corpus.paths(in: "pairs").map { "\($0)/1.json" }

  private static let program = Task { try await build(isPlain: false) }
  private static let plainProgram = Task { try await build(isPlain: true) }

  private static func build(isPlain: Bool) async throws -> ModelProgram {
    let program = try ModelProgram(isPlain: isPlain)
    // Several endpoints' first responses are also among the single ones, and need no second build.
    var inputs: [(first: Data, paths: [String])] = try singles.map {
      (try Corpus.data($0), [$0])
    }
    for paths in Corpus.paths(in: "pairs").map(Corpus.paths) {
      let first = try Corpus.data(paths[0])
      if let index = inputs.firstIndex(where: { $0.first == first }) {
        inputs[index].paths += paths
      } else {
        inputs.append((first, paths))
      }
    }
    for (index, input) in inputs.enumerated() {
      try program.add(
        Schema(inferring: [json(input.first)]), prefix: "A\(index)",
        hasSamples: isPlain && index % 4 == 0,
        inputs: input.paths.map { ($0, try Corpus.data($0)) })
    }
    try await program.run()
    return program
  }

  @Test func everySampleComesBackWithoutLoss() async throws {
    let program = try await Self.program.value
    let trials = program.trials.filter { Self.samples.contains($0.name) }
    #expect(trials.count == 116)
    for trial in trials {
      try program.expectSampleBack(from: trial)
      let findings = program[trial.name]["findings"]?.description ?? ""
      #expect(!findings.contains(": lost: "), "\(trial.name)")
    }
  }

  @Test func modelsRoundTripAndAgreeWithCheckAndClean() async throws {
    let program = try await Self.program.value
    #expect(program.trials.count == 152)
    for trial in program.trials { try program.expectConsistency(of: trial) }
  }

  @Test func plainModelsGiveTheSameValuesAndRoundTrip() async throws {
    let program = try await Self.plainProgram.value
    #expect(program.trials.count == 152)
    for trial in program.trials { try program.expectConsistency(of: trial) }
    let failed = Self.samples.filter { program[$0]["roundTrips"] != true }
    #expect(failed == [])
    try await program.lint()
  }

  @Test func laterResponsesDecode() async throws {
    let program = try await Self.program.value
    let later = Corpus.paths(in: "pairs").flatMap { Corpus.paths(in: $0).dropFirst() }
    #expect(later.count == 36)
    #expect(later.filter { program[$0]["clean"] != nil }.count >= 34)
  }

  @Test func modelsPassTheLinter() async throws {
    try await Self.program.value.lint()
  }
}
