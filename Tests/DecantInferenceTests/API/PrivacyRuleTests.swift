import DecantChecking
import DecantInference
import DecantJSON
import DecantSchema
import DecantSources
import TestTools
import Testing

/// Inference sees a recording's real values, and writes none that is secret or personal.
struct PrivacyRuleTests {
  private func file(_ lines: String) throws -> String {
    SchemaFile.text(of: try Dataset(inferring: Traffic(lines).recording()).schema)
  }

  @Test(arguments: [
    #"GET /team > {"quota":{"odalind@tea.test":3},"seats":{"odalind@tea.test":{"n":1},"kim":{"n":2}}}"#,
    #"GET /users/odalind@tea.test/profile > {"bio":"x"}"#,
    #"GET /find?odalind@tea.test > {"hits":1}"#, #"GET /find?v=odalind@tea.test > {"hits":1}"#,
    "GET /me > {\"login\":\"odalind\"}\nGET /sites/odalind/theme > {\"dark\":true}",
    "POST /in < {\"password\":\"odalind7\"} > {\"n\":1}\nGET /odalind7/a?format=odalind7 > {\"n\":1}",
    #"POST /g < {"query":"query ($p: String = \"odalind\") { me(key: $p) { id } }"} > {"data":{"me":{"id":1}}}"#,
    #"POST /g < {"query":"query ($w: W = {to: \"odalind\"}) { me(w: $w) { id } }"} > {"data":{"me":{"id":1}}}"#,
    #"POST /g < {"query":"{ me(w: {to: [\"odalind\"]}) @auth(as: \"odalind\") { id } } # odalind"} > {"data":{"me":{"id":1}}}"#,
  ])
  func noPrivateValueGetsIntoTheFile(calls: String) throws {
    let text = try file(calls).lowercased()
    #expect(text.contains("\"path\"") && !text.contains("odalind") && !text.contains("redacted"))
  }

  @Test func peopleAreNoCasesAndNoProperties() throws {
    let rows = (0..<40).map { #"{"id":\#($0),"assignee":"\#(["oda_l", "kim_v"][$0 % 2])"}"# }
    let reply = #"{"id":1,"quota":{"oda@tea.test":3},"tickets":[\#(rows.joined(separator: ","))]}"#
    let schema = try Dataset(inferring: Traffic("GET /team > \(reply)").recording()).schema
    #expect(schema.record(named: "Ticket")?.property(named: "assignee")?.type.unwrapped == .string)
    #expect(
      schema.record(named: "Team")?.property(named: "quota")?.type.unwrapped == .dictionary(.int))
  }

  @Test(arguments: [
    ("mutation { pay(amount: 49, confirm: true, by: CARD) { id } }", "amount confirm by"),
    ("{ pay(account: 12345678, lat: 59.9, pin: 123, id: 7) { id } }", "account lat pin id"),
    ("{ pay(first: 20, open: true, by: CARD) { id } }", "first=20 open=true by=\"CARD\""),
    ("query ($n: Int! = 20, $q: String = \\\"a\\\") { pay(n: $n, q: $q) { id } }", "n=20 q"),
  ])
  func onlyAQuerysSettingIsADefault(document: String, expected: String) throws {
    let call = #"POST /g < {"query":"\#(document)"} > {"data":{"pay":{"id":1}}}"#
    let arguments = try Traffic(call).api()?.endpoints[0].body.arguments ?? []
    let found = arguments.map { $0.key + ($0.defaultValue.map { "=\($0)" } ?? "") }
    #expect(found.joined(separator: " ") == expected)
    #expect(!arguments.contains { $0.type.isOptional })
  }

  @Test func namesThatSoundSecretChangeNoType() throws {
    let row = #"{"id":1,"pass":87.5,"session_start":"2025-03-04T09:00:00Z","pin":411001,"token":7}"#
    let traffic = Traffic("GET /talks > [\(row)]\nGET /halls?pin=411001 > [{\"id\":1}]")
    let dataset = try Dataset(inferring: traffic.recording())
    let plain = try schema(["Talks": "[\(row)]"])
    let types = [dataset.schema, plain].map {
      $0.record(named: "Talk")?.properties.map(\.type.leaf)
    }
    #expect(types[0] == [.int, .double, .date, .int, .int] && types[0] == types[1])
    #expect(dataset.schema.api?.authentication == [])
    #expect(dataset.schema.api?[endpoint: "halls"]?[.query].map(\.name) == ["pin"])
    #expect(try Check(dataset).findings.isEmpty)
  }

  @Test func theWordRedactedIsAWord() throws {
    let api = try Traffic(#"GET /papers/redacted?show_redacted=true&format=redacted > [{"id":1}]"#)
      .api()
    #expect(api?.endpoints.map(\.label) == ["GET /papers/redacted"])
    #expect(api?.endpoints[0][.query].map(\.defaultValue) == [nil, "redacted"])
  }

  /// Each reply is the only one of its recording, so that nothing else decides its types.
  @Test(.enabled(if: Corpus.isAvailable, "DECANT_SHARED is not set"), arguments: Corpus.recordings)
  func aReplyHasTheTypesThatItHasAsAFile(folder: String) throws {
    func leaves(_ schema: Schema) -> Set<String> {
      let properties = schema.types.flatMap { $0.record?.properties ?? [] }
      return Set(properties.filter { $0.type.leafName == nil }.map { "\($0.key) \($0.type.leaf)" })
    }
    let calls = try Corpus.recording(in: folder).calls.filter(\.hasSucceeded)
    let replies = calls.compactMap(\.json).filter { $0.description.utf8.count < 20_000 }
    let distinct = replies.grouped { $0.objectValue?.keys }.map { $0[0] }
    #expect(!distinct.isEmpty)
    for reply in distinct {
      let text = JSONValue.object(["id": 1, "thing": reply]).description
      let recorded = try Dataset(inferring: Traffic("GET /things/1 > \(text)").recording())
      #expect(
        try leaves(recorded.schema).symmetricDifference(leaves(schema(["Thing": text]))) == [])
    }
  }
}
