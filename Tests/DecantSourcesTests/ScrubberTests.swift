import DecantSources
import TestTools
import Testing

struct ScrubberTests {
  private func text(of recording: Recording) -> String {
    recording.calls.map {
      "\($0.target) \($0.sentJSON ?? "") \(String(decoding: $0.reply ?? .init(), as: UTF8.self))"
    }.joined()
  }

  @Test(arguments: [
    #"GET /a?page_access_token=493817zq > {"id":1}"#, #"GET /a > {"sync_password":"493817zq"}"#,
    #"GET /a > {"setting":{"type":"api_key","value":"493817zq"}}"#,
    #"GET /a > {"webhook_url":"https://example.com/services/T1/493817"}"#,
    #"POST /g < {"query":"mutation { verify(pin: 493817) { ok } }"} > {"data":{}}"#,
  ])
  func aSecretIsTakenOut(call: String) throws {
    let text = text(of: try Traffic(call).recording())
    #expect(!text.isEmpty && !text.contains("493817"))
  }

  @Test func aPagingTokenStays() throws {
    let call = #"GET /a?page_token=493817zq > {"next_page_token":"493817zr"}"#
    #expect(text(of: try Traffic(call).recording()).ranges(of: "493817").count == 2)
  }

  @Test func aBareGraphQLDocumentIsScrubbed() throws {
    var traffic = Traffic()
    traffic.add(
      "POST", "/g", headers: ["Content-Type": "application/graphql"],
      body: #"mutation { login(password: "493817zq") { ok } }"#, reply: #"{"data":{}}"#)
    let text = text(of: try traffic.recording())
    #expect(text.contains("login(password") && !text.contains("493817"))
  }

  @Test func aCollectionsKeyIsSecretUnderAnyName() throws {
    let recording = try Recording(
      text: #"""
        {"info":{"_postman_id":"1"},
         "variable":[{"key":"url","value":"{{host}}/v1"},{"key":"host","value":"https://example.org"}],
         "auth":{"type":"apikey","apikey":[{"key":"key","value":"client"},
           {"key":"value","value":"493817zq"},{"key":"in","value":"query"}]},
         "item":[{"request":{"url":"{{url}}/teas"},"response":[{"code":200,"body":"[1]"}]}]}
        """#)
    #expect(recording.calls.map(\.target) == ["/v1/teas?client=redacted"])
    #expect(recording.calls[0].credentials.map(\.name) == ["client"])
  }
}
