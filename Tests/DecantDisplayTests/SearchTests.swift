import DecantDisplay
import Testing

@MainActor struct SearchTests {
  private struct Tree: Identifiable, Equatable {
    var id = 0
    let name: String
    var note = ""

    var searchText: SearchText { SearchText(title: name, note, "https://example.com/hidden") }
  }

  private let index = SearchIndex<Tree>()

  @Test(
    arguments: [
      (" ", ["Fir", "Crème Elm", "Straße", "ΟΔΟΣ"]), ("elm", ["Crème Elm", "Fir"]),
      ("CREME", ["Crème Elm"]), ("ｆｉｒ", ["Fir"]), ("strasse", ["Straße"]), ("οδος", ["ΟΔΟΣ"]),
      ("near fir", ["Fir"]), ("fir creme", []), ("hidden", []),
    ] as [(String, [String])])
  func searchWantsEveryWordAndPutsTitlesFirst(query: String, names: [String]) {
    let others = ["Crème Elm", "Straße", "ΟΔΟΣ"].map { Tree(name: $0) }
    let trees = [Tree(name: "Fir", note: "near an elm")] + others
    #expect(index.rows(of: trees, matching: query, text: \.searchText).map(\.record.name) == names)
  }

  @Test(
    arguments: [
      ("north", [["Fir", "Elm"]]), ("elm", [["Elm"]]), ("north elm", [["Elm"]]), ("south elm", []),
    ] as [(String, [[String]])])
  func aHeadingCountsForItsRows(query: String, names: [[String]]) {
    let sections = index.sections(
      of: ["North Walk"], matching: query, heading: \.self,
      records: { _ in [Tree(name: "Fir"), Tree(name: "Elm")] }, text: \.searchText)
    #expect(sections.map { $0.rows.map(\.record.name) } == names)
  }

  @Test func aRowHasItsModelsIDWhereverItStands() {
    let (elm, fir) = (Tree(id: 1, name: "Elm"), Tree(id: 2, name: "Fir"))
    let before = index.rows(of: [elm, fir, elm], matching: "", text: \.searchText).map(\.id)
    let after = index.rows(of: [fir, elm], matching: "", text: \.searchText).map(\.id)
    #expect(Set(before).count == 3 && after == [before[1], before[0]])
  }

  @Test func typingReadsEachRecordOnce() {
    let trees = (0..<300).map { Tree(id: $0, name: "Elm \($0)") }
    var reads = 0
    for query in ["e", "el", "elm", "elm 29"] {
      _ = index.rows(of: trees, matching: query) {
        reads += 1
        return $0.searchText
      }
    }
    #expect(reads == trees.count)
  }
}
