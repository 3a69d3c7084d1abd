import DecantCodegen
import DecantSchema

/// The functions that say what an API's tabs load, and their tests.
extension AppGenerator {
  /// A function that gives a `FeedSource`.
  struct TabSource {
    let name: String
    let typeName: String
    let load: Fetch?
    let search: Fetch?
    /// The client, or the origin for a document.
    let argument: (name: String, type: String)
  }

  /// One, or two if the search finds records of another type than the list has.
  func sources(of tab: TabOutline, named name: String) -> [TabSource] {
    func source(_ name: String, load: Fetch?, search: Fetch?) -> TabSource {
      TabSource(
        name: name, typeName: (load ?? search)?.typeName ?? "", load: load, search: search,
        argument: load != nil && load?.endpoint == nil
          ? ("origin", "DataOrigin") : (names.client, api.name))
    }
    guard let load = tab.load, let search = tab.search,
      load.typeName != search.typeName || load.endpoint == nil
    else { return [source(name, load: tab.load, search: tab.search)] }
    return [
      source(name, load: load, search: nil), source(name + "Found", load: nil, search: search),
    ]
  }

  private var tabSources: [TabSource] {
    zip(outline.tabs, names.tabs).flatMap { sources(of: $0, named: $1.source) }
  }

  var tabSourcesFile: AppFile {
    AppFile("Tabs") { writer in
      for source in tabSources {
        writer.blankLine()
        writer.block("extension \(library("FeedSource"))<[\(code(of: source.typeName).type)]>") {
          let parameter = "from \(source.argument.name): \(source.argument.type)"
          $0.function("public static func \(source.name)", [parameter], tail: " -> Self") {
            writeBody(of: source, to: &$0)
          }
        }
      }
    }
  }

  private func writeBody(of source: TabSource, to writer: inout SourceWriter) {
    let load = source.load.map { FetchCode($0, in: self) }
    guard let search = source.search else { return load?.writeList(to: &writer) ?? () }
    load?.writeList(lead: "let all: Self = ", to: &writer)
    writer.closure(load == nil ? "Self().searching" : "return all.searching", "query, _") {
      FetchCode(search, in: self).writeList(to: &$0)
    }
  }

  /// A start for the tests of an API's data module. None of them uses the network.
  var testsFile: AppFile {
    func writeTest(
      _ name: String, of source: TabSource, origin: String, expecting: String,
      to writer: inout SourceWriter
    ) {
      writer.blankLine()
      writer.block("@Test func \(source.name)\(name)() async") {
        $0.line("let feed = \(library("Feed"))<[\(code(of: source.typeName).typeInViews)]>()")
        $0.line("await feed.load(.\(source.name)(from: \(origin).client))")
        $0.line("#expect(\(expecting))")
      }
    }
    var file = AppFile(dataModule + "Tests") { writer in
      writer.block("@MainActor struct \(dataModule)Tests") { writer in
        writer.lines(
          """
          private var offline: DataOrigin {
            var origin = DataOrigin(environment: [:])
            origin.loader = .init { $0.transport = { _ in .init(statusCode: 401) } }
            return origin
          }
          """)
        for source in tabSources {
          guard let endpoint = source.load?.endpoint else { continue }
          writeTest(
            "CanBeRefused", of: source, origin: "offline",
            expecting: "feed.problem == .accessDenied", to: &writer)
          guard sample?.endpoints.contains(endpoint.name) == true else { continue }
          writeTest(
            "HasSamples", of: source, origin: "DataOrigin.samples", expecting: "feed.value != nil",
            to: &writer)
        }
      }
    }
    file.imports = [dataModule, "DecantDisplay", "Testing"]
    return file
  }
}
