import DecantJSON
import DecantSchema
import DecantSources
import Foundation
import TestTools
import Testing

/// From what the user names to bytes and records.
struct InputTests {
  private let folder: Scratch

  init() throws {
    folder = try Scratch([
      "data/b.json": "[2]", "data/a.JSONL": "1\n", "data/c.geojson": "{}", "data/notes.txt": "",
      "data/.hidden.json": "", "data/S.decant.json": "", "data/inner.json/d.json": "",
      "empty/notes.txt": "",
    ])
  }

  @Test(arguments: [
    ("Trams=a.json", "a.json", false), ("a=b=c.json", "b=c.json", false),
    ("my-x=1.json", "my-x=1.json", false), ("-", "-", false), ("data/a.json", "data/a.json", false),
    ("https://example.com/a?b=c", "https://example.com/a?b=c", true),
    ("Trams=https://example.com", "https://example.com", true),
    ("example.com/a", "example.com/a", true), ("localhost:8080", "localhost:8080", true),
  ])
  func anOperandIsAPlaceWithAnOptionalName(text: String, place: String, isAddress: Bool) {
    #expect(Operand(text).place == place && Operand(text).isAddress == isAddress)
  }

  @Test func aFolderGivesItsDataFilesInOrder() async throws {
    let inputs = try await Input.all([Operand("Trams=" + folder.path("data"))])
    #expect(inputs.map(\.stem) == ["a", "b", "c"])
    #expect(inputs.allSatisfy { $0.documentName == "Trams" && $0.folder == "data" })
    #expect(try inputs.map { try $0.structure() } == [.lines, .whole, .whole])
    #expect(try inputs[1].data() == Data("[2]".utf8))
  }

  @Test(arguments: [
    ("", "data/b.jsn", "no such file or directory\n  Did you mean b.json?"),
    ("", "data/b.json/x", "not a directory"), ("", "empty", "holds no JSON"),
    ("", "data/S.decant.json", "is a schema file, and data is needed here"),
    ("trams=", "data/b.json", "cannot be the name of a type\n  Try Trams."),
  ])
  func aWrongOperandIsExplained(name: String, path: String, words: String) async throws {
    do {
      _ = try await Input.all([Operand(name + folder.path(path))])
      Issue.record("The operand was accepted.")
    } catch let failure as Failure {
      #expect(failure.kind == .wrongCall && failure.text.contains(words), "\(failure.text)")
    }
  }

  @Test(arguments: [
    ("a.json", #"{"a":1}"#, false), ("a.json", "{\"a\":1}\n{\"a\":2}", true),
    ("a.json", "{\n\"a\":1\n}", false), ("a.json", "{\"a\":1}\noops", false),
    ("a.jsonl", "{\"a\":1}\n", true), ("a.ndjson", "oops\n{\"a\":1}\n", true),
    ("a.jsonl", "{\n\"a\":1\n}", false),
  ])
  func linesAreToldByContentsBeforeNames(name: String, text: String, holdsLines: Bool) throws {
    #expect(try Input(path: folder.write(text, to: name)).holdsLines() == holdsLines)
  }

  @Test(arguments: [
    ("", "", [], #"[{"id":0}]"#),
    (
      #"{"page":1,"data":{"a.b":"#, #"},"total":3}"#, ["data", "a.b"],
      #"{"page":1,"data":{"a.b":[]},"total":3}"#
    ),
  ])
  func aLargeArrayIsReadAnElementAtATime(head: String, tail: String, keys: [String], first: String)
    throws
  {
    let padding = String(repeating: " ", count: 1 << 20)
    let text = head + repeated(5) { #"{"id":\#($0)\#(padding)}"# } + tail
    let input = Input(path: try folder.write(text, to: "large.json"))
    #expect(try input.structure() == .array(keys: keys))
    #expect(try input.firstValue() == json(first))
    var ids: [Int?] = []
    try input.forEachRecord(
      at: keys, reading: { try $0.json() }, { ids.append($0["id"]?.intValue) })
    #expect(ids == [0, 1, 2, 3, 4])
  }

  @Test func aBadHeaderIsNotEchoed() throws {
    #expect(try Input.headers(["X-Key:  a:b "])["x-key"] == "a:b")
    do {
      _ = try Input.headers(["Bearer opensesame"])
      Issue.record("The header was accepted.")
    } catch let failure as Failure {
      #expect(failure.text.contains("a colon") && !failure.text.contains("opensesame"))
    }
  }
}
