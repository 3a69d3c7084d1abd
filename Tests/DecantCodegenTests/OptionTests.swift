import DecantCodegen
import DecantJSON
import DecantSchema
import DecantSources
import Foundation
import TestTools
import Testing

/// Namespaces, samples, initialisers and shared properties, with the usual models and with plain
/// ones. Between them, the schemas have every way of writing a value.
@Suite(.enabled(if: Run.startsCompilers))
struct OptionTests {
  private static let usual = Task { try await program(isPlain: false) }
  private static let plain = Task { try await program(isPlain: true) }

  private static let depot = #"""
    {"name":"Main","code":7,"open":"yes","site":"https://example.com","built":"1700000000",
     "links":{"a":"https://example.com/a"},"aisles":"A|B","gate_00_no":4,"gate_01_no":5,
     "bay1":"x","size1":"3","bay2":"y","trucks":{"id":2,"in":true},"shift":"dusk",
     "settings":"{\"a\":1}","spot":[4],"nothing":{},
     "annex":{"name":"Annex","code":"8","open":"no","site":"https://example.com","built":"0"}}
    """#

  /// For names and forms that could trip the generated code.
  private static let corner = #"""
    {"sample":{"type":"sample","id":"3f2504e0-4f89-41d3-9a0c-0305e82c3301","in":5},
     "encode":{"items":[{"items":[1]}]},"raw \"\\(value)":[],"level":"no","bytes":"AQ",
     "stringValue":{"fields":"yes","number":"20240131","note1":" a","note3":"c","line1":"x","line2":"y","ink2":"red"},
     "a":{"b":["https://example.com","soon"],"c":"60"},"slot":{"k":["no",null,"maybe"]},
     "rows":[["https://example.com",1],[""]]}
    """#

  /// Guesses that miss. Both kinds of model must give nil for each, and never a wrong value.
  private static let misses = #"""
    {"opened":"2024-01-01T00:00:00Z","platforms":[],"spaced":"0000-00-00 00:00:00",
     "stamps":["2024-02-30T00:00:00Z","2024-01-01T25:00:00Z","2024-01-01T10:00:00 CET","2024-01-01 01:00:00 PM","soon",7],
     "seconds":1700000000000,"holiday":"2023-02-29","height":"nan","fare":"12 kg","ramps":"maybe",
     "container":"","readDate":"Note: soon","calendar":{"month":1}}
    """#

  private static func fixture(_ path: String) throws -> Data {
    try Data(contentsOf: ModelProgram.fixtures.appending(path: path))
  }

  private static func program(isPlain: Bool) async throws -> ModelProgram {
    let program = try ModelProgram(isPlain: isPlain)
    func add(
      _ schema: Schema, as namespace: String, access: ModelGenerator.Access = .internal,
      _ inputs: [(name: String, data: Data)]
    ) throws {
      try program.add(
        schema,
        options: .init(access: access, isMutable: namespace == "Blank", namespace: namespace),
        hasSamples: true,
        inputs: inputs)
    }
    try add(
      SchemaFile.read(fixture("Format2/Station.decant.json")), as: "Rail",
      [
        ("station", fixture("Format2/station.json")), ("misses", Data(misses.utf8)),
        ("no visit", Data(#"{"opened":"2024-01-01T00:00:00Z","platforms":[],"visit":""}"#.utf8)),
        ("no platforms", Data(#"{"opened":"2024-01-01T00:00:00Z"}"#.utf8)),
        ("bad date", Data(#"{"opened":"2024-02-30T00:00:00Z","platforms":[]}"#.utf8)),
      ])
    let depots = try SchemaFile.read(fixture("Format1/Depot.decant.json"))
    try add(depots, as: "Depot", access: .public, [("depot", Data(depot.utf8))])
    try add(depots, as: "Blank", [])
    try add(
      SchemaFile.read(fixture("Format2/Corners.decant.json")), as: "Corners", access: .public,
      [("corner", Data(corner.utf8))])
    var label = try SchemaFile.read(fixture("Format2/Label.decant.json"))
    if isPlain { label.documents.removeAll { $0.name == "Moments" } }
    // These two keys would have their values masked.
    let albums = try String(decoding: fixture("Format2/albums.json"), as: UTF8.self)
      .replacing(/"(token|serial)": "[^"]*",/, with: "")
    try add(
      label, as: "Label",
      [("albums", Data(albums.utf8)), ("all of the albums", fixture("Format2/albums.json"))])

    let paths = ["station", "depot", "albums"].map { name in
      "\(name): \(program.trials.first { $0.name == name }?.path.swiftLiteral ?? "")"
    }
    try await program.run(
      fixtures: ["OptionUses"],
      calling: ["try useOptions(\(paths.joined(separator: ", ")))"])
    return program
  }

  private func program(_ isPlain: Bool) async throws -> ModelProgram {
    try await (isPlain ? Self.plain : Self.usual).value
  }

  @Test(arguments: [false, true]) func theModelsAgreeWithTheTool(isPlain: Bool) async throws {
    let program = try await program(isPlain)
    for trial in program.trials { try program.expectConsistency(of: trial) }
    #expect(program.trials.count { program[$0.name]["error"] == nil } == 7)
  }

  @Test(arguments: [false, true]) func samplesEqualTheDecodedData(isPlain: Bool) async throws {
    let program = try await program(isPlain)
    for label in ["station is its sample", "depot is its sample", "albums are their sample"] {
      #expect(program[label] == "true", "\(label)")
    }
    #expect(program["blanks"] == "[true, true]")
  }

  @Test(arguments: [false, true]) func anEnumHasWhatItsVariantsShare(isPlain: Bool) async throws {
    let program = try await program(isPlain)
    #expect(program["ids"] == "[1, 2, 3]")
    #expect(program["labels"] == #"["Exit", "none", "Zones"]"#)
    #expect(program["hung"] == "[60.0, -1.0, -1.0]")
  }

  @Test(arguments: [false, true]) func optionalsMayBeLeftOut(isPlain: Bool) async throws {
    let program = try await program(isPlain)
    #expect(program["initialisers"] == "[true, true]")
    #expect(program["boxed"] == "2")
  }

  @Test func plainModelsWriteTheFormsThatTheUsualOnesWrite() async throws {
    let (plain, usual) = (try await program(true), try await program(false))
    for name in ["station", "depot", "corner", "all of the albums"] {
      let written = [plain, usual].map { $0[name]["encoded"]?.withSortedLists }
      let isSame = written[0] != nil && written[0] == written[1]
      #expect(isSame, "\(written)")
    }
  }

  @Test(arguments: [false, true]) func theModelsPassTheLinter(isPlain: Bool) async throws {
    try await program(isPlain).lint()
  }

  @Test(arguments: GeneratedModelTests.modes)
  func plainModelsCompileWithoutWarnings(flags: [String]) async throws {
    let program = try await program(true)
    let money = try program.folder.write(
      "struct Money: Codable, Hashable {}", to: "Money\(flags.count).swift")
    let run = try await program.compile(
      ["-emit-sil", "-o", "/dev/null", money] + program.modelFiles + flags)
    #expect(run.status == 0, "\(run.errors.prefix(3000))")
  }

  @Test(arguments: [
    ("shop", "cannot be the name"), ("Data", "cannot be the name"), ("A {}", "cannot be the name"),
    ("Track", "Album.Track would hide"), ("Element", "Page<Element> would hide"),
    ("Money", "Money would hide"),
  ])
  func aNamespaceThatCouldNotCompileIsRefused(name: String, message: String) throws {
    let schema = try SchemaFile.read(Self.fixture("Format2/Label.decant.json"))
    let failure = try caught(Failure.self) {
      try ModelGenerator.Options(namespace: name).check(against: schema)
    }
    #expect(failure.text.contains(message))
  }

  @Test func plainModelsRefuseADateThatOnlyASettingCouldRead() throws {
    let schema = try SchemaFile.read(Self.fixture("Format2/Label.decant.json"))
    let failure = try caught(Failure.self) {
      try ModelGenerator.Options(isPlain: true).check(against: schema)
    }
    #expect(failure.text.contains("Pair<[Date?]"))
  }

  @Test func idsOfSeveralTypesAreText() throws {
    let schema = try Schema(
      text: """
        {"decant": 1, "documents": {"Pet": "Pet"}, "types": {
          "Pet": {"tag": "kind", "variants": {"cat": {"type": "Cat"}, "dog": {"type": "Dog"}}},
          "Cat": {"properties": {"id": "Int", "age": "Int", "dog": "Bool"}},
          "Dog": {"properties": {"id": "String", "age": "Double", "dog": "Bool"}}}}
        """)
    let text = ModelGenerator(schema).singleFile
    #expect(text.contains("enum Pet: Identifiable,") && text.contains("var id: String? {"))
    #expect(text.contains(#"case .cat(let value): "\(value.id)""#))
    #expect(!text.contains("var age: Int? {") && !text.contains("var dog: Bool? {"))
  }
}

extension JSONValue {
  /// Swift writes a set in any order.
  fileprivate var withSortedLists: JSONValue {
    if let items = arrayValue {
      return .array(items.map(\.withSortedLists).sorted { $0.hashValue < $1.hashValue })
    }
    return objectValue.map { .object(.init($0.map { ($0.key, $0.value.withSortedLists) })) } ?? self
  }
}
