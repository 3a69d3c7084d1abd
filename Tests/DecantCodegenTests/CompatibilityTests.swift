import DecantCodegen
import DecantSchema
import Foundation
import TestTools
import Testing

/// `Fixtures/Format1` holds a schema file and its models as users have them. Never regenerate it.
struct CompatibilityTests {
  private let folder = ModelProgram.fixtures.appending(path: "Format1")

  private let schema: Schema

  init() throws {
    schema = try SchemaFile.read(Data(contentsOf: folder.appending(path: "Depot.decant.json")))
  }

  /// Every line that a program could depend on: all but comments, private members, bodies, and
  /// what only the encoder calls.
  private func interface(of text: String, bodiesFrom depth: Int) -> [Substring] {
    text.split(separator: "\n").filter { line in
      let code = line.drop { $0 == " " }
      return line.count - code.count < 2 * depth
        && !["//", "private static ", ")", "}", "public func write(to writer"].contains(
          where: code.hasPrefix)
    }
  }

  @Test func anOldSchemaFileGivesTheSameDeclarations() throws {
    let generator = ModelGenerator(schema, options: .init(access: .public, isMutable: true))
    let files = generator.files(named: "Depot")
    #expect(files.map(\.name) == ["Depot.swift", "Depot+Wire.swift"])
    // The first file has nested types, and nothing but declarations at any depth.
    for (file, depth) in zip(files, [9, 2]) {
      let stored = try String(contentsOf: folder.appending(path: file.name), encoding: .utf8)
      #expect(interface(of: stored, bodiesFrom: depth).count > 20)
      // A tagged enum has since gained what its variants share.
      let gained = ["extension Visitor {", "  public var id: Int? {", "  public var `in`: Bool? {"]
      // An open enum's conformance has moved from its extension to its declaration.
      let current = file.text.replacing("Visitor: Identifiable,", with: "Visitor:")
        .replacing("enum Shift: RawRepresentable,", with: "enum Shift:")
        .replacing(
          "extension Depot.Shift {\n  public init(raw",
          with: "extension Depot.Shift: RawRepresentable {\n  public init(raw")
      let changes = interface(of: current, bodiesFrom: depth)
        .difference(from: interface(of: stored, bodiesFrom: depth))
      #expect(changes.removals.isEmpty)
      #expect(changes.insertions.count == (depth == 2 ? gained.count : 0))
      for case .insert(_, let line, _) in changes { #expect(gained.contains(String(line))) }
    }
  }

  /// Other tests hold today's models to `check` and `clean`, so this holds the old to the new.
  @Test func oldModelsRunWithThisLibraryAndAgreeWithTheTool() async throws {
    let least = #""name":"Main","code":7,"open":"no","site":"https://example.com","built":"0""#
    let inputs = [
      "good": #"""
      {\#(least),"fee":"2.50","links":{"a":"https://example.com/a"},"aisles":"A|B","gate_00_no":4,
       "bay1":"x","size1":"3","trucks":{"id":2,"in":true},"settings":"{\"a\":1}","spot":[4],"legacy":1,
       "shift":"dusk","visitor":{"kind":"lorry","id":3},"annex":{\#(least)}}
      """#,
      "lossy": #"{\#(least),"page_size":"9","links":{"a":"soon"},"settings":"{","size2":"3"}"#,
      "bad": #"{\#(least),"spot":["x"]}"#,
    ]
    let program = try ModelProgram()
    try program.addTrials(of: schema, on: inputs.map { ($0, Data($1.utf8)) })
    try await program.run(fixtures: ["Format1/Depot", "Format1/Depot+Wire"], isSmall: true)
    for trial in program.trials { try program.expectConsistency(of: trial) }
    #expect(program["good"]["findings"] == [] && program["bad"]["error"] != nil)
    #expect(program["good"]["clean"]?["visitor"] == ["kind": "lorry", "id": 3])
    #expect(program["lossy"]["findings"]?.arrayValue?.count == 4)
  }
}
