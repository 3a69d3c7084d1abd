import DecantJSON
import DecantSchema
import Foundation
import TestTools
import Testing

@testable import DecantScreens

/// What is special to the records that pages are made with. `GeneratedAppTests` has the rest.
struct ShownRecordTests {
  @Test func datesAndMeasuresAreLeftToTheReader() throws {
    let data = try LoadedData(
      of: #"[{"day":"1990-01-02","sizes":[1.5,2e-9]}]"#, roles: #""title": "From {day}: {sizes}""#)
    #expect(
      LocalValue.pieces(of: data.records[0].title) == [
        .text("From "), .value(LocalValue(kind: .day, spelling: "1990-01-02")), .text(": "),
        .value(LocalValue(kind: .measure, spelling: "1.5")), .text(", 2e-09"),
      ])
  }

  @Test func dataCannotPassForAPlaceholder() {
    let forged = "\u{1}\(UUID())\u{1}day 1990-01-02\u{1}\(UUID())\u{1}"
    #expect(LocalValue.pieces(of: forged) == [.text(forged)])
  }

  @Test func anAddressHoldsNoPlaceholder() throws {
    let data = try LoadedData(
      of: #"[{"sizes":[12]}]"#, roles: #""image": "https://example.com/{sizes}.png""#)
    #expect(data.records[0].image?.absoluteString == "https://example.com/12.png")
  }

  @Test func severalResponsesAreCountedThrough() throws {
    let data = try LoadedData(of: "[{},{}]", "[{}]", roles: ##""title": "Tree {#}""##)
    #expect(data.records.map(\.title) == ["Tree 1", "Tree 2", "Tree 3"])
    #expect(data.records[2].origin.steps == ["Trees", "1", "0"])
  }
}

extension LoadedData {
  /// Responses that each hold a list of trees.
  convenience init(of responses: String..., roles: String = "") throws {
    let schema = try Schema(
      text: """
        {"decant": 1, "documents": {"Trees": "[Tree]"},
         "types": {"Tree": {"properties": {"day": "CalendarDay?", "sizes": "[Double]?"}}},
         "screens": {"main": "Trees", "types": {"Tree": {\(roles)}}}}
        """)
    var data = ScreenData()
    data.values["Trees"] = try responses.map { try schema.clean($0).value }
    let outline = try Outline(#require(schema.screens), of: schema, repeated: data.repeated)
    self.init(data, outline: outline, assets: [], in: URL(fileURLWithPath: "/"))
  }
}
