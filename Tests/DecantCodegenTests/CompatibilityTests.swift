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

  /// The declarations that a program could depend on. A conformance may move between the files.
  private func interface(of text: String) -> Set<String> {
    let declarations = text.split(separator: "\n").map { $0.drop { $0 == " " } }
      .filter {
        $0.starts(with: /public |case [a-z`]/) && !$0.contains(/wireValue|Wire\.Reader|rawValue/)
      }
    return Set(declarations.map { String($0.replacing(/(enum \w+):.*/) { $0.1 }) })
  }

  @Test func anOldSchemaFileGivesAllTheDeclarationsThatItDid() throws {
    let generator = ModelGenerator(schema, options: .init(access: .public, isMutable: true))
    let files = generator.files(named: "Depot")
    #expect(files.map(\.name) == ["Depot.swift", "Depot+Wire.swift"])
    let stored = try files.map {
      try String(contentsOf: folder.appending(path: $0.name), encoding: .utf8)
    }
    let old = interface(of: stored.joined())
    #expect(old.count > 40)
    #expect(old.subtracting(interface(of: files.map(\.text).joined())) == [])
  }

  @Test(.enabled(if: Run.startsCompilers))
  func oldModelsFailToCompileAndSoCannotMisbehave() async throws {
    let sources = ["Depot", "Depot+Wire"].map { folder.appending(path: "\($0).swift").path }
    let build = try await ModelProgram().compile(["-typecheck"] + sources)
    #expect(build.status != 0 && build.errors.contains("error:"))
  }

  @Test(.enabled(if: Run.startsCompilers))
  func theModelsOfAnOldSchemaFileAgreeWithTheTool() async throws {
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
    try program.add(schema, inputs: inputs.map { ($0, Data($1.utf8)) })
    try await program.run(isSmall: true)
    for trial in program.trials { try program.expectConsistency(of: trial) }
    #expect(program["good"]["findings"] == [] && program["bad"]["error"] != nil)
    #expect(program["good"]["clean"]?["visitor"] == ["kind": "lorry", "id": 3])
    #expect(program["lossy"]["findings"]?.arrayValue?.count == 4)
  }
}
