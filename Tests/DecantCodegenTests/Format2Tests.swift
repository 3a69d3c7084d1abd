import DecantCodegen
import DecantJSON
import DecantSchema
import Foundation
import TestTools
import Testing

/// Compiles and runs the models of a schema file that uses all that format 2 adds.
@Suite(.enabled(if: Run.startsCompilers))
struct Format2Tests {
  private static let folder = ModelProgram.fixtures.appending(path: "Format2")

  /// What stands beside an album's id, and what `clean` makes of it or the start of the error.
  private static let albums: [(members: String, outcome: String)] = [
    (#""tracks":null,"studio":null"#, #"{"tracks":[]}"#),
    (#""tracks":{},"studio":{"web":null,"zip":1}"#, #"{"tracks":[]}"#),
    (#""tracks":{"track":null},"studio":[]"#, #"{"tracks":[]}"#),
    (#""tracks":{"n":1,"tr\u0061ck":{"title":"A"},"m":[2]}"#, #"{"tracks":[{"title":"A"}]}"#),
    (#""studio":{"web":{"url":"soon"},"city":7}"#, #"{"city":"7"}"#),
    (#""studio":{"city":"A"},"studio":{"city":"B"}"#, #"{"city":"A"}"#),
    (
      #""edges":[{"cursor":"c","node":{"id":"m","name":"N"}}]"#,
      #"{"guests":[{"id":"m","name":"N"}]}"#
    ),
    (#""grid":[[{},{"cell":null},{"cell":{"n":"2"}}]]"#, #"{"grid":[[null,null,2]]}"#),
    (#""edges":[{"nod":1}]"#, #"data.results[0].edges[0] has no key "node""#),
    (#""tracks":[{"title":"A"}]"#, "data.results[0].tracks is an array"),
    (#""maker":7"#, #"{"maker":{"id":"7"}}"#),
    (#""maker":{}"#, "{}"),
    (#""maker":{"name":"N"}"#, #"data.results[0].maker has no key "id""#),
    (
      #""pressing":{"town":"T","no":"3"}"#, #"{"pressing":{"id":3,"plant":{"no":3,"town":"T"}}}"#
    ),
    (#""price":12.5"#, #"{"price":"12.5"}"#),
    (
      #""token":"3F2504E04F8941D39A0C0305E82C3301","serial":"""#,
      #"{"token":"3f2504e0-4f89-41d3-9a0c-0305e82c3301"}"#
    ),
    (#""token":"3f2504e0""#, #"data.results[0].token is "3f2504e0""#),
    (#""cover":"AQID_w""#, #"{"cover":"AQID/w=="}"#),
    (#""cover":"hello there""#, #"data.results[0].cover is "hello there""#),
    (#""plays":9223372036854775808"#, "data.results[0].plays is 9223372036854775808"),
    (#""moods":["b","a","b"],"years":[10,"x",9]"#, #"{"moods":["a","b"],"years":[9,10]}"#),
    (#""span":[{"at":1}]"#, #"{"span":{"start":1}}"#),
    (#""span":[{"at":1},{"at":2}]"#, #"{"span":{"start":1,"end":2}}"#),
    (#""rank":"-1""#, #"{"rank":-1}"#),
    (#""released":"31/04/1986""#, #"data.results[0].released is "31/04/1986""#),
    (#""released":"N/A","added":"2012-05-25T21:21:21Z""#, #"{"added":"2012-05-25T21:21:21Z"}"#),
    (#""seen":1337980881"#, "data.results[0].seen is 1337980881"),
  ]

  private static let others = [
    ("Makers", #"{"code":1,"data":[{"id":"m","name":"N","parent":"p"}]}"#),
    ("Makers", #"{"code":"1","data":{"id":2,"name":"N"}}"#),
    (
      "Moments",
      #"[["2012-05-25T21:21:21Z",null],{"a":["3f2504e0-4f89-41d3-9a0c-0305e82c3301"],"b":[]}]"#
    ),
    ("Prices", #"{"leaf":"1 EUR","next":{"leaf":"2 EUR"}}"#),
  ]

  @Test(.timeLimit(.minutes(10))) func theModelsAgreeWithTheToolAndWriteBack() async throws {
    let schema = try SchemaFile.read(
      Data(contentsOf: Self.folder.appending(path: "Label.decant.json")))
    let sample = try Data(contentsOf: Self.folder.appending(path: "albums.json"))
    let edges = Self.albums.map { members, _ in
      let text = #"{"code":0,"data":{"page":1,"results":[{"_id":{"$oid":"a"},\#(members)}]}}"#
      return (name: members, data: Data(text.utf8))
    }
    let program = try ModelProgram()
    try program.add(schema, inputs: [("sample", sample)] + edges)
    for (name, text) in Self.others {
      var narrowed = schema
      narrowed.documents.removeAll { $0.name != name }
      try program.addTrials(of: narrowed, on: [(text, Data(text.utf8))])
    }
    try await program.run(
      fixtures: ["Format2/Label+Money", "Format2/Uses"], calling: ["useLabelModels()"])
    try await program.lint()

    for trial in program.trials { try program.expectConsistency(of: trial) }
    #expect(
      try program["sample"]["encoded"]?["data"]?["results"] == json(sample)["data"]?["results"])
    #expect(program["sample"]["findings"] == [])
    for (_, text) in Self.others where !text.contains(#""code":"1""#) {
      #expect(try program[text]["encoded"] == json(text))
    }
    for (members, outcome) in Self.albums {
      guard outcome.hasPrefix("{") else {
        #expect(
          program[members]["error"]?.stringValue?.hasPrefix(outcome) == true, "\(program[members])")
        continue
      }
      var expected: JSONValue = [
        "id": "a", "tracks": [], "plays": 3_000_000_000, "moods": [], "rank": 1,
      ]
      for (key, value) in try json(outcome).objectValue ?? [:] { expected[key] = value }
      #expect(program[members]["clean"]?["data"]?["results"] == [expected], "\(members)")
    }
    #expect(program["refused"] == #"next.leaf is "priceless", which the model refused: Unpriced()"#)
    #expect(program["unwritable"] == "Unpriced()")
    #expect(program["changed"] == ["code": 2, "data": [-1, 9]])
    #expect(program["zoned"] == "60.0")
  }

  @Test func anExternalTypesModuleIsImported() throws {
    let schema = try Schema(
      text: #"""
        {"decant":2,"documents":{"Prices":"[Till.Money]"},
         "types":{"Till.Money":{"external":"String","import":"Commerce"}}}
        """#)
    let text = ModelGenerator(schema).singleFile
    #expect(text.contains("import Commerce\nimport DecantJSON\n"))
    #expect(text.contains("typealias Prices = [Till.Money]") && !text.contains("struct"))
  }
}
