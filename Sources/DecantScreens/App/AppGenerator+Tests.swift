import DecantCodegen
import DecantSchema

extension AppGenerator {
  /// A start for the tests of an API's data module. None of them uses the network.
  var testsFile: File {
    let called = outline.tabs.enumerated().filter { $1.load?.endpoint != nil }
    let recorded = called.filter {
      sample?.endpoints.contains($1.load?.endpoint?.name ?? "") == true
    }
    return file(dataModule + "Tests", imports: ["Data", "DecantLoading", "Testing"]) { writer in
      writer.block("@MainActor struct \(dataModule)Tests") { writer in
        writer.documentation("Its loader answers every call with a 404, and sends none.")
        writer.block("private var offline: DataOrigin") {
          $0.lines(
            """
            var origin = DataOrigin(environment: [:])
            origin.loader = Loader(replaying: [])
            return origin
            """)
        }
        writer.blankLine()
        writer.block("@Test func theTabsOpenOnceThereIsACredential()") {
          $0.lines(
            """
            let session = AppSession(origin: offline)
            #expect((session.tabs == nil) == (DataOrigin.credentialPrompt != nil))
            session.connect(credential: "made up")
            #expect(session.tabs?.count == \(outline.tabs.count))
            """)
        }
        writeTest("aFailureStaysInItsTab", of: called.map(\.offset), to: &writer) {
          """
          let tabs = LoadedData(from: offline).tabs
          await tabs[position].load()
          let failed = tabs.indices.filter { if case .failed = tabs[$0].phase { true } else { false } }
          #expect(failed == [position])
          """
        }
        writeTest("aTabShowsItsSamples", of: recorded.map(\.offset), to: &writer) {
          """
          let tab = LoadedData(from: DataOrigin(environment: ["USE_SAMPLES": "1"])).tabs[position]
          await tab.load()
          #expect(tab.phase == .loaded)
          tab.query = "no record has these words"
          #expect(tab.records.isEmpty)
          """
        }
      }
    }
  }

  private func writeTest(
    _ name: String, of tabs: [Int], to writer: inout SourceWriter, body: () -> String
  ) {
    guard !tabs.isEmpty else { return }
    writer.blankLine()
    writer.line("@Test(arguments: \(tabs))")
    writer.block("func \(name)(position: Int) async") { $0.lines(body()) }
  }
}

extension SourceWriter {
  fileprivate mutating func lines(_ code: String) {
    for text in code.split(separator: "\n") { line(String(text)) }
  }
}
