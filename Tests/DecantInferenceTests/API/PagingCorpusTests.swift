import DecantImporting
import DecantJSON
import DecantLoading
import DecantSchema
import DecantSources
import Foundation
import TestServer
import TestTools
import Testing

/// Each list of a real API is asked of a server that pages as that API documents.
@Suite(.enabled(if: Corpus.isAvailable, "DECANT_SHARED is not set"), .timeLimit(.minutes(10)))
struct PagingCorpusTests {
  private static let count = 7
  private static let size = 3

  @Test(arguments: [
    ("amberdata", 4), ("datacite", 6), ("github", 6), ("notion", 1), ("pokeapi", 2), ("spotify", 8),
  ])
  func theListsOfARecordingComeWhole(api: String, leastCount: Int) async throws {
    let schema = try Dataset(inferring: Corpus.recording(in: "traffic/\(api)")).schema
    #expect(try await countWholeLists(of: schema, as: api) >= leastCount)
  }

  @Test func theListsOfSpotifysSpecComeWhole() async throws {
    let schema = try Import(Input(path: Corpus.url("openapi/spotify.json").path)).stored
    #expect(try await countWholeLists(of: schema, as: "spotify") >= 21)
  }

  private func countWholeLists(of schema: Schema, as api: String) async throws -> Int {
    let loader = Loader {
      $0.cache = nil
      $0.timeout = 600
      $0.totalTimeout = 600
    }
    var count = 0
    for endpoint in schema.api?.endpoints ?? [] {
      guard let paging = endpoint.paging, let root = endpoint.returns else { continue }
      let items = try #require(PropertyPath(paging.items, from: root, types: schema.typesByName))
      let server = try TestServer {
        Self.reply(to: $0, as: api, itemsAt: endpoint.reply.keys + items.keys)
      }
      defer { server.stop() }
      let ids = try await schema.list(endpoint, at: server.url("/list"), by: loader)?.ids
      #expect(ids == Array(0..<Self.count), "\(endpoint.name): \(paging.outline)")
      count += 1
    }
    return count
  }

  private static func reply(to request: ServerRequest, as api: String, itemsAt keys: [String])
    -> ServerReply
  {
    func number(_ name: String) -> Int? {
      (request.query(name) ?? (try? json(request.body))?[name]?.stringValue).flatMap { Int($0) }
    }
    let start =
      switch api {
      case "amberdata": (number("page") ?? 0) * size
      case "datacite": ((number("page[number]") ?? 1) - 1) * size
      case "github": ((number("page") ?? 1) - 1) * size
      case "notion": number("start_cursor") ?? 0
      default: number("offset") ?? 0
      }
    let end = start + size
    let page = end / size + 1
    func ifMore(_ text: String) -> JSONValue { end < count ? .string(text) : .null }
    let address = "http://\(request.headers["host"] ?? "")/list"
    var reply: JSONValue =
      switch api {
      case "amberdata": ["totalRecords": .count(count)]
      case "datacite": ["links": ["next": ifMore("\(address)?page%5Bnumber%5D=\(page)")]]
      case "github": [:]
      case "notion": ["next_cursor": ifMore("\(end)"), "has_more": .bool(end < count)]
      default: ["next": ifMore("\(address)?offset=\(end)"), "total": .count(count)]
      }
    let items = JSONValue.array(
      (0..<count).dropFirst(start).prefix(size).map { ["id": .count($0)] })
    if let key = keys.last { reply[key] = items } else { reply = items }
    for key in keys.dropLast().reversed() { reply = .object(.init([(key, reply)])) }
    let link = api == "github" && end < count ? "<\(address)?page=\(page)>; rel=\"next\"" : ""
    return .json(reply.description, headers: ["Link": link])
  }
}
