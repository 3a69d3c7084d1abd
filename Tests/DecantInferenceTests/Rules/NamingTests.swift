import DecantSchema
import TestTools
import Testing

struct NamingTests {
  @Test(arguments: [
    (
      #"{"user_id":1,"HTMLBody":"a","image_urls":["b"],"firstname":"c"}"#,
      "userID htmlBody imageURLs firstName"
    ),
    (#"{"e":1,"E":2,"+1":3,"-1":4,"_id":5,"id":6}"#, "id e upperE plus1 minus1 underscoreID"),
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

  @Test(arguments: [
    (#"{"categories":[{"a":1}]}"#, "Category"), (#"{"crew":[{"a":1}]}"#, "CrewMember"),
    (#"{"created_by":{"id":1,"login":"a"}}"#, "User"), (#"{"data":[{"idMeal":"1"}]}"#, "Meal"),
    (#"{"data":[{"type":"song","a":1}]}"#, "Song"),
    (#"{"results":[{"trackId":1,"trackName":"a"}]}"#, "Track"),
    (#"{"results":[{"a":1}]}"#, "Item"),
  ])
  func aTypeIsNamedForWhatItHolds(sample: String, expected: String) throws {
    #expect(try Schema(inferring: sample).types.map(\.name) == ["Root", expected])
  }

  @Test func typeNamesAreShortAndShadowNothing() throws {
    let sample = #"""
      {"data":{"b":1},"error":{"c":1},"result":{"d":1},"type":{"e":1},"image":{"f":1},
       "report":{"g":1},"one":{"two":{"three":{"four":{"h":1}}}}}
      """#
    #expect(
      try Schema(inferring: sample, name: "Shop").types.map(\.name) == [
        "Shop", "Shop.Image", "Shop.One", "Shop.Two", "Shop.Three", "Shop.Four", "ShopData",
        "ShopError",
        "ShopResult", "ShopType", "ShopReport",
      ])
  }

  @Test func namesOfProperties() throws {
    #expect(
      try outline(of: #"{"iso_639_1":"a","o3_8hr":"b","idLeague":"c","private":true,"id":1}"#) == [
        "Root(id: Int, iso639_1: String, o3_8hr: String, leagueID: String, isPrivate: Bool)"
      ])
  }

  @Test(arguments: [
    (#""root_stats":{"a":1}"#, "Root.Stats"), (#""sort_by":{"field":"a"}"#, "Root.SortBy"),
    (#""closed_by":{"login":"a"}"#, "Root.User"), (#""created_by":{"id":1}"#, "Creator"),
    (#""base":{"sha":"a"},"head":{"sha":"b"}"#, "Root.Branch"),
    (#""owner":{"id":1,"type":"Team"}"#, "Team"),
    (#""payer":{"id":1,"object":"customer"}"#, "Customer"),
    (#""last_episode_to_air":{"id":1}"#, "Episode"), (#""repo":{"id":1}"#, "Repository"),
    (#""labels":[{"id":1}]"#, "Root.Label"),
    (#""songs":{"total":1,"items":[{"id":1}]}"#, "Root.SongPage"),
  ])
  func aTypeIsNamedByANounForTheThing(member: String, expected: String) throws {
    #expect(try outline(of: #"{"id":1,\#(member)}"#)[1].prefix { $0 != "(" } == expected)
  }
}
