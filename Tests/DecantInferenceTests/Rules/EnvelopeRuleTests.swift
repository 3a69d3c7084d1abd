import DecantInference
import DecantSchema
import DecantSources
import TestTools
import Testing

struct EnvelopeRuleTests {
  private func page(_ records: String, _ more: String = "") -> String {
    #"{"page":1,"total_pages":2,"results":[\#(records)]\#(more)}"#
  }

  private let book = #"{"id":1,"popularity":1.5,"adult":false,"title":"a"}"#
  private let author = #"{"id":1,"popularity":1.5,"adult":false,"name":"a"}"#

  @Test func aPageAroundDifferentThingsIsGeneric() throws {
    let schema = try schema(["Books": page(book), "Authors": page(author, #","stale":true"#)])
    #expect(schema.aliases == ["Books = Page<Book>", "Authors = Page<Author>"])
    #expect(
      schema.outline[0]
        == "Page<Element>(page: Int, totalPages: Int, results: [Element], stale: Bool?)")
  }

  @Test func anEmptyPageIsNoPageOfSomethingElse() throws {
    #expect(
      try schema(["Books": page(book), "Authors": page("")]).aliases == [
        "Books = Page<Book>", "Authors = Page<JSONValue>",
      ])
  }

  @Test func pagesOfOneThingNeedNoParameter() throws {
    #expect(
      try schema(["Books": page(book), "Offers": page(book)]).aliases == [
        "Books = Books", "Offers = Books",
      ])
  }

  @Test func anEnvelopeTakesAnyContents() throws {
    func reply(_ data: String) -> String { #"{"code":0,"msg":"ok","data":\#(data)}"# }
    let schema = try schema([
      "Orders": reply(#"[{"id":1,"sum":2.5}]"#), "Saved": reply("true"), "Books": reply(page(book)),
      "Authors": reply(page(author)),
    ])
    #expect(
      schema.aliases == [
        "Orders = Envelope<[Order]>", "Saved = Envelope<Bool>", "Books = Envelope<Page<Book>>",
        "Authors = Envelope<Page<Author>>",
      ])
    #expect(schema.outline[0] == "Envelope<Value>(code: Int, msg: String, data: Value)")
  }

  @Test func theWrappersOfAConnectionBelongToIt() throws {
    func edges(_ node: String) -> String { #"{"edges":[{"node":\#(node)}],"total":1}"# }
    let sample = #"{"id":1,"books":\#(edges(book)),"authors":\#(edges(author))}"#
    #expect(
      try outline(of: sample)[0]
        == "Root(id: Int, books: Connection<Book>, authors: Connection<Author>)")
    #expect(try Schema(inferring: sample).check(.init(sample.utf8)).findings == [])
  }

  @Test func literalModelsHaveNone() throws {
    let inputs = [Input(text: page(book), as: "Books"), Input(text: page(author), as: "Authors")]
    let schema = try Inference.dataset(from: inputs, options: .init(isLiteral: true)).dataset.schema
    #expect(schema.aliases == ["Books = Books", "Authors = Authors"])
  }

  @Test func contentsThatAreSometimesAnEmptyListAreOptional() throws {
    let sample =
      #"{"id":1,"a":[{"code":0,"data":\#(book)},{"code":1,"data":[]}],"b":{"code":0,"data":\#(author)}}"#
    let schema = try Schema(inferring: sample, options: .init(trustsSamples: true))
    #expect(schema.outline.contains("Envelope<Value>(code: Int, data: Value?)"))
    #expect(try schema.check(.init(sample.utf8)).findings.map(\.kind) == [.repaired])
  }

  @Test func anEmptyPageInsideAPageHoldsNothingKnown() throws {
    let charge = #"{"id":"1","refunds":\#(page(""))}"#
    #expect(
      try schema(["Charges": page(charge)]).outline.contains(
        "Charge(id: String, refunds: Page<JSONValue>)"))
  }

  @Test func contentsAreNamedForTheirDocumentWhateverTheShellSays() throws {
    func reply(_ payload: String) -> String {
      #"{"status":200,"title":"OK","payload":\#(payload)}"#
    }
    #expect(
      try schema(["Login": reply(#"{"token":"a"}"#), "Unread": reply(#"{"count":1}"#)]).aliases == [
        "Login = Envelope<LoginPayload>", "Unread = Envelope<UnreadPayload>",
      ])
  }

  @Test func anEdgeWithACursorLeavesTheNameToItsNode() throws {
    func edges(_ node: String) -> String { #"{"edges":[{"cursor":"a","node":\#(node)}]}"# }
    #expect(
      try outline(of: #"{"id":1,"books":\#(edges(book)),"authors":\#(edges(author))}"#)[0]
        == "Root(id: Int, books: [NodeEdge<Book>], authors: [NodeEdge<Author>])")
  }
}
