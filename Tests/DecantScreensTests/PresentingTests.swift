import DecantJSON
import Foundation
import TestTools
import Testing

@testable import DecantScreens

/// `Runtime/Presenting`, which every app has a copy of and every page is made with.
struct PresentingTests {
  /// Its model is its title, and after a `|` the text of something that it holds.
  private struct Row: ModelPresenter {
    let id: RecordPlace
    let model: String
    let data: LoadedData

    var title: String { String(model.prefix { $0 != "|" }) }
    var facts: [FactLine] { [FactLine("Page", "https://example.com/hidden")] }
    var innerWording: [[String]] { [model.split(separator: "|").dropFirst().map(String.init)] }
  }

  private let data: LoadedData

  init() throws { data = try LoadedData(of: "[]") }

  @Test(arguments: [
    (#"Pets<font color="red">New!</font>"#, "PetsNew!"),
    ("one<br />\r\ntwo<BR>three", "one\ntwo\nthree"),
    ("<p>One.</p>\n\n<p>Two.</p>", "One.\n\nTwo."),
    ("A<script>alert(1)</script><style>p{}</style><!-- note -->B", "AB"),
    ("&lt;b&gt; &amp;amp; &#65;&#x1F426; &bull;", "<b> &amp; A🐦 •"),
    ("  padded  ", "padded"),
  ])
  func markupBecomesPlainText(text: String, plain: String) { #expect(text.plainText == plain) }

  @Test(arguments: [
    "List<String> where a < b && c > d", "AT&T; &nosuch; &#0; &#99999999; &#xD800; &#1e3; a&b",
    "<bird> <3", "two\n\n\nparagraphs",
  ])
  func whatIsNoMarkupStays(text: String) { #expect(text.plainText == text) }

  @Test(arguments: [
    ("https://example.com/a?b=c", true), ("HTTP://example.com", true), ("example.com", false),
    ("https://example.com/a and more", false), ("javascript:alert(1)", false), ("file:///a", false),
  ])
  func onlyWebAddressesAreLinks(text: String, isLink: Bool) {
    #expect((FactLine("Page", text).link != nil) == isLink)
  }

  @Test(
    arguments: [
      ("null", nil), (#"" ""#, nil), ("[null,{}]", nil), ("false", "No"), ("1.50", "1.50"),
      (#"["a",null,"<b>b</b>"]"#, "a, b"), (#"{"z":1,"y":null,"x":[2,3]}"#, "z: 1, x: 2, 3"),
    ] as [(String, String?)])
  func aValueIsTextUnlessItIsBlank(value: String, text: String?) throws {
    #expect(try json(value).displayText == text)
  }

  @Test func numbersThatRoundingOrGroupingWouldSpoilKeepTheirSpelling() {
    #expect(20260.displayText == "20260")
    #expect(0.000000002.displayText == "2e-09")
    #expect(Decimal(string: "0.000000002").displayText == "0.000000002")
  }

  @Test func aTemplateNeedsAllItsValues() {
    #expect(TextTemplate("No. \(7) of \("<i>Kew</i>")").text == "No. 7 of Kew")
    #expect(TextTemplate("No. \(Int?.none)").text == nil)
    #expect(TextTemplate("No. \(" ")").text == nil)
  }

  @Test func aRecordKnowsItsPositionOrItsKey() {
    let models = ["10": "Elm", "9": "Fir"]
    #expect(Row.list(["Elm", "Fir"], in: data).map(\.id.displayText) == ["1", "2"])
    #expect(Row.list(models, in: data).map(\.id.displayText) == ["9", "10"])
    let referred = Row.list([10, 4, 10], among: models, in: data)
    #expect(referred.map(\.id.displayText) == ["10", "10"] && referred[0].id != referred[1].id)
    #expect(Row.one(Int?.none, among: models, in: data) == nil)
    #expect(FactLine.table(["10": 1, "9": nil, "8": 2]).map(\.label) == ["8", "10"])
  }

  @Test(
    arguments: [
      (" ", ["Fir", "Crème Elm", "Straße", "ΟΔΟΣ"]), ("elm", ["Crème Elm", "Fir"]),
      ("CREME", ["Crème Elm"]), ("ｆｉｒ", ["Fir"]), ("strasse", ["Straße"]), ("οδος", ["ΟΔΟΣ"]),
      ("near fir", ["Fir"]), ("fir creme", []), ("hidden", []), ("page", []),
    ] as [(String, [String])])
  func searchWantsEveryWordAndPutsTitlesFirst(query: String, titles: [String]) {
    let rows = Row.list(["Fir|near an elm", "Crème Elm", "Straße", "ΟΔΟΣ"], in: data)
    #expect(rows.matching(query).map(\.title) == titles)
  }

  @Test(
    arguments: [
      ("north", ["Fir", "Elm"]), ("elm", ["Elm"]), ("north elm", ["Elm"]), ("south elm", nil),
    ] as [(String, [String]?)])
  func aHeadingCountsForItsRows(query: String, titles: [String]?) {
    let rows = Row.list(["Fir", "Elm"], in: data)
    let group = RecordGroup(id: RecordPlace(), title: "North Walk", records: rows)
    #expect(group.matching(query)?.records.map(\.title) == titles)
  }

  @Test func linesAreFoundByLabelOrText() {
    let lines = [FactLine("Height", 12), FactLine("Bark", "Grey")]
    #expect(lines.matching("grey bark") == [lines[1]])
    #expect(lines.matching("") == lines)
  }

  @Test(
    arguments: [
      ("oak", "oak@3x.png"), ("OAK@2x", "oak@3x.png"), ("/img/oak.jpg", "oak@3x.png"),
      ("oak.tiff", "oak@3x.png"), ("Red elm", "red_elm.JPG"), ("v1.2", "v1.2.png"),
      ("https://example.com/oak.gif", "oak.gif"), ("oa", nil), ("notes", nil), ("wind", nil),
      ("logo", nil), ("", nil),
    ] as [(String, String?)])
  func anAppFindsTheSharpestPictureOfAName(text: String, file: String?) throws {
    let names = "oak.png Big/oak@3x.png oak@2x.png red_elm.JPG v1.2.png notes.txt wind.mp3 logo.svg"
    let folder = try Scratch()
    for name in names.split(separator: " ") { try folder.write("", to: String(name)) }
    let media = MediaFolder(folder.url)
    #expect(media.image(text)?.lastPathComponent == file)
    #expect(media.audio("Wind")?.lastPathComponent == "wind.mp3")
  }
}
