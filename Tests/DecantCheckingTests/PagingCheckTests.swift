import DecantChecking
import DecantSchema
import DecantSources
import TestTools
import Testing

struct PagingCheckTests {
  private static let first = #"GET /notes > {"items":[{"id":1},{"id":2}]MORE}"#
  private static let second = #"GET /notes?cursor=b7 > {"items":[{"id":3}]}"#

  private func check(more: String, followed: Bool) throws -> Check {
    func recording(more: String, followed: Bool) throws -> Recording {
      let lines = [Self.first.replacing("MORE", with: more)] + (followed ? [Self.second] : [])
      return try Traffic(lines.joined(separator: "\n")).recording()
    }
    let schema = try Dataset(inferring: recording(more: #","next_cursor":"b7""#, followed: true))
      .schema
    return try Check(
      Dataset(schema, inputs: [], recording: recording(more: more, followed: followed)))
  }

  @Test(arguments: [
    (#","next_token":"b7""#, false), (#","meta":{"on":"b7"}"#, true),
    (#","next_cursor":null,"meta":{"on":"b7"}"#, true),
    (#","links":{"on":"https://api.example.com/notes?cursor=b7"}"#, true),
  ])
  func aCursorThatHasMovedIsALoss(more: String, followed: Bool) throws {
    let check = try check(more: more, followed: followed)
    #expect(!check.fits)
    #expect(
      check.findings.map(\.finding.message) == [
        "no reply has next_cursor, so allNotes would end after one page"
      ])
  }

  @Test(arguments: [
    (#","prev_cursor":"a1""#, false), (#","next_sync_token":"b7""#, false),
    (#","cursor":"a1""#, false), ("", true), ("", false), (#","next_cursor":null"#, false),
    (#","next_token":null"#, false),
    (#","next_cursor":"b7","next_token":"b7""#, true),
  ])
  func aListThatEndsOrGoesOnAsBeforeFits(more: String, followed: Bool) throws {
    #expect(try check(more: more, followed: followed).fits)
  }

  @Test func aLinkHeaderThatIsGoneIsALoss() throws {
    func recording(replyHeaders: [String: String]) throws -> Recording {
      var traffic = Traffic()
      traffic.add("GET", "/notes", replyHeaders: replyHeaders, reply: #"[{"id":1},{"id":2}]"#)
      traffic.add("GET", "/notes?page=2", reply: #"[{"id":3}]"#)
      return try traffic.recording()
    }
    let link = ["Link": #"<https://api.example.com/notes?page=2>; rel="next""#]
    let linked = try Dataset(inferring: recording(replyHeaders: link))
    #expect(try Check(linked).fits)
    let later = try Dataset(linked.schema, inputs: [], recording: recording(replyHeaders: [:]))
    #expect(try Check(later).count(of: .lost) == 1)
  }
}
