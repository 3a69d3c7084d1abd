import Foundation
import TestTools
import Testing

struct GeneratedAppTests {
  @Test func theExamplesAreUpToDate() async throws {
    let (files, copy) = (FileManager.default, try Scratch(["Package.swift": ""]))
    try copy.write("", to: "Sources/DecantLoading/Empty.swift")
    let examples = Places.project.appending(path: "Examples")
    var originals: [String: Data] = [:]
    for app in ["Birds", "Forums", "Moonshot", "Recipes"] {
      let sources = try files.subpathsOfDirectory(atPath: examples.path + "/\(app)/Sources")
      let names =
        ["Package.swift", ".decant-files", "\(app).decant.json"] + sources.map { "Sources/" + $0 }
      for name in names.map({ "Examples/\(app)/\($0)" }) {
        originals[name] = try? Data(contentsOf: Places.project.appending(path: name))
      }
    }
    originals["Examples/regenerate"] = try Data(contentsOf: examples.appending(path: "regenerate"))
    for (name, data) in originals { try copy.write(data, to: name) }

    let run = try await Run(
      ["sh", "Examples/regenerate"], in: copy, environment: ["DECANT": Places.tool.path])
    #expect(run.status == 0, "\(run.errors)")
    let changed = copy.contents.filter { name in
      name.hasPrefix("Examples/")
        && (try? Data(contentsOf: copy.url.appending(path: name))) != originals[name]
    }
    #expect(changed == [], "Run Examples/regenerate.")
  }

  /// The examples have plain shapes. This has the others, and names that fight the app's own.
  @Test func anAppOfAwkwardShapesCompilesAndLints() async throws {
    let folder = try Scratch([
      "Yard.decant.json": Self.awkwardSchema, "a.json": #"{"sheds":{}}"#, "b.json": "{}",
      "tools.json": "[]",
    ])
    let made = try await Run.decant(
      "app", "Yard=a.json", "Yard=b.json", "Tools=tools.json", "--schema", "Yard.decant.json", "-o",
      "Yard", in: folder)
    try #require(made.status == 0, "\(made.errors)")
    let bundle = "import Foundation\nextension Bundle { static var module: Bundle { .main } }"
    let sources = folder.contents.filter {
      $0.hasPrefix("Yard/Sources/YardData") && $0.hasSuffix(".swift")
    }
    let modules = Places.products.appending(path: "Modules").path
    let check = [
      "swiftc", "-typecheck", "-wmo", "-swift-version", "6", "-warnings-as-errors", "-I", modules,
    ]
    let compiled = try await Run(
      check + sources + [folder.write(bundle, to: "Bundle.swift")], in: folder)
    #expect(compiled.status == 0, "\(compiled.errors.prefix(3000))")
    #expect(try await Run.lint(["Yard"], in: folder) == "")
  }

  @Test(
    .enabled(
      if: ProcessInfo.processInfo.environment["DECANT_BROWSER_TESTS"] == "1",
      "The browser tests need Chromium. Run .ci/browser, or set DECANT_BROWSER_TESTS=1."))
  func browserTests() async throws {
    let script = Places.project.appending(path: ".ci/browser").path
    let run = try await Run([script], environment: ["DECANT": Places.tool.path])
    #expect(run.status == 0, "\(run.output)\(run.errors)")
  }

  private static let awkwardSchema = #"""
    {"decant": 1, "documents": {"Yard": "Yard", "Tools": "[Tool]?"},
     "types": {
      "Yard": {"properties": {"sheds": "[String: Shed]?", "tallies": "[String: [Int?]]?"}},
      "Shed": {"properties": {
        "title": "String?", "default": "Mood?", "data": "[[Tool?]?]?", "body": "Shed?",
        "image": "[String: [Tool]]?", "links": "[[Double]]?", "工具": "[Thing]?", "raw": "JSONValue?",
        "toolID": {"type": "Int?", "references": "Tools"},
        "spareIDs": {"type": "[Int]?", "references": "Tools"},
        "next": {"type": "String?", "references": "Yard.sheds"}}},
      "Tool": {"properties": {"id": "Int", "price": "Decimal?", "sold": "Date?"}},
      "Mood": {"cases": {"calm": "calm"}},
      "Thing": {"tag": "kind", "variants": {"subject": {"type": "Tool"}, "in": {"type": "Shed"}}}},
     "screens": {"title": "A \"yard\" \\(x)", "main": "Yard.sheds", "types": {"Shed": {
      "title": ["{title}", "\"{#}\" \\(y) {body.body.default}", "{data.id}", "None", "{raw}"],
      "subtitle": ["The price of the first tool is {image.price}, and it was sold at {image.sold} {#}", "{raw}"],
      "image": ["https://example.com/{data.id}", "plain"], "links": "body.title"}}}}
    """#
}
