import DecantCodegen
import DecantSchema
import DecantSources
import Foundation
import TestServer
import TestTools
import Testing

/// Each release's folder holds schema files and their code as users have them. Never regenerate one.
@Suite(.timeLimit(.minutes(10)))
struct ReleaseTests {
  private func fixture(_ name: String) -> URL { ModelProgram.fixtures.appending(path: name) }

  @Test(arguments: [("0.2", "Label"), ("0.2", "Shop"), ("0.3", "Library"), ("0.3", "Shop")])
  func aSchemaFileOpensWholeAndGivesAllThatItDid(release: String, name: String) throws {
    let stored = try Data(contentsOf: fixture("Release\(release)/\(name).decant.json"))
    let schema = try SchemaFile.read(stored)
    var migrated = try json(stored)
    migrated["decant"] = 3
    #expect(try migrated.differences(in: json(SchemaFile.text(of: schema))) == [])

    // Initialisers may be the compiler's own, so the program below tries those.
    func declarations(in text: String) -> Set<Substring> {
      let start = /(nonisolated )?(static )?(struct|enum|typealias|case [a-z]|(let|var) \w+:|func)/
      let lines = text.components(separatedBy: "// MARK: - Reading")[0].split(separator: "\n")
      // What could be read can still be read, whether or not it can now be changed.
      return Set(
        lines.map { $0.drop { $0 == " " } }.filter { $0.starts(with: start) }
          .map { $0.replacing(#/^let /#, with: "var ") })
    }
    let models = ModelGenerator(schema, options: .init(namespace: name))
    let old = declarations(
      in: try String(contentsOf: fixture("Release\(release)/\(name).swift"), encoding: .utf8))
    #expect(old.count > 50)
    #expect(
      old.subtracting(declarations(in: ClientGenerator(models)?.singleFile ?? models.singleFile))
        == [])
  }

  @Test(.enabled(if: Run.startsCompilers))
  func anOldProgramRunsOnceItsCodeIsGeneratedAgain() async throws {
    let server = try TestServer { request in
      let next = request.index == 0 ? #""http://\#(request.headers["host"] ?? "")/more""# : "null"
      return .json(
        #"{"count":2,"next":\#(next),"results":[{"id":1,"rating":\#(request.index),"author":{"id":1,"username":"a"}}]}"#
      )
    }
    let program = try ClientProgram()
    func schema(_ name: String) throws -> Schema {
      try SchemaFile.read(Data(contentsOf: fixture("Release0.2/\(name).decant.json")))
    }
    try program.add(Dataset(schema: schema("Shop"), inputs: []), options: .init(namespace: "Shop"))
    let models = try ModelGenerator(schema("Label"), options: .init(namespace: "Label"))
    let sources = [
      try program.folder.write(models.singleFile, to: "Label.swift"),
      fixture("Release0.2/Label+Money.swift").path,
    ]
    let said = try await program.run(
      """
      import DecantLoading
      import Foundation
      let loader = Loader { ($0.timeout, $0.totalTimeout) = (300, 300) }
      let shop = Shop(baseURL: URL(string: CommandLine.arguments[1])!, loader: loader)
      for try await review in shop.listAllReviews(id: 7) { print(review.rating) }
      _ = (Shop.NewProduct(name: "Matcha", price: 2), Label.Maker(id: "m", name: "Kew"))
      let data = try Data(contentsOf: URL(fileURLWithPath: CommandLine.arguments[2]))
      let albums = try DecantDecoder().decode(Label.Albums.self, from: data)
      let again = try DecantDecoder().decode(Label.Albums.self, from: DecantEncoder().encode(albums))
      print(albums.data?.results.isEmpty == false && again == albums)
      """, flags: sources,
      arguments: [server.url("").absoluteString, fixture("Format2/albums.json").path],
      lints: false)
    #expect(said == ["0", "1", "true"])
  }
}
