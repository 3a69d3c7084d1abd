import DecantInference
import DecantSources
import TestTools
import Testing

struct SharingRuleTests {
  @Test(arguments: [
    (
      #"{"author":{"id":1,"login":"a","site":"b","bio":"c"},"last_author":{"id":2,"login":"d","site":"e","bio":"f"}}"#,
      [
        "Root(author: Author, lastAuthor: Author)",
        "Author(id: Int, login: String, site: String, bio: String)",
      ]
    ),
    (
      #"{"from":{"lat":1.5,"lon":2.5},"to":{"lat":3.5,"lon":4.5}}"#,
      [
        "Root(from: Root.Coordinate, to: Root.Coordinate)",
        "Root.Coordinate(lat: Double, lon: Double)",
      ]
    ),
    (#"{"name":"a","children":[{"name":"b"}]}"#, ["Root(name: String, children: [Root])"]),
    (
      #"{"id":1,"text":"a","parent":{"id":2,"text":"b"}}"#,
      ["Root(id: Int, text: String, parent: Root?)"]
    ),
  ])
  func oneThingIsOneType(sample: String, expected: [String]) throws {
    #expect(try outline(of: sample) == expected)
  }

  @Test(arguments: [
    (
      #"{"genre":{"id":1,"name":"a"},"country":{"id":2,"name":"b"}}"#,
      [
        "Root(genre: Genre, country: Country)", "Genre(id: Int, name: String)",
        "Country(id: Int, name: String)",
      ]
    ),
    (
      #"{"id":1,"name":"a","brand":{"id":2,"name":"b"}}"#,
      ["Root(id: Int, name: String, brand: Brand)", "Brand(id: Int, name: String)"]
    ),
    (
      #"{"car":{"spec":{"doors":4}},"ship":{"spec":{"masts":2}}}"#,
      [
        "Root(car: Root.Car, ship: Root.Ship)", "Root.Car(spec: Root.CarSpec)",
        "Root.Ship(spec: Root.ShipSpec)", "Root.CarSpec(doors: Int)", "Root.ShipSpec(masts: Int)",
      ]
    ),
  ])
  func leavesApart(sample: String, expected: [String]) throws {
    #expect(try outline(of: sample) == expected)
  }

  @Test func oneThingInSeveralDocumentsAndInsideItself() throws {
    let schema = try schema([
      "Account": account(1),
      "Followers": "[\(account(2)),\(account(3, ",\"moved\":\(account(4))"))]",
    ])
    #expect(schema.aliases == ["Account = Account", "Followers = [Account]"])
    #expect(
      schema.outline == ["Account(id: String, handle: String, followers: Int, moved: Account?)"])
  }

  @Test func oneThingAtSeveralDepthsWithDifferentOptionalKeys() throws {
    func post(_ id: Int, _ more: String = "") -> String {
      #"{"id":"\#(id)","text":"a","boosts":1,"spoiler":"b","lang":"c","account":\#(account(1))\#(more)}"#
    }
    let schema = try schema([
      "Timeline": "[\(post(1, #","liked":true"#))]",
      "Talk": #"{"ancestors":[\#(post(2))],"descendants":[\#(post(3, #","depth":1"#))]}"#,
      "Notices": #"[{"id":"9","kind":"mention","post":\#(post(4))}]"#,
    ])
    #expect(schema.aliases[0] == "Timeline = [Post]")
    #expect(schema.outline.contains("Talk(ancestors: [Post], descendants: [Post])"))
    #expect(schema.types.map(\.name).sorted() == ["Account", "Notice", "Post", "Talk"])
  }

  @Test(arguments: [
    (#"{"seller":{"id":48213,"name":"a"},"shop":{"id":48213,"name":"a"}}"#, 2),
    (#"{"seller":{"id":1,"name":"a"},"shop":{"id":1,"name":"b"}}"#, 3),
    (#"{"seller":{"id":1,"object":"store"},"shop":{"id":2,"object":"store"}}"#, 2),
    (#"{"seller":{"id":1,"object":"person","age":4},"shop":{"id":2,"object":"store"}}"#, 3),
  ])
  func anIDOrATagInCommonIsEvidence(sample: String, typeCount: Int) throws {
    #expect(try outline(of: sample).count == typeCount)
  }

  @Test func recordsThatEachHaveKeysOfTheirOwnStayApart() throws {
    let common = #""id":1,"poster":"a","score":1.5,"votes":2,"plot":"b","genres":[1],"lang":"c""#
    let schema = try schema([
      "Films": #"[{\#(common),"runtime":90,"premiere":"d"}]"#,
      "Shows": #"[{\#(common),"seasons":2,"channel":"e"}]"#,
    ])
    #expect(schema.aliases == ["Films = [Film]", "Shows = [Show]"])
  }

  @Test(arguments: [(1, "[Film]"), (6, "[FilmSummary]")])
  func aSummaryIsATypeOfItsOwnIfMuchWouldBecomeOptional(extra: Int, list: String) throws {
    let common = #""id":1,"title":"a","poster":"a","plot":"b""#
    let more = ["budget", "runtime", "tagline", "studio", "rated", "genre"].prefix(extra)
    let full = "{\(common),\(more.map { "\"\($0)\":\"x\"" }.joined(separator: ","))}"
    #expect(
      try schema(["Films": "[{\(common)}]", "Film": full]).aliases == [
        "Films = \(list)", "Film = Film",
      ])
  }

  @Test func whatWasMergedIsSaid() throws {
    let inputs = [
      Input(text: account(1), as: "Account"), Input(text: "[\(account(2))]", as: "Fans"),
    ]
    #expect(
      try Inference.dataset(from: inputs).notes[0] == "Account is one type for Account and Fans")
  }

  @Test(arguments: [
    #"{"teams":{"home":{"id":1,"name":"a"},"away":{"id":2,"name":"b"}},"goals":{"home":1,"away":2}}"#,
    #"{"id":1,"kit":{"home":{"id":1,"name":"a"},"away":{"id":2,"name":"b"}},"goals":{"home":1,"away":2}}"#,
  ])
  func oppositesAreOneTypeAndAScoreIsNoID(sample: String) throws {
    let types = try outline(of: sample)
    #expect(types.count == 4 && types.contains("Root.Goals(home: Int, away: Int)"))
  }

  @Test(arguments: [
    (
      #"{"id":1,"attributes":{"title":"a","body":"b","createdAt":"c","updatedAt":"d","publishedAt":"e"}}"#,
      #"{"id":1,"attributes":{"name":"a","email":"b","createdAt":"c","updatedAt":"d","publishedAt":"e"}}"#
    ),
    (
      #"{"id":"1","type":"articles","attributes":{"text":"a"}}"#,
      #"{"id":"1","type":"comments","attributes":{"text":"a"}}"#
    ),
    (
      #"{"columns":["day","open"],"rows":[["a",1],["b",2]]}"#,
      #"{"columns":["day","rain"],"rows":[["a",1],["b",2]]}"#
    ),
  ])
  func whatIsMostlyItsPartsIsToldByThem(first: String, second: String) throws {
    let types = try schema(["Ones": "[\(first)]", "Others": "[\(second)]"]).documents.map(\.type)
    #expect(types[0] != types[1])
  }

  @Test func aPartThatDiffersOnlyInItsTagIsStillSharedFurther() throws {
    func repo(_ kind: String) -> String {
      #"{"id":1,"stars":1,"forks":1,"lang":"a","size":1,"owner":{"id":1,"login":"a","type":"\#(kind)"}}"#
    }
    let schema = try schema([
      "Repo": repo("Team"), "Mine": repo("User"), "Users": #"[{"id":2,"login":"b","type":"User"}]"#,
    ])
    #expect(schema.types.map(\.name) == ["Repo", "User"])
  }
}
