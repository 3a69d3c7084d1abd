import DecantJSON
import Foundation
import Testing

/// What decodes as in Foundation, and yet should be known.
struct HintTests {
  @Test func aValueThatTheModelSwallowed() throws {
    struct Blog: Decodable {
      let posts: Int
      init(from decoder: any Decoder) throws {
        let container = try decoder.container(keyedBy: AnyKey.self)
        posts = (try? container.decode(Int.self, forKey: AnyKey("posts"))) ?? 0
      }
    }
    let decoded = try makeDecoder().reported(Blog.self, #"{"id":1,"posts":"284"}"#)
    #expect(decoded.value.posts == 0 && decoded.report.outline == ["hint posts"])
    #expect(decoded.report.findings[0].message.contains("could have been read as an Int"))
    #expect(try makeDecoder().reported(Blog.self, #"{"posts":"many"}"#).report.findings.isEmpty)
  }

  @Test func aValueThatAnotherAlternativeReadsIsNotSwallowed() throws {
    let decoded = try makeDecoder().reported([ProbingTests.Either<Int, String>].self, #"["7"]"#)
    #expect(decoded.value == [.second("7")] && decoded.report.findings.isEmpty)
  }

  @Test(arguments: [
    #"{"error":{"message":"Allowance used up"}}"#, #"{"errors":[{"message":"Allowance used up"}]}"#,
    #"{"success":false,"status_code":7,"status_message":"Allowance used up"}"#,
  ])
  func anErrorReply(json: String) throws {
    let lead = #"this looks like an error reply ("Allowance used up"): "#
    #expect(try makeDecoder().failure(Item.self, json).message.hasPrefix(lead))
    #expect(try makeDecoder().failure(Station.self, json).message.hasPrefix(lead))
    let redacted = try makeDecoder { $0.redactsValues = true }.failure(Item.self, json)
    #expect(redacted.message.hasPrefix("this looks like an error reply: "))
    #expect(!"\(redacted) \(redacted.report)".contains("Allowance"))

    let decoded = try makeDecoder().reported(Note.self, json)
    #expect(decoded.value == Note(title: nil) && decoded.report.outline == ["hint "])
    #expect(decoded.report.findings[0].message.hasPrefix(lead))
  }

  @Test(arguments: [
    #"{"error":null,"title":"a"}"#, #"{"status":"ok","message":"Saved"}"#,
    #"{"error":"jam","printer":"hall","pages":[1]}"#,
  ])
  func whatIsNoErrorReply(json: String) throws {
    #expect(try makeDecoder().reported(Note.self, json).report.findings.isEmpty)
  }

  @Test func aModelThatReadsTheErrorNeedsNoHint() throws {
    struct Answer: Decodable { let error: String? }
    #expect(try makeDecoder().reported(Answer.self, #"{"error":"no"}"#).report.findings.isEmpty)
  }

  @Test func twoSpellingsOfOneKey() throws {
    struct Book: Decodable { let coverURL: String? }
    let decoder = makeDecoder { $0.keyMatching = .anySpelling }
    let book = try decoder.reported(Book.self, #"{"cover_url":"a","CoverUrl":"b"}"#)
    #expect(book.value.coverURL == nil && book.report.outline == ["hint "])
    #expect(book.report.findings[0].message.contains(#""cover_url" and "CoverUrl""#))
    let station = try decoder.reported(Station.self, #"{"id":1,"name":"","is_open":0,"IsOpen":1}"#)
    #expect(station.value.isOpen == nil && station.report.outline == ["hint "])
  }

  @Test func unreadKeysOnRequest() throws {
    let json = #"[{"id":1,"name":"a","zone":{"x":1},"gate":null},{"id":2,"name":"b","zone":3}]"#
    let decoder = makeDecoder { $0.reportsUnreadKeys = true }
    #expect(
      try decoder.reported([HandWritten.Station].self, json).report.outline == ["hint [0].zone ×2"])
    #expect(try decoder.reported([Station].self, json).report.outline == ["hint [0].zone ×2"])
    #expect(try decoder.reported([JSONValue].self, json).report.findings.isEmpty)
    #expect(try makeDecoder().reported([Item].self, json).report.findings.isEmpty)
  }

  @Test func theAssumedZoneIsNamed() throws {
    let zone = try #require(TimeZone(identifier: "Asia/Taipei"))
    for (decoder, name) in [
      (makeDecoder(), "UTC"), (makeDecoder { $0.timeZone = zone }, "Asia/Taipei"),
    ] {
      let report = try decoder.reported(Date.self, #""2031-04-05 21:00:00""#).report
      #expect(report.findings.map { $0.message.hasSuffix("read as a Date in \(name)") } == [true])
    }
  }
}
