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
        "Sources/DecantScreens/Components", "Examples/regenerate", "Examples/Recipes/recipes.har",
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
  @Test(.enabled(if: Run.startsCompilers))
  func anAppShowsWhatItsPageShows() async throws {
    let fixtures = Places.project.appending(path: "Tests/DecantScreensTests/Agreement").path
    let shown = try json(Data(contentsOf: URL(fileURLWithPath: "\(fixtures)/shown.json")))
    let folder = try Scratch()
    for name in shown["assets"]?.arrayValue ?? [] {
      try folder.write("", to: "art/\(name.stringValue ?? "")")
    }
    let app = try await AppBuild(
      "Garden", from: "\(fixtures)/garden.json", "--schema", "\(fixtures)/Garden.decant.json",
      "--assets", "art", in: folder)
    let queries = shown["searches"]?.objectValue?.keys ?? []
    let run = try await app.run(
      String(contentsOfFile: "\(fixtures)/main.swift", encoding: .utf8),
      arguments: ["-AppleLocale", "en_US", "--"] + queries)
    try #require(run.status == 0, "\(run.errors.prefix(3000))")
    let said = try json(run.output)
    #expect(said["searches"] == shown["searches"])
    for part in ["title", "subtitle", "image", "rows"] {
      #expect(
        said["records"]?.arrayValue?.map { $0[part] }
          == shown["records"]?.arrayValue?.map { $0[part] })
    }
    #expect(try await app.typeErrors() == "")
  }

  /// The examples have plain shapes. This has the others, and names that fight the app's own.
  @Test(.enabled(if: Run.startsCompilers))
  func anAppOfAwkwardShapesCompilesAndLints() async throws {
    let folder = try Scratch([
      "Yard.decant.json": Self.awkwardSchema, "a.json": #"{"sheds":{}}"#, "b.json": "{}",
      "tools.json": "[]",
    ])
    let app = try await AppBuild(
      "Yard", from: "Yard=a.json", "Yard=b.json", "Tools=tools.json", "--schema",
      "Yard.decant.json", in: folder)
    #expect(try await app.typeErrors() == "")
    #expect(try await Run.lint(["Yard"], in: folder) == "")
  }

  @Test(.enabled(if: Run.startsCompilers))
  func anAppOfGenericWrappedAndExternalTypesShowsItsRecords() async throws {
    let fixtures = Places.project.appending(path: "Tests/DecantCodegenTests/Fixtures/Format2").path
    let folder = try Scratch([
      "makers.json": #"{"code":0}"#, "moments.json": "[[],{}]", "prices.json": #"{"leaf":"1 EUR"}"#,
    ])
    let app = try await AppBuild(
      "Label", from: "\(fixtures)/albums.json", "makers.json", "moments.json", "prices.json",
      "--schema", "\(fixtures)/Label.decant.json", "--time-zone", "+01:00", in: folder)
    #expect(try await Run.lint(["Label"], in: folder) == "")
    #expect(try await app.typeErrors() == "")
    let run = try await app.run(
      """
      import DecantDisplay
      let album = try await LoadedData(from: DataOrigin()).albums.data?.results[0]
      print(album?.aired?.timeIntervalSince1970 ?? 0)
      print(album?.searchText.displayText ?? "")
      """)
    #expect(run.output.hasPrefix("513558300.0\n"), "\(run.output)\(run.errors)")
    for text in ["4 bytes", "9007199254740993", "5000000", "3f2504e0"] {
      #expect(run.output.contains(text))
    }
    // The app's copy of the schema file keeps what the app itself cannot have.
    let kept = try String(contentsOfFile: folder.path("Label/Label.decant.json"), encoding: .utf8)
    #expect(kept.contains(#""external": "String""#) && kept.contains(#""screens""#))
  }

  @Test(.enabled(if: Run.startsCompilers), .timeLimit(.minutes(20)))
  func anAppOfAnAPIPagesOpensAndSearches() async throws {
    let folder = try Scratch(["park.har": APIScreenTests.park.text])
    let app = try await AppBuild("Park", from: "park.har", in: folder)
    #expect(try await Run.lint(["Park"], in: folder) == "")
    #expect(try await app.typeErrors() == "")
    let calls = try APIScreenTests.park.recording().calls
    let server = try TestServer { request in
      calls.first { $0.target == request.target }?.reply.map { ServerReply(body: $0) }
        ?? .status(404)
    }
    let run = try await app.run(
      """
      import DecantDisplay
      var origin = DataOrigin()
      origin.loader = .init { ($0.timeout, $0.totalTimeout) = (600, 600) }
      let park = origin.client
      @MainActor func loaded<Value>(_ source: FeedSource<Value>?, matching query: String = "") async -> Value? {
        let feed = Feed<Value>()
        await feed.load(source, matching: query)
        while feed.hasMore { await feed.loadMore() }
        return feed.value
      }
      let trees = await loaded(.trees(from: park)) ?? []
      print(trees.map(\\.displayName))
      print(await loaded(trees[0].rings(from: park))?.flatMap(\\.chartPoints).count ?? 0)
      for link in await loaded(.links(from: park)) ?? [] {
        switch await loaded(link.whole(from: park)) {
        case .tree(let tree): print(tree.mapPlace?.text ?? "")
        case .bird(let bird): print(bird.displayName)
        case nil: print("nothing")
        }
      }
      print(await loaded(.trees(from: park), matching: "ash")?.map(\\.displayName) ?? [])
      """, environment: ["BASE_URL": server.url().absoluteString])
    let lines = [#"["Elm", "Oak", "Yew"]"#, "5", "51.5° N, 0.5° W", "Wren", #"["Ash"]"#]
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
