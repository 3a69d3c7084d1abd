import DecantChecking
import DecantInference
import DecantSchema
import DecantSources
import TestTools
import Testing

/// When a widened schema may replace the old one.
struct UpdateTests {
  private let schema: Schema

  init() throws {
    schema = try Schema(
      text: """
        {"decant":1,"documents":{"Trams":"[Tram]","Stop":"Stop"},"types":{
          "Tram":{"properties":{"id":"Int","seats":{"key":"n","type":"Int?"}}},
          "Stop":{"properties":{"name":"String"}}}}
        """)
  }

  private func update(_ document: String, with texts: String...) throws -> Update {
    try Update(schema, inputs: texts.map { Input(text: $0, as: document) })
  }

  @Test func allInputsWidenTheirDocumentAndNoOther() throws {
    let update = try update("Trams", with: #"[{"id":1,"n":2.5}]"#, #"[{"id":2,"wifi":true}]"#)
    #expect(update.changes == ["Tram.seats is now Double?, was Int?", "added Tram.wifi: Bool?"])
    #expect(update.advice == [] && update.check.fits && update.check.drift == [])
    #expect(update.dataset.schema.record(named: "Stop") == schema.record(named: "Stop"))
  }

  @Test func dataThatFitsIsOnlyCounted() throws {
    let update = try update("Stop", with: "{\"name\":\"a\"}\n{\"name\":\"b\"}\n")
    #expect(update.changes == [] && update.dataset.schema.record(named: "Stop")?.seen == 2)
  }

  @Test func aRenameKeepsBothKeysAndIsPointedOut() throws {
    let update = try update("Trams", with: #"[{"ID":1,"n":2}]"#)
    #expect(
      update.dataset.schema.record(named: "Tram")?.properties.map(\.key) == ["id", "n", "ID"])
    #expect(
      update.advice == [
        #"in Tram, "id" seems to have become "ID"; if so, give the old property that key, and remove the new one"#
      ])
  }

  @Test(arguments: [#"{"error":"bad key"}"#, #"{"total":1,"trams":[{"id":1}]}"#, #""try later""#])
  func aStrangeReplyDoesNotWidenAnArray(reply: String) throws {
    do {
      _ = try update("Trams", with: reply)
      Issue.record("The update was accepted.")
    } catch Update.Refusal.unlike(let document) {
      #expect(document.name == "Trams")
    }
  }

  @Test(arguments: [#"{"error":"quota"}"#, "[1,2]"])
  func aStrangeReplyDoesNotLoosenAStruct(reply: String) throws {
    do {
      _ = try update("Stop", with: #"{"name":"a"}"#, reply)
      Issue.record("The update was accepted.")
    } catch Update.Refusal.doesNotFit(let check) {
      #expect(check.count(of: .failed) == 1)
    }
  }

  @Test func casesThatWereNotAddedAreNamed() throws {
    let schema = try Schema(properties: #""codes":"[Code]""#, types: #""Code":{"cases":{"a":"a"}}"#)
    let input = Input(text: #"{"codes":\#(repeated(50) { "\"k\($0)\"" })}"#, as: "Root")
    #expect(
      try Update(schema, inputs: [input]).advice.map { $0.prefix(23) } == [
        "Code has more new cases"
      ])
  }
}
