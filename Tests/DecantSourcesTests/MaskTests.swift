import DecantJSON
import DecantSources
import TestTools
import Testing

struct MaskTests {
  private static let random = "q7Zx2Lw9Tb4Vn8Kd3Rf6"

  private func masked(_ value: JSONValue) -> JSONValue {
    var mask = Mask()
    mask.learn(value)
    return mask.hiding(value)
  }

  private static let secrets = [
    (random, "redacted00000001"), ("see \(random) now", "see redacted00000001 now"),
    ("0123456789abcdef0123456789abcdef", "a0000000000000000000000000000001"),
    ("sk_live_" + "wordsonly", "redacted1"),
    ("3f2504e0-4f89-41d3-9a0c-0305e82c3301", "00000000-0000-4000-8000-000000000001"),
    ("eyJhbGciOiJub25lIn0.eyJhIjoxfQ.", "redacted1"),
    ("wJa/rXU+tnFE/MIK7M/DENGb/PxRf", "redacted1"),
    ("-----BEGIN KEY-----\nabc", "redacted1"), ("Bearer letmein", "Bearer redacted1"),
    ("Basic bWU6cHc=", "Basic redacted00000001"),
    ("host=db;password=a b", "host=db;password=redacted1"),
    (#"{"a":1,"token":"x"}"#, #"{"a":1,"token":"redacted1"}"#),
    ("/next?page=2&api_key=abc", "/next?page=2&api_key=redacted1"),
    ("postgresql+ssl://me:p/w@db.example/shop", "postgresql+ssl://db.example/shop"),
    (
      "https://example.com/a?page=2&k=abc#t=def",
      "https://example.com/a?page=2&k=redacted1#t=redacted2"
    ),
    ("https://example.com/reset/x81726/me", "https://example.com/reset/redacted1/me"),
    (
      "go to https://example.com/\(random)/a.png now",
      "go to https://example.com/redacted00000001/a.png now"
    ),
    ("https://\(random).example.com/", "https://redacted00000001.example.com/"),
    ("write to oda@tea.test.", "write to user1@example.com."),
    ("/people/oda%40tea.test", "/people/user1%40example.com"),
    ("call +44 20 7946 0123", "call +15 55 0000 0001"),
    ("5555 5555 5555 4444", "1555 0000 0000 0001"),
  ]

  @Test(arguments: secrets) func aSecretIsToldByItsLook(text: String, expected: String) {
    #expect(masked(.string(text)) == .string(expected))
  }

  @Test(arguments: [
    "Leek and Barley Soup", "Basic training", "2024-01-02T10:11:12.123Z", "internationalization",
    "NSURLSessionConfiguration", "the-quick-brown-fox-of-2024", "12345678901234567890",
    "https://example.com/@oda/photos?page=2&size=large", "/q7Zx2Lw9Tb4Vn8Kd3Rf6.jpg", "中文名: 藍腹鷴",
    "Fri May 25 21:21:21 +1000 2012", "logo@2x.png", "react@18.2.0",
    "/documents/redacted?show_redacted=true",
  ])
  func ordinaryTextStays(text: String) {
    #expect(masked(.string(text)) == .string(text))
  }

  @Test(arguments: [
    #"{"pass":87.5,"session_start":"2025-03-04T09:00:00Z","secretary":"Oda Lind"}"#,
    #"{"token_type":"bearer","token_expires":1700000000,"password_required":true}"#,
    #"{"id":"q7Zx2Lw9Tb4Vn8Kd3Rf6","parent":"q7Zx2Lw9Tb4Vn8Kd3Rf6"}"#,
    #"{"next_page_token":"q7Zx2Lw9Tb4Vn8Kd3Rf6","key":"apache-2.0","country_code":"NO"}"#,
    #"{"pin":{"title":"Harbour","lat":59.9},"password":null,"secret":""}"#,
  ])
  func whatOnlySoundsSecretStays(text: String) throws {
    #expect(try masked(json(text)) == json(text))
  }

  @Test func aStandInKeepsTheKindAndRepeatsWithItsValue() throws {
    let value = try json(#"{"otp":493817,"to":"a@tea.test","cc":["b@tea.test","a@tea.test"]}"#)
    #expect(
      masked(value).description
        == #"{"otp":100001,"to":"user1@example.com","cc":["user2@example.com","user1@example.com"]}"#
    )
  }

  @Test func aTokenIsNoID() {
    #expect(masked(["id": .string("ghp_" + Self.random)]) == ["id": "redacted1"])
  }

  @Test(arguments: [
    ("refresh_token", NameRole.secret), ("clientSecret", .password), ("apikey", .secret),
    ("session_id", .secret), ("verification_code", .secret), ("new_pwd_2", .password),
    ("user_id", .identifier), ("page_token", .identifier), ("author", .person),
    ("created_by", .person), ("sort_by", .ordinary), ("keywords", .ordinary),
    ("country_code", .ordinary), ("passenger", .ordinary), ("token_type", .description),
    ("mobileNumber", .personalNumber), ("key", .doubtful), ("recoveryPhrase", .password),
    ("seed_words", .password), ("catch_phrase", .ordinary),
  ])
  func aNameTellsTheRole(name: String, role: NameRole) {
    #expect(NameRole(name) == role)
  }

  // MARK: Recordings

  private func shown(_ recording: Recording) -> String {
    recording.masked.calls.map { "\($0.target) \($0.sentJSON ?? "") \($0.json ?? .null)" }.joined()
  }

  @Test(arguments: [
    #"GET /a?page_access_token=493817zq > {"id":1}"#, #"GET /a > {"sync_password":"493817zq"}"#,
    #"GET /a > {"setting":{"type":"api_key","value":"493817zq"}}"#,
    #"GET /a > {"webhook_url":"https://example.com/services/T1/493817"}"#,
    #"GET /a > {"backup_codes":["493817","493817 22"],"sms_code":493817}"#,
    #"GET /a > {"reset_link":"https://example.com/r/493817"}"#,
    #"GET /a > {"db":"Server=x;Pwd=a493817;","owner":"n493817@tea.test"}"#,
    #"GET /a > {"card":{"number":"4000493817"},"phone":"555 493817"}"#,
    #"GET /a > {"quota":{"n493817@tea.test":3}}"#, #"GET /a/+4755493817 > {"id":1}"#,
    #"POST /mfa/verify < {"code":"493817"} > {"ok":true}"#,
    #"POST /in < name=oda&password=tea+493817 > {"note":"you typed tea 493817"}"#,
    #"POST /g < {"query":"mutation { verify(pin: 493817) { ok } }"} > {"data":{}}"#,
    #"POST /g < {"query":"query ($p: String = \"a493817\") { me(password: $p) { id } }"} > {"data":{}}"#,
    #"POST /g < {"query":"query ($p: ID) { me(otp: $p) { id } }","variables":{"p":493817}} > {"data":{}}"#,
    #"POST /g < {"query":"{ me { id } } # ask for 493817"} > {"data":{}}"#,
  ])
  func aRecordingKeepsASecretAndShowsNone(call: String) throws {
    let recording = try Traffic(call).recording()
    let real = recording.calls.map { "\($0.target) \($0.entry.body ?? "") \($0.json ?? .null)" }
    #expect(real.joined().contains("493817"))
    #expect(recording.masked.calls.count == 1 && !shown(recording).contains("493817"))
  }

  @Test func aPagingTokenStays() throws {
    let call = #"GET /a?page_token=493817zq > {"next_page_token":"493817zr"}"#
    #expect(shown(try Traffic(call).recording()).ranges(of: "493817").count == 2)
  }

  @Test func aBareGraphQLDocumentIsMasked() throws {
    var traffic = Traffic()
    traffic.add(
      "POST", "/g", headers: ["Content-Type": "application/graphql"],
      body: #"mutation { login(password: "493817zq") { ok } }"#, reply: #"{"data":{}}"#)
    let text = shown(try traffic.recording())
    #expect(text.contains("login(password") && !text.contains("493817"))
  }

  @Test func whatACollectionMarksIsSecretUnderAnyName() throws {
    let recording = try Recording(
      text: #"""
        {"info":{"_postman_id":"1"},
         "variable":[{"key":"url","value":"{{host}}/v1"},{"key":"host","value":"https://example.org"},
           {"key":"word","value":"teapot","type":"secret"}],
         "auth":{"type":"apikey","apikey":[{"key":"key","value":"client"},
           {"key":"value","value":"493817zq"},{"key":"in","value":"query"}]},
         "item":[{"request":{"url":"{{url}}/for-{{word}}?v={{word}}"},
           "response":[{"code":200,"body":"[\"my teapot\"]"}]}]}
        """#)
    #expect(
      shown(recording) == #"/v1/for-redacted2?v=redacted2&client=redacted1  ["my redacted2"]"#)
    #expect(recording.calls[0].entry.credentials.map(\.way.name) == ["client"])
  }
}
