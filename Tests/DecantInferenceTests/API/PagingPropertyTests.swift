import DecantChecking
import DecantJSON
import DecantLoading
import DecantSchema
import DecantSources
import Foundation
import TestServer
import TestTools
import Testing

struct PagingPropertyTests {
  private static let address = "https://api.example.com/teas"
  private static let seeds = 0..<150

  @Test func aRecordingGivesTheWholeListOrNoSequence() async throws {
    var unpaged: [Int] = []
    for seed in Self.seeds {
      let list = ImaginaryList(seed: seed)
      var traffic = Traffic()
      list.record(at: Self.address, in: &traffic)
      let schema = try Dataset(inferring: traffic.recording()).schema
      guard let endpoint = schema.api?.endpoints.first, let paging = endpoint.paging else {
        unpaged.append(seed)
        continue
      }
      for count in [1, list.size, 8 * list.size, 8 * list.size + 1] {
        let comment: Comment = "seed \(seed), \(count) items, \(paging.fileValue), \(list)"
        await #expect(throws: Never.self, comment) {
          let found = try await ids(of: endpoint, in: schema, from: list, count: count)
          #expect(found == list.ids(count: count), comment)
        }
      }
    }
    #expect(unpaged.count * 20 <= Self.seeds.count, "\(unpaged)")
  }

  /// Lists the server's items, and holds the models to each page that it served.
  private func ids(of endpoint: Endpoint, in schema: Schema, from list: ImaginaryList, count: Int)
    async throws -> [Int]?
  {
    let served = Shared(Traffic())
    let loader = Loader {
      $0.cache = nil
      $0.timeout = 600
      $0.totalTimeout = 600
      $0.transport = { request in
        served.withLock { served in
          let address = request.url?.absoluteString ?? ""
          let page = list.page(at: address, count: count, turn: served.entries.count)
          let text = page.json.description
          if page.status == 200 { served.add("GET", address, reply: text) }
          return Loader.Reply(
            statusCode: page.status, headers: ["Link": page.link], body: Data(text.utf8))
        }
      }
    }
    let ids = try await schema.list(endpoint, at: #require(URL(string: Self.address)), by: loader)?
      .ids
    guard count == 8 * list.size else { return ids }
    let check = try Check(Dataset(schema: schema, inputs: [], recording: served.value.recording()))
    #expect(check.findings.map(\.finding).filter { $0.kind == .failed }.isEmpty, "\(list)")
    return ids
  }
}
