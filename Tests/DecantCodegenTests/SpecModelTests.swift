import DecantCodegen
import DecantImporting
import DecantSchema
import DecantSources
import Foundation
import TestServer
import TestTools
import Testing

@Suite(.enabled(if: Run.startsCompilers), .timeLimit(.minutes(10)))
struct SpecModelTests {
  /// Text that would end a comment, and structs that keep other keys in each place that they can be.
  private static let awkward = ##"""
    "description":"*/ \"One\"\r\nlet two = \\(3)\u2028/* ```","properties":{
      "otherKeys":{"type":"integer","deprecated":true},"self":{"$ref":"#"},
      "pair":{"prefixItems":[{"type":"string"},{"type":"number"}],"minItems":2,"items":false},
      "shapes":{"items":{"oneOf":[{"properties":{"kind":{"const":"dot"}}},
        {"properties":{"kind":{"const":"box"},"side":{"type":"number"}}}]}}}
    """##
  private static let documents = [
    #"{"otherKeys":1,"x":[null],"self":{"y":{}},"pair":["a",1.5],"shapes":[{"kind":"box","z":1}]}"#,
    #"{"only":"others"}"#,
  ]

  @Test(arguments: [false, true])
  func documentsComeBackWithTheirValues(isPlain: Bool) async throws {
    let program = try ModelProgram(isPlain: isPlain)
    try program.add(
      Import(members: Self.awkward).stored, inputs: Self.documents.map { ($0, Data($0.utf8)) })
    for (index, folder) in Corpus.paths(in: "jsonschema").enumerated() {
      try program.add(
        Import(Input(path: Corpus.url("\(folder)/schema.json").path)).stored, prefix: "A\(index)",
        inputs: Corpus.paths(in: folder).dropLast().map { ($0, try Corpus.data($0)) })
    }
    try await program.run()
    for trial in program.trials {
      try program.expectConsistency(of: trial)
      let encoded = try #require(program[trial.name]["encoded"], "\(trial.name)")
      // A key that was absent may come back with the spec's default.
      let differences = try json(trial.data).differences(in: encoded)
      #expect(differences.filter { !$0.contains(": null came back") } == [], "\(trial.name)")
    }
    try await program.lint()
  }

  @Test func aSpecsClientCallsItsServer() async throws {
    let program = try ClientProgram()
    let real = Corpus.isAvailable ? [Corpus.url("openapi/notion.json")] : []
    for (spec, namespace) in zip([Places.shopSpec] + real, [nil, "Notion"]) {
      try program.add(
        Dataset(schema: Import(Input(path: spec.path)).stored, inputs: []),
        options: .init(namespace: namespace))
    }
    let server = try TestServer { request in
      let address = "http://\(request.headers["host"] ?? "")\(request.path)?page=2"
      let next = request.query("page") == nil ? "\"\(address)\"" : "null"
      return .json(
        #"{"count":2,"next":\#(next),"results":[{"id":1,"rating":\#(request.index),"author":{"id":1,"username":"a"}}]}"#
      )
    }
    let said = try await program.run(
      """
      import Foundation
      let address = URL(string: CommandLine.arguments[1])!
      let shop = Shop(baseURL: address)
      for try await review in shop.listAllReviews(id: 7) { print(review.rating) }
      """, arguments: [server.url("").absoluteString])
    #expect(said == ["0", "1"])
    #expect(server.requests.map(\.target) == ["/products/7/reviews", "/products/7/reviews?page=2"])
  }
}
