import DecantJSON
import Foundation
import Testing

/// What Go, PHP, .NET, Firebase and protobuf send as a matter of course.
struct ServerHabitTests {
  let int = Properties.int
  let text = Properties.text
  let item = Properties.item

  @Test func nullIsAnEmptyCollection() throws {
    int.array.repairs("null", to: [])
    int.dictionary.repairs("null", to: [:])
    int.array.array.repairs("[[1],null]", to: [[1], []], findings: ["repaired value[1]"])
    try expectRepair("null", to: Set<Int>())
    try expectRepair("null", to: [Int: Int]())
    item.refuses("null")
    _ = try makeDecoder().failure(Box<[Int]>.self, "{}")
  }

  @Test func aDeclaredDefaultComesBeforeAnEmptyCollection() throws {
    struct Feed: Decodable, DecodingDefaults {
      let tags: [String]
      static let decodingDefaults: [String: any Sendable] = ["tags": ["new"]]
    }
    #expect(try makeDecoder().decode(Feed.self, from: #"{"tags":null}"#).tags == ["new"])
  }

  @Test func falseIsNone() {
    item.optional.repairs("false", to: nil)
    Properties.url.optional.repairs("false", to: nil)
    Properties.date.optional.repairs("false", to: nil)
    Properties.day.optional.repairs("false", to: nil)
    item.array.repairs("false", to: [])
    text.array.repairs("false", to: [])
    int.dictionary.repairs("false", to: [:])
    Properties.flag.array.repairs("false", to: [false])
    Properties.flag.dictionary.refuses("false")
    // It may as well be 0.
    int.optional.refuses("false")
    item.refuses("false")
    item.optional.refuses("true")
  }

  @Test func anObjectOfIndexesIsAList() {
    item.array.repairs(#"{"10":{"id":3},"0":{"id":1},"2":{"id":2}}"#, to: [1, 2, 3].map(Item.init))
    Properties.note.array.repairs(#"{"0":{"title":"a"}}"#, to: [Note(title: "a")])
    int.dictionary.array.repairs(#"{"0":5,"1":6}"#, to: [["0": 5, "1": 6]])
    int.array.refuses(#"{"2019":5}"#, #"{"0":1,"x":2}"#, #"{"0":1,"01":2}"#, #"{"0":1,"-1":2}"#)
  }

  @Test func aListWithGapsIsAMap() throws {
    text.dictionary.repairs(#"[null,"a",null,"b"]"#, to: ["1": "a", "3": "b"])
    try expectRepair(#"["a","b"]"#, to: [0: "a", 1: "b"])
    try expectRepair(#"[null,"b"]"#, to: [1: "b"])
    int.dictionary.refuses("[1]")
  }

  @Test func aListOfOneIsItsObject() {
    item.repairs(#"[{"id":1}]"#, to: Item(id: 1))
    item.optional.repairs(#"[{"id":1}]"#, to: Item(id: 1))
    item.refuses(#"[{"id":1},{"id":2}]"#, "[1]", #"[[{"id":1}]]"#, "[{}]")
    Properties.note.refuses(#"[{"error":"no"}]"#)
    int.refuses("[1]")
  }

  @Test func anEmptyObjectIsNil() {
    item.optional.repairs("{}", to: nil)
    item.refuses("{}")
    item.optional.refuses(#"{"name":"a"}"#)
  }

  @Test(arguments: [
    (#""\/Date(1933135628000+0200)\/""#, 1_933_135_628.0), (#""/Date(-1500)/""#, -1.5),
    ("1933135628500000", 1_933_135_628.5), (#""1933135628500000""#, 1_933_135_628.5),
    (#""11 Apr 1986""#, 513_561_600), (#""April 11, 1986""#, 513_561_600),
    (#""Tue,3 Jun 2008 11:05:30 -0700 (PDT)""#, 1_212_516_330),
    (#""Tue Jun 03 2008 11:05:30 GMT-0700 (Pacific Daylight Time)""#, 1_212_516_330),
    (#""2008-06-03 11:05:30 -0700 PDT""#, 1_212_516_330),
  ])
  func dates(json: String, seconds: Double) {
    Properties.date.repairs(json, to: Date(timeIntervalSince1970: seconds))
  }

  @Test func days() throws {
    let day = try #require(CalendarDay(year: 1986, month: 4, day: 11))
    for json in [#""11 Apr 1986""#, #""11-Apr-1986""#] { Properties.day.repairs(json, to: day) }
    Properties.day.refuses(#""31 Apr 1986""#, #""11 Apr 86""#, #""04/11/1986""#)
  }

  @Test func bytesAndIdentifiers() throws {
    try expectRepair(#""aGk""#, to: Data("hi".utf8))
    try expectRepair(#""-_8""#, to: Data([0xFB, 0xFF]))
    for json in [#""N/A""#, #""a""#, #""+_8""#, #""no""#] { expectRefusal(json, as: Data.self) }
    let id = UUID()
    try expectRepair("\"\(id.uuidString.lowercased().filter { $0 != "-" })\"", to: id)
    expectRefusal(#""0123456789abcdef""#, as: UUID.self)
  }

  @Test(arguments: [")]}',\n", ")]}'\n", "while(1);", "for (;;);", "{}&&", "&&&START&&&"])
  func aGuardAgainstScriptsIsSteppedOver(prefix: String) throws {
    let json = prefix + #"[{"id":1,"name":"Pier"}]"#
    #expect(try makeDecoder().reported([Item].self, json).report.outline == ["repaired "])
    #expect(try makeDecoder().decode([Item].self, from: json) == [Item(id: 1)])
    #expect(try makeDecoder().decode([Station].self, from: json).map(\.name) == ["Pier"])
    #expect(try makeDecoder(.strict).failure([Item].self, json).message.contains("guard"))
  }

  @Test func json5TakesAnyCharacterAfterABackslash() throws {
    let decoder = makeDecoder { $0.allowsJSON5 = true }
    for decoder in [decoder, makeDecoder()] {
      #expect(try decoder.decode([String].self, from: #"['\A\C\/\D\C']"#) == ["AC/DC"])
      let read = try decoder.read(from: Data(#"'\A\C\/\D\C'"#.utf8)) { try $0.string() }
      #expect(read.value == "AC/DC")
    }
    // In plain JSON it is a path whose backslashes nobody doubled.
    text.refuses(#""C:\Videos""#)
  }

  @Test func anInnerListPastItsLimitIsOneBadValue() {
    let results = int.array.optional.array.results(#"[[1],["a","b"]]"#, .salvage)
    for result in results {
      #expect(result?.value == [[1], nil] && result?.report.outline == ["lost value[1]"])
    }
    struct Row: Decodable { let parts: [Int]? }
    let rows = try? makeDecoder(.salvage).decode(
      [Row].self, from: #"[{"parts":[1]},{"parts":["a","b"]}]"#)
    #expect(rows?.map(\.parts) == [[1], nil])
  }
}
