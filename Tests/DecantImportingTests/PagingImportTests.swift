import DecantImporting
import DecantSchema
import DecantSources
import TestTools
import Testing

struct PagingImportTests {
  private static let items =
    #""data":{"type":"array","items":{"required":["id"],"properties":{"id":{"type":"string"}}}}"#
  private static let described = #""next":{"type":"string","description":"URL to the next page"}"#

  /// - Parameter query: The names of parameters, each with its schema.
  private func list(
    _ path: String = "/teas", taking query: KeyValuePairs<String, String>, giving properties: String
  ) -> String {
    let parameters = query.map { #"{"name":"\#($0)","in":"query","schema":{\#($1)}}"# }
    let responses = replying(#"{"properties":{\#(Self.items),\#(properties)}}"#)
    return
      #""\#(path)":{"get":{"parameters":[\#(parameters.joined(separator: ","))],\#(responses)}}"#
  }

  private func ways(_ paths: String...) throws -> [String] {
    let schema = try Import(paths: paths.joined(separator: ",")).stored
    return schema.api?.endpoints.map { $0.paging?.outline ?? "" } ?? []
  }

  @Test func anAddressIsNeverSentAsACursor() throws {
    let found = try ways(
      list("/recent", taking: ["after": #""type":"integer""#], giving: Self.described),
      list(taking: ["offset": #""type":"integer""#], giving: Self.described))
    #expect(found == ["url next", "url next"])
  }

  @Test func aListUsesOnlyParametersThatItDeclares() throws {
    let cursor = #""nextPageToken":{"type":"string"}"#
    let found = try ways(
      list("/cups", taking: ["pageToken": #""type":"string""#], giving: cursor),
      list(taking: [:], giving: cursor))
    #expect(found == ["cursor pageToken nextPageToken", ""])
  }

  @Test func aStartIndexEndsAtItsTotal() throws {
    let path = list(
      taking: ["startIndex": #""type":"integer","minimum":1"#],
      giving: #""totalResults":{"type":"integer"}"#)
    #expect(try ways(path) == ["offset startIndex from 1 to totalResults"])
  }

  @Test func aLinkMayBeAReference() throws {
    let links = #""links":{"properties":{"next":{"type":"string","format":"uri-reference"}}}"#
    #expect(try ways(list(taking: [:], giving: links)) == ["url links.next"])
  }

  @Test func theLastIDGoesWithAFlag() throws {
    let path = list(
      taking: ["before_id": #""type":"string""#], giving: #""has_more":{"type":"boolean"}"#)
    #expect(try ways(path) == ["after before_id id while hasMore"])
  }

  @Test func anUpdateCorrectsAnAddressThatWasTakenForACursor() throws {
    let path = list(taking: [:], giving: Self.described)
    var old = try Import(paths: path).stored
    old.api?.endpoints[0].paging?.style = .cursor
    old.api?.endpoints[0].paging?.parameter = "after"
    #expect(
      try Import(paths: path, into: old).stored.api?.endpoints[0].paging?.outline == "url next")
  }

  /// To open each of these properties four levels deep would take 40 million paths.
  @Test func aTypeThatIsFullOfItselfIsOpenedOnce() throws {
    let properties = (0..<80).map { #""p\#($0)":\#(component("Knot"))"# }.joined(separator: ",")
    let imported = try Import(
      paths: #""/knots":{"get":{\#(replying(component("Knot")))}}"#,
      schemas: #""Knot":{"properties":{\#(properties)}}"#)
    #expect(imported.schema.api?.endpoints.map(\.paging) == [nil])
  }

  @Test(.enabled(if: Corpus.isAvailable, "DECANT_SHARED is not set"))
  func everyListOfAppStoreConnectFollowsItsLinks() throws {
    let spec = Input(path: Corpus.url("published-specs/appstoreconnect.json").path)
    let ways = try Import(spec).schema.api?.endpoints.compactMap(\.paging?.outline) ?? []
    #expect(ways.count >= 444)
    #expect(Set(ways) == ["url links.next"])
  }
}
