import DecantCodegen
import DecantInference
import DecantJSON
import DecantSchema
import Foundation
import TestTools
import Testing

/// The models of the recipe, cocktail, Moonshot and forum apps, on their real data.
@Suite(
  .enabled(if: Run.startsCompilers), .enabled(if: Corpus.isAvailable, "DECANT_SHARED is not set"))
struct ReferenceAppTests {
  private static let meals = "apps/meals/all-302-meals-merged-array.json"
  private static let drinks = "apps/cocktails/all-426-drinks-merged-array.json"
  private static let forums = ["xisland-2024", "xisland-2022", "aisland-2019"].map {
    "apps/forums/\($0)-getForumList.json"
  }

  private static let program = Task {
    func wrapped(_ path: String, in key: String) throws -> Data {
      let list = try Corpus.data(path)
      return Data("{\"\(key)\":".utf8) + list + Data("}".utf8)
    }
    func infer(_ documents: KeyValuePairs<String, String>) throws -> Schema {
      let all = try documents.map { name, path in
        let samples = Samples(name: name)
        samples.add(try json(Corpus.data(path)))
        return samples
      }
      let inference = try Inference(all)
      return inference.schema
    }
    let program = try ModelProgram()
    try program.add(
      infer(["Meals": "apps/meals/search-25.json"]),
      inputs: [
        (meals, wrapped(meals, in: "meals")), ("no match", Data(#"{"meals":null}"#.utf8)),
        ("error reply", Data(#"{"error":"quota"}"#.utf8)),
      ])
    try program.add(
      infer(["Drinks": "apps/cocktails/search-25-a.json"]),
      inputs: [
        (drinks, wrapped(drinks, in: "drinks")),
        ("drinks sample", Corpus.data("apps/cocktails/search-25-a.json")),
      ])
    let moonshot = ["missions", "astronauts", "astronauts-2019-array"].map {
      "apps/moonshot/\($0).json"
    }
    try program.add(
      infer(["Missions": moonshot[0], "Astronauts": moonshot[1]]),
      inputs: [("missions", Corpus.data(moonshot[0]))])
    try program.add(
      infer(["Astronauts": moonshot[2], "Missions": moonshot[0]]), prefix: "Old",
      inputs: [("astronaut array", Corpus.data(moonshot[2]))])
    try program.add(
      infer(["Astronauts": moonshot[1]]), prefix: "Lone",
      inputs: [("astronauts", Corpus.data(moonshot[1]))])
    try program.add(
      infer(["ForumList": forums[0]]), inputs: forums.map { ($0, try Corpus.data($0)) })

    let path = { (name: String) in program.trials.first { $0.name == name }?.path.swiftLiteral ?? ""
    }
    try await program.run(
      fixtures: ["ReferenceApps"],
      calling: [
        "try useMeals(\(path(meals)))", "try useDrinks(\(path(drinks)), \(path("drinks sample")))",
        "try useForums(\(path(forums[0])))",
        "try useMoonshot(\(path("missions")), \(path("astronauts")), \(path("astronaut array")))",
      ])
    return program
  }

  @Test func meals() async throws {
    let program = try await Self.program.value
    #expect(program["meals"] == [302, 3271, 28])
    #expect(program["no match"]["clean"] == ["meals": []])
    #expect(program["error reply"]["error"]?.stringValue?.contains("meals") == true)
  }

  @Test func cocktails() async throws {
    let program = try await Self.program.value
    #expect(program["drinks"] == [426, 1672])
    let sources = try json(Corpus.data(Self.drinks)).arrayValue?.compactMap {
      $0["strImageSource"]?.stringValue
    }
    #expect(
      program["image sources"].intValue == sources.map { $0.filter { !$0.isEmpty }.count - 3 })
    #expect(program["name of digits"] == ["252", "747"])
  }

  @Test func moonshot() async throws {
    let program = try await Self.program.value
    #expect(program["moonshot"] == [12, 36, 11, 32, 36])
    #expect(program["moonshot 2019"] == [32, 36])
    #expect(program["dangling"] == true)
  }

  @Test func forums() async throws {
    let program = try await Self.program.value
    let wire = try #require(json(Corpus.data(Self.forums[0])).arrayValue).flatMap {
      $0["forums"]?.arrayValue ?? []
    }
    let dated = wire.compactMap { $0["createdAt"]?.stringValue }.filter { !$0.hasPrefix("0000") }
    #expect(dated.count < 61)
    #expect(program["forums"] == [62, 61, .count(dated.count), 61])
    for path in Self.forums { #expect(program[path]["findings"] == [], "\(path)") }
  }

  @Test func theDataComesBack() async throws {
    let program = try await Self.program.value
    let samples = ["drinks sample", "missions", "astronaut array", "astronauts", Self.forums[0]]
    for trial in program.trials where samples.contains(trial.name) {
      try program.expectSampleBack(from: trial)
    }
  }

  @Test func modelsRoundTripAndAgreeWithFoundation() async throws {
    let program = try await Self.program.value
    for trial in program.trials { try program.expectConsistency(of: trial) }
    try await program.lint()
  }
}
