import DecantLoading
import RecipesData
import Testing

@MainActor struct RecipesDataTests {
  /// Its loader answers every call with a 404, and sends none.
  private var offline: DataOrigin {
    var origin = DataOrigin(environment: [:])
    origin.loader = Loader(replaying: [])
    return origin
  }

  @Test func theTabsOpenOnceThereIsACredential() {
    let session = AppSession(origin: offline)
    #expect((session.tabs == nil) == (DataOrigin.credentialPrompt != nil))
    session.connect(credential: "made up")
    #expect(session.tabs?.count == 3)
  }

  @Test(arguments: [0, 1])
  func aFailureStaysInItsTab(position: Int) async {
    let tabs = LoadedData(from: offline).tabs
    await tabs[position].load()
    let failed = tabs.indices.filter { if case .failed = tabs[$0].phase { true } else { false } }
    #expect(failed == [position])
  }

  @Test(arguments: [0, 1])
  func aTabShowsItsSamples(position: Int) async {
    let tab = LoadedData(from: DataOrigin(environment: ["USE_SAMPLES": "1"])).tabs[position]
    await tab.load()
    #expect(tab.phase == .loaded)
    tab.query = "no record has these words"
    #expect(tab.records.isEmpty)
  }
}
