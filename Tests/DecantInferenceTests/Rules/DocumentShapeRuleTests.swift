import DecantInference
import DecantSchema
import DecantSources
import TestTools
import Testing

struct DocumentShapeRuleTests {
  private func documentCount(_ texts: String...) throws -> Int {
    let inputs = texts.map { Input(text: $0) }
    return try Inference.dataset(from: inputs).dataset.schema.documents.count
  }

  @Test(arguments: [
    (#"{"id":1,"name":"a"}"#, #"{"id":2,"name":"b","age":3}"#), (#"[{"id":1}]"#, "[]"),
    (#"{"meals":[{"id":1}]}"#, #"{"meals":null}"#), (#"{"17":{"n":1}}"#, #"{"42":{"n":2}}"#),
  ])
  func responsesOfOneShapeAreOneDocument(one: String, other: String) throws {
    #expect(try documentCount(one, other) == 1)
  }

  @Test(arguments: [
    (#"{"id":1,"name":"a"}"#, #"{"id":2,"seats":3,"line":4}"#), (#"[{"id":1}]"#, #"{"id":1}"#),
    (#"{"page":1,"data":[{"title":"a"}]}"#, #"{"page":1,"data":[{"age":3}]}"#),
  ])
  func leavesApart(one: String, other: String) throws {
    #expect(try documentCount(one, other) == 2)
  }
}
