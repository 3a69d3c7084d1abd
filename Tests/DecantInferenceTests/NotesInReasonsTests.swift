import DecantInference
import DecantSchema
import DecantSources
import TestTools
import Testing

/// A note that the user has added to a `why` changes nothing that an update does.
struct NotesInReasonsTests {
  /// Updates the file as it is and with a note in each `why`, and expects the same of both.
  private func update(_ text: String, with calls: String) throws -> Schema {
    let noted = text.replacing(/"why": ?"[^"]*/) { $0.output + " (ask Ann)" }
    #expect(noted != text)
    let recording = try Traffic(calls).recording()
    let files = try [text, noted].map {
      SchemaFile.text(
        of: try Update(Schema(text: $0), inputs: [], recording: recording).dataset.schema)
    }
    let settings = files.map { $0.replacing(/,?\s*"why": "[^"]*"/, with: "").filter(\.isLetter) }
    #expect(settings[0] == settings[1])
    return try Schema(text: files[1])
  }

  @Test func anEnumOfArgumentsServesALaterOperation() throws {
    let first = #"POST /g < {"query":"{ teas(order: NEW) { id } }"} > {"data":{"teas":[{"id":1}]}}"#
    let later = #"POST /g < {"query":"{ pots(order: OLD) { cm } }"} > {"data":{"pots":[{"cm":9}]}}"#
    let schema = try Dataset(inferring: Traffic(first).recording()).schema
    let updated = try update(SchemaFile.text(of: schema), with: later)
    #expect(updated.outline.filter { $0.contains(" = ") } == ["Order = new | old"])
  }

  @Test func anUnseenReplyOfFormat2GetsItsType() throws {
    let text = #"""
      {"decant":2,"api":{"name":"Shop","baseURL":"https://api.example.com","endpoints":{
        "tea":{"path":"/tea","returns":"JSONValue?","why":"no reply has shown what it returns"}}}}
      """#
    let updated = try update(text, with: #"GET /tea > {"id":1,"name":"Assam"}"#)
    #expect(updated.api?.endpoints[0].returns == .named("Tea"))
  }
}
