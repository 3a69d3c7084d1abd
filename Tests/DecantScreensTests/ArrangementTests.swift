import DecantSchema
import DecantScreens
import TestTools
import Testing

/// The order of a record's sections and the width of its picture.
struct ArrangementTests {
  private func schema(_ roles: String = "", screens: String = "") throws -> Schema {
    try Schema(
      text: """
        {"decant": 2, "documents": {"Trees": "[Tree]", "Sites": "[Site]", "Year": "Int"},
         "types": {
          "Tree": {"properties": {"age": "Int", "site": "Site", "visits": "[Site]", "leaves": "[Leaf]",
                                  "body": "String", "page": "URL", "photo": "URL"}},
          "Site": {"properties": {"photo": "URL"}}, "Leaf": {"properties": {"name": "String"}}},
         "screens": {\(screens) "main": "Trees", "types": {"Leaf": {"title": "{name}"},
          "Tree": {\(roles) "body": "body", "links": "page"}}}}
        """)
  }

  private func outline(of schema: Schema) throws -> Outline {
    try Outline(#require(schema.screens), of: schema)
  }

  @Test(arguments: [
    ("", "leaves #body visits #facts site #links"),
    (##""order": "#facts","##, "#facts leaves #body visits site #links"),
    (
      ##""order": ["#links", "site", "#links", "#body"],"##,
      "#links site #body leaves visits #facts"
    ),
    (##""order": "#facts", "hide": ["age", "photo"],"##, "leaves #body visits site #links"),
  ])
  func whatThePlanNamesComesFirst(roles: String, order: String) throws {
    let sections = try outline(of: schema(roles)).records["Tree"]?.sections
    #expect(sections?.map(\.name).joined(separator: " ") == order)
  }

  @Test(arguments: [("", ["Sites", "#facts"]), (##""order": "#facts","##, ["#facts", "Sites"])])
  func theDocumentsHaveAnOrderToo(screens: String, order: [String]) throws {
    #expect(try outline(of: schema(screens: screens)).root.sections.map(\.name) == order)
  }

  @Test(arguments: [
    (#""image": "{photo}","#, "list", 1), (#""image": "{photo}","#, "grid", 0.7),
    (#""image": "{site.photo}","#, "grid", 0.3),
    (#""image": "{site.photo}", "imageWidth": 1,"#, "grid", 1),
    (#""image": "{photo}", "imageWidth": 0.45,"#, "list", 0.45),
  ])
  func aPictureHasThePlansWidthOrAUsualOne(roles: String, layout: String, width: Double) throws {
    let schema = try schema(roles, screens: #""layout": "\#(layout)","#)
    #expect(try outline(of: schema).records["Tree"]?.imageWidth == width)
  }

  @Test(arguments: [
    (#""order": "leafs","#, #""leafs" is not a section of Tree"#),
    (#""order": "age","#, #""age" is not a section of Tree"#),
    (#""imageWidth": 70,"#, #""imageWidth" must be a number above 0 and up to 1"#),
    (#""imageWidth": 0,"#, #""imageWidth" must be a number above 0 and up to 1"#),
    (#""imageWidth": "wide","#, #""imageWidth" must be a number above 0 and up to 1"#),
  ])
  func aMistakeNamesItsLine(roles: String, message: String) throws {
    let error = try caught(SchemaError.self) { try schema(roles) }
    #expect(error.message == message && error.position?.line == 7)
  }

  @Test(arguments: [
    ("", ""), (#""imageWidth": 0.5,"#, ""), (#""order": "site","#, ""), ("", #""order": "Sites","#),
  ])
  func anArrangementIsWrittenBack(roles: String, screens: String) throws {
    let schema = try schema(roles, screens: screens)
    #expect(try Schema(text: SchemaFile.text(of: schema)) == schema)
  }

  @Test func anOrderThatNoLongerFitsIsDroppedAlone() throws {
    var schema = try schema(#""order": "site", "imageWidth": 0.5,"#)
    schema.screens?.order = .init(entries: ["Gone"])
    schema.screens?.types["Tree"]?[.hide] = .init(entries: ["site"])
    #expect(schema.dropBrokenScreens().count == 2)
    #expect(schema.screens?.order == nil && schema.screens?.types["Tree"]?[.order] == nil)
    #expect(schema.screens?.types["Tree"]?.imageWidth == 0.5)
  }
}
