import DecantJSON
import Foundation
import Testing

struct ShapeRepairTests {
  @Test func arrays() throws {
    try expectRepair(#""depot""#, to: ["depot"])
    try expectRepair(#""[draft] plan""#, to: ["[draft] plan"])
    try expectRepair(#"{"value":1}"#, to: [Box(value: 1)])
    try expectRepair("7", to: Set([7]))
    try expectRepair("{}", to: [Int]())
    try expectRepair(#""""#, to: [String]())
    try expectRepair(#""[1, 2]""#, to: [1, 2])
    for json in ["true", #""many""#, #"{"a":1}"#] { expectRefusal(json, as: [Int].self) }
    expectRefusal("1", as: [[Int]].self)
  }

  @Test func dictionariesAndObjects() throws {
    enum Side: String, Decodable { case left }
    let id = UUID()
    try expectRepair("[]", to: [String: Int]())
    try expectRepair(#""""#, to: [Int: Int]())
    try expectRepair(#""{\"a\":1}""#, to: ["a": 1])
    try expectRepair(#""{\"value\":1}""#, to: Box(value: 1))
    try expectRepair(#"{"left":1}"#, to: [Side.left: 1])
    try expectRepair(#"{"\#(id)":1}"#, to: [id: 1])
    try expectRepair(#"{"5":1}"#, to: [Int64(5): 1])
    expectRefusal("[1]", as: [String: Int].self)
    expectRefusal("[]", as: Box<Int>.self)
    let empty = try makeDecoder().reported(OptionalBox<Box<Int>>.self, #"{"value":[]}"#)
    #expect(empty.value.value == nil && empty.report.outline == ["repaired value"])
  }

  @Test func anObjectWithNoneOfTheKeysIsNoLoneElement() {
    expectRefusal(#"{"error":"rate limited"}"#, as: [OptionalBox<Int>].self)
    #expect(throws: DecodingError.self) {
      try makeDecoder().decode([String: [Chain]].self, from: #"{"a":{"error":1}}"#)
    }
  }

  @Test func keysThatARepairWouldMergeAreRefused() {
    expectRefusal(#"{"1":1,"01":2}"#, as: [Int64: Int].self)
  }

  @Test func aTypeThatIsAnArrayOfItselfDoesNotWrapForEver() {
    struct Nest: Decodable, Equatable {
      let items: [Nest]
      init(from decoder: any Decoder) throws {
        items = try decoder.singleValueContainer().decode([Nest].self)
      }
    }
    expectRefusal("1", as: Nest.self)
  }

  @Test func aRequiredKeyInAnotherSpelling() throws {
    struct Forum: Decodable { let threadCount: Int }
    let decoded = try makeDecoder().reported(Forum.self, #"{"Thread-count":3}"#)
    #expect(decoded.value.threadCount == 3 && decoded.report.outline == ["repaired Thread-count"])
    _ = try makeDecoder().failure(Forum.self, #"{"thread_count":3,"threadcount":4}"#)
  }

  @Test func aKeyThatAnotherPropertyReadsIsNotBorrowed() throws {
    struct Pair: Decodable { let ab, aB: Int }
    #expect(try makeDecoder().failure(Pair.self, #"{"ab":1}"#).message.contains(#"no key "aB""#))
  }

  @Test func optionalKeysInAnotherSpelling() throws {
    struct Book: Decodable {
      let pageCount: Int?
      let coverURL: URL?
    }
    let json = #"{"page_count":3,"cover_url":"https://example.com/c"}"#
    let exact = try makeDecoder().reported(Book.self, json)
    #expect(exact.value.pageCount == nil && exact.value.coverURL == nil)
    #expect(exact.report.outline == ["hint page_count", "hint cover_url"])
    let loose = try makeDecoder { $0.keyMatching = .anySpelling }.reported(Book.self, json)
    #expect(loose.value.pageCount == 3 && loose.value.coverURL?.host() == "example.com")
    #expect(loose.report.findings.isEmpty)
  }

  @Test func ofDuplicateKeysTheFirstCounts() throws {
    let json = #"{"value":1,"value":"two"}"#
    let object = try makeDecoder().reported(Box<Int>.self, json)
    #expect(object.value.value == 1 && object.report.outline == ["hint value"])
    let dictionary = try makeDecoder().reported([String: Int].self, json)
    #expect(dictionary.value == ["value": 1] && dictionary.report.outline == ["hint value"])
  }

  struct Search: Decodable, DecodingDefaults {
    enum Order: String, Decodable { case newest }
    let query: String
    let pageSize: Int
    let quota: Double
    let order: Order

    static let decodingDefaults: [String: any Sendable] = [
      "pageSize": 20, "quota": -1, "order": Order.newest,
    ]
  }

  @Test func declaredDefaults() throws {
    let decoded = try makeDecoder().reported(Search.self, #"{"query":"moss","quota":null}"#)
    #expect(
      decoded.value.pageSize == 20 && decoded.value.quota == -1 && decoded.value.order == .newest)
    #expect(decoded.report.outline == ["repaired pageSize", "repaired order", "repaired quota"])
    _ = try makeDecoder().failure(Search.self, #"{"pageSize":1}"#)
    _ = try makeDecoder().failure(Search.self, #"{"query":"moss","pageSize":"many"}"#)
    _ = try makeDecoder().failure(Search.self, #"{"query":"moss","page_size":5,"PageSize":6}"#)
    _ = try makeDecoder(.strict).failure(Search.self, #"{"query":"moss"}"#)
  }

  @Test func aDefaultOfTheWrongTypeIsNamed() throws {
    struct Page: Decodable, DecodingDefaults {
      let size: Int
      static let decodingDefaults: [String: any Sendable] = ["size": "large"]
    }
    #expect(
      try makeDecoder().failure(Page.self, "{}").message
        == "the default for Page.size is not an Int")
  }

  @Test(arguments: ["{}", #"{"value":null}"#])
  func nothingIsInvented(json: String) throws {
    _ = try makeDecoder(.salvage).failure(Box<Int>.self, json)
  }
}
