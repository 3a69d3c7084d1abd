import Foundation
import TestTools
import Testing

struct TrafficCommandTests {
  /// Each credential has the word `MARKED` in it, and no other value does.
  private static var markedRecording: String {
    var traffic = Traffic()
    let headers = [
      "Authorization": "Bearer MARKEDbearer123", "Cookie": "session=MARKEDcookie123",
      "X-Api-Key": "MARKEDheader123",
    ]
    traffic.add(
      "POST", "/login", body: "user=ann&password=MARKEDpassword",
      replyHeaders: ["Set-Cookie": "session=MARKEDcookie123"],
      reply: #"{"access_token":"MARKEDbearer123","echo":"got MARKEDheader123"}"#)
    for id in 1...2 {
      traffic.add(
        "GET", "https://ann:MARKEDuserinfo@api.example.com/teas/\(id)?api_key=MARKEDquery123",
        headers: headers,
        reply: """
          {"id":\(id),"client_secret":"MARKEDsecret\(id)",
           "picture":"https://cdn.example.com/\(id).png?X-Amz-Signature=MARKEDsigned\(id)"}
          """)
    }
    traffic.add(
      "GET", "/teas?api_key=MARKEDquery123", headers: headers,
      replyHeaders: ["Link": #"</teas?page=2&api_key=MARKEDquery123>; rel="next""#],
      reply: #"[{"id":1}]"#)
    traffic.add(
      "POST", "/graphql", headers: headers,
      body: #"{"query":"mutation { signIn(password: \"MARKEDliteral\") { ok } }"}"#,
      reply: #"{"data":{"signIn":{"ok":true}}}"#)
    traffic.add(
      "GET", "/teas/3", headers: headers, status: 401,
      reply: #"{"message":"MARKEDbearer123 has expired"}"#)
    return traffic.text
  }

  @Test func noCommandLetsACredentialOut() async throws {
    let folder = try Scratch([
      "in/shop.har": Self.markedRecording,
      "in/cut.har": String(
        Self.markedRecording.prefix(upTo: Self.markedRecording.ranges(of: "MARKED")[5].upperBound)),
      "in/post.txt": "curl http://127.0.0.1:1/a -u ann:MARKEDuser -d token=MARKEDform",
      "in/Narrow.decant.json": """
      {"decant":2,"api":{"name":"Narrow","baseURL":"https://api.example.com","endpoints":{
        "tea":{"path":"/teas/{id}","returns":"[String: Int]"}}}}
      """,
    ])
    let calls: [(String, Int32)] = [
      ("infer in/shop.har -o out/Shop.decant.json", 0),
      ("infer in/shop.har --update out/Shop.decant.json", 0),
      ("generate in/shop.har --samples -o out/client", 0),
      ("generate in/shop.har --samples --plain", 0), ("generate in/post.txt --samples", 0),
      ("check in/Narrow.decant.json in/shop.har", 1),
      ("check in/Narrow.decant.json in/shop.har --format json", 1),
      ("clean in/shop.har", 0), ("generate in/cut.har", 1),
      ("preview in/shop.har -o out/site", 0), ("app in/shop.har --samples -o out/Teas", 0),
    ]
    for (call, status) in calls {
      let run = try await Run(
        [Places.tool.path] + call.split(separator: " ").map(String.init), in: folder)
      #expect(run.status == status, "\(call): \(run.errors)")
      #expect(!(run.output + run.errors).contains("MARKED"), "\(call)")
    }
    let written = folder.contents.filter { $0.hasPrefix("out/") }.compactMap {
      try? folder.read($0)
    }
    #expect(written.count >= 5 && !written.contains { $0.contains("MARKED") })
  }

  @Test func plainGivesTheModelsAloneAndSaysSo() async throws {
    let run = try await Run.decant("generate", Places.shop.path, "--plain")
    #expect(run.output.contains("struct Product:") && !run.output.contains("Loader"))
    #expect(run.errors.contains("--plain gives the models alone"))
  }

  @Test func anArchiveCanStillBeReadAsData() async throws {
    let run = try await Run.decant("infer", Places.shop.path, "--as", "data")
    #expect(run.output.contains(#""startedDateTime""#))
  }
}
