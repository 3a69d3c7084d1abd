import DecantSchema
import TestTools
import Testing

struct VacancyRuleTests {
  @Test(arguments: [
    (#""in_reply_to_id":null,"id":"7""#, "String?"), (#""parent_id":null,"id":7"#, "Int?"),
    (#""homepage":null"#, "URL?"), (#""closed_at":null"#, "Date?"),
    (#""description":null"#, "String?"), (#""view_count":null"#, "Int?"),
    (#""is_sold":null"#, "Bool?"), (#""price":null"#, "Decimal?"),
    (#""next":null,"href":"https://example.com","items":[{"a":1}]"#, "URL?"),
    (#""genre_ids":[],"id":7"#, "[Int]"),
    (#""c_tags":[],"a_tags":["x"],"b_tags":["y"]"#, "[String]"),
    (#""embed_url":"""#, "URL?"), (#""next_stop":null,"last_stop":{"id":1}"#, "Stop?"),
    (#""mood":null,"last":{"id":1,"mood":2.5}"#, "Double?"),
    (#""badges":[],"owner":{"id":1,"badges":[{"id":2}]}"#, "[Badge]"),
  ])
  func aNameOrANeighbourSuggestsAType(members: String, expected: String) throws {
    let key = members.dropFirst().prefix { $0 != "\"" }
    let property = try Schema(inferring: "{\(members)}").record(named: "Root")?.properties
      .first { $0.key == key }
    #expect(property?.type.description == expected && property?.wire.isLenient == true)
  }

  @Test(arguments: ["assignee", "type", "media", "closed_by", "size", "next"])
  func aNameThatTellsNothingStaysUntyped(key: String) throws {
    #expect(try verdict(on: key, "null") == "JSONValue?")
  }

  @Test func aTimeIsWrittenAsItsNeighbours() throws {
    let schema = try Schema(inferring: #"{"closed_at":null,"opened_at":1700000000}"#)
    #expect(
      try schema.clean(#"{"closed_at":86400000}"#).value == ["closedAt": "1972-09-27T00:00:00Z"])
  }

  @Test func aWrongGuessCostsOnlyItsValueAndTighteningMendsIt() throws {
    let (schema, later) = (try Schema(inferring: #"{"homepage":null}"#), #"{"homepage":{"id":1}}"#)
    #expect(try schema.check(.init(later.utf8)).findings.map(\.kind) == [.lost])
    let mended = schema.widened(with: [try json(later)], options: .init(tightens: true)).schema
    #expect(mended.outline == ["Root(homepage: Homepage?)", "Homepage(id: Int)"])
  }
}
