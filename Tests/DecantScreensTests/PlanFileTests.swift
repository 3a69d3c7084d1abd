import DecantJSON
import DecantScreens
import Foundation
import TestTools
import Testing

@testable import DecantSchema

struct PlanFileTests {
  private func schema(screens: String) throws -> Schema {
    try Schema(
      text: """
        {"decant": 1, "documents": {"Trees": "[Tree]"}, "types": {
          "Tree": {"properties": {"name": "String", "site": "Site", "parent": "Tree?"}},
          "Site": {"properties": {"town": "String"}}},
        "screens": \(screens)}
        """)
  }

  private func mistake(in screens: String) -> String? {
    (try? caught(SchemaError.self) { try schema(screens: screens) })?.description
      .replacing(#/^Test.decant.json:4:\d+: error: /#, with: "").replacing("\n  ", with: " | ")
  }

  @Test(arguments: [
    (#""main": "Tres""#, #""Tres" is not a document | Did you mean "Trees"?"#),
    (
      #""main": "Trees.name""#,
      #"Trees.name holds no records to lay out | Choose a collection of structs, or the layout "detail"."#
    ),
    (
      #""main": "Trees", "layout": "sections""#,
      #"sections need "rows" | Name the property that holds the records of a section."#
    ),
    (
      #""main": "Trees", "colors": {"card": "red;}"}"#,
      ##""red;}" is not a color | Write it as "#1a1a33"."##
    ),
  ])
  func aMistakeInThePlanNamesItsLine(settings: String, message: String) {
    #expect(mistake(in: "{\(settings)}") == message)
  }

  @Test(arguments: [
    (
      #""title": "{name|upper}""#,
      #""upper" is not a form of a value | Choose from capitalized, titles."#
    ),
    (
      #""place": ["name", "site"]"#,
      "site holds Site, which is not text | Name one of its properties, such as site.town."
    ),
    (
      #""place": "name""#,
      "a place is a latitude and a longitude, or one array with the longitude first"
    ),
    (#""opens": "tree""#, #"only screens with "tabs" load more for a record"#),
    (#""title": "{site.twon}""#, #""twon" is not a property of Site | Did you mean "town"?"#),
    (
      #""titel": "{name}""#,
      #""titel" is not a setting of a type's screens | Did you mean "title"?"#
    ),
    (
      #""title": "{site}""#,
      "site holds Site, which is not text | Name one of its properties, such as site.town."
    ),
    (
      #""title": "{name""#,
      #""{name" has a brace without its partner | Write a value as {name}, and a brace itself twice."#
    ),
    (#""standsFor": "parent""#, "Tree would stand for itself"),
  ])
  func aMistakeInARoleNamesItsLine(role: String, message: String) {
    #expect(mistake(in: #"{"main": "Trees", "types": {"Tree": {\#(role)}}}"#) == message)
  }

  @Test func templatesHaveTextValuesAndPlaces() throws {
    let schema = try schema(
      screens: ##"{"main": "Trees", "types": {"Tree": {"title": "{{{#}}} {site.town}"}}}"##)
    let title = try Outline(#require(schema.screens), of: schema).records["Tree"]?.title.first
    #expect(title?.pieces.prefix(3) == [.text("{"), .place, .text("} ")])
    #expect(title?.routes.map(\.path) == ["site.town"])
  }

  @Test func aFixedBackgroundFixesTheAppearance() throws {
    let schema = try schema(screens: ##"{"main": "Trees", "colors": {"background": "#101020"}}"##)
    #expect(try Outline(#require(schema.screens), of: schema).appearance == .dark)
  }

  @Test func wideningKeepsThePlanButForWhatNoLongerFits() throws {
    let schema = try schema(
      screens:
        #"{"main": "Trees", "types": {"Tree": {"title": "{name}", "subtitle": "{site.town}"}}}"#)
    let widening = schema.widened(with: [try json(#"[{"name":"Elm","site":7}]"#)])
    var widened = widening.schema
    let dropped = widened.dropBrokenScreens()
    #expect(widened.screens?.types["Tree"]?.choices.keys.map(\.self) == [.title])
    #expect(dropped.last?.hasPrefix("dropped screens.types.Tree.subtitle") == true)
  }

  @Test func theJSONSchemaListsEverySetting() throws {
    let file = Places.project.appending(path: "Schemas/decant.schema.json")
    let definitions = try json(Data(contentsOf: file))["definitions"]
    #expect(definitions?["screens"]?["properties"]?.objectValue?.keys == ScreenPlan.settings)
    #expect(definitions?["roles"]?["properties"]?.objectValue?.keys == ScreenPlan.typeSettings)
    #expect(definitions?["tab"]?["properties"]?.objectValue?.keys == ScreenPlan.Tab.settings)
    #expect(definitions?["source"]?["properties"]?.objectValue?.keys == ScreenPlan.Source.settings)
  }
}
