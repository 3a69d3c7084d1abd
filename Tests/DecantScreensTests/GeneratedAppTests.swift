import Foundation
import TestServer
import TestTools
import Testing

struct GeneratedAppTests {
  @Test func theExamplesAreUpToDate() async throws {
    let copy = try Scratch(["Package.swift": "", "Sources/DecantLoading/Empty.swift": ""])
    let apps = ["Birds", "Forums", "Moonshot", "Recipes"]
    let names =
      [
        "Sources/DecantScreens/Runtime", "Examples/regenerate", "Examples/Recipes/recipes.har",
        "Examples/Recipes/Tests",
      ]
      + apps.flatMap { app in
        ["Package.swift", ".decant-files", "\(app).decant.json", "Sources"].map {
          "Examples/\(app)/\($0)"
        }
      }
    for name in names {
      let place = copy.url.appending(path: name)
      try FileManager.default.createDirectory(
        at: place.deletingLastPathComponent(), withIntermediateDirectories: true)
      try FileManager.default.copyItem(at: Places.project.appending(path: name), to: place)
    }
    func contents() -> [String: Data] {
      copy.contents.reduce(into: [:]) { contents, name in
        let link = try? FileManager.default.destinationOfSymbolicLink(atPath: copy.path(name))
        contents[name] =
          link.map { Data($0.utf8) } ?? FileManager.default.contents(atPath: copy.path(name))
      }
    }

    let before = contents()
    let run = try await Run(
      ["sh", "Examples/regenerate"], in: copy, environment: ["DECANT": Places.tool.path])
    #expect(run.status == 0, "\(run.errors)")
    let after = contents()
    let changed = Set(before.keys).union(after.keys).filter { before[$0] != after[$0] }
    #expect(changed == [], "Run Examples/regenerate.")
  }

  /// The browser tests hold the page to the same file.
  @Test func anAppShowsWhatItsPageShows() async throws {
    let fixtures = Places.project.appending(path: "Tests/DecantScreensTests/Agreement").path
    let shown = try json(Data(contentsOf: URL(fileURLWithPath: "\(fixtures)/shown.json")))
    let folder = try Scratch()
    for name in shown["assets"]?.arrayValue ?? [] {
      try folder.write("", to: "art/\(name.stringValue ?? "")")
    }
    let made = try await Run.decant(
      "app", "\(fixtures)/garden.json", "--schema", "\(fixtures)/Garden.decant.json", "--assets",
      "art", "-o", "Garden", in: folder)
    try #require(made.status == 0, "\(made.errors)")
    let libraries = Places.objects(of: "DecantJSON") + Places.objects(of: "DecantLoading")
    try await compileData(
      of: "Garden", in: folder, ["\(fixtures)/main.swift", "-o", "garden"] + libraries)

    let queries = shown["searches"]?.objectValue?.keys ?? []
    let run = try await Run(
      [folder.path("garden"), "-AppleLocale", "en_US", "--"] + queries,
      environment: ["DATA_FOLDER": folder.path("Garden/Sources/GardenData/Bundled")])
    try #require(run.status == 0, "\(run.errors.prefix(3000))")
    for part in ["records", "searches"] { #expect(try json(run.output)[part] == shown[part]) }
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
    try await compileData(of: "Yard", in: folder, ["-typecheck"])
    #expect(try await Run.lint(["Yard"], in: folder) == "")
  }

  @Test func anAppOfGenericWrappedAndExternalTypesShowsItsRecords() async throws {
    let fixtures = Places.project.appending(path: "Tests/DecantCodegenTests/Fixtures/Format2").path
    let folder = try Scratch([
      "makers.json": #"{"code":0}"#, "moments.json": "[[],{}]", "prices.json": #"{"leaf":"1 EUR"}"#,
      "main.swift": """
      let albums = try await LoadedData(from: DataOrigin())
      print(albums.albums.data?.results[0].aired?.timeIntervalSince1970 ?? 0)
      print(albums.records[0].facts.map { "\\($0.label): \\($0.text)" })
      """,
    ])
    let made = try await Run.decant(
      "app", "\(fixtures)/albums.json", "makers.json", "moments.json", "prices.json", "--schema",
      "\(fixtures)/Label.decant.json", "--time-zone", "+01:00", "-o", "Label", in: folder)
    try #require(made.status == 0, "\(made.errors)")
    let libraries = Places.objects(of: "DecantJSON") + Places.objects(of: "DecantLoading")
    try await compileData(of: "Label", in: folder, ["main.swift", "-o", "label"] + libraries)
    #expect(try await Run.lint(["Label"], in: folder) == "")

    let run = try await Run(
      [folder.path("label")],
      environment: ["DATA_FOLDER": folder.path("Label/Sources/LabelData/Bundled")])
    #expect(run.output.hasPrefix("513558300.0\n"), "\(run.output)\(run.errors)")
    for fact in ["Cover: 4 bytes", "Plays: 9007199254740993", "Rank: 5000000", "Token: 3f2504e0"] {
      #expect(run.output.contains(fact))
    }
    // The app's copy of the schema file keeps what the app itself cannot have.
    let kept = try String(contentsOfFile: folder.path("Label/Label.decant.json"), encoding: .utf8)
    #expect(kept.contains(#""external": "String""#) && kept.contains(#""screens""#))
  }

  @Test(.timeLimit(.minutes(20))) func anAppOfAnAPIPagesOpensAndSearches() async throws {
    let folder = try Scratch([
      "park.har": APIScreenTests.park.text,
      "main.swift": """
      var origin = DataOrigin()
      origin.loader = .init { ($0.timeout, $0.totalTimeout) = (600, 600) }
      let tabs = AppSession(origin: origin).tabs ?? []
      for tab in tabs { await tab.load() }
      await tabs[1].didShow(tabs[1].records[0])
      print(tabs[1].records.map(\\.title))
      for row in tabs[0].records {
        let screen = RecordStore(row)
        await screen.load()
        for list in screen.lists { await list.load() }
        print(screen.fullRecord?.facts.last?.text ?? "", screen.lists.map { [$0.records.count, $0.chartPoints.count] })
      }
      tabs[1].query = "ash"
      await tabs[1].load()
      print(tabs[1].records.map(\\.title))
      """,
    ])
    let made = try await Run.decant("app", "park.har", "-o", "Park", in: folder)
    try #require(made.status == 0, "\(made.errors)")
    let libraries = Places.objects(of: "DecantJSON") + Places.objects(of: "DecantLoading")
    try await compileData(of: "Park", in: folder, ["main.swift", "-o", "park"] + libraries)
    #expect(try await Run.lint(["Park"], in: folder) == "")
    let calls = try APIScreenTests.park.recording().calls
    let server = try TestServer { request in
      calls.first { $0.target == request.target }?.reply.map { ServerReply(body: $0) }
        ?? .status(404)
    }
    let run = try await Run(
      [folder.path("park")], environment: ["BASE_URL": server.url().absoluteString])
    let lines = [#"["Elm", "Oak", "Yew"]"#, "1 [[5, 5], [1, 0]]", "loud []", #"["Ash"]"#]
    #expect(run.output.split(separator: "\n").map(String.init) == lines, "\(run.errors)")
    #expect(server.requests.allSatisfy { $0.method == "GET" })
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

  private func compileData(of app: String, in folder: Scratch, _ arguments: [String]) async throws {
    let bundle = "import Foundation\nextension Bundle { static var module: Bundle { .main } }"
    let sources = folder.contents.filter {
      $0.hasPrefix("\(app)/Sources/\(app)Data") && $0.hasSuffix(".swift")
    }
    let modules = Places.products.appending(path: "Modules").path
    let swiftc = ["swiftc", "-wmo", "-swift-version", "6", "-warnings-as-errors", "-I", modules]
    let compiled = try await Run(
      swiftc + sources + [folder.write(bundle, to: "Bundle.swift")] + arguments, in: folder)
    try #require(compiled.status == 0, "\(compiled.errors.prefix(3000))")
  }

  private static let awkwardSchema = #"""
    {"decant": 1, "documents": {"Yard": "Yard", "Tools": "[Tool]?"},
     "types": {
      "Yard": {"properties": {"sheds": "[String: Shed]?", "tallies": "[String: [Int?]]?"}},
      "Shed": {"properties": {
        "title": "String?", "default": "Mood?", "data": "[[Tool?]?]?", "body": "Shed?",
        "image": "[String: [Tool]]?", "links": "[[Double]]?", "工具": "[Thing]?", "raw": "JSONValue?",
        "wording": "[String: Tool?]?", "innerWording": "Tool?", "log": "Log?", "sums": "Sums?",
        "toolID": {"type": "Int?", "references": "Tools"},
        "spareIDs": {"type": "[Int]?", "references": "Tools"},
        "next": {"type": "String?", "references": "Yard.sheds"}}},
      "Tool": {"properties": {"id": "Int", "price": "Decimal?", "sold": "Date?"}},
      "Log": {"properties": {"days": "[CalendarDay?]?", "rain": "[Double?]?", "at": "[Double]?"}},
      "Sums": {"properties": {"years": "[String: String?]?", "rows": "[[Int64?]]?"}},
      "Mood": {"cases": {"calm": "calm"}},
      "Thing": {"tag": "kind", "variants": {"subject": {"type": "Tool"}, "in": {"type": "Shed"}}}},
     "screens": {"title": "A \"yard\" \\(x)", "main": "Yard.sheds", "types": {
      "Tool": {"chart": ["sold", "price", "id"], "place": ["price", "id"], "title": "{id|capitalized}"},
      "Log": {"chart": ["days", "rain"], "place": "at"}, "Sums": {"chart": ["#", "years"]}, "Shed": {
      "title": ["{title}", "\"{#}\" \\(y) {body.body.default}", "{data.id}", "None", "{raw}"],
      "subtitle": ["{data|titles}", "The price of the first tool is {image.price}, and it was sold at {image.sold} {#}", "{raw}"],
      "image": ["https://example.com/{data.id}", "plain"], "links": "body.title"}}}}
    """#
}
