import DecantChecking
import DecantInference
import DecantJSON
import DecantSchema
import DecantSources
import TestTools
import Testing

/// Recordings with what browsers add and leave out.
struct BrowserRecordingTests {
  private let page = ["Referer": "https://www.example.com/"]
  private let teas = #"[{"id":1,"name":"Sencha"}]"#

  private func schema(_ traffic: Traffic) throws -> Schema {
    let dataset = try Dataset(inferring: traffic.recording())
    #expect(try Check(dataset).fits)
    return dataset.schema
  }

  private func tracked() -> Traffic {
    var traffic = Traffic()
    for number in 1...9 {
      traffic.add(
        "POST", "https://in.metrics.test/e", headers: page, body: #"{"n":\#(number)}"#,
        reply: #"{"ok":true}"#)
    }
    return traffic
  }

  @Test func thePagesOwnSiteComesBeforeATracker() throws {
    var traffic = tracked()
    traffic.add("GET", "/teas", headers: page, reply: teas)
    #expect(try traffic.api()?.baseURL == "https://api.example.com")
    #expect(
      try "\(caught(Failure.self) { try tracked().recording() })".contains("nothing but telemetry"))
  }

  @Test func aLoginKeepsItsHostAndGetsNoCredential() throws {
    var traffic = Traffic(
      #"POST https://auth.example.com/login < {"user":"a","password":"b"} > {"token":"c"}"#)
    for path in ["/teas", "/teas?q=a"] {
      traffic.add("GET", path, headers: ["Authorization": "Bearer c"], reply: teas)
    }
    let api = try #require(try schema(traffic).api)
    let login = try #require(api[endpoint: "login"])
    #expect(api.baseURL(of: login) == "https://auth.example.com" && login.credentials == [])
  }

  @Test func anUpdateFromAnotherHostNeverPostsToTheFirst() throws {
    let old = try schema(Traffic("GET /teas > \(teas)"))
    let login = Traffic(
      #"POST https://id.other.test/login < {"user":"a","password":"b"} > {"token":"c"}"#)
    let recording = try Recording(text: login.text, host: "id.other.test")
    let api = try #require(try Update(old, inputs: [], recording: recording).dataset.schema.api)
    #expect(api[endpoint: "login"].map(api.baseURL) == "https://id.other.test")
  }

  @Test(arguments: [true, false]) func aPreflightOrARefusalShowsAStrippedCredential(
    isPreflight: Bool
  ) throws {
    var traffic = Traffic("GET /teas > \(teas)")
    if isPreflight {
      traffic.add(
        "OPTIONS", "/teas", headers: ["Access-Control-Request-Headers": "authorization"],
        status: 204, reply: "")
    } else {
      traffic.add("GET", "/teas", status: 401, reply: #"{"message":"Sign in."}"#)
    }
    #expect(
      try traffic.api()?.authentication == [.init(.header, "Authorization", scheme: "Bearer")])
  }

  @Test func aHeaderOfEveryCallIsSentOrAskedFor() throws {
    var traffic = Traffic()
    for (path, shard) in [("/teas", "a"), ("/pots", "b")] {
      let headers = [
        "X-Client": "web", "X-User-Id": "ann", "X-Shard": shard, "X-Request-Id": shard,
      ]
      traffic.add("GET", path, headers: headers, reply: teas)
    }
    let api = try #require(try traffic.api())
    #expect(
      api.headers == ["X-Client": "web"] && api.authentication == [.init(.header, "X-User-Id")])
    #expect(api.endpoints.map { $0[.header].map(\.name) } == [["shard"], ["shard"]])
  }

  @Test func twoKeysAreBothSent() throws {
    var traffic = Traffic()
    traffic.add("GET", "/teas?api_key=k1", headers: ["Authorization": "Bearer t1"], reply: teas)
    #expect(try traffic.api()?.usualCredentials.map(Set.init) == [["authorization", "apiKey"]])
  }

  @Test func aBodyIsWhatAPersonWouldWrite() throws {
    let schema = try schema(
      Traffic(
        """
        POST /login < {"user":{"email":"a@b.test","password":"c"}} > {"token":"d"}
        GET /posts/1/comments > {"comments":[]}
        POST /posts/1/comments < {"comment":{"body":"Hi"}} > {"comment":{"id":1,"body":"Hi"}}
        """))
    #expect(schema.outline.contains("LoginRequest(email: String, password: String)"))
    #expect(schema.api?[endpoint: "postComments"]?.returns?.description == "[Comment]")
    let shop = try Dataset(inferring: Recording(Input(path: Places.shop.path))).schema
    #expect(
      ["Product", "NewProduct"].map {
        shop.record(named: $0)?.property(named: "price")?.type.unwrapped
      } == [.decimal, .decimal])
  }

  @Test func theLastIDLeadsToTheNextPage() throws {
    let api = try Traffic(
      """
      GET /notes > {"data":[{"id":9},{"id":8}],"has_more":true}
      GET /notes?before_id=8 > {"data":[{"id":7},{"id":6}],"has_more":true}
      """
    ).api()
    #expect(
      api?.endpoints[0].paging?.parameter == "before_id"
        && api?.endpoints[0].paging?.hasMore == "hasMore")
  }

  @Test(arguments: [
    ("/categories/tree", "[Category]"), ("/merge_requests", "[MergeRequest]"),
    ("/loaves", "[Loaf]"),
    ("/m365/users", "[User]"),
  ])
  func aTypeHasItsPathsNoun(path: String, type: String) throws {
    let api = try #require(try Traffic("GET \(path) > \(teas)\nGET /ping > {\"up\":true}").api())
    #expect(api.endpoints.first { $0.path.description == path }?.returns?.description == type)
  }

  @Test(arguments: ["repos", "repositories", "gardens"]) func twoOwnersGiveOneMethod(word: String)
    throws
  {
    let api = try Traffic(
      "GET /\(word)/apple/swift/issues > \(teas)\nGET /\(word)/kean/nuke/issues > \(teas)"
    ).api()
    #expect(api?.endpoints.map(\.path.names.count) == [2])
  }

  @Test func aPersistedQueryIsOneMethodWithItsDocument() throws {
    let hash = #""extensions":{"persistedQuery":{"version":1,"sha256Hash":"ab12"}}"#
    let api = try Traffic(
      """
      POST /graphql < {"operationName":"Me",\(hash)} > {"errors":[{"message":"PersistedQueryNotFound"}]}
      POST /graphql < {"operationName":"Me","query":"query Me { me { id } }",\(hash)} > {"data":{"me":{"id":1}}}
      """
    ).api()
    #expect(
      api?.endpoints.map(\.body.operation) == [
        .graphQL(document: "query Me { me { id } }", name: "Me", hash: "ab12")
      ])
  }

  @Test func aQueryOverGETKeepsItsVariables() throws {
    let api = try Traffic(
      #"GET /graphql?query=query%20Tea(%24id%3AInt!)%7Btea(id%3A%24id)%7Bid%7D%7D&variables=%7B%22id%22%3A7%7D > {"data":{"tea":{"id":7}}}"#
    ).api()
    #expect(api?.endpoints.map { "\($0.method) \($0.options.map(\.name))" } == [#"GET ["id"]"#])
  }

  @Test func aNotificationStaysOne() throws {
    let api = try Traffic(
      #"POST /rpc < [{"jsonrpc":"2.0","method":"ping"},{"jsonrpc":"2.0","id":1,"method":"sum"}] > [{"id":1,"result":5}]"#
    ).api()
    #expect(
      api?[endpoint: "ping"]?.body.operation
        == .jsonRPC(method: "ping", isPositional: true, isNotification: true))
  }

  private static let firstAndLater = [
    (#"{"byColour":{"RED":4,"TEAL":1}}"#, #"{"byColour":{"RED":2,"PINK":1}}"#),
    (repeated(12) { _ in #"{"amount":"1200"}"# }, #"[{"amount":"1200.5"}]"#),
    (#"{"mobilenumber":"447700900123"}"#, #"{"mobilenumber":"+44 7700 900123"}"#),
    (
      repeated(12) { #"{"id":\#($0),"format":"talk","venue":"Hall \#($0)"}"# },
      #"[{"id":1,"format":"online"}]"#
    ),
  ]

  @Test(arguments: firstAndLater)
  func aLaterResponseLosesNothing(first: String, later: String) throws {
    let findings = try Schema(inferring: [json(first)]).clean(later).report.findings
    #expect(findings.count(of: .lost) == 0)
  }
}
