import DecantSchema
import TestTools
import Testing

/// Each row is the members of six records, as `six(_:)` reads them, and what the rule makes of them.
struct RoleRuleTests {
  typealias Row = (members: String, entries: [String])

  @Test(
    arguments: [
      (#""town":"$t","name":"$w""#, ["{name}"]),
      (#""name":"$w","title":"About the $w""#, ["{title}"]),
      (#""tunnus":"a81f03c9d2$n","laji":"Iso $w""#, ["{laji}"]),
      (#""originalTitle":"Old $w","title":"$w""#, ["{title}"]),
      (#""name":"t3_x$n","label":"$w""#, ["{label}"]),
      (#""name":"$w","displayName":"$2(Big one|)""#, ["{displayName}", "{name}"]),
      (#""title":"$2(|$w)","town":"$t""#, ["{title}", "{town}"]),
      (#""id":$n,"x":1,"y":2,"z":3,"properties":{"name":"$w"}"#, ["{properties.name}"]),
    ] as [Row])
  func aTitleIsWordingThatTellsRecordsApart(members: String, title: [String]) throws {
    #expect(try entries(.title, members) == title)
  }

  @Test(
    arguments: [
      (#""id":$n,"name":"Tree""#, ["Tree {id}"]),
      (#""id":$n,"name":"https://example.com/$w""#, ["Tree {id}"]),
      (#""id":$n,"name":"$long""#, ["Tree {id}"]),
      (#""id":$n,"status":"Is $w""#, ["Tree {id}"]),
      (#""id":$n,"x":1,"y":2,"z":3,"author":{"name":"$w"}"#, ["Tree {id}"]),
      (#""planted":"1990-01-0$n","height":$n"#, ["{planted}"]),
      (#""height":$n,"girth":4"#, ["Tree {#}"]),
    ] as [Row])
  func whatIsNoTitleGivesWayToASubstitute(members: String, title: [String]) throws {
    #expect(try entries(.title, members) == title)
  }

  @Test(
    arguments: [
      (#""name":"$w","town":"$t","category":"Broadleaf $n""#, ["{category}"]),
      (#""name":"$w","town":"$t","author":{"login":"$t folk"}"#, ["{author.login}"]),
      (#""name":"$w","category":"Tall $n","中文名":"樹木$n""#, ["{中文名}"]),
      (#""name":"$w","town":"$t","planted":"1990-01-0$n""#, ["{planted}"]),
      (#""name":"$w","planted":$2(null|"1990-01-0$n")"#, ["{planted}", "N/A"]),
      (#""name":"$w","town":"$t","updated":"1990-01-0$n""#, ["{town}"]),
      (#""name":"$w","description":"$long""#, ["{description}"]),
      (#""name":"$w","height":$n,"girth":1$n"#, ["Height {height} · Girth {girth}"]),
      (#""name":"$w","height":$n"#, ["{height}"]),
      (#""name":"$w""#, []),
      (#""name":"$w","again":"$w""#, []),
      (#""name":"$w","id":$n,"slug":"in-$t""#, []),
      (#""name":"$w","realm":"Plants","alive":true"#, []),
      (#""name":"$w","town":$2("$t"|null)"#, []),
    ] as [Row])
  func aSubtitleSaysSomethingMore(members: String, subtitle: [String]) throws {
    #expect(try entries(.subtitle, members) == subtitle)
  }

  @Test(
    arguments: [
      (#""tarina":"$long""#, ["tarina"], []),
      (#""summary":"The $w is a tree that likes wet ground.""#, ["summary"], []),
      (#""tarina":"$long","description":"$long""#, ["description", "tarina"], []),
      (#""body":"$long","bodyHTML":"<p>$long""#, ["body"], ["bodyHTML"]),
      (
        #""description":"$long","longDescription":"$long""#, ["description", "longDescription"], []
      ),
      (#""remark":"The $w is a tree that likes wet ground.""#, [], []),
      (#""description":"Tall""#, [], []),
      (#""content":"0123456789abcdef0123456789abcdef0123456789abcdef$n""#, [], []),
    ] as [(String, [String], [String])])
  func theBodyIsProse(members: String, body: [String], hidden: [String]) throws {
    #expect(try entries(.body, #""name":"$w",\#(members)"#) == body)
    #expect(try entries(.hide, #""name":"$w",\#(members)"#) == hidden)
  }

  @Test(
    arguments: [
      (.image, #""kuva":"https://example.com/$n.jpg?w=9""#, ["{kuva}"]),
      (.image, #""avatar":"https://example.com/u/$n""#, ["{avatar}"]),
      (.image, #""images":[{"url":"https://example.com/$n"}]"#, ["{images.url}"]),
      (
        .image, #""banner":"https://a.example/$n.png","photo":"https://b.example/$n.png""#,
        ["{photo}"]
      ),
      (.image, #""imageSource":"https://example.com/about/$n""#, []),
      (.image, #""poster":"/$n.jpg""#, ["{imageBase}{poster}"]),
      (.image, #""visitors":[{"photo":"https://example.com/$n.jpg"}]"#, []),
      (.image, #""laulu":"https://example.com/$n.ogg""#, []),
      (.audio, #""laulu":"https://example.com/$n.ogg""#, ["{laulu}"]),
      (.audio, #""recording":"https://example.com/r/$n""#, ["{recording}"]),
      (.audio, #""sound":"https://example.com/$n.png""#, []),
      (
        .links, #""sivu":"https://a.example/$n","website":"https://b.example/$n""#,
        ["website", "sivu"]
      ),
      (.links, #""more":"https://api.example.com/$n","code":"https://example.com/$n.git""#, []),
      (.links, #""kuva":"https://example.com/$n.jpg","mail":"mailto:$w@example.com""#, []),
      (.hide, #""more":"https://api.example.com/$n","page":"https://example.com/$n""#, ["more"]),
    ] as [(ScreenPlan.Role, String, [String])])
  func addressesAreSortedByWhatTheyLeadTo(role: ScreenPlan.Role, members: String, use: [String])
    throws
  {
    #expect(try entries(role, #""name":"$w",\#(members)"#) == use)
  }

  @Test(
    arguments: [
      (["Old/oak1@2x.png", "Old/oak2@3x.png", "Old/oak12.png"], ["oak{id}"]),
      (["alder.JPG", "birch.jpg"], ["{name}"]),
      (["1-leaf.png", "2-leaf.png"], ["{id}-leaf"]),
      (["oak1.png"], []),
      (["oak100.png", "logo.png", "1.txt"], []),
      (["alder.mp3", "birch.mp3"], []),
    ] as [([String], [String])])
  func assetsAreMatchedByName(files: [String], image: [String]) throws {
    #expect(try entries(.image, #""id":$n,"name":"$w""#, assets: files) == image)
  }

  @Test(arguments: [
    (["oak1.png", "oak2.png"], ["Oak {id}"]), (["photo1.png", "photo2.png"], ["Tree {id}"]),
  ])
  func picturesCanNameARecord(files: [String], title: [String]) throws {
    #expect(try entries(.title, #""id":$n,"height":4"#, assets: files) == title)
  }

  @Test(
    arguments: [
      (#""rank":$n,"plant":{"name":"$w"}"#, ["plant"]),
      (#""name":"$t","plant":{"name":"$w"}"#, []),
      (#""rank":$n,"age":3,"plant":{"name":"$w"}"#, []),
      (#""rank":$n,"plants":[{"name":"$w"}]"#, []),
      (#""rank":$n,"size":{"height":$n}"#, []),
    ] as [Row])
  func aMereWrapperStandsForWhatItHolds(members: String, standIn: [String]) throws {
    #expect(try entries(.standsFor, members) == standIn)
  }
}
