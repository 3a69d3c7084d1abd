import DecantSchema
import TestTools
import Testing

struct FirstScreenRuleTests {
  /// What `$trees` stands for.
  private let trees = six(#"{"id":$n,"name":"$w"}"#)

  @Test(arguments: [
    ("$trees", "list of Root"),
    (#"{"ok":true,"result":{"page":1,"trees":$trees}}"#, "list of Root.result.trees"),
    (#"[{"page":1,"trees":$trees}]"#, "list of Root.trees"),
    (#"{"signs":[{"x":1},{"x":2}],"trees":$trees}"#, "list of Root.trees"),
    (
      #"{"trees":$trees,"visits":[{"id":7,"treeId":1},{"id":8,"treeId":2},{"id":9,"treeId":5}]}"#,
      "list of Root.visits"
    ),
    (#"{"name":"Park","area":3,"open":true,"trees":$trees}"#, "detail of Root"),
    (#"{"ok":true,"data":{"name":"Park","area":3,"open":true,"age":9}}"#, "detail of Root.data"),
    ("[1,2,3]", "detail of Root"),
  ])
  func theFirstScreenShowsTheSubject(data: String, screen: String) throws {
    let plan = try plan(of: data.replacing("$trees", with: trees))
    #expect("\(plan.layout) of \(plan.main)" == screen)
  }

  @Test(arguments: [("trees", "Trees"), ("results", "Root")])
  func theTitleIsTheCollectionsNameIfThatSaysAnything(key: String, title: String) throws {
    #expect(try plan(of: #"{"\#(key)":\#(trees)}"#).title == title)
  }

  @Test(
    arguments: [
      (#""name":"$t Walk","trees":$trees"#, .sections),
      (#""name":"$w","photo":"https://example.com/$n.jpg""#, .grid),
      (#""id":$n,"photo":"https://example.com/$n.jpg","description":"$long""#, .grid),
      (#""name":"$w""#, .list),
      (#""name":"$t Walk","description":"$long","trees":$trees"#, .list),
      (#""name":"$t Walk","points":[{"x":1,"y":2},{"x":3,"y":4}]"#, .list),
      (#""name":"$w","photo":"https://example.com/$n.jpg","description":"$long""#, .list),
      (#""name":"$w","owner":{"age":4,"avatar":"https://example.com/$n.jpg"}"#, .list),
    ] as [(String, ScreenPlan.Layout)])
  func theLayoutFitsTheRecords(members: String, layout: ScreenPlan.Layout) throws {
    let plan = try plan(of: six("{\(members)}".replacing("$trees", with: trees)))
    #expect(plan.layout == layout)
    #expect(plan.rows == (layout == .sections ? "trees" : nil))
  }

  @Test func severalResponsesMakeOneList() throws {
    let page = try json(#"{"next":2,"trees":[{"id":1,"name":"Alder"},{"id":2,"name":"Birch"}]}"#)
    #expect(try Schema(planning: [page, page]).screens?.main == "Root.trees")
  }

  @Test(arguments: 0..<40) func anyDocumentGetsAPlanWithReasons(seed: Int) throws {
    var documents = RandomDocuments(seed: seed)
    let schema = try Schema(planning: (0...seed % 2).map { _ in documents.next() })
    let text = SchemaFile.text(of: schema)
    #expect(try Schema(text: text) == schema)
    let choices = schema.screens?.types.values.flatMap(\.choices.values) ?? []
    #expect(schema.screens?.reason != nil && choices.allSatisfy { $0.reason != nil })
  }
}
