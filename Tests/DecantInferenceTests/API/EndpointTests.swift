import DecantChecking
import DecantInference
import DecantSchema
import DecantSources
import TestTools
import Testing

struct EndpointTests {
  private func endpoints(_ lines: String) throws -> [String] {
    try Traffic(lines).api()?.endpoints.map { "\($0.name) \($0.label)" } ?? []
  }

  @Test func theSampleGivesItsEndpoints() throws {
    let dataset = try Dataset(inferring: Recording(Input(path: Places.shop.path)))
    let api = try #require(dataset.schema.api)
    #expect(api.baseURL == "https://api.example.com/v1")
    #expect(api.authentication == [.init(.header, "Authorization", scheme: "Bearer")])
    #expect(
      api.endpoints.map { "\($0.name) \($0.label) \($0.returns?.description ?? "-")" } == [
        "categories GET /categories [Category]",
        "categoryProducts GET /categories/{slug}/products Page<Product>",
        "login POST /login LoginResult", "products GET /products Page<Product>",
        "createProduct POST /products Product", "product GET /products/{id} Product",
        "updateProduct PATCH /products/{id} Product", "deleteProduct DELETE /products/{id} -",
        "productReviews GET /products/{id}/reviews Page<Review>", "user GET /users/{id} User",
        "currentUser GET /users/me User",
      ])
    #expect(dataset.schema.record(named: "Product")?.property(named: "error") == nil)
    #expect(try Check(dataset).fits)
  }

  @Test(arguments: [
    "7", "3f2504e0-4f89-11d3-9a0c-0305e82c3301", "5f8d0d55b54764421b7156c3", "cus_NffrFeUfNV2Hib",
  ])
  func oneCallShowsAnID(id: String) throws {
    #expect(try endpoints("GET /1/teas/\(id) > {\"name\":\"a\"}") == ["tea GET /teas/{id}"])
  }

  @Test func aWordIsAParameterOnlyWithEvidence() throws {
    #expect(
      try endpoints(
        """
        GET /teas/sencha > {"slug":"sencha","price":3}
        GET /teas/popular > [{"slug":"assam","price":2}]
        GET /shop/hours > {"open":9}
        GET /shop/address > {"street":"Mill Lane"}
        """) == [
          "shopAddress GET /shop/address", "shopHours GET /shop/hours", "tea GET /teas/{slug}",
          "popularTeas GET /teas/popular",
        ])
  }

  @Test func anOperationIsAnEndpoint() throws {
    #expect(
      try endpoints(
        """
        POST /graphql < {"query":"{ tea(id: 1) { id } }"} > {"data":{"tea":{"id":1}}}
        POST /graphql < {"query":"{tea(id:2){id}}"} > {"data":{"tea":{"id":2}}}
        POST /rpc < {"jsonrpc":"2.0","id":1,"method":"brew","params":[3]} > {"id":1,"result":true}
        """) == ["tea POST /graphql query tea", "brew POST /rpc brew"])
  }

  @Test func aQueryIsTypedOnlyAsFarAsItIsWrittenBackTheSame() throws {
    let api = try Traffic("GET /teas?limit=5&code=007&new=true&q=12&ids=1,2&day=2026-01-02 > []")
      .api()
    #expect(
      api?.endpoints[0][.query].map(\.type.description) == [
        "Int?", "String?", "Bool?", "String?", "[String]?", "CalendarDay?",
      ])
  }

  @Test func recordsOfDifferentEndpointsStayApartThoughTheirIDsMeet() throws {
    let api = try Traffic(
      """
      GET /grades/1000 > {"id":1000,"name":"red","teas":[1],"note":"a"}
      GET /origins/1000 > {"id":1000,"name":"Uji","teas":[2],"note":"b","lat":1,"lon":2,"zone":"x"}
      """
    ).api()
    #expect(api?.endpoints.map(\.returns) == [.named("Grade"), .named("Origin")])
  }

  @Test func anUpdateKeepsEditsAndACheckListsWhatIsNew() throws {
    var schema = try Dataset(inferring: Traffic(#"GET /teas/1 > {"id":1}"#).recording()).schema
    schema.api?.endpoints[0].name = "brew"
    schema.renameTypes(["Tea": "Leaf"])
    let later = try Traffic(
      """
      GET /teas/2?lang=en > {"id":2,"name":"Assam"}
      GET /pots > [{"id":3,"litres":1}]
      """
    ).recording()
    let check = try Check(findingEndpoints: Dataset(schema: schema, inputs: [], recording: later))
    #expect(Set(check.drift.map(\.name)) == ["name", "lang", "GET /pots"])
    let updated = try Update(schema, inputs: [], recording: later).dataset.schema
    #expect(updated.api?.endpoints.map(\.name) == ["brew", "pots"])
    #expect(updated.outline.first == "Leaf(id: Int, name: String?)")
  }

  @Test func aSecretArgumentGetsNoDefault() throws {
    let api = try Traffic(
      #"POST /g < {"query":"mutation { verify(pin: 493817) { ok } }"} > {"data":{"verify":{"ok":true}}}"#
    ).api()
    #expect(api?.endpoints[0].body.arguments.map(\.defaultValue) == [nil])
  }

  @Test(arguments: [
    ("GET /api?action=parse", "GET /api?action=parse > {}", true),
    ("GET /api?action=parse", "GET /api?action=query > {}", false),
    ("POST /rpc call", #"POST /rpc < {"jsonrpc":"2.0","id":1,"method":"call"} > {}"#, true),
    ("POST /rpc call", #"POST /rpc < {"jsonrpc":"2.0","id":1,"method":"eth_call"} > {}"#, false),
  ])
  func onlyWhatIsListedIsIgnored(entry: String, call: String, isIgnored: Bool) throws {
    let schema = try Schema(
      text:
        #"{"decant":2,"api":{"name":"A","baseURL":"https://api.example.com","ignore":["\#(entry)"],"endpoints":{"a":{"path":"/a"}}}}"#
    )
    #expect(Router(schema).ignores(try Traffic(call).recording().calls[0]) == isIgnored)
  }

  @Test func anUpdateWidensOnlyTheParameterThatNeedsIt() throws {
    let schema = try Schema(
      text: #"""
        {"decant":2,"api":{"name":"A","baseURL":"https://api.example.com","endpoints":{"item":{
          "path":"/orgs/{org}/items/{id}","parameters":{"org":"UUID","id":"Int"},"returns":"JSONValue"}}}}
        """#)
    let later = try Traffic(
      #"GET /orgs/3f2b8c1e-1111-4222-8333-444455556666/items/ab12cd34 > {"a":1}"#
    ).recording()
    let api = try Update(schema, inputs: [], recording: later).dataset.schema.api
    #expect(api?.endpoints.map { $0[.path].map(\.type) } == [[.uuid, .string]])
  }

  @Test func aVariableThatIsNotDeclaredIsAnArgument() throws {
    let api = try Traffic(
      #"POST /g < {"query":"{ teas(after: $after) { id } }"} > {"data":{"teas":[{"id":1}]}}"#
    ).api()
    #expect(api?.endpoints[0].body.arguments.map(\.key) == ["after"])
  }
}
