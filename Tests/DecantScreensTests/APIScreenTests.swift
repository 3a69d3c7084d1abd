import DecantDisplay
import DecantSchema
import DecantSources
import Foundation
import TestTools
import Testing

@testable import DecantScreens

struct APIScreenTests {
  /// Links to two kinds of record, a list in two pages that overlap, and lists under a record.
  static let park = Traffic(
    """
    GET /links > [{"name":"Elm","url":"https://api.example.com/trees/1"},{"name":"Wren","url":"https://api.example.com/birds/wren"}]
    GET /trees > {"next":"https://api.example.com/trees?page=2","results":[{"id":1,"name":"Elm"},{"id":2,"name":"Oak"}]}
    GET /trees?page=2 > {"next":null,"results":[{"id":2,"name":"Oak"},{"id":3,"name":"Yew"}]}
    GET /trees?q=ash > {"next":null,"results":[{"id":9,"name":"Ash"}]}
    GET /trees/1 > {"id":1,"name":"Elm","lat":51.5,"lon":-0.5}
    GET /trees/2 > {"id":2,"name":"Oak","lat":52.5,"lon":-1.5}
    GET /trees/1/rings > [{"year":2001,"width":3},{"year":2002,"width":5},{"year":2003,"width":4},{"year":2004,"width":6},{"year":2005,"width":2}]
    GET /birds/wren > {"slug":"wren","name":"Wren","song":"loud"}
    GET /birds/kite > {"slug":"kite","name":"Kite","song":"thin"}
    GET /nests?tree_id=1 > [{"id":1,"title":"High nest"}]
    GET /nests?tree_id=2 > [{"id":2,"title":"Low nest"}]
    POST /trees < {"name":"Fir"} > 201 {"id":4,"name":"Fir"}
    """)

  private let source: ScreenSource

  init() throws {
    source = try ScreenSource(Dataset(inferring: Self.park.recording()), assets: Assets(path: nil))
  }

  @Test func listsAreTabsAndRecordsLeadOn() throws {
    let plan = try #require(Schema(text: SchemaFile.text(of: source.schema)).screens)
    #expect(plan == source.outline.plan && plan.tabs?.map(\.title) == ["Links", "Trees"])
    #expect(plan.tabs?[1].search?.arguments == ["q": "{?}"] && plan.tabs?[1].load?.arguments == [:])
    let rows = try source.outline.tabs.map { try #require(plan.types[$0.load?.typeName ?? ""]) }
    #expect(rows[0].opens?.call == nil && rows[0].opens?.address == "url" && rows[0].lists == [])
    #expect(rows[1].opens?.call == "tree" && rows[1].opens?.arguments == ["id": "{id}"])
    #expect(Set(rows[1].lists.map(\.title)) == ["Rings", "Nests"])
    // A nest's id is 1 as well, which proves nothing.
    #expect(plan.types["Nest"]?.opens == nil && plan.types["Nest"]?.lists == [])
  }

  @Test func aFilterHangsUnderItsRecordAndNoRecordLendsAnotherItsValues() throws {
    let traffic = Traffic(
      """
      GET /users > [{"id":1,"name":"Ann","region":"north"},{"id":2,"name":"Bo","region":"south"}]
      GET /users/1/badges?region=north > [{"id":5,"name":"Gold"}]
      GET /users/2/badges?region=south > [{"id":6,"name":"Tin"}]
      GET /payments > [{"id":1,"client_secret":"abcdefgh12345678","sum":3},{"id":2,"client_secret":"ijklmnop12345678","sum":4}]
      GET /payments?userId=2 > [{"id":2,"client_secret":"ijklmnop12345678","sum":4}]
      """)
    let plan = try ScreenSource(Dataset(inferring: traffic.recording()), assets: Assets(path: nil))
      .outline.plan
    let lists = plan.types["User"]?.lists.sorted { $0.title < $1.title }.map(\.source.arguments)
    #expect(lists == [["id": "{id}", "region": "{region}"], ["userID": "{id}"]])
    #expect(plan.types["Payment"]?[.hide]?.entries == ["clientSecret"])
    #expect(plan.types["Payment"]?[.title]?.entries == ["Payment {id}"])

    var schema = source.schema
    schema.screens?.types["Nest"]?.opens = .init(call: "trees")
    #expect(
      try caught(SchemaError.self) { try schema.validateScreens() }.message.contains(
        "the same record"))
  }

  @Test func theRecordingAnswersAsTheServerDid() throws {
    let data = LoadedData(
      source.clean, outline: source.outline, assets: [], in: URL(fileURLWithPath: "/"))
    let answers = RecordedAnswers(source.clean, in: data)
    let tabs = try source.outline.tabs.map {
      try #require($0.load.flatMap { answers.records(of: $0) })
    }
    #expect(tabs[1].map(\.title) == ["Elm", "Oak", "Yew"])
    let opened = (tabs[0] + tabs[1]).map { row in
      answers.opening(of: row).flatMap { answers.records(of: $0, for: row) }?.first?.title
    }
    #expect(opened == ["Elm", "Wren", "Elm", "Oak", nil])
    let nests = try #require(tabs[1][0].outline.lists.first { $0.title == "Nests" }).fetch
    #expect(
      tabs[1].map { answers.records(of: nests, for: $0)?.first?.title } == [
        "High nest", "Low nest", nil,
      ])
  }

  @Test(arguments: [
    (#"{"load": "tres"}"#, #""tres" is not an endpoint"#),
    (#"{"load": "createTree"}"#, "the screens only read"),
    (#"{"load": "tree"}"#, "tree needs a value for id"),
    (#"{"load": {"call": "tree", "with": {"id": "elm"}}}"#, #"id is Int, and cannot take "elm""#),
    (#"{"load": {"call": "tree", "with": {"id": "{id}"}}}"#, "a tab has no record"),
    (#"{"load": {"call": "trees", "with": {"qq": "a"}}}"#, #""qq" is not a parameter of trees"#),
    (#"{"load": {"call": "trees", "take": "next"}}"#, "trees.next holds no records"),
    (#"{"search": "trees"}"#, "no parameter takes what is searched"),
    ("{}", #""Mine" has no "load""#),
  ])
  func aMistakeInATabNamesItsLine(tab: String, message: String) throws {
    let text = SchemaFile.text(of: source.schema).replacing(
      #""tabs": {"#, with: #""tabs": {"Mine": \#(tab),"#)
    let error = try caught(SchemaError.self) { try Schema(text: text) }
    #expect(error.description.contains(message) && error.description.hasPrefix("Test.decant.json:"))
  }

  @Test func whatAnEndpointTakesWithItIsDroppedAlone() {
    var schema = source.schema
    schema.api?.endpoints.removeAll { ["links", "nests"].contains($0.name) }
    #expect(!schema.dropBrokenScreens().isEmpty)
    #expect(schema.screens?.tabs?.map(\.title) == ["Trees"])
    #expect(Set(schema.screens?.types.values.flatMap(\.lists).map(\.title) ?? []) == ["Rings"])
  }

  @Test(arguments: [
    ("https://a.example/v1/repos/ann/a%2Fb/?x=1", ["ann", "a/b"]),
    ("/repos/ann/b/tags.json", ["ann", "b"]),
    ("https://a.example/users/ann/b", nil), ("ann", nil),
  ])
  func anAddressGivesOnlyItsParameters(address: String, values: [String]?) {
    #expect(PathPattern("/repos/{}/{}/tags.json", "/repos/{}/{}").values(in: address) == values)
  }

  @Test func aCredentialIsInNoRow() throws {
    let logins = repeated(6) {
      #"{"date":"2024-01-0\#($0 + 1)","tries":\#($0 * $0 + 2),"password":"zq\#($0)81kd"}"#
    }
    let source = try ScreenSource(
      Dataset(inferring: Traffic("GET /logins > \(logins)").recording()), assets: Assets(path: nil))
    let roles = try #require(source.outline.plan.types["Login"])
    #expect(roles[.hide]?.entries == ["password"] && roles[.hide]?.reason == "credentials")
    #expect(roles[.subtitle]?.entries.map { $0.contains("password") } == [false])
  }

  @Test func aLookUpByIDsIsNoTab() throws {
    let schema = try Schema(
      text: #"""
        {"decant":2,"api":{"name":"A","baseURL":"https://api.example.com","endpoints":{
          "teas":{"path":"/teas","returns":"[Tea]"},
          "pots":{"path":"/pots","query":{"ids":"String?"},"returns":"[Pot]"}}},
         "types":{"Tea":{"properties":{"id":"Int","name":"String"}},"Pot":{"properties":{"id":"Int","name":"String"}}}}
        """#)
    let source = try ScreenSource(Dataset(schema: schema, inputs: []), assets: Assets(path: nil))
    #expect(source.outline.plan.tabs?.map(\.title) == ["Teas"])
  }
}
