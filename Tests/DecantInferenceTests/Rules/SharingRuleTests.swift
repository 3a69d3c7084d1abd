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
}
