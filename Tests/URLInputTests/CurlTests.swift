import TestServer
import TestTools
import Testing

@testable import DecantSources

/// Holds the reader of curl commands to curl itself.
@Suite(.timeLimit(.minutes(10)))
struct CurlTests {
  @Test(arguments: [
    #"curl 'URL/teas?filter\[status\]=open' -H 'accept: application/json' --compressed"#,
    "curl 'URL/teas' \\\n  -H 'content-type: application/json' \\\n  --data-raw $'{\"a\":\"\\041 it\\'s\\n\"}'",
    #"curl --location --request PUT 'URL/teas/1' --header 'X-Key: a b' --data '{"a": 1}'"#,
    #"curl -X POST URL/login -u ann:pw -b 'a=1; b=2' -d name=ann --data-urlencode 'note=a&b'"#,
    #"curl -G "URL/teas" -d page=2 -A Shop"#, #"curl -g 'URL/teas?ids[]=1' --json '[1]'"#,
  ])
  func bothMakeTheSameRequest(template: String) async throws {
    let server = try TestServer(.json("{}"))
    let base = server.url("").absoluteString
    let command = template.replacing("URL", with: base)
    let run = try await Run(["bash", "-c", command], environment: ["no_proxy": "127.0.0.1"])
    let sent = try #require(server.requests.first, "\(run.errors)")
    let entry = try #require(CurlCommand.entries(in: command).first)
    #expect(
      (entry.method, entry.address, entry.body ?? "") == (
        sent.method, base + sent.target, sent.bodyText
      ))
    for (name, value) in entry.headers { #expect(sent.headers[name.lowercased()] == value) }
  }

  @Test(arguments: [
    "curl -X GET URL/teas -d a=1", "curl.exe URL/teas `\n  -X POST",
    "Invoke-WebRequest -Uri URL/teas",
    "curl URL/teas -H \"Authorization: $TOKEN\"", "curl URL/teas --frobnicate",
  ])
  func nothingIsSentUnlessAllWasUnderstood(template: String) async throws {
    let server = try TestServer(.json("{}"))
    let run = try await Run.decant(
      "generate", "-", input: template.replacing("URL", with: server.url("").absoluteString))
    #expect(run.status == 2 && server.requestCount == 0, "\(run.errors)")
  }
}
