import DecantInference
import TestTools
import Testing

struct ListRuleTests {
  @Test(arguments: [
    ("tags", #""Soup""#, "[String] as list(,)"),
    ("colors", #""red, green, blue""#, "[String] as list(,)"),
    ("colors", #""red,green""#, "[String] as list(,)"),
    ("aisles", #""A|B", "C""#, "[String] as list(|)"),
    ("authors", #""Smith, J", "Lee, A; Doe, B""#, "[String] as list(;)"),
    ("stop_ids", #""1,234""#, "[String] as list(,)"),
  ])
  func splitsShortItems(key: String, values: String, expected: String) throws {
    #expect(try verdict(on: key, values) == expected)
  }

  @Test(arguments: [
    ("colors", #""red""#), ("color", #""red,green""#), ("views", #""1,234""#),
    ("artist", #""Meyer, Jr.""#),
    ("instructions", #""Shake, strain""#), ("labels", #""Stir well, then wait. Serve.""#),
    ("authors", #""Smith, John""#), ("cities", #""Portland, OR", "Lima""#), ("sizes", #""S,,L""#),
    ("sales", #""$1,234.50""#), ("colors", #""red,green", "red|blue""#),
  ])
  func leavesAsText(key: String, values: String) throws {
    #expect(try verdict(on: key, values) == "String")
  }

  @Test func everySplitIsAnnounced() throws {
    let nouns = "ant bee cat dog eel fox gnu hen jay owl".split(separator: " ")
    let sample = "{" + nouns.map { #""\#($0)_names":"a|b""# }.joined(separator: ",") + "}"
    let notes = try Inference(name: "Root", samples: [json(sample)]).notes
    #expect(notes == nouns.map { #"split Root.\#($0)Names at "|""# })
  }
}
