import DecantInference
import DecantSchema
import DecantSources
import TestTools
import Testing

/// An update adds documents, and uses the schema's own types before it makes any.
struct GrowingAnAPITests {
  private func update(_ schema: Schema, _ documents: KeyValuePairs<String, String>) throws -> Update
  {
    try Update(schema, inputs: documents.map { Input(text: $1, as: $0) })
  }

  private func post(_ more: String = "") -> String {
    #"{"id":"1","text":"a","boosts":2,"account":\#(account(1))\#(more)}"#
  }

  @Test func aKnownShapeAtANewPlaceHasItsKnownType() throws {
    let old = try schema(["Posts": "[\(post())]"])
    let update = try update(old, ["Posts": "[\(post(#","repost":\#(post(#","pinned":true"#))"#))]"])
    #expect(update.changes == ["added Post.repost: Post?", "added Post.pinned: Bool?"])
    #expect(update.dataset.schema.record(named: "Post")?.seen == 3 && update.check.fits)
  }

  @Test func aNewDocumentUsesTheTypesAsTheUserHasThem() throws {
    let old = try Schema(
      text: """
        {"decant":1,"documents":{"Me":"Member"},"types":{"Member":{"ignore":["followers"],
          "properties":{"id":"String","nick":{"key":"handle","type":"String"}}}}}
        """)
    let update = try update(
      old, ["Fans": "[\(account(2, #","bot":true"#)),\(account(3))]", "Member": account(4)])
    #expect(update.dataset.schema.aliases == ["Me = Member", "Member = Member", "Fans = [Member]"])
    #expect(update.dataset.schema.outline == ["Member(id: String, nick: String, bot: Bool?)"])
    #expect(update.changes.contains("added the document Fans, which is [Member]"))
  }

  private func page(_ record: String) -> String { #"{"page":1,"total":2,"results":[\#(record)]}"# }

  @Test func aNewThingInAKnownShellIsANewArgument() throws {
    let old = try schema(["Posts": page(post()), "Tags": page(#"{"id":1,"word":"a"}"#)])
    let update = try update(
      old, ["Shops": page(#"{"id":1,"street":"a"}"#), "Fans": page(account(5))])
    #expect(
      update.dataset.schema.aliases.suffix(2) == ["Shops = Page<Shop>", "Fans = Page<Account>"])
    #expect(update.dataset.schema.types.count == old.types.count + 1)
  }

  @Test func aShellAloneDoesNotMakeAPersonAFilm() throws {
    let old = try schema(["Films": page(#"{"id":1,"title":"a","score":1.5}"#)])
    let people = Input(text: page(#"{"id":1,"name":"a","score":1.5}"#))
    #expect(throws: Update.Refusal.self) { try Update(old, inputs: [people]) }
    let named = try update(old, ["People": page(#"{"id":1,"name":"a","score":1.5}"#)])
    #expect(named.dataset.schema.record(named: "Film") == old.record(named: "Film"))
    #expect(named.dataset.schema.record(named: "Person") != nil)
  }

  @Test(arguments: [false, true]) func anIDAndItsRecordMeet(isRecordFirst: Bool) throws {
    let samples = [#"{"id":1,"payer":"p7"}"#, #"{"id":2,"payer":{"id":"p7","iban":"a"}}"#]
    let old = try schema(["Order": samples[isRecordFirst ? 1 : 0]])
    let new = try update(old, ["Order": samples[isRecordFirst ? 0 : 1]]).dataset.schema
    #expect(
      new.record(named: "Order")?.properties[1].type.unwrapped == ValueType("Reference<Payer>"))
    for sample in samples { #expect(try new.check(.init(sample.utf8)).findings == []) }
  }

  @Test func aShellAroundOtherContentsWidensNothing() throws {
    let old = try schema([
      "Info": #"{"status":200,"title":"OK","payload":{"symbol":"a","kind":"b"}}"#
    ])
    let new = try update(old, ["Logs": #"{"status":200,"title":"OK","payload":{"lines":["a"]}}"#])
    #expect(old.types.allSatisfy(new.dataset.schema.types.contains))
  }

  @Test func aNameThatATypeHasIsOnlyForThatType() throws {
    let old = try schema(["Posts": "[\(post())]"])
    let failure = try caught(Failure.self) {
      try update(old, ["Account": #"{"data":\#(account(1))}"#])
    }
    #expect("\(failure)".contains("Account is already a type"))
  }
}
