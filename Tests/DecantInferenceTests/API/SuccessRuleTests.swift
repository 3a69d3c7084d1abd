import DecantInference
import DecantJSON
import DecantSchema
import DecantSources
import TestTools
import Testing

struct SuccessRuleTests {
  private func success(_ replies: [String]) throws -> String {
    let lines = replies.enumerated().map { "POST /\(["teas", "pots", "cups"][$0]) < {} > \($1)" }
    let codes = try Traffic(lines.joined(separator: "\n")).api()?.success ?? [:]
    return codes.map { "\($0)=\($1)" }.joined(separator: " ")
  }

  @Test(arguments: [
    ([#"{"code":7000,"message":"Saved"}"#], "code=7000"),
    ([#"{"status":3,"message":"Queued"}"#, #"{"status":0,"message":"OK"}"#], "status=[3,0]"),
    ([#"201 {"code":"7000","msg":"Lagret"}"#], #"code="7000""#),
    ([#"{"code":7000,"data":[1]}"#, #"{"code":7000,"msg":"Lagret"}"#], "code=7000"),
    ([#"{"code":7000,"data":[1]}"#, #"{"code":7000,"data":[2]}"#], "code=7000"),
    ([#"{"code":7000,"msg":"Done"}"#, #"{"code":7013,"msg":"Tomt lager"}"#], "code=7000"),
  ])
  func aCodeOfSuccessIsNoted(replies: [String], expected: String) throws {
    #expect(try success(replies) == expected)
  }

  @Test(arguments: [
    [#"{"code":0,"message":"OK"}"#], [#"{"code":200,"data":[1]}"#],
    [#"{"code":7013,"message":"Not saved"}"#], [#"{"code":7013,"message":"Tomt lager"}"#],
    [#"{"id":1,"status":3,"message":"Queued"}"#], [#"{"code":578,"data":{"a":1}}"#],
    [#"{"code":840,"data":{"a":1}}"#, #"{"code":978,"data":{"a":2}}"#],
    [#"{"success":false,"code":7000,"message":"Saved"}"#], [#"500 {"code":7000,"message":"Done"}"#],
  ])
  func nothingElseIs(replies: [String]) throws {
    #expect(try success(replies) == "")
  }

  @Test func theNoteDecidesWhatIsAReplyAndAnUpdateAddsToIt() throws {
    let first = Traffic(
      """
      POST /teas < {} > {"code":7000,"message":"Saved"}
      POST /teas < {} > {"code":7013,"message":"Tomt lager"}
      """)
    let dataset = try Dataset(inferring: first.recording())
    #expect(dataset.calls.map(\.call.hasFailed) == [false, true])
    #expect(dataset.schema.api?.endpoints[0].returns?.leafName != nil)
    #expect(try Update(dataset.schema, inputs: [], recording: first.recording()).changes == [])
    let later = try Traffic(#"POST /teas < {} > {"code":7001,"message":"Queued"}"#).recording()
    let update = try Update(dataset.schema, inputs: [], recording: later)
    #expect(update.changes == ["a reply's code now means success if it is [7000,7001]"])
  }
}
