import TestTools
import Testing

/// `check`, `clean` and `infer --update`.
struct SchemaCommandTests {
  private let folder: Scratch

  init() throws {
    folder = try Scratch([
      "S.decant.json": """
      {"decant":1,"documents":{"Trams":"[Tram]","Stop":"Stop"},"types":{
        "Tram":{"properties":{"id":"Int","seats":{"key":"n","type":"Int?"}}},
        "Stop":{"properties":{"name":"String"}}}}
      """,
      "good.json": #"[{"id":"1","wifi":true}]"#, "bad.json": "[{\"id\":1},\n{\"id\":2,\"n\":2.5}]",
    ])
  }

  @Test func checkTellsWhatChanged() async throws {
    let run = try await Run.decant("check", "S.decant.json", "good.json", in: folder)
    #expect(run.status == 0)
    #expect(run.output.hasPrefix("good.json:1:8: repaired: [0].id "))
    #expect(
      run.output.hasSuffix(
        "new: Tram has a new key \"wifi\", such as true\nThe data fits: 1 repaired, 1 change.\n"))
  }

  @Test(arguments: [("Asia/Tokyo", "2024-06-01T03:00:00Z"), ("-02:30", "2024-06-01T14:30:00Z")])
  func aTimeWithoutAZoneIsReadInTheOneThatIsGiven(zone: String, instant: String) async throws {
    _ = try folder.write(#"{"opened_at":"2024-06-01 12:00:00"}"#, to: "shop.json")
    let run = try await Run.decant("clean", "shop.json", "--time-zone", zone, in: folder)
    #expect(try json(run.output) == ["openedAt": .string(instant)])
    #expect(run.errors.contains("took times without a zone as \(zone) in"))
  }

  @Test func aZoneWithSeveralMeaningsIsRefused() async throws {
    let run = try await Run.decant("clean", "good.json", "--time-zone", "CST", in: folder)
    #expect(run.status == 2 && run.errors.contains("Europe/Paris"))
  }

  @Test func checkAsJSON() async throws {
    let run = try await Run.decant(
      "check", "S.decant.json", "Trams=bad.json", "--format=json", in: folder)
    let result = try json(run.output)
    #expect(run.status == 1 && result["version"] == 1 && result["fits"] == false)
    let finding = result["findings"]?[0]
    #expect(
      ["kind", "source", "path", "line", "count"].map { finding?[$0] } == [
        "failed", "bad.json", "[1].n", 2, 1,
      ])
  }

  @Test func cleanPrintsTheModelsViewOrTheirError() async throws {
    let run = try await Run.decant(
      "clean", "-", "--schema", "S.decant.json", in: folder, input: #"[{"id":"1","n":2}]"#)
    #expect(try json(run.output) == [["id": 1, "seats": 2]])
    #expect(run.errors.hasPrefix("stdin:1:8: repaired:"))
    let failed = try await Run.decant("clean", "bad.json", "--schema", "S.decant.json", in: folder)
    #expect(
      failed.status == 1 && failed.output.isEmpty
        && failed.errors.hasPrefix("bad.json:2:13: error:"))
  }

  @Test func updateWidensTheFileAndSaysHow() async throws {
    let run = try await Run.decant("infer", "bad.json", "--update", "S.decant.json", in: folder)
    #expect(run.errors == "Tram.seats is now Double?, was Int?\nwrote S.decant.json\n")
    #expect(try await Run.decant("check", "S.decant.json", "bad.json", in: folder).status == 0)
  }

  @Test func updateLeavesTheFileWhenItCannotHelp() async throws {
    let before = try folder.read("S.decant.json")
    let reply = try await Run.decant(
      "infer", "Stop=-", "--update", "S.decant.json", in: folder, input: #"{"error":"quota"}"#)
    #expect(try reply.status == 1 && folder.read("S.decant.json") == before, "\(reply.errors)")
    try folder.write("// mine\n" + before, to: "S.decant.json")
    let commented = try await Run.decant(
      "infer", "bad.json", "--update", "S.decant.json", in: folder)
    #expect(commented.status == 2 && commented.errors.contains("comments"))
  }

  @Test(arguments: ["events.jsonl", "events.json"])
  func jsonLinesAreSamplesOfOneRecord(name: String) async throws {
    try folder.write("{\"id\":1}\r\n\n{\"id\":2,\"at\":\"2024-01-31\"}", to: name)
    let clean = try await Run.decant("clean", name, in: folder)
    #expect(clean.output == "{\"id\":1}\n{\"id\":2,\"at\":\"2024-01-31\"}\n")
    #expect(clean.errors.hasPrefix("read \(name) as Event\n"))
    _ = try await Run.decant("infer", name, "-o", "E.decant.json", in: folder)
    try folder.write("{\"id\":1}\n{\"id\":[]}\n{\"id\":{}}\n", to: name)
    let check = try await Run.decant("check", "E.decant.json", name, in: folder)
    #expect(check.status == 1 && check.output.hasPrefix("\(name):2:7: failed:"), "\(check.output)")
  }

  @Test func checkCountsTheFindingsThatItDoesNotList() async throws {
    let keys = (0..<130).map { "p\($0)" }
    let properties = keys.map { "\"\($0)\":\"Int\"" }.joined(separator: ",")
    try folder.write(
      #"{"decant":1,"documents":{"A":"A"},"types":{"A":{"properties":{\#(properties)}}}}"#,
      to: "A.decant.json")
    try folder.write("{\(keys.map { "\"\($0)\":\"1\"" }.joined(separator: ","))}", to: "a.json")
    let run = try await Run.decant("check", "A.decant.json", "a.json", in: folder)
    #expect(run.output.hasSuffix("and 30 more\nThe data fits: 130 repaired.\n"))
  }

  @Test func aSchemaFileIsNotTakenForData() async throws {
    let run = try await Run.decant("clean", "S.decant.json", "good.json", in: folder)
    #expect(run.status == 2 && run.errors.contains("is a schema file") && run.output.isEmpty)
  }

  @Test func filesLeftByAnEarlierNameArePointedOut() async throws {
    _ = try await Run.decant("generate", "S.decant.json", "-o", "out/Old.swift", in: folder)
    let run = try await Run.decant("generate", "S.decant.json", "-o", "out", in: folder)
    #expect(run.errors.contains("Old.swift also declares Trams, Tram and Stop"))
  }

  @Test func aStrangeReplyDoesNotWidenAnArray() async throws {
    let before = try folder.read("S.decant.json")
    let run = try await Run.decant(
      "infer", "Trams=-", "--update", "S.decant.json", in: folder, input: #"{"error":"bad key"}"#)
    #expect(run.status == 1 && run.errors.contains("unlike Trams"))
    #expect(try folder.read("S.decant.json") == before)
  }

  @Test func anUpdatePointsOutARename() async throws {
    let run = try await Run.decant(
      "infer", "Trams=-", "--update", "S.decant.json", in: folder, input: #"[{"ID":1,"n":2}]"#)
    #expect(run.errors.contains(#""id" seems to have become "ID"; if so"#), "\(run.errors)")
  }
}
