import DecantJSON
import Foundation
import TestTools
import Testing

/// Decant 0.1 wrote `Fixtures/Cookbook` and `Fixtures/check.json`. Never write them anew.
@Suite(.timeLimit(.minutes(10)))
struct StoredFormatTests {
  private let folder: Scratch

  init() throws {
    folder = try Scratch()
    try FileManager.default.removeItem(at: folder.url)
    try FileManager.default.copyItem(
      at: Places.project.appending(path: "Tests/DecantCLITests/Fixtures"), to: folder.url)
  }

  @Test func anOldOutputFolderIsKnownAsTheToolsOwn() async throws {
    let (main, details) = (
      "Cookbook/Sources/CookbookApp/MainScreen.swift",
      "Cookbook/Sources/CookbookApp/Records/RecipeDetails.swift"
    )
    #expect([main, details].allSatisfy(folder.contents.contains))
    let run = try await Run.decant("app", "trams.json", "-o", "Cookbook", in: folder)
    #expect(run.status == 0, "\(run.errors)")
    #expect(![main, details].contains(where: folder.contents.contains))
  }

  @Test func checkPrintsAllThatItDid() async throws {
    func holds(_ new: JSONValue?, _ old: JSONValue) -> Bool {
      if let members = old.objectValue { return members.allSatisfy { holds(new?[$0], $1) } }
      guard let items = old.arrayValue, let now = new?.arrayValue else { return new == old }
      return items.count == now.count && zip(now, items).allSatisfy(holds)
    }
    let run = try await Run.decant(
      "check", "Trams.decant.json", "trams.json", "--format", "json", in: folder)
    #expect(run.status == 1)
    #expect(holds(try json(run.output), try json(folder.read("check.json"))), "\(run.output)")
  }
}
