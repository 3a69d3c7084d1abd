import Foundation
import TestTools
import Testing

/// Holds the README and the pages in `docs` to what Decant does.
@Suite(.timeLimit(.minutes(10)))
struct ManualPageTests {
  private static let pages = ["README.md"] + files(in: "docs", ending: ".md")
  private static let trams = #"[{"id": 7, "seats": 40, "photo_url": "https://example.com/7.png"}]"#

  private static func files(in folder: String, ending suffix: String) -> [String] {
    let all = try? FileManager.default.subpathsOfDirectory(
      atPath: Places.project.appending(path: folder).path)
    return (all ?? []).filter { $0.hasSuffix(suffix) }.sorted().map { "\(folder)/\($0)" }
  }

  private func text(_ path: String) throws -> String {
    try String(contentsOf: Places.project.appending(path: path), encoding: .utf8)
  }

  private func blocks(of page: String) throws -> [(language: String, code: String)] {
    try text(page).components(separatedBy: "```").enumerated().filter { $0.offset % 2 == 1 }.map {
      let language = $0.element.prefix { $0 != "\n" }
      return (String(language), String($0.element.dropFirst(language.count + 1)))
    }
  }

  /// Code without its doc comments and its spacing.
  private func bare(_ code: String) -> String {
    let lines = code.utf8.split(separator: 10).filter {
      !$0.drop { $0 == 32 }.starts(with: "///".utf8)
    }
    return String(decoding: lines.joined().filter { $0 != 32 }, as: UTF8.self)
  }

  @Test func eachSwiftExampleIsInATestOrInGeneratedCode() async throws {
    let generated = try await [
      Run.decant("generate", Places.recipes.path),
      Run.decant("generate", "-", "--name", "Trams", "--plain", input: Self.trams),
    ].map(\.output)
    let known = try (Self.files(in: "Tests", ending: ".swift").map(text) + generated).map {
      Data(bare($0).utf8)
    }
    let examples = try Self.pages.flatMap(blocks).filter { $0.language == "swift" }.map(\.code)
    #expect(examples.count > 30)
    // Decant has no dependencies, so no test has Alamofire.
    for example in examples where !example.contains("AF.request") {
      let parts = bare(example).components(separatedBy: "//…").map { Data($0.utf8) }
      let isKnown = known.contains { code in parts.allSatisfy { code.range(of: $0) != nil } }
      #expect(isKnown, "\(example)")
    }
  }

  @Test(.enabled(if: Run.startsCompilers))
  func theUsesOfGeneratedModelsRun() async throws {
    let folder = try Scratch([
      "trams.json": Self.trams,
      "events.json": repeated(20) {
        $0 % 2 == 0
          ? #"{"kind":"talk","id":\#($0),"title":"Moss","room":"A"}"#
          : #"{"kind":"break","id":\#($0),"minutes":5,"drinks":true}"#
      },
      "main.swift": """
      import DecantJSON
      import Foundation

      var data = try Data(contentsOf: URL(fileURLWithPath: CommandLine.arguments[1]))
      let book = try DecantDecoder().decode(Cookbook.self, from: data)
      let soup = Recipe.sample
      let salt = Recipe.Ingredient(id: 1, name: "Salt")   // measure is nil
      data = try Data(contentsOf: URL(fileURLWithPath: "trams.json"))
      let trams = try JSONDecoder().decode([Tram].self, from: data)
      print(book.recipes[0].name == soup.name, salt.measure == nil, trams[0].seats ?? 0)
      data = try Data(contentsOf: URL(fileURLWithPath: "events.json"))
      let events = try DecantDecoder().decode(Events.self, from: data).prefix(2)
      for event in events {
        switch event {
        case .talk(let talk): print(talk.title)
        default: print(event.id ?? 0)
        }
      }
      """,
    ])
    let script = """
      "$TOOL" generate "$RECIPES" --name Cookbook --samples -o . &&
      "$TOOL" generate trams.json --plain -o . && "$TOOL" generate events.json -o . &&
      swiftc -swift-version 6 -wmo -I "$MODULES" *.swift "$@" -o program && ./program "$RECIPES"
      """
    let run = try await Run(
      ["bash", "-c", script, "-"] + Places.objects(of: "DecantJSON"), in: folder,
      environment: [
        "TOOL": Places.tool.path, "RECIPES": Places.recipes.path,
        "MODULES": Places.products.appending(path: "Modules").path,
      ])
    #expect(run.output == "true true 40\nMoss\n1\n", "\(run.errors.suffix(2000))")
  }

  /// A block without a language that follows one of commands is what they print.
  @Test(arguments: pages) func commandsOnTheSamplesWorkAsShown(page: String) async throws {
    let blocks = try blocks(of: page)
    for (index, block) in blocks.enumerated()
    where block.language == "sh" && block.code.contains("Samples/") {
      let folder = try Scratch()
      let commands = block.code.split(separator: "\n").filter { !$0.hasPrefix("swift test") }
        .joined(separator: "\n").replacing("swift run ", with: "").replacing("/tmp/", with: "")
      // `check` is shown on data that does not fit.
      let script = """
        set -e; ln -s "$PROJECT/Samples" .
        decant() { "$TOOL" "$@" || [ "$1 $?" = "check 1" ]; }
        \(commands)
        """
      let run = try await Run(
        ["bash", "-c", script], in: folder,
        environment: ["TOOL": Places.tool.path, "PROJECT": Places.project.path])
      #expect(run.status == 0, "\(commands)\n\(run.errors)")
      guard let next = blocks.dropFirst(index + 1).first, next.language.isEmpty else { continue }
      for line in next.code.split(separator: "\n") { #expect(run.output.contains(line), "\(line)") }
    }
  }

  @Test func eachLinkLeadsSomewhere() throws {
    var count = 0
    for page in Self.pages + ["CHANGELOG.md", "CONTRIBUTING.md", "Examples/README.md"] {
      for link in try text(page).matches(of: /\]\(([^)#:]*)(?:#([^)]*))?\)/) {
        count += 1
        let path = link.1.isEmpty ? page : page + "/../" + link.1
        let file = Places.project.appending(path: path).standardized
        #expect(FileManager.default.fileExists(atPath: file.path), "\(page): \(link.0)")
        guard let anchor = link.2 else { continue }
        let anchors = try String(contentsOf: file, encoding: .utf8).split(separator: "\n")
          .filter { $0.hasPrefix("#") }.map { heading in
            heading.lowercased().filter { $0.isLetter || $0.isNumber || " -".contains($0) }
              .split(separator: " ").joined(separator: "-")
          }
        #expect(anchors.contains(String(anchor)), "\(page): \(link.0)")
      }
    }
    #expect(count > 100)
  }
}
