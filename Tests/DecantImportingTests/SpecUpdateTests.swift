import DecantChecking
import DecantImporting
import DecantInference
import DecantSchema
import DecantSources
import TestTools
import Testing

struct SpecUpdateTests {
  private func tea(_ properties: String, into old: Schema? = nil) throws -> Import {
    try Import(
      paths: #""/tea":{"get":{"operationId":"tea",\#(replying(component("Tea")))}}"#,
      schemas: #""Tea":{"required":["a","b","c"],"properties":{\#(properties)}}"#
        .replacing("INT", with: #"{"type":"integer"}"#).replacing(
          "TEXT", with: #"{"type":"string"}"#),
      into: old)
  }

  private func edited(_ schema: Schema, _ edits: KeyValuePairs<String, String>) throws -> Schema {
    try Schema(
      text: edits.reduce(SchemaFile.text(of: schema)) { $0.replacing($1.key, with: $1.value) })
  }

  @Test func aNewerSpecChangesWhatTheUserHasNot() throws {
    let own = try edited(
      tea(#""a":INT,"b":INT,"c":INT,"d":INT,"e":INT"#).schema,
      [
        #""Tea""#: #""Blend""#, #""tea":"#: #""blend":"#,
        #""a": "Int""#: #""first": {"key":"a","type":"Int"}"#,
        #""b": "Int""#: #""b": "Double""#, #""d": "Int?""#: #""d": "Bool?""#, #""e": "Int?""#: "",
      ])
    let newer = try tea(#""a":TEXT,"b":INT,"d":TEXT,"e":INT,"f":{"enum":["x","y"]}"#, into: own)
    #expect(
      try newer.stored.outline == [
        "Blend(first: String, b: Double, c: Int?, d: Bool?, f: Blend.F?)", "Blend.F = x | y",
      ])
    #expect(newer.schema.api?.endpoints.map(\.name) == ["blend"])
    #expect(newer.notes == ["the spec has changed Blend.d, and so had you; kept yours"])
    #expect(
      newer.changes == [
        "breaking: Blend.first is now String, was Int",
        "breaking: the spec no longer has Blend.c; delete it once nothing uses it", "added Blend.f",
        "added the type Blend.F",
      ])
  }

  @Test func trafficWidensJustWhereItBreaksTheSpecAndAnImportKeepsThat() throws {
    let spec = Input(path: Places.shopSpec.path)
    let (schema, recording) = (
      try Import(spec).stored, try Recording(Input(path: Places.shop.path))
    )
    let check = try Check(Dataset(schema, inputs: [], recording: recording))
    #expect(
      check.replies.unfit == 6
        && check.findings.allSatisfy { $0.finding.message.contains("note is null") })

    let wider = try Update(schema, inputs: [], recording: recording).dataset.schema
    let changed = schema.types.flatMap { type in
      zip(type.record?.properties ?? [], wider.record(named: type.name)?.properties ?? [])
        .filter { $0.wire != $1.wire }.map(\.1)
    }
    #expect(changed.map(\.name) == ["note"])
    #expect(
      changed.map(\.reason) == ["the spec says String, but the data sometimes has nothing here"])
    let again = try Import(spec, into: wider)
    #expect(again.schema == wider && again.changes == [])
  }

  @Test func aListGetsItsOwnTypeWhereTheSpecHasOneRecord() throws {
    let reply = replying(component("Envelope"))
    let schema = try Import(
      paths: #""/teas":{"get":{\#(reply)}},"/teas/{id}":{"get":{\#(reply)}}"#,
      schemas:
        #""Envelope":{"required":["data"],"properties":{"data":{"properties":{"id":{"type":"integer"}}}}}"#
    ).stored
    let traffic = Traffic(
      """
      GET /teas > {"data":[{"id":1},{"id":2}]}
      GET /teas/1 > {"data":{"id":1}}
      """)
    let wider = try Update(schema, inputs: [], recording: traffic.recording()).dataset.schema
    #expect(wider.api?.endpoints.map(\.returns) == [.named("EnvelopeList"), .named("Envelope")])
    #expect(
      wider.record(named: "Envelope")?.properties.map(\.wire)
        == schema.record(named: "Envelope")?.properties.map(\.wire))
  }

  @Test(arguments: ["", " (ask Ann)"]) func aSecondListSharesThatTypeWhateverItsWhy(note: String)
    throws
  {
    let reply = replying(component("Envelope"))
    var schema = try Import(
      paths: #""/teas":{"get":{\#(reply)}},"/sales":{"get":{\#(reply)}}"#,
      schemas: #""Envelope":{"properties":{"data":{"properties":{"id":{"type":"integer"}}}}}"#
    ).stored
    for path in ["/teas", "/sales"] {
      let traffic = Traffic(#"GET \#(path) > {"data":[{"id":1},{"id":2}]}"#)
      schema = try Update(schema, inputs: [], recording: traffic.recording()).dataset.schema
      for index in schema.types.indices { schema.types[index].reason?.append(note) }
    }
    #expect(
      schema.api?.endpoints.map(\.returns) == [.named("EnvelopeList"), .named("EnvelopeList")])
  }

  @Test func aReplyOfAnotherKindReplacesTheSpecs() throws {
    let list = #"{"type":"array","items":\#(component("Tea"))}"#
    let schema = try Import(
      paths:
        #""/teas":{"get":{\#(replying(component("Tea")))}},"/pots":{"get":{\#(replying(list))}}"#,
      schemas: #""Tea":{"required":["id"],"properties":{"id":{"type":"integer"}}}"#
    ).stored
    let traffic = Traffic(
      """
      GET /teas > [{"id":1},{"id":2}]
      GET /pots > {"count":1,"results":[{"id":1}]}
      """)
    let update = try Update(schema, inputs: [], recording: traffic.recording())
    let endpoints = update.dataset.schema.api?.endpoints ?? []
    #expect(endpoints.first?.returns == .array(.named("Tea")) && update.check.fits)
    #expect(
      endpoints.map(\.reason) == [
        "the spec says that it returns Tea, but its replies are lists",
        "the spec says that it returns [Tea], but its replies are objects",
      ])
    #expect(update.dataset.schema.outline.contains("Tea(id: Int)"))
  }

  @Test(
    .enabled(if: Corpus.isAvailable, "DECANT_SHARED is not set"),
    arguments: [("spotify", 20), ("notion", 1), ("datacite", 17), ("pokeapi", 18)])
  func realServersBreakTheirSpecsUntilAnUpdate(name: String, unfit: Int) throws {
    let spec = Input(path: Corpus.url("openapi/\(name).json").path)
    let (schema, recording) = (try Import(spec).stored, try Corpus.recording(in: "traffic/\(name)"))
    #expect(try Check(Dataset(schema, inputs: [], recording: recording)).replies.unfit == unfit)
    let update = try Update(schema, inputs: [], recording: recording)
    #expect(update.check.fits && update.check.drift == [])
    #expect(try Import(spec, into: update.dataset.schema).changes == [])
  }

  @Test func aTypeThatIsCutOffFromItsOriginFindsItAgain() throws {
    let spec = Input(path: Places.shopSpec.path)
    let text = SchemaFile.text(of: try Import(spec).stored)
    #expect(try Import(spec, into: Schema(text: text)).notes == [])
    let again = try Import(spec, into: Schema(text: text.replacing("Category", with: "Shelf")))
    #expect(again.schema.typesByName["Shelf"]?.origin == "#/components/schemas/Category")
    #expect(again.schema.typesByName["Category"] == nil)
  }

  private func notes(paging parameter: String, by property: String, into old: Schema? = nil) throws
    -> Import
  {
    let page =
      #"{"required":["items"],"properties":{"items":{"type":"array","items":{"properties":{"id":{"type":"integer"}}}},\#(property)}}"#
    return try Import(
      paths:
        #""/notes":{"get":{"operationId":"notes","parameters":[{"in":"query",\#(parameter)}],\#(replying(component("Notes")))}}"#,
      schemas: #""Notes":\#(page)"#, into: old)
  }

  @Test func pagingFollowsANewerSpec() throws {
    let old = try notes(
      paging: #""name":"page","schema":{"type":"integer"}"#,
      by: #""total_pages":{"type":"integer"}"#
    ).stored
    #expect(old.api?.endpoints[0].paging?.parameter == "page")
    let newer = try notes(
      paging: #""name":"cursor","schema":{"type":"string"}"#,
      by: #""next_cursor":{"type":"string"}"#, into: old)
    let paging = try newer.stored.api?.endpoints[0].paging
    #expect(paging?.style == .cursor && paging?.parameter == "cursor")
    #expect(newer.notes.contains { $0.hasPrefix("corrected the paging of notes") })
  }

  private func pages(by name: String = "page", from first: Int, into old: Schema? = nil) throws
    -> Import
  {
    try notes(
      paging: #""name":"\#(name)","schema":{"type":"integer","default":\#(first)}"#,
      by: #""total_pages":{"type":"integer"}"#, into: old)
  }

  @Test func theFirstPageFollowsTheSpecUnlessTheUserHasSetIt() throws {
    let old = try pages(from: 1).stored
    #expect(try pages(from: 0, into: old).stored.api?.endpoints[0].paging?.first == 0)

    var own = old
    own.api?.endpoints[0].paging?.first = 0
    let again = try pages(from: 1, into: own)
    #expect(again.schema == own && again.notes == [])

    own.api?.endpoints[0].paging?.first = 2
    let both = try pages(from: 0, into: own)
    #expect(both.schema.api?.endpoints[0].paging?.first == 2)
    #expect(both.notes.contains { $0.hasPrefix("the spec pages notes by page in page from 0") })
  }

  @Test(arguments: [nil, 0]) func pagingFollowsARenamedParameter(editedFirst: Int?) throws {
    var old = try pages(from: 1).stored
    old.api?.endpoints[0].paging?.first = editedFirst ?? 1
    old.api?.endpoints[0].paging?.name = "everyNote"
    let paging = try pages(by: "page_number", from: 1, into: old).stored.api?.endpoints[0].paging
    #expect(paging?.parameter == "page_number" && paging?.name == "everyNote")
  }

  @Test func pagingThatASpecDropsAndBringsBackReturns() throws {
    var schema = try pages(from: 1).stored
    for _ in 0..<2 { schema = try pages(by: "year", from: 1, into: schema).stored }
    #expect(schema.api?.endpoints[0].paging == nil)
    #expect(try pages(from: 1, into: schema).stored.api?.endpoints[0].paging?.parameter == "page")
  }

  @Test func whatASpecDropsAndBringsBackIsAsBefore() throws {
    let first = try tea(#""a":INT,"b":TEXT"#).stored
    var schema = first
    for properties in [#""a":INT"#, #""a":INT"#] {
      schema = try tea(properties, into: schema).stored
    }
    #expect(schema.outline != first.outline)
    let restored = try tea(#""a":INT,"b":TEXT"#, into: schema)
    #expect(try restored.stored == first && restored.notes == [])
  }
}
