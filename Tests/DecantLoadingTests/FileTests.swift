import Foundation
import Testing

@testable import DecantLoading

struct FileTests {
  let folder: TemporaryFolder
  let bundle: Bundle

  init() throws {
    folder = try TemporaryFolder()
    try folder.write("[\(Bird.wren.json)]", to: "Aviary/birds.json")
    try folder.write(Bird.kite.json, to: "Aviary/More/台灣 kite.JSON")
    try folder.write("[\n  {\"name\": []}\n]", to: "Aviary/broken.json")
    try folder.write("", to: "Aviary/empty.json")
    bundle = try #require(Bundle(path: folder.url.appendingPathComponent("Aviary").path))
  }

  private func failure(_ name: String) throws -> LoadError {
    var thrown: (any Error)?
    do { _ = try bundle.decode(name, as: [Bird].self) } catch { thrown = error }
    return try #require(thrown as? LoadError)
  }

  @Test func decodesABundlesFile() throws {
    let birds: [Bird] = try bundle.decode("birds.json")
    #expect(birds == [.wren])
    #expect(try bundle.decode("birds") == [Bird.wren])
    #expect(try bundle.decode("More/台灣 kite.JSON", using: JSONDecoder()) == Bird.kite)
  }

  @Test(arguments: [
    ("brids.json", " Did you mean birds.json?"), ("birds.txt", " Did you mean birds.json?"),
    ("台灣 kite.json", " Did you mean More/台灣 kite.JSON?"), ("planets.json", ""), ("", ""),
  ])
  func missingFileNamesTheBundleAndTheNearestName(name: String, advice: String) throws {
    let error = try failure(name)
    #expect(error.reason == .missingFile)
    #expect(error.localizedDescription == "There is no \(name) in the bundle Aviary.\(advice)")
  }

  @Test func badFileHasItsLineAndColumn() throws {
    let error = try failure("broken.json")
    #expect(error.reason == .invalidJSON && error.statusCode == nil)
    #expect(error.localizedDescription.hasPrefix("broken.json:2:12: error: "))
    #expect(try failure("empty.json").localizedDescription == "empty.json is empty.")
  }

  @Test func loaderReadsFileURLs() async throws {
    let file = { folder.url.appendingPathComponent("Aviary/" + $0) }
    let loader = Loader.forTests()
    let response = try await loader.bird(file("More/台灣 kite.JSON"))
    #expect(response.value == .kite && response.source == .file)
    #expect(try await loader.failure(file("bird.json")).description.hasSuffix("mean birds.json?"))
    #expect(
      try await loader.failure(file("More")).description == "More cannot be read: it is a folder.")
  }
}
