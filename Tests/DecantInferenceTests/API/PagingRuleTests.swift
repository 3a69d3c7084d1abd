import DecantInference
import DecantJSON
import DecantSchema
import DecantSources
import TestTools
import Testing

struct PagingRuleTests {
  /// `@1-3` in a line stands for the records with those ids.
  private func traffic(_ lines: [String]) -> Traffic {
    let text = lines.joined(separator: "\n").replacing(#/@(\d+)-(\d+)/#) { match in
      let from = Int(match.1) ?? 0
      let to = Int(match.2) ?? 0
      let ids = stride(from: from, through: to, by: from <= to ? 1 : -1)
      return "[" + ids.map { #"{"id":\#($0),"name":"Tea \#($0)"}"# }.joined(separator: ",") + "]"
    }
    return Traffic(text)
  }

  private func ways(_ lines: String...) throws -> [String] {
    try traffic(lines).api()?.endpoints.map { $0.paging?.outline ?? "" } ?? []
  }

  @Test(arguments: [
    (
      [
        #"?startIndex=1 > {"totalResults":6,"items":@1-3}"#,
        #"?startIndex=4 > {"totalResults":6,"items":@4-6}"#,
      ],
      "offset startIndex from 1 to totalResults"
    ),
    ([" > @1-3", "?page=1 > @4-6"], "page page from 0"),
    ([" > @1-3", "?page=2 > @4-6"], "page page from 1"),
    (["?page=1 > @1-3", "?page=2 > @4-6"], "page page"),
    (
      [#"?offset=0 > {"total":3,"items":@1-3}"#, #"?offset=3 > {"total":3,"items":@4-6}"#],
      "offset offset from 0"
    ),
    (["?offset=0&limit=3 > @1-3", "?offset=1&limit=3 > @4-6"], "page offset from 0"),
    ([#"?offset=20 > {"items":@1-3,"total":50}"#], "offset offset to total?"),
    ([#"?cursor=a > {"items":@1-3,"next_cursor":"b"}"#], "cursor cursor nextCursor"),
    (
      [#" > {"items":@1-3,"next_cursor":3}"#, #"?cursor=3 > {"items":@4-6,"next_cursor":0}"#],
      "cursor cursor nextCursor"
    ),
    (
      [#"?starting_after=4 > {"data":@5-7,"has_more":true}"#],
      "after starting_after id while hasMore"
    ),
    (
      [#" > {"data":@9-7,"has_more":true}"#, #"?before_id=7 > {"data":@6-4,"has_more":true}"#],
      "after before_id id while hasMore"
    ),
    ([#"?before_id=7 > {"data":@6-4,"has_more":true}"#], "after before_id id while hasMore"),
    ([#" > {"items":@1-3,"next":"https://api.example.com/teas?p=2"}"#], "url next"),
    ([#" > {"items":@1-3,"next":"?p=2"}"#], "url next"),
  ])
  func aListIsPagedAsItsCallsShow(calls: [String], way: String) throws {
    #expect(try traffic(calls.map { "GET /teas" + $0 }).api()?.endpoints[0].paging?.outline == way)
  }

  @Test(arguments: [
    [#" > {"items":@1-3,"next_cursor":"b"}"#],
    [#" > {"page":1,"results":@1-3,"total_pages":3}"#],
    ["?limit=3 > @1-3"],
    [" > @9-7", "?max_id=6 > @6-4"],
    ["?offset=0 > @1-3", "?offset=10 > @4-6"],
  ])
  func whatTheCallsLeaveOpenIsLeftToRecord(calls: [String]) throws {
    let recording = try traffic(calls.map { "GET /teas" + $0 }).recording()
    let inferred = try Inference.dataset(from: Intake(recording: recording))
    #expect(inferred.dataset.schema.api?.endpoints.map(\.paging) == [nil])
    #expect(inferred.notes.contains { $0.contains("record a first page and the one after it") })
  }

  @Test func aFilterIsNoPage() throws {
    #expect(try ways("GET /teas?category=1 > @1-3", "GET /teas?category=2 > @4-6") == [""])
  }

  @Test func aListDoesNotTakeAnothersWay() throws {
    let found = try ways(
      #"GET /cups?page=1 > {"items":@1-3}"#,
      #"GET /teas > {"items":@1-3,"next":"https://api.example.com/teas?at=3"}"#)
    #expect(found == ["page page", "url next"])

    var linked = traffic(["GET /cups?limit=50 > @1-3"])
    linked.add(
      "GET", "/teas?limit=1", replyHeaders: ["Link": "</teas?at=1>; rel=next"],
      reply: #"[{"id":1}]"#)
    #expect(try linked.api()?.endpoints.map(\.paging?.style) == [nil, .link])
  }

  @Test func aRecordInTheEnvelopeOfPagesIsNoPage() throws {
    let buttons =
      #""meta":{"current_page":1,"links":[{"url":null,"label":"Previous","active":false}]}"#
    let found = try ways(
      #"GET /cups?page=1 > {"ok":true,"data":@1-2,"links":{"next":"https://api.example.com/cups?page=2"},\#(buttons)}"#,
      #"GET /teas?page=1 > {"ok":true,"data":@1-2,"links":{"next":"https://api.example.com/teas?page=2"},\#(buttons)}"#,
      #"GET /teas/1 > {"ok":true,"data":{"id":1,"name":"Tea 1"}}"#)
    #expect(found == ["url links.next", "url links.next", ""])
  }

  private func updated(paging: String, with lines: String...) throws -> String? {
    let schema = try Schema(
      text: #"""
        {"decant":2,"api":{"name":"A","baseURL":"https://api.example.com","endpoints":{"teas":{
          "path":"/teas","query":{"page":"Int?"},"returns":"Page","paging":{"items":"items",\#(paging)}}}},
         "types":{"Page":{"properties":{"items":"[Tea]","next":"String?"}},
          "Tea":{"properties":{"id":"Int","name":"String"}}}}
        """#)
    let update = try Update(schema, inputs: [], recording: traffic(lines).recording())
    return update.dataset.schema.api?.endpoints[0].paging?.outline
  }

  @Test func anUpdateCorrectsOnlyWhatTheRecordingContradicts() throws {
    let first = #"GET /teas > {"items":@1-3}"#
    let byPage = #""style":"page","parameter":"page""#
    #expect(
      try updated(paging: byPage, with: first, #"GET /teas?page=1 > {"items":@4-6}"#)
        == "page page from 0")
    #expect(
      try updated(paging: byPage, with: first, #"GET /teas?page=2 > {"items":@4-6}"#)
        == "page page from 1")
    #expect(try updated(paging: byPage, with: first) == "page page from 1")
    #expect(
      try updated(
        paging: #""style":"url","next":"next""#, with: first, #"GET /teas?page=2 > {"items":@4-6}"#)
        == "page page from 1")
    #expect(
      try updated(
        paging: #""style":"cursor","next":"next","parameter":"after""#,
        with: #"GET /teas > {"items":@1-3,"next":"https://api.example.com/teas?page=2"}"#)
        == "url next")
  }
}
