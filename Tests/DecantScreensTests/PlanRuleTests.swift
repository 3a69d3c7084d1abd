import DecantJSON
import DecantSchema
import DecantScreens
import TestTools
import Testing

struct PlanRuleTests {
  private let words = ["Alder", "Birch", "Cedar", "Damson", "Elm", "Fir"]

  private func plan(_ text: String, assets: [String] = []) throws -> ScreenPlan {
    try #require(Schema(planning: [try json(text)], assets: assets).screens)
  }

  private func roles(_ item: (Int) -> String, assets: [String] = []) throws -> [String: [String]] {
    let plan = try plan(#"{"trees":\#(repeated(6, item))}"#, assets: assets)
    return Dictionary(
      uniqueKeysWithValues: (plan.types["Tree"] ?? [:]).map { ($0.rawValue, $1.entries) })
  }

  @Test func valuesGiveTheRolesWhenNamesSayNothing() throws {
    let roles = try roles {
      """
      {"tunnus":"a81f03c9d2\($0)","laji":"Iso \(words[$0])","kuva":"https://example.com/\($0).jpg?w=9",
       "laulu":"https://example.com/\($0).ogg","sivu":"https://example.com/p/\($0)",
       "tarina":"\(String(repeating: "Puu kasvaa. ", count: 20 + $0))"}
      """
    }
    #expect(roles["title"] == ["{laji}"])
    #expect(roles["image"] == ["{kuva}"])
    #expect(roles["audio"] == ["{laulu}"])
    #expect(roles["body"] == ["tarina"])
    #expect(roles["links"] == ["sivu"])
  }

  @Test func aBlankDisplayNameAndAMissingDateHaveFallbacks() throws {
    let roles = try roles {
      """
      {"name":"\(words[$0])","displayName":"\($0 == 2 ? "Big one" : "")",
       "planted":\($0 == 0 ? "null" : #""1990-01-0\#($0)""#)}
      """
    }
    #expect(roles["title"] == ["{displayName}", "{name}"])
    #expect(roles["subtitle"] == ["{planted}", "N/A"])
  }

  @Test func aNameThatIsAnIDLosesToTheTitle() throws {
    let roles = try roles { #"{"name":"t3_x\#($0)","title":"About the \#(words[$0])"}"# }
    #expect(roles["title"] == ["{title}"])
  }

  @Test func anInnerRecordLendsItsTitleButAnAuthorDoesNot() throws {
    func title(key: String) throws -> [String]? {
      try roles { #"{"id":\#($0),"x":1,"y":2,"z":3,"\#(key)":{"name":"\#(words[$0])"}}"# }["title"]
    }
    #expect(try title(key: "properties") == ["{properties.name}"])
    #expect(try title(key: "author") == ["Tree {id}"])
  }

  @Test(arguments: [
    (["Old/oak1@2x.png", "Old/oak2@3x.png", "Old/oak12.png"], "oak{id}"),
    (["alder.JPG", "birch.jpg"], "{name}"),
    (["1-leaf.png", "2-leaf.png"], "{id}-leaf"),
    (["oak100.png", "logo.png", "1.txt"], nil),
  ])
  func assetsAreMatchedByName(files: [String], template: String?) throws {
    let roles = try roles({ #"{"id":\#($0 + 1),"name":"\#(words[$0])"}"# }, assets: files)
    #expect(roles["image"]?.first == template)
  }

  @Test func theSharpestFileWins() {
    let names = AssetName.best(of: ["a@3x.png", "A.png", "b c.jpg", "a@2x.png", "a.mp3", "a.txt"])
    #expect(names.map(\.path) == ["a@3x.png", "b c.jpg", "a.mp3"])
  }

  @Test func theMainCollectionIsFoundInsideEnvelopes() throws {
    let trees = repeated(6) { #"{"id":\#($0),"name":"\#(words[$0])"}"# }
    let nested = try plan(#"{"ok":true,"result":{"page":1,"trees":\#(trees)}}"#)
    #expect((nested.main, nested.layout, nested.title) == ("Root.result.trees", .list, "Trees"))
    let subject = try plan(#"{"name":"Park","area":3,"open":true,"trees":\#(trees)}"#)
    #expect((subject.main, subject.layout) == ("Root", .detail))
    let groups = try plan(repeated(3) { #"{"name":"\#(words[$0]) Walk","trees":\#(trees)}"# })
    #expect((groups.layout, groups.rows) == (.sections, "trees"))
  }

  @Test func otherFormsOfTheBodyAreHiddenAndAnAuthorIsTheByline() throws {
    let text = String(repeating: "It grows by the river. ", count: 4)
    let roles = try roles {
      #"{"name":"\#(words[$0])","body":"\#(text)","bodyHTML":"<p>\#(text)","author":{"login":"\#(words[5 - $0])s"}}"#
    }
    #expect(roles["body"] == ["body"])
    #expect(roles["hide"] == ["bodyHTML"])
    #expect(roles["subtitle"] == ["{author.login}"])
  }

  @Test func severalResponsesMakeOneList() throws {
    let page = try json(#"{"next":2,"trees":[{"id":1,"name":"Alder"},{"id":2,"name":"Birch"}]}"#)
    #expect(try Schema(planning: [page, page]).screens?.main == "Root.trees")
  }

  @Test(arguments: 0..<40) func anyDocumentGetsAPlanThatItsFileKeeps(seed: Int) throws {
    var documents = RandomDocuments(seed: seed)
    let schema = try Schema(planning: (0...seed % 2).map { _ in documents.next() })
    #expect(try Schema(text: SchemaFile.text(of: schema)) == schema)
    let choices = schema.screens?.types.values.flatMap(\.values) ?? []
    #expect(schema.screens?.reason != nil && choices.allSatisfy { $0.reason != nil })
  }
}

extension Schema {
  /// Infers the schema of one document, and the plan of its screens.
  init(planning samples: [JSONValue], assets: [String] = []) throws {
    try self.init(inferring: samples)
    var data = ScreenData()
    data.values["Root"] = try samples.map { try clean($0.description).value }
    screens = ScreenPlan(inferredFrom: data, of: self, assets: AssetName.best(of: assets))
  }
}
