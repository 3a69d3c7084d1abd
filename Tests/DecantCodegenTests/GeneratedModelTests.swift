import DecantCodegen
import DecantInference
import DecantJSON
import DecantSchema
import Foundation
import TestTools
import Testing

/// Compiles and runs the models of small samples, of an edited schema and of random documents.
@Suite(.enabled(if: Run.startsCompilers))
struct GeneratedModelTests {
  private static let shapes = repeated(12) {
    $0 % 2 == 0 ? #"{"kind":"disc","radius":2}"# : #"{"kind":"label","text":"hi"}"#
  }
  private static let hostile = #"""
    {"a\"b":"\"","\\(x)":"\\(x)","*/":"*/","line\nbreak":"\n","":"","`":"\u202e",
     "\#(String(repeating: "long_", count: 30))":{"status":"x"}}
    """#
  private static let depot = #"""
    {"name":"Main","code":7,"open":"yes","site":"https://example.com","built":"1700000000","legacy":1,
     "links":{"a":"https://example.com/a","b":"soon"},"aisles":"A|B","gate_00_no":4,"gate_01_no":5,
     "bay1":"x","size1":"3","bay2":"y","trucks":{"id":2,"in":true},"onDuty":[2,3],"shift":"night",
     "settings":"{\"a\":1}","spot":[4],"nothing":{"a":1},
     "annex":{"name":"Annex","code":"8","open":"no","site":"https://example.com","built":"0"}}
    """#

  /// A name, a sample, and the next response.
  static let cases: [(name: String, sample: String, next: String?)] = [
    (
      "Parts",
      #"{"strPart1":"rye","strQty1":"2 cups","strPart2":"salt","strQty2":" ","strPart3":"","strQty3":null}"#,
      #"{"strPart1":"rye","strPart4":"malt","strQty4":"1 tsp","strQty5":"2"}"#
    ),
    (
      "Zoo", #"{"otter":{"id":"otter","legs":4},"heron":{"id":"heron","legs":2}}"#,
      #"{"newt":{"id":"newt","legs":4}}"#
    ),
    ("Gauge", #"{"drift":0.0,"memo":null}"#, #"{"drift":0.25,"memo":"late"}"#),
    ("Reply", #"{"extras":[],"codable":{"n":1},"error":{"code":2}}"#, nil),
    ("Figures", shapes, #"[{"kind":"star","points":5}]"#),
    ("Hostile", hostile, nil),
    (
      "Tickets", repeated(30) { #"{"status":"\#(["open", "self", "unknown"][$0 % 3])"}"# },
      #"[{"status":"held"}]"#
    ),
    (
      "Formula",
      #"""
      {"type":"sum","left":{"type":"digit","value":1},"right":{"type":"sum","left":{"type":"sum",
       "left":{"type":"digit","value":2},"right":{"type":"digit","value":3}},"right":{"type":"digit","value":4}}}
      """#, nil
    ),
    (
      "Birds",
      #"""
      [{"id":1,"中文名":"藍腹鷴","別名":"山雞","科名":"雉科","英文名":"Swinhoe's Pheasant",
        "圖片網址":"https://example.com/1.jpg","維基百科網址":"https://example.org/wiki/藍腹鷴","攝影者":"甲",
        "錄音網址":"https://example.com/1.mp3","錄音者":"乙"}]
      """#, nil
    ),
  ]

  /// Samples that invite a wrong reading. Each must come back just as it is, nulls aside.
  private static let traps = [
    #"{"q1":5,"q2":null,"q3":7,"q4":8}"#, #"{"tag1":"a","tag2":null,"tag3":"c"}"#,
    #"{"b01":"x","b02":"y","b3":"z"}"#, #"{"b01":"x","b02":"y","b03":"z"}"#,
    #"[{"section":"1.1"},{"section":"1.2"},{"section":"1.10"}]"#,
    #"[{"price":"1.250"},{"price":"980"},{"price":"12.000"}]"#,
    #"{"values":[9007199254740993,0.5],"weight":9007199254740993,"pi":3.14159265358979323846}"#,
    #"{"authors":"Smith, John","cities":"Portland, OR","sizes":"S,,L","sales":"$1,234.50"}"#,
    // The odd record comes late, where evidence of the first few could not see it.
    repeated(90) {
      let third = $0 == 80 ? "null" : #""c""#
      let amount = $0 == 80 || $0 % 2 == 0 ? #""9 pc""# : "null"
      return #"{"part1":"a","part2":"b","part3":\#(third),"qty1":"x","qty2":"y","qty3":\#(amount)}"#
    },
  ]

  /// Adds the cases and the recipes, which plain models must read too.
  static func addCases(to program: ModelProgram) throws {
    for (name, sample, next) in cases {
      let inputs = [(name, sample)] + (next.map { [("next \(name)", $0)] } ?? [])
      try program.add(
        Schema(inferring: sample, name: name), inputs: inputs.map { ($0, Data($1.utf8)) })
    }
    let recipes = try Data(contentsOf: Places.recipes)
    try program.add(
      Schema(inferring: [json(recipes)], name: "RecipeBook"), inputs: [("recipes", recipes)])
  }

  private static let program = Task {
    let program = try ModelProgram()
    for (index, sample) in traps.enumerated() {
      try program.add(
        Schema(inferring: sample), prefix: "T\(index)", inputs: [(sample, Data(sample.utf8))])
    }
    try addCases(to: program)
    let edited = ModelProgram.fixtures.appending(path: "Format1/Depot.decant.json")
    try program.add(
      SchemaFile.read(Data(contentsOf: edited)), options: .init(access: .public, isMutable: true),
      inputs: [("depot", Data(depot.utf8))])
    for seed in 0..<24 {
      var documents = RandomDocuments(seed: seed)
      let values = (0..<4).map { _ in documents.next() }
      let options = Inference.Options(isLiteral: seed % 6 == 5, trustsSamples: seed % 4 == 3)
      try program.add(
        Schema(inferring: Array(values.prefix(3)), options: options), prefix: "R\(seed)",
        options: .init(access: seed % 5 == 0 ? .public : .internal),
        inputs: values.enumerated().map { ("random \(seed).\($0)", Data($1.description.utf8)) })
    }
    let path = { (name: String) in program.trials.first { $0.name == name }?.path.swiftLiteral ?? ""
    }
    try await program.run(
      fixtures: ["OwnSamples"],
      calling: [
        "try useBirds(\(path("Birds")))", "try useDepot(\(path("depot")))",
        "try useStoredSlot()", "try useNested(\(path("recipes")))",
      ])
    return program
  }

  @Test func numberedKeysAreFoldedAndLaterSlotsAreRead() async throws {
    let program = try await Self.program.value
    #expect(
      program["Parts"]["clean"] == [
        "parts": [["id": 1, "name": "rye", "qty": "2 cups"], ["id": 2, "name": "salt"]]
      ])
    #expect(
      program["next Parts"]["clean"]?["parts"]?[1] == ["id": 4, "name": "malt", "qty": "1 tsp"])
    #expect(program["next Parts"]["findings"]?[0]?.stringValue?.contains("lost: strQty5") == true)
  }

  @Test func aSlotStoredByItselfKeepsItsJSON() async throws {
    let stored: JSONValue = [
      ["id": 1, "name": "Salt"], ["id": 2, "name": "Rye", "measure": "1 kg"],
    ]
    #expect(try await Self.program.value["stored slots"] == [stored, stored])
  }

  @Test func nextResponsesFit() async throws {
    let program = try await Self.program.value
    #expect(program["next Zoo"]["clean"] == ["newt": ["id": "newt", "legs": 4]])
    #expect(program["next Gauge"]["clean"] == ["drift": 0.25, "memo": "late"])
    #expect(program["next Figures"]["encoded"] == [["kind": "star", "points": 5]])
    #expect(program["next Tickets"]["encoded"] == [["status": "held"]])
  }

  @Test(arguments: ["Figures", "Hostile", "Tickets", "Formula", "Reply"])
  func encodingGivesTheWireBack(name: String) async throws {
    let sample = try #require(Self.cases.first { $0.name == name }).sample
    #expect(try await Self.program.value[name]["encoded"] == json(sample))
  }

  @Test(arguments: traps) func inferenceNeverChangesItsSample(sample: String) async throws {
    let withoutNulls = sample.replacing(try Regex(#","\w+":null"#), with: "")
    #expect(try await Self.program.value[sample]["encoded"] == json(withoutNulls))
  }

  @Test func everySampleComesBack() async throws {
    let program = try await Self.program.value
    // The fourth random document and the next responses were no samples, and the depot's schema
    // was written by hand.
    for trial in program.trials
    where !trial.name.hasSuffix(".3") && !trial.name.hasPrefix("next ") && trial.name != "depot" {
      try program.expectSampleBack(from: trial)
    }
  }

  @Test(arguments: [
    (#"{"q1":5,"q2":null,"q3":7}"#, #"{"q1":5,"q2":7}"#), (#"{"b01":"x"}"#, #"{"b1":"x"}"#),
    ("[9007199254740993]", "[9007199254740992.0]"), ("[1,null,2]", "[1,2]"),
    (#"{"a":"yes"}"#, #"{"a":false}"#), (#"{"a":"2024-01-31"}"#, #"{"a":"2024-01-30"}"#),
  ])
  func theComparisonSeesAChange(sample: String, encoded: String) throws {
    #expect(try json(sample).differences(in: json(encoded)) != [])
  }

  @Test func chineseNamesAreKept() async throws {
    #expect(try await Self.program.value["bird"] == ["藍腹鷴", 3])
  }

  @Test func anEditedSchemaIsObeyed() async throws {
    let program = try await Self.program.value
    var clean = program["depot"]["clean"]
    clean?["annex"] = nil
    let expected = #"""
      {"title":"Main","code":"7","pageSize":2000000,"ratio":0.5,"fee":0.1,"motto":"say \"\\(hi)\"",
       "doors":{"north":[1,2]},"shift":"night","isOpen":true,"site":"https://example.com",
       "built":"2023-11-14T22:13:20Z","links":{"a":"https://example.com/a"},"aisles":["A","B"],"gates":[4,5],
       "bays":[{"label":"x","size":3},{"label":"y","size":1}],"trucks":[{"id":2,"in":true}],"onDuty":[2,3],
       "settings":{"a":1},"spot":{"row":4},"nothing":{}}
      """#
    #expect(try clean == json(expected))
    let encoded = program["depot"]["encoded"]
    #expect(
      ["open", "built", "aisles", "gate_01_no", "size1"].map { encoded?[$0] } == [
        "yes", "1700000000", "A|B", 5, "3",
      ])
    #expect(program["on duty"] == [2, .null])
    #expect(program["annex is a value"] == true)
    #expect(program["by hand"] == ["id": 9])
  }

  @Test func modelsIgnoreStrategiesAndCanBeBuiltByHand() async throws {
    let program = try await Self.program.value
    #expect(program["nested"] == true)
    #expect(program["recipes"]["findings"] == [])
    #expect(
      program["recipe by hand"] == [
        "idRecipe": "1", "strRecipe": "Brine", "strCourse": "Base", "strTags": ["a,b"],
        "intServings": "2",
        "strInstructions": "Stir.", "strIngredient1": "Salt",
      ])
  }

  @Test func allModelsRoundTripAndAgreeWithCheckAndClean() async throws {
    let program = try await Self.program.value
    for trial in program.trials {
      try program.expectConsistency(of: trial)
      // The fourth random document was no sample, so it may well fail.
      if !trial.name.hasSuffix(".3") {
        #expect(program[trial.name]["clean"] != nil, "\(trial.name)")
      }
    }
  }

  @Test func modelsPassTheLinter() async throws {
    try await Self.program.value.lint()
  }

  #if compiler(>=6.2)
    static let modes = [
      ["-swift-version", "5"], ["-swift-version", "6", "-default-isolation", "MainActor"],
    ]
  #else
    static let modes = [["-swift-version", "5"]]
  #endif

  @Test(arguments: modes)
  func modelsCompileWithoutWarnings(flags: [String]) async throws {
    let program = try await Self.program.value
    // Models must be usable off the main actor, whatever the module's default.
    let use = """
      import DecantJSON
      import Foundation
      nonisolated func decode(_ data: Data) throws -> Set<Depot> {
        let depot = try DecantDecoder().decode(Depot.self, from: data)
        _ = (try JSONEncoder().encode(depot), depot.shift.rawValue, depot.onDuty(in: Truck.byID(depot.trucks)))
        _ = (try JSONEncoder().encode(depot.bays), Set([depot.shift]), Set([depot.spot]))
        _ = try JSONDecoder().decode(Recipe.Ingredient.self, from: data)
        return [depot]
      }
      """
    let file = try program.folder.write(use, to: "Use\(flags.count).swift")
    let run = try await program.compile(
      ["-emit-sil", "-o", "/dev/null", file] + program.modelFiles + flags)
    #expect(run.status == 0, "\(run.errors.prefix(3000))")
  }
}
