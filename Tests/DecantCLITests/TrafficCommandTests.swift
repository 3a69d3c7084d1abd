import DecantJSON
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
      #expect(!(run.output + run.errors).uppercased().contains("MARKED"), "\(call)")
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

/// Marked secrets and personal values are planted in real recordings, in all the places that have them.
@Suite(.enabled(if: Corpus.isAvailable, "DECANT_SHARED is not set"))
struct PlantedSecretTests {
  /// Each has these digits, which nothing else has.
  private static let mark = "7301946"
  /// The calls of each recording that get them. The commands are slow in a debug build.
  private static let callCount = 8

  private static let planted: JSONValue = [
    "access_token": "t7301946", "one_time": ["otp": 7_301_946], "backup_codes": ["7301946-aa"],
    "contact": "oda7301946@tea.test", "by_mail": ["kim7301946@tea.test": 1],
    "line": "+47 5 7301946", "echo": "sent hq7301946header and ck7301946cookie",
    "opaque": "Zq8Wm7301946Kp1Xv7Lr5Tb", "db": "Server=a;Password=p7301946;",
    "file": "https://files.example.com/a.pdf?Signature=s7301946&Expires=5",
  ]

  private func planting(in entry: JSONValue) -> JSONValue? {
    guard let text = entry["response"]?["content"]?["text"]?.stringValue, text.utf8.count < 8000,
      var reply = try? json(text), reply.objectValue != nil,
      let address = entry["request"]?["url"]?.stringValue
    else { return nil }
    reply["planted"] = Self.planted
    // A GraphQL method returns only what is under its root.
    if let (root, record) = reply["data"]?.objectValue?.first, record.objectValue != nil {
      reply["data"]?[root]?["planted"] = Self.planted
    }
    var entry = entry
    entry["response"]?["content"] = ["text": .string(reply.description)]
    entry["request"]?["url"] = .string(
      address + (address.contains("?") ? "&" : "?") + "api_key=q7301946")
    entry["request"]?["headers"] = [
      ["name": "Authorization", "value": "Bearer hq7301946header"],
      ["name": "Cookie", "value": "sid=ck7301946cookie"],
    ]
    return entry
  }

  @Test(arguments: Corpus.recordings) func noCommandLetsOneOut(folder: String) async throws {
    let all = try json(Corpus.data("\(folder)/capture.har"))["log"]?["entries"]?.arrayValue ?? []
    let entries = all.compactMap(planting)
    let step = max(1, entries.count / Self.callCount)
    let spread = stride(from: 0, to: entries.count, by: step).map { entries[$0] }
    let clean = Traffic.text(of: spread).replacing("planted", with: "former")
    let scratch = try Scratch(["in/a.har": Traffic.text(of: spread), "in/before.har": clean])
    let calls = [
      "infer in/before.har -o out/A.decant.json", "check out/A.decant.json in/a.har --format json",
      "infer in/a.har --update out/A.decant.json --screens", "clean in/a.har",
      "generate in/a.har --samples -o out/client", "preview in/a.har -o out/site",
      "app in/a.har --samples -o out/App", "export out/A.decant.json",
    ]
    var said = ""
    for call in calls {
      let arguments = call.split(separator: " ").map(String.init)
      let run = try await Run([Places.tool.path] + arguments, in: scratch)
      #expect(
        run.status == 0 || call.hasPrefix("check") || call.hasPrefix("app"),
        "\(call): \(run.errors)")
      said += run.output + run.errors
    }
    let files = scratch.contents.filter { $0.hasPrefix("out/") }.compactMap {
      try? scratch.read($0)
    }
    let lines = ([said] + files).flatMap { $0.utf8.split(separator: UInt8(ascii: "\n")) }
    let leaks = lines.filter { $0.firstRange(of: Self.mark.utf8) != nil }
    #expect(leaks.map { String(decoding: $0.prefix(200), as: UTF8.self) } == [])
    #expect(said.contains("@example.com"))
  }
}
