import DecantChecking
import DecantInference
import DecantSchema
import DecantSources
import TestTools
import Testing

/// `--update` on files that use what format 2 adds.
struct Format2WideningTests {
  private static let types = #"""
    "Box<Value>":{"properties":{"n":"Int","value":"Value"}},"Item":{"properties":{"id":"Int"}},
    "Ref<Whole>":{"layout":"idOrRecord","properties":{"id":"Int","whole":"Whole?"}},
    "Rank":{"cases":{"low":1}},"Money":{"external":"Int"}
    """#
  private static let wrapped = #"{"key":["a","b"],"type":"Int"}"#
  private static let edges = #"{"elementKey":"node","type":"[Item]"}"#
  private static let day = #"{"type":"[CalendarDay]","pattern":"d/M/yyyy","lenient":true}"#
  private static let id = #""3f2504e0-4f89-41d3-9a0c-0305e82c3301""#

  /// What the property `a` is, a value for it, and the changes.
  private static let cases: [(String, String, [String])] = [
    (#""Box<Item>""#, #"{"n":1,"value":{"id":1}}"#, []),
    (#""Box<Item>""#, #"{"n":1.5,"value":{"id":1}}"#, ["Box.n is now Double, was Int"]),
    (#""Box<Item>""#, #"{"n":1,"value":[]}"#, ["Box.value is now Value?, was Value"]),
    (#""Box<[Item]>""#, #"{"n":1,"value":[]}"#, []),
    (#""Box<[Item]>""#, #"{"n":1,"value":[{"id":1,"x":2}]}"#, ["added Item.x: Int?"]),
    (
      #""Box<Box<Int>>""#, #"{"n":1,"value":{"n":1,"value":0.5}}"#,
      ["Root.a is now Box<Box<Double>>, was Box<Box<Int>>"]
    ),
    (
      #""Box<Int>""#, #"{"n":1,"value":1,"paging":{"next":2}}"#,
      ["added Box.paging: Paging?", "added the type Paging"]
    ),
    (wrapped, #"{"b":1}"#, []),
    (wrapped, #"{"b":1.5}"#, ["Root.a is now Double, was Int"]),
    (wrapped, "{}", ["Root.a is now Int?, was Int"]),
    (wrapped, "null", ["Root.a is now Int?, was Int"]),
    (wrapped, "7", ["Root.a is now JSONValue, was Int"]),
    (wrapped, #"{"b":1,"total":2}"#, ["added Root.total: Int?"]),
    (
      wrapped + #","c":{"key":["a","c"],"type":"Int"}"#, #"{"b":1,"c":2,"total":3}"#,
      ["added Root.total: Int?"]
    ),
    (edges, #"[{"node":{"id":1}},{"node":null}]"#, ["Root.a is now [Item?], was [Item]"]),
    (
      edges, #"[{"node":{"id":1},"cursor":"c"}]"#,
      [
        "Root.a is now [Root.A], was [Item]",
        #"Root.a has other keys beside a.node; to keep the wrapper instead, list their paths in "ignore""#,
        "added the type Root.A",
      ]
    ),
    (#""[Ref<Item>]""#, #"[1,{"id":2}]"#, []),
    (
      #""[Ref<Item>]""#, #"["x",{"id":2,"x":1}]"#,
      ["added Item.x: Int?", "Ref.id is now String, was Int"]
    ),
    (#""Ref<Item>""#, #"{"x":2}"#, ["Root.a is now JSONValue, was Ref<Item>"]),
    (#""[Rank]""#, "[1,2,-3]", ["added the case Rank.value2", "added the case Rank.minus3"]),
    (#""Rank""#, #""top""#, ["Root.a is now String, was Rank"]),
    (#""Money""#, "null", ["Root.a is now Money?, was Money"]),
    (#""Set<Int>""#, "[1,2.5]", ["Root.a is now Set<Double>, was Set<Int>"]),
    (#""Int64""#, "1", []),
    (#""[UUID]""#, "[\(id)]", []),
    (#""[UUID]""#, "[\(id),\"x\"]", ["Root.a is now [String], was [UUID]"]),
    (#""Data""#, #""AQID""#, []),
    (#""Data""#, #""a b""#, ["Root.a is now String, was Data"]),
    (#"{"type":"Date","form":"dotNet"}"#, #""/Date(0)/""#, []),
    (#"{"type":"Date","form":"epochMicroseconds"}"#, "1337980881000000", []),
    (day, repeated(50) { "\"1/1/\(1900 + $0)\"" }, []),
    (
      day, repeated(50) { "\"1/\($0 < 49 ? 1 : 13)/\(1900 + $0)\"" },
      ["Root.a is now [String], was [CalendarDay]"]
    ),
  ]

  private func update(_ schema: Schema, with text: String) throws -> Update {
    try Update(schema, inputs: [Input(text: text)])
  }

  @Test(arguments: cases)
  func theEditStaysUnlessAValueWouldBeLost(property: String, value: String, changes: [String])
    throws
  {
    let schema = try Schema(properties: #""a":\#(property)"#, types: Self.types)
    let result = try update(schema, with: #"{"a":\#(value)}"#)
    #expect(result.changes == changes)
    #expect(result.check.fits && !result.check.drift.contains { $0.kind == .newKey })
    let wider = result.dataset.schema
    #expect(try Schema(text: SchemaFile.text(of: wider)) == wider)
    if changes.isEmpty { #expect(wider.properties == schema.properties) }
  }

  @Test func aWrapperStaysIfItsOtherKeysAreIgnored() throws {
    let schema = try Schema(
      text: #"""
        {"decant":2,"documents":{"Root":"Root"},"types":{"Root":{"ignore":["a.cursor"],
          "properties":{"a":{"elementKey":"node","type":"[Int]"}}}}}
        """#)
    #expect(try update(schema, with: #"{"a":[{"cursor":"c","node":1}]}"#).changes == [])
  }

  @Test func whatAnExternalTypeCannotReadIsRefused() throws {
    let schema = try Schema(properties: #""a":"Money""#, types: Self.types)
    #expect(throws: Update.Refusal.self) { try update(schema, with: #"{"a":"much"}"#) }
  }
}
