import DecantCodegen
import DecantSchema
import Foundation
import TestTools
import Testing

/// `Fixtures/Format1` holds a schema file and its models as users have them. Never regenerate it.
struct CompatibilityTests {
  private let folder = ModelProgram.fixtures.appending(path: "Format1")

  @Test func anOldSchemaFileGivesTheSameDeclarations() throws {
    func code(_ text: String?) -> [Substring]? {
      text?.split(separator: "\n").filter { !$0.drop(while: \.isWhitespace).hasPrefix("//") }
    }
    let schema = try SchemaFile.read(Data(contentsOf: folder.appending(path: "Depot.decant.json")))
    let files = ModelGenerator(schema, options: .init(access: .public, isMutable: true)).files(
      named: "Depot")
    let stored = try String(contentsOf: folder.appending(path: "Depot.swift"), encoding: .utf8)
    #expect(code(files.first?.text) == code(stored))

    func functions(_ text: String?) -> [Substring]? { code(text)?.filter { $0.contains("func ") } }
    let wire = try String(contentsOf: folder.appending(path: "Depot+Wire.swift"), encoding: .utf8)
    #expect(functions(files.last?.text) == functions(wire))
    #expect(files.last?.text.contains("func standby(in") == true)
  }

  @Test func oldModelsCompileAndRunWithThisLibrary() async throws {
    let program = try ModelProgram()
    let path = try program.folder.write(
      #"""
      {"name":"Main","code":7,"open":"no","site":"https://example.com","built":"0","bay1":"x",
       "visitor":{"kind":"lorry","id":3}}
      """#, to: "depot.json")
    try await program.run(
      fixtures: ["Format1/Depot", "Format1/Depot+Wire"],
      calling: ["trial(Depot.self, \(path.swiftLiteral))"])
    #expect(program[path]["roundTrips"] == true && program[path]["findings"] == [])
    #expect(program[path]["clean"]?["visitor"] == ["kind": "lorry", "id": 3])
  }
}
