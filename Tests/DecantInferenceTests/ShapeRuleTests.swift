import DecantInference
import DecantJSON
import DecantSchema
import DecantSources
import TestTools
import Testing

/// The types that whole samples get.
struct ShapeRuleTests {
  private func outline(_ sample: String, name: String = "Root") throws -> [String] {
    try Schema(inferring: sample, name: name, options: .init(trustsSamples: true)).outline
  }

  @Test(arguments: [
    (#"{"tag1":"a","tag2":"b","tag3":""}"#, ["Root(tags: [String])"]),
    (#"{"q1":5,"q2":6,"q3":7}"#, ["Root(qs: [Root.Q])", "Root.Q(id: Int, value: Int)"]),
    (
      #"{"tag1":"a","tag2":"","tag3":"c"}"#,
      ["Root(tags: [Root.Tag])", "Root.Tag(id: Int, name: String)"]
    ),
    (
      #"{"part1":"a","part2":"b","part3":"","qty1":"x","qty2":"","qty3":"z"}"#,
      [
        "Root(parts: [Root.Part], qties: [Root.Qty])", "Root.Part(id: Int, name: String)",
        "Root.Qty(id: Int, name: String)",
      ]
    ),
    (#"{"b01":"x","b02":"y","b3":"z"}"#, ["Root(b01: String, b02: String, b3: String)"]),
    (
      #"{"p1Name":"a","p2Name":"b","p3Name":"c","p1Wins":1,"p2Wins":2,"p3Wins":null}"#,
      ["Root(ps: [Root.P])", "Root.P(id: Int, name: String, wins: Int?)"]
    ),
    (
      #"[{"tel1":"a","tel2":"b","tel3":"c","mail1":"","mail2":"","mail3":""},{"tel1":"","mail1":"d"}]"#,
      ["Item(tels: [String], mails: [String])"]
    ),
    (
      #"{"sha1":"a","sha256":"b","sha512":"c"}"#,
      ["Root(sha1: String, sha256: String, sha512: String)"]
    ),
    (
      #"{"ipv4":"a","ipv6":"b","pm10":1,"pm25":2}"#,
      ["Root(ipv4: String, ipv6: String, pm10: Int, pm25: Int)"]
    ),
    (
      #"{"address1":"a","address2":"b","address3":"c"}"#,
      ["Root(address1: String, address2: String, address3: String)"]
    ),
  ])
  func numberedKeys(sample: String, expected: [String]) throws {
    #expect(try outline(sample) == expected)
  }

  @Test func slotsComeInNumericOrder() throws {
    let schema = try Schema(inferring: #"{"tag1":"a","tag2":"b","tag3":"c"}"#)
    #expect(
      try schema.clean(#"{"tag10":" z ","tag2":"y","tag1":" "}"#).value == ["tags": ["y", "z"]])
  }

  @Test(arguments: [
    #"{"17":1,"42":2}"#, #"{"2024-01-31":1}"#, #"{"USD":1,"EUR":2,"JPY":3}"#, #"{"en":1,"fr":2}"#,
    #"{"/a":1,"/b":2}"#, #"{"550e8400-e29b-41d4-a716-446655440000":1}"#,
  ])
  func keysThatAreDataMakeADictionary(sample: String) throws {
    #expect(try Schema(inferring: sample).documents[0].type == .dictionary(.int))
  }

  @Test func sizeAloneMakesNoDictionary() throws {
    let letters = Array("abcdefghijklmnopqrstuvwxyz")
    let members = (0..<53).map { #""field_\#(letters[$0 % 26])\#(letters[$0 / 26])x":"text""# }
    let schema = try Schema(inferring: "{\(members.joined(separator: ","))}")
    #expect(schema.record(named: "Root")?.properties.count == 53)
  }

  @Test(arguments: [
    (
      #"{"author":{"id":1,"login":"a","site":"b","bio":"c"},"last_author":{"id":2,"login":"d","site":"e","bio":"f"}}"#,
      [
        "Root(author: Author, lastAuthor: Author)",
        "Author(id: Int, login: String, site: String, bio: String)",
      ]
    ),
    (
      #"{"genre":{"id":1,"name":"a"},"country":{"id":2,"name":"b"}}"#,
      [
        "Root(genre: Genre, country: Country)", "Genre(id: Int, name: String)",
        "Country(id: Int, name: String)",
      ]
    ),
    (#"{"name":"a","children":[{"name":"b"}]}"#, ["Root(name: String, children: [Root])"]),
    (
      #"{"id":1,"text":"a","parent":{"id":2,"text":"b"}}"#,
      ["Root(id: Int, text: String, parent: Root?)"]
    ),
    (
      #"{"id":1,"name":"a","brand":{"id":2,"name":"b"}}"#,
      ["Root(id: Int, name: String, brand: Brand)", "Brand(id: Int, name: String)"]
    ),
    (
      #"{"fields":["day","views"],"data":[["2024-01-01",3],["2024-01-02",4]]}"#,
      ["Root(fields: [String], data: [Root.Row])", "Root.Row(day: CalendarDay, views: Int)"]
    ),
    (
      #"[{"page":1},[{"id":1}]]"#,
      ["Root(details: Root.Header, items: [Item])", "Root.Header(page: Int)", "Item(id: Int)"]
    ),
    (
      #"{"car":{"spec":{"doors":4}},"ship":{"spec":{"masts":2}}}"#,
      [
        "Root(car: Root.Car, ship: Root.Ship)", "Root.Car(spec: Root.CarSpec)",
        "Root.Ship(spec: Root.ShipSpec)",
        "Root.CarSpec(doors: Int)", "Root.ShipSpec(masts: Int)",
      ]
    ),
    (
      #"[{"n":{"nno":"a"}},{"n":{"spa":"b"}},{"n":{"jpn":"c"}},{"n":{"fra":"d"}}]"#,
      ["Item(n: [String: String])"]
    ),
    (
      #"{"total":"19.99","currency":"EUR","paid":1}"#,
      ["Root(total: Decimal, currency: String, paid: Bool)"]
    ),
    (
      #"{"areaNames":{"1":"a"},"rowNames":{"2":"b"},"hallNames":{"MAIN_HALL":"c"},"boxNames":{}}"#,
      [
        "Root(areaNames: [String: String], rowNames: [String: String], hallNames: [String: String], boxNames: [String: String])"
      ]
    ),
    (#"{"points":[[1.5,2],[3,4]]}"#, ["Root(points: [[Double]])"]),
    (#"{"meta":"{\"n\":1}"}"#, ["Root(meta: Root.Meta)", "Root.Meta(n: Int)"]),
    (
      #"[{"stop":{"n":1}},{"stop":[{"n":2}]}]"#,
      ["Item(stop: [Item.Stop])", "Item.Stop(n: Int)"]
    ),
  ])
  func sharingRecursionAndPacking(sample: String, expected: [String]) throws {
    #expect(try outline(sample) == expected)
  }

  @Test func aTagSplitsRecordsOnlyIfItExplainsTheirKeys() throws {
    let shapes = repeated(8) {
      $0 % 2 == 0 ? #"{"kind":"disc","n":2}"# : #"{"kind":"label","text":"hi"}"#
    }
    #expect(
      try outline(shapes, name: "Figures") == [
        "Figure = disc | label", "Figure.Disc(n: Int)", "Figure.LabelFigure(text: String)",
      ])
    let pets = repeated(8) { #"{"kind":"\#($0 % 2 == 0 ? "cat" : "dog")","age":2}"# }
    #expect(try outline(pets, name: "Pets") == ["Pet(kind: String, age: Int)"])
  }

  @Test(arguments: [
    (
      #"{"user_id":1,"HTMLBody":"a","image_urls":["b"],"firstname":"c"}"#,
      "userID htmlBody imageURLs firstName"
    ),
    (#"{"e":1,"E":2,"+1":3,"-1":4,"_id":5,"id":6}"#, "e upperE plus1 minus1 underscoreID id"),
    (#"{"idRoot":1,"strRoot":"a","strRootThumb":"b","strArea":"c"}"#, "id name thumb area"),
    (#"{"str_length":1,"width":2,"height":3}"#, "strLength width height"),
    (
      #"{"中文名":"a","24h_high":1,"self":2,"":3,"01. open":4}"#,
      "中文名 high24h selfValue unnamed open01"
    ),
    (#"{"1. open":1,"2. close":2}"#, "open close"),
  ])
  func propertyNames(sample: String, expected: String) throws {
    #expect(try Schema(inferring: sample).properties.map(\.name).joined(separator: " ") == expected)
  }

  @Test func typeNamesAreSingularShortAndShadowNothing() throws {
    let sample = #"""
      {"categories":[{"a":1}],"data":{"b":1},"error":{"c":1},"result":{"d":1},"type":{"e":1},"image":{"f":1},
       "report":{"g":1},"one":{"two":{"three":{"four":{"h":1}}}}}
      """#
    #expect(
      try Schema(inferring: sample, name: "Shop").types.map(\.name) == [
        "Shop", "Shop.One", "Shop.Two", "Shop.Three", "Shop.Four", "Category", "ShopData",
        "ShopError",
        "ShopResult", "ShopType", "ShopImage", "ShopReport",
      ])
  }

  @Test func optionalsGoByEvidence() throws {
    func outline(_ count: Int) throws -> [String] {
      try Schema(
        inferring: repeated(count) {
          #"{"id":\#($0),"name":"a","bio":"b","pets":null\#($0 == 0 ? #","age":1"# : "")}"#
        },
        name: "People"
      ).outline
    }
    #expect(
      try outline(9) == ["Person(id: Int, name: String, bio: String?, pets: JSONValue?, age: Int?)"]
    )
    #expect(
      try outline(10) == ["Person(id: Int, name: String, bio: String, pets: JSONValue?, age: Int?)"]
    )
  }

  @Test func translationsAreOptionalText() throws {
    let sample = repeated(12) { _ in #"{"note":"a","noteDE":"b","note_it":"c","noteFR":null}"# }
    #expect(
      try outline(sample) == [
        "Item(note: String, noteDE: String?, noteIt: String?, noteFR: String?)"
      ])
  }

  @Test func referencesNeedWordsOrAName() throws {
    let sample = #"""
      {"users":[{"id":1},{"id":2},{"id":3}],"ports":{"ayr":{"id":"ayr"},"oban":{"id":"oban"},"wick":{"id":"wick"}},
       "trips":[{"user_id":1,"seats":1,"to":"ayr"},{"user_id":2,"seats":2,"to":"oban"},{"user_id":3,"seats":3,"to":"wick"}]}
      """#
    let trip = try #require(Schema(inferring: sample).record(named: "Trip"))
    #expect(trip.properties.map(\.references) == ["Root.users", nil, "Root.ports"])
    #expect(trip.properties.map(\.lookUp) == ["user", nil, "to"])
  }

  @Test func tooManyTypesAreRefused() {
    var count = 0
    func tree(_ depth: Int) -> JSONValue {
      .members(
        (0..<(depth == 0 ? 1 : 22)).map { _ in
          count += 1
          let letters = String(count).utf8.map { Character(Unicode.Scalar($0 + 49)) }
          return ("the\(String(letters))Part", depth == 0 ? 1 : tree(depth - 1))
        })
    }
    #expect(throws: Failure.self) { try Inference(name: "Root", samples: [tree(3)]) }
  }
}
