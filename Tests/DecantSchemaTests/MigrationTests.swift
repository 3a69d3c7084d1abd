import DecantSchema
import TestTools
import Testing

struct MigrationTests {
  private func schema(format: Int, propertyWhy: String, endpointWhy: String) throws -> Schema {
    try Schema(
      text: """
        {"decant": \(format),
         "api": {"name": "Depot", "baseURL": "https://example.com", "endpoints": {
           "lines": {"path": "/lines", "returns": "JSONValue?", "why": "\(endpointWhy)"}}},
         "types": {"Tram": {"properties": {"seats": {"type": "Int", "why": "\(propertyWhy)"}}}}}
        """)
  }

  @Test(arguments: [
    "no reply has shown what it returns", "id varies; no reply has shown what it returns",
    "no reply has shown what it returns; ask the depot",
  ])
  func aSentenceThatCarriedAMeaningBecomesASetting(why: String) throws {
    let old = try schema(
      format: 2, propertyWhy: "some values come in another form; see above", endpointWhy: why)
    #expect(old.api?.endpoints[0].reply == .unseen())
    #expect(old.types[0].record?.properties[0].isIrregular == true)
    #expect(try Schema(text: SchemaFile.text(of: old)) == old)
  }

  @Test func inTheCurrentFormatAReasonDecidesNothing() throws {
    let current = try schema(
      format: 3, propertyWhy: "widened for later samples",
      endpointWhy: "no reply has shown what it returns")
    #expect(current.api?.endpoints[0].reply == .json(.optional(.json)))
    #expect(current.types[0].record?.properties[0].isIrregular == false)
  }
}
