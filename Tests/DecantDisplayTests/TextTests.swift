import DecantJSON
import Foundation
import TestTools
import Testing

@testable import DecantDisplay

/// How values become text, in an app and on a page.
struct TextTests {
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
    #expect((text.webAddress != nil) == isLink)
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
    #expect(["Elm", "Fir"].keyed.map(\.key) == ["1", "2"])
    #expect(models.keyed.map(\.key) == ["9", "10"])
    #expect(models.entry(for: 10)?.value == "Elm" && models.entry(for: Int?.none) == nil)
    #expect(FactLine.table(["10": 1, "9": nil, "8": 2]).map(\.label) == ["8", "10"])
  }

  @Test(
    arguments: [
      (289_573, .milliseconds, "4:50"), (800, .milliseconds, "800 ms"), (3725, .seconds, "1:02:05"),
      (139, .minutes, "2 h 19 min"), (120, .minutes, "2 h"), (512, .bytes, "512 bytes"),
      (2_000_000, .bytes, "2 MB"), (-5, .seconds, "-5 s"),
    ] as [(Int, Quantity.Unit, String)])
  func aNumberIsShownInItsUnit(amount: Int, unit: Quantity.Unit, text: String) {
    #expect(Quantity(amount, unit).displayText == text)
  }

  @Test func aPriceHasItsCents() {
    #expect(Quantity(8.5, .money).displayText?.filter(\.isNumber) == "850")
    #expect(Quantity(Double?.none, .money).displayText == nil)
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
    #expect(media.image([text])?.lastPathComponent == file)
    #expect(media.audio(["Wind"])?.lastPathComponent == "wind.mp3")
  }
}
