import DecantSchema
import DecantSources
import Foundation
import TestServer
import TestTools
import Testing

@Suite(.enabled(if: Run.startsCompilers), .timeLimit(.minutes(10)))
struct PagedClientTests {
  /// Enough for each style to come with several kinds of total and of end.
  private static let seeds = 0..<40

  @Test func aCompiledClientListsWhatItsServerHolds() async throws {
    let program = try ClientProgram()
    var statements: [String] = []
    var expected: [String] = []
    for seed in Self.seeds {
      let list = ImaginaryList(seed: seed)
      var traffic = Traffic()
      list.record(at: "https://api.example.com/teas", in: &traffic)
      let dataset = try Dataset(inferring: traffic.recording(), name: "Shop\(seed)")
      guard let method = dataset.schema.api?.endpoints[0].pagedName else { continue }
      try program.add(dataset, options: .init(namespace: "Shop\(seed)"))
      statements.append(
        "try await show(Shop\(seed)(baseURL: base(\(seed)), loader: loader).\(method)()) { $0.id }")
      expected.append("\(list.ids(count: 6 * list.size))")
    }
    let turns = Shared<[Int: Int]>([:])
    let server = try TestServer { request in
      let seed = Int(request.path.filter(\.isNumber)) ?? 0
      let list = ImaginaryList(seed: seed)
      let turn = turns.withLock { turns in
        defer { turns[seed, default: 0] += 1 }
        return turns[seed, default: 0]
      }
      let address = "http://\(request.headers["host"] ?? "")\(request.target)"
      let page = list.page(at: address, count: 6 * list.size, turn: turn)
      return .json(page.json.description, status: page.status, headers: ["Link": page.link])
    }
    let support = #"""
      import DecantLoading
      import Foundation
      let loader = Loader {
        $0.timeout = 300
        $0.totalTimeout = 300
      }
      func base(_ seed: Int) -> URL { URL(string: "\(CommandLine.arguments[1])/\(seed)")! }
      func show<Item>(_ list: PagedSequence<Item>, id: @Sendable (Item) -> Int) async throws {
        var ids: [Int] = []
        for try await item in list { ids.append(id(item)) }
        print(ids)
      }
      """#
    let said = try await program.run(
      ([support] + statements).joined(separator: "\n"), arguments: [server.url("").absoluteString])
    #expect(expected.count > Self.seeds.count / 2)
    #expect(said == expected)
  }
}
