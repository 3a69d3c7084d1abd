import DecantJSON
import Foundation
import Testing

struct ErrorTextTests {
  struct Meal: Decodable {
    let name: String
    let servings: Int
  }

  struct Menu: Decodable { let meals: [Meal] }

  let menu = Data(
    """
    {"meals": [
      {"name": "Soup", "servings": 2},
      {"name": "secret",
        "servings": "a few"}
    ]}
    """.utf8)

  @Test func aFailureReadsLikeACompilers() throws {
    let error = try caught(DecantError.self) {
      try DecantDecoder().decodeWithReport(Menu.self, from: menu, sourceName: "meals.json")
    }
    #expect(
      error.diagnostic == """
        meals.json:4:17: error: meals[1].servings is "a few", but Meal.servings is an Int
          4 |     "servings": "a few"}
            |                 ^~~~~~~
          Declare it as a String, or make it optional and decode with .salvage.
        """)
    #expect(error.localizedDescription == error.description && !error.description.contains("|"))
  }

  @Test func decodeThrowsFoundationsErrorWithOurText() throws {
    let error = try caught(DecodingError.self) {
      try DecantDecoder().decode(Menu.self, from: menu)
    }
    guard case .typeMismatch(let type, let context) = error else { throw error }
    #expect("\(type)" == "Int")
    #expect(context.codingPath.map(\.stringValue) == ["meals", "Index 1", "servings"])
    #expect(try context.debugDescription == DecantDecoder().failure(Menu.self, menu).description)
  }

  @Test(arguments: [
    (
      #"{"name":"a","servings":2.5}"#, "servings is 2.5, but Meal.servings is an Int",
      "Declare it as a Double, or make it optional and decode with .salvage."
    ),
    (
      #"{"name":null}"#, "name is null, but Meal.name is a String",
      "Declare it as `String?`, or give it a default in DecodingDefaults."
    ),
    (
      #"{"name":"a","servnigs":2}"#,
      #"the document has no key "servings", which Meal.servings needs"#,
      #"Did you mean "servnigs"? If not, make the property optional."#
    ),
    (
      "[1]", "the document is an array, but an object is expected",
      "If it is a list of such records, decode it as `[Meal]`."
    ),
  ])
  func messagesAndRemedies(json: String, message: String, remedy: String) throws {
    let error = try makeDecoder().failure(Meal.self, json)
    #expect(error.message == message)
    #expect(error.remedy == remedy)
  }

  @Test func anElementIsNotCalledAProperty() throws {
    let error = try makeDecoder().failure(Box<[Int]>.self, #"{"value":[2,2.5]}"#)
    #expect(error.message == "value[1] is 2.5, but Box<Array<Int>>.value needs an Int there")
  }

  @Test func strictSaysWhatRepairWouldDo() throws {
    #expect(
      try makeDecoder(.strict).failure([Int].self, #"["1"]"#).remedy
        == "Decode with .repair to convert it.")
  }

  @Test func theCaretStandsUnderWideCharacters() throws {
    let error = try makeDecoder().failure(Meal.self, #"{"name":"藍鵲🐦","servings":"兩"}"#)
    #expect(error.column == 26)
    #expect(
      error.excerpt == """
          1 | {"name":"藍鵲🐦","servings":"兩"}
            |                             ^~~~
        """)
  }

  @Test func aLongLineIsClippedAndControlCharactersAreEscaped() throws {
    let padding = String(repeating: "x", count: 5000)
    let json = #"{"name":"\#(padding)","servings":"\#u{1B}[2J\#u{202E}","more":"\#(padding)"}"#
    let error = try makeDecoder().failure(Meal.self, json)
    #expect(
      error.excerpt == #"""
          1 | …xxxxxxxxxxxxxxxxxxxxxxxxxxx","servings":"\u001b[2J\u202e","more":"xxxxxxxxxxxxxxxxxxxxxx…
            |                                          ^~~~~~~~~~~~~~~~~
        """#)
    #expect(error.message == #"servings is "\u001b[2J\u202e", but Meal.servings is an Int"#)
  }

  @Test(arguments: ["\n", "\r\n", "\r"])
  func everyLineEndingCounts(newline: String) throws {
    let error = try makeDecoder().failure([Int].self, "[1,\(newline)2,\(newline)true]")
    #expect((error.line, error.column) == (3, 1))
  }

  @Test func redactionKeepsValuesAndDataKeysOut() throws {
    let decoder = makeDecoder { $0.redactsValues = true }
    let error = try decoder.failure(
      [String: Meal].self, #"{"ann@a.test":{"name":1,"servings":"secret"}}"#)
    #expect(error.message == "*.servings is a string, but Meal.servings is an Int")
    #expect(error.excerpt.isEmpty)
    #expect(!"\(error.report)".contains("secret") && !"\(error.report)".contains("ann@"))
  }
}
