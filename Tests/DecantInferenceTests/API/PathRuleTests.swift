import DecantSchema
import DecantSources
import TestTools
import Testing

/// Which segments are parameters, what they are called, and what the methods are called.
struct PathRuleTests {
  /// Calls are separated by semicolons, and are a GET unless they start with another method.
  private func endpoints(_ calls: String) throws -> [Endpoint] {
    let lines = calls.split(separator: "; ").map { $0.hasPrefix("/") ? "GET \($0)" : String($0) }
    return try Traffic(lines.joined(separator: "\n")).api()?.endpoints ?? []
  }

  private func paths(_ calls: String) throws -> String {
    try endpoints(calls).map(\.path.description).distinct.joined(separator: " ")
  }

  @Test(arguments: [
    "7", "007", "3f2504e0-4f89-11d3-9a0c-0305e82c3301", "5f8d0d55b54764421b7156c3", "TEA-17",
    "cus_NffrFeUfNV2Hib", "QwErTyUiOpAsDf", "2026-01-02", "NOK", "a@tea.test", "green%20tea",
    "10.5",
  ])
  func itsLookMakesASegmentAnID(segment: String) {
    #expect(SegmentLook(segment).isID)
  }

  @Test(arguments: [
    "teas", "oauth2", "2fa", "i18n", "sha256", "m365", "x509", "teaRooms", "tea-rooms", "me", "@me",
    "~self", "_search", "API", "index.php", "$metadata",
  ])
  func aWordIsNone(segment: String) {
    #expect(!SegmentLook(segment).isID)
  }

  @Test(arguments: [
    // It comes back in the reply.
    (#"/teas/sencha > {"slug":"sencha"}"#, "/teas/{slug}"),
    (#"/teas/Sencha > {"data":{"name":"sencha"}}"#, "/teas/{name}"),
    // It is one of a list's records.
    (#"/teas > [{"code":"uji"}]; /teas/uji/stock > {"left":1}"#, "/teas /teas/{code}/stock"),
    // It stands where another call has a name.
    (
      #"/teas/uji > {"slug":"uji"}; /teas/assam/notes > [{"id":1}]"#,
      "/teas/{slug} /teas/{slug}/notes"
    ),
    // It varies among replies of one shape.
    (#"/towns/oslo > {"temp":1}; /towns/bergen > {"temp":2}"#, "/towns/{name}"),
    // It is changed in a collection.
    (#"DELETE /tags/green > {}"#, "/tags/{name}"),
    // An owner and what they own, whatever the collection is called.
    (
      #"/repositories/oda/kettle/issues > [{"id":1}]; /repositories/kim/urn/issues > [{"id":2}]"#,
      "/repositories/{owner}/{repository}/issues"
    ),
    (
      #"/gardens/oda/north/beds > [{"id":1}]; /gardens/kim/south/beds > [{"id":2}]"#,
      "/gardens/{owner}/{garden}/beds"
    ),
    (#"/teas/p123 > {"n":1}"#, "/teas/{id}"), (#"/teas/7.json > {"n":1}"#, "/teas/{id}.json"),
    (#"POST /teas/7:archive > {"n":1}"#, "/teas/{id}:archive"),
    (#"/teas/7/notes/8 > {"id":8}"#, "/teas/{teaID}/notes/{id}"),
    (#"/rates/2026-01-02 > {"n":1}"#, "/rates/{date}"),
    (#"/people/a@tea.test > {"n":1}"#, "/people/{email}"),
  ])
  func evidenceMakesAParameter(calls: String, expected: String) throws {
    #expect(try paths(calls) == expected)
  }

  @Test(arguments: [
    (#"/teas/popular > [{"id":1}]; /teas/upcoming > [{"id":2}]"#, "/teas/popular /teas/upcoming"),
    (#"/users/me > {"id":7}; /users/7 > {"id":7}"#, "/users/{id} /users/me"),
    (#"/users/@me > {"id":7}; /users/7 > {"id":7}"#, "/users/{id} /users/@me"),
    (#"/teas/7 > {"id":7}; /teas/count > {"n":1}"#, "/teas/{id} /teas/count"),
    (#"/m365/status > {"up":true}"#, "/m365/status"),
    (#"/shop/hours > {"open":9}; /shop/address > {"street":"a"}"#, "/shop/address /shop/hours"),
    (#"/teas/green > {"type":"green"}"#, "/teas/green"),
    (#"/a/v1/teas > [1]; /a/v2/teas > [1]"#, "/a/v1/teas /a/v2/teas"),
    (
      #"/api.php?action=list > [1]; /api.php?action=sum > {"n":1}"#,
      "/api.php?action=list /api.php?action=sum"
    ),
  ])
  func aFixedWordStays(calls: String, expected: String) throws {
    #expect(try paths(calls) == expected)
  }

  @Test(arguments: [
    (#"/teas/7 > {"id":7}"#, ValueType.int), (#"/teas/7 > {"id":"7"}"#, .string),
    (#"/teas/007 > {"n":1}"#, .string), (#"/teas/9007199254740993 > {"n":1}"#, .int64),
    (#"/teas/7 > {"n":1}; /teas/7a8b > {"n":1}"#, .string),
  ])
  func aParameterHasTheTypeThatACallerHolds(calls: String, type: ValueType) throws {
    let lines = calls.split(separator: "; ").map { "GET \($0)" }.joined(separator: "\n")
    let schema = try Dataset(inferring: Traffic(lines).recording()).schema
    #expect(schema.api?.endpoints.flatMap(schema.pathParameters).map(\.type) == [type])
  }

  @Test(arguments: [
    ("/teas > [1]", "teas"), ("/teas/7/notes > [1]", "teaNotes"), ("POST /teas > {}", "createTea"),
    ("PUT /teas/7 > {}", "updateTea"), ("DELETE /teas/7 > {}", "deleteTea"),
    ("POST /teas/7/archive > {}", "archiveTea"), ("/teas/search > [1]", "searchTeas"),
    ("/teas/latest > {}", "latestTea"), ("/me > {}", "currentUser"), ("/me/teas > [1]", "myTeas"),
    ("/explore/teas > [1]", "teas"), ("POST /auth/login > {}", "login"),
    (#"POST /g < {"query":"query GetTeasQuery { teas { id } }"} > {"data":{}}"#, "teas"),
  ])
  func aMethodIsNamedAsAPersonWould(call: String, name: String) throws {
    #expect(try endpoints(call).map(\.name) == [name])
  }

  @Test(arguments: [
    ("getTeaByCode", #"{"n":1}"#, ["code", "argument2"]),
    ("weigh", #"{"grams":5,"unit":"b"}"#, ["argument1", "unit"]),
  ])
  func aPositionIsNamedByTheMethodOrTheReply(method: String, result: String, names: [String]) throws
  {
    let call =
      #"POST /rpc < {"jsonrpc":"2.0","id":1,"method":"\#(method)","params":["a","b"]} > {"result":\#(result)}"#
    #expect(try endpoints(call)[0].body.arguments.map(\.name) == names)
  }

  @Test(arguments: [
    ("/api/v2/teas > [1]; /api/v2/pots > [1]", "/api/v2"), ("/1/teas > [1]", "/1"),
    ("/shop/teas > [1]; /shop/pots > [1]", ""), ("/v1/teas > [1]; /v2/teas > [1]", ""),
    ("/shops/17/v1/teas > [1]", ""),
  ])
  func theBaseIsWhereTheAPIStarts(calls: String, base: String) throws {
    let lines = calls.split(separator: "; ").map { "GET \($0)" }.joined(separator: "\n")
    #expect(try Traffic(lines).api()?.baseURL == "https://api.example.com" + base)
  }
}
