import DecantSchema
import DecantSources
import Foundation
import TestServer
import TestTools
import Testing

@testable import decant

struct ScreenCommandTests {
  private let trees = #"[{"id":1,"name":"Alder","age":3},{"id":2,"name":"Birch","age":9}]"#
  private let view = "Park/Sources/ParkApp/Views/TreeView.swift"

  @Test func aPlanIsSavedToBeEditedAndIsThenObeyed() async throws {
    let folder = try Scratch(["trees.json": trees])
    #expect(try await Run.decant("preview", "trees.json", "-o", "site", in: folder).status == 0)
    let edited = try folder.read("site/Trees.decant.json")
      .replacing(#""title": "Trees""#, with: #""title": "</title>Wood""#)
    try folder.write(edited, to: "site/Trees.decant.json")

    let again = try await Run.decant("preview", "trees.json", "-o", "site", in: folder)
    #expect(again.errors.contains("kept the edited Trees.decant.json"))
    _ = try await Run.decant(
      "preview", "trees.json", "--schema", "site/Trees.decant.json", "-o", "site", in: folder)
    #expect(try folder.read("site/index.html").contains("<title>&lt;/title>Wood</title>"))
    #expect(try folder.read("site/Trees.decant.json") == edited)
  }

  @Test func inferAddsAPlanOnRequest() async throws {
    let folder = try Scratch(["trees.json": trees, "art/oak1.png": "1", "art/oak2.png": "2"])
    _ = try await Run.decant("infer", "trees.json", "-o", "T.decant.json", in: folder)
    #expect(try !folder.read("T.decant.json").contains("screens"))
    _ = try await Run.decant(
      "infer", "trees.json", "--update", "T.decant.json", "--assets", "art", in: folder)
    #expect(try folder.read("T.decant.json").contains(#""image": { "use": "oak{id}""#))
  }

  @Test func aLaterRecordingAddsToAnAppAndTakesNothingAway() async throws {
    let teas = #"GET /teas > [{"id":1,"name":"Sencha"},{"id":2,"name":"Assam"}]"#
    let cups = #"GET /cups > [{"id":1,"title":"Tall","ml":300},{"id":2,"title":"Wide","ml":200}]"#
    let first = Traffic(teas + "\n" + #"POST /teas < {"name":"Oolong"} > {"id":3,"name":"Oolong"}"#)
    let folder = try Scratch(["shop.har": first.text, "tuesday.har": Traffic(cups).text])
    func app(_ arguments: String...) async throws -> Schema {
      let run = try await Run([Places.tool.path, "app", "-o", "Park"] + arguments, in: folder)
      #expect(run.status == 0, "\(run.errors)")
      return try Schema(text: folder.read("Park/Park.decant.json"))
    }
    let original = try await app("shop.har")
    #expect(try await app("shop.har") == original)

    let wider = try await app("tuesday.har")
    #expect(wider.api?.name == "Shop")
    #expect(wider.api?.endpoints.map(\.label).sorted() == ["GET /cups", "GET /teas", "POST /teas"])
    #expect(wider.screens?.tabs?.map(\.title) == ["Teas", "Cups"])

    let edited = SchemaFile.text(of: wider).replacing(#""Cups": {"#, with: #""Mugs": {"#)
    try folder.write(edited, to: "Park/Park.decant.json")
    #expect(try await app("tuesday.har") == Schema(text: edited))
    #expect(folder.contents.contains("Park/Sources/ParkApp/Views/MugList.swift"))
    #expect(folder.contents.contains("Park/Sources/ParkApp/Views/TeaView.swift"))
    #expect(try await app("tuesday.har", "--force").api?.endpoints.map(\.label) == ["GET /cups"])
  }

  @Test func anEditedViewIsKeptAnEditedModelStopsTheRunAndAStaleFileGoes() async throws {
    let folder = try Scratch(["trees.json": trees, "shrubs.json": trees])
    _ = try await Run.decant("app", "trees.json", "-o", "Park", in: folder)
    let original = try folder.read(view)
    try folder.write("// Mine", to: view)
    let again = try await Run.decant("app", "trees.json", "-o", "Park", in: folder)
    #expect(
      again.status == 0 && again.errors.contains("kept your Sources/ParkApp/Views/TreeView.swift"))
    #expect(try folder.read(view) == "// Mine")

    let models = "Park/Sources/ParkData/Models/Models.swift"
    let generated = try folder.read(models)
    try folder.write("// Mine", to: models)
    let refused = try await Run.decant("app", "trees.json", "-o", "Park", in: folder)
    #expect(refused.status == 2 && refused.errors.contains("may hold your work"))

    try folder.write(generated, to: models)
    try folder.write(original, to: view)
    #expect(try await Run.decant("app", "shrubs.json", "-o", "Park", in: folder).status == 0)
    #expect(!folder.contents.contains(view))
    #expect(folder.contents.contains(view.replacing("Tree", with: "Shrub")))
  }

  @Test func headersAndPasswordsStayOutOfTheOutput() async throws {
    let (server, folder) = (try TestServer(.json(trees)), try Scratch())
    let address = server.url("/trees.json").absoluteString
    let header = "X-Key: header-secret"
    let secret = address.replacing("//", with: "//me:word-secret@")
    for command in ["app", "preview"] {
      #expect(
        try await Run.decant(command, secret, "-H", header, "-o", command, in: folder).status == 0)
    }
    #expect(server.requestCount == 2)
    let texts = folder.contents.compactMap { try? folder.read($0) }
    #expect(texts.contains { $0.contains("address: \"\(address)\"") })
    #expect(!texts.contains { $0.contains("-secret") })
  }

  @Test(arguments: [
    (["preview", "trees.json"], "name the folder to write with -o"),
    (["preview", "trees.json", "--assets", "none", "-o", "out"], "cannot read the folder none"),
    (["preview", "trees.json", "--assets", ".", "-o", "out"], "holds no picture or sound"),
    (["app", "trees.json", "--package", ".", "-o", "out"], ". is not a checkout of Decant"),
    (["app", "DataOrigin=trees.json", "-o", "out"], "cannot have a model named DataOrigin"),
  ])
  func aWrongCallWritesNothing(arguments: [String], message: String) async throws {
    let folder = try Scratch(["trees.json": trees])
    let run = try await Run([Places.tool.path] + arguments, in: folder)
    #expect(run.status == 2 && run.errors.contains(message))
    #expect(folder.contents == ["trees.json"])
  }

  @Test func tooMuchDataIsRefused() async throws {
    let folder = try Scratch(["trees.json": trees])
    _ = try await Run.decant("infer", "trees.json", "-o", "T.decant.json", in: folder)
    #expect(truncate(folder.path("trees.json"), 65 << 20) == 0)
    let run = try await Run.decant(
      "preview", "trees.json", "--schema", "T.decant.json", "-o", "out", in: folder)
    #expect(run.status == 2 && run.errors.contains("trees.json is over 64 MB"))
  }

  @Test(arguments: [("1.2.0", "1.2.0"), ("v1.2.0-beta.1", "1.2.0-beta.1")])
  func theAppFindsDecantWhereItIsTold(tag: String, version: String) async throws {
    let folder = try Scratch(["trees.json": trees])
    let url = "https://example.com/swift-decant.git"
    _ = try await Run.decant(
      "app", "trees.json", "--package", url + "#" + tag, "-o", "A", in: folder)
    let manifest = try folder.read("A/Package.swift")
    #expect(manifest.contains(#".package(url: "\#(url)", from: "\#(version)")"#))
    #expect(manifest.contains(#"package: "swift-decant""#))
    let failure = try caught(Failure.self) {
      try PackageLocation.dependency(
        at: nil, for: "A", source: folder.path("gone/Sources/DecantCLI/Main.swift"))
    }
    #expect(failure.text.contains("with --package"))
  }
}
