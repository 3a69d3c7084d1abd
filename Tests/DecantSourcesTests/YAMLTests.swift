import DecantJSON
import DecantSchema
import DecantSources
import Foundation
import TestTools
import Testing

struct YAMLTests {
  private func read(_ text: String) throws -> JSONValue {
    try YAMLDocument(Data(text.utf8), label: "a.yaml").root.value
  }

  private func refusal(_ text: String) throws -> String {
    try caught(Failure.self) { _ = try read(text) }.text
  }

  @Test(arguments: [
    (
      "[NO, on, y, 2024-02-29, 12:30, 1_000, .inf]",
      #"["NO","on","y","2024-02-29","12:30","1_000",".inf"]"#
    ),
    ("[~, Null, TRUE, false, '1', !!str 2, !!int '3']", #"[null,null,true,false,"1","2",3]"#),
    (
      "[010, +1, .5, 2., 1.10, 1e3, 0x1F, 0o17, 1e, 1.2.3]",
      #"[10,1,0.5,2.0,1.10,1e3,31,15,"1e","1.2.3"]"#
    ),
    ("18446744073709551616", "18446744073709551616"),
    ("200: a\ntrue: b\n1.0: c\nnull: d", #"{"200":"a","true":"b","1.0":"c","null":"d"}"#),
    (
      "teas:\n- name: a # green\n  tags:\n    - - x\n-\nend: b#c",
      #"{"teas":[{"name":"a","tags":[["x"]]},null],"end":"b#c"}"#
    ),
    ("a: one\n  two\n\n  three\nb: http://x/y:z", #"{"a":"one two\nthree","b":"http://x/y:z"}"#),
    (
      #"['it''s \n', "\u00e9\ud83c\udf75\t\"", "a\#n  b", "a\\#n  b"]"#,
      #"["it's \\n","é🍵\t\"","a b","ab"]"#
    ),
    (
      "a: |\n  x\n   y\n\nb: >-\n  x\n  y\n\n  z\nc: |+\n  x\n\nd: |2\n   x",
      #"{"a":"x\n y\n","b":"x y\nz","c":"x\n\n","d":" x\n"}"#
    ),
    (
      "enum: [\n  a, {b: c, d},\n]\nnext: [e: f]",
      #"{"enum":["a",{"b":"c","d":null}],"next":[{"e":"f"}]}"#
    ),
    ("? /a/long/path\n: get: 1", #"{"/a/long/path":{"get":1}}"#),
    (
      "a: &a {x: 1, y: 1}\nb: {y: 2, <<: *a}\nc:\n  <<: [{x: 3}, *a]\n  y: 4\n  '<<': 5",
      #"{"a":{"x":1,"y":1},"b":{"y":2,"x":1},"c":{"x":3,"y":4,"<<":5}}"#
    ),
    ("%YAML 1.2\n---\na: 1\na: 1\n...\n", #"{"a":1}"#),
  ])
  func readsWhatJSONWouldSay(yaml: String, json: String) throws {
    #expect(try read(yaml).description == json)
  }

  @Test(arguments: [
    ("a: 1\n---\nb: 2", "2:1: a second document"),
    ("a: 1\n[b, c]: 2", "2:1: a list or a mapping is a key"),
    ("a: {{name}}", "1:5: a list or a mapping is a key"),
    ("a: 1\nb: 2\na: 3", #"3:1: the key "a" is here a second time"#),
    ("é: Note: hot", "1:8: a colon makes a key"),
    ("a:\n    b: 1\n  c: 2", "3:3: this line is indented"),
    ("a:\n\tb: 1", "2:2: a tab indents"),
    ("a: 'b\nc: d", "1:4: this ' is never closed"),
    ("a: [b,\n", "1:4: this [ is never closed"),
    (#"a: "\d+""#, "1:5: this escape"),
    ("a: &a [*a]", "1:8: *a is the alias of no value"),
    ("<<: 1", "1:1: << merges a mapping"),
    ("a: `b`", "1:4: a value cannot start with `"),
  ])
  func refusesWithThePlace(yaml: String, message: String) throws {
    #expect(try refusal(yaml).contains("a.yaml:" + message))
  }

  @Test func refusesWhatWouldExplode() throws {
    let laughs = (1...30).map { "a\($0): &a\($0) [*a\($0 - 1), *a\($0 - 1)]" }
    #expect(try refusal("a0: &a0 ha\n" + laughs.joined(separator: "\n")).contains("times as large"))
    let chain = (1...200).map { "a\($0): &a\($0) [*a\($0 - 1)]" }
    #expect(try refusal("a0: &a0 x\n" + chain.joined(separator: "\n")).contains("128 levels"))
  }

  @Test(arguments: ["[", "{a: ", "[a: ", "- ", "? "])
  func refusesDeepNesting(opening: String) throws {
    #expect(try refusal(String(repeating: opening, count: 100_000)).contains("128 levels"))
  }

  @Test(
    arguments: ["\n", "\r\n", "\r"], [String.Encoding.utf8, .utf16LittleEndian, .utf16BigEndian])
  func readsFilesAsEditorsSaveThem(lineEnd: String, encoding: String.Encoding) throws {
    let text = ["\u{FEFF}a: | ", "  thé", "  b", "c: d\t", ""].joined(separator: lineEnd)
    let document = try YAMLDocument(#require(text.data(using: encoding)), label: "")
    #expect(document.root.value == ["a": "thé\nb\n", "c": "d"])
    #expect(document.position(of: document.root.children[1]) == (4, 1))
  }

  @Test func refusesAnotherEncoding() throws {
    let data = Data("a: 1\nb: th".utf8) + [0xE9]
    let failure = try caught(Failure.self) { _ = try YAMLDocument(data, label: "a.yaml") }
    #expect(failure.text.contains("a.yaml:2:6: this is not UTF-8"))
  }

  @Test(.enabled(if: Corpus.isAvailable)) func keepsToTheTestSuite() throws {
    var documents = 0
    var accepted: [String] = []
    for line in try Corpus.data("conformance/yaml-test-suite.jsonl").split(separator: 10) {
      let test = try #require(JSONValue(parsing: Data(line)))
      let id = try #require(test["id"]?.stringValue)
      let value = try? read(#require(test["yaml"]?.stringValue))
      let json = test["json"]?.stringValue.map { Data($0.utf8) }
      if test["error"] == true {
        if value != nil { accepted.append(id) }
      } else if let json, let expected = try? JSONDecoder().decode(JSONValue.self, from: json) {
        #expect(value == expected, "\(id)")
        documents += 1
      }
    }
    #expect(documents == 256)
    // All are about the indentation of lines that no value depends on.
    #expect(accepted == ["9C9N", "DK95/01", "QB6E", "VJP3/00", "Y79Y/000", "Y79Y/003"])
  }
}
