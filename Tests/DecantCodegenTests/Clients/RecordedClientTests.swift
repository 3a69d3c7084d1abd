import DecantCodegen
import DecantJSON
import DecantSchema
import Foundation
import TestServer
import TestTools
import Testing

@testable import DecantSources

/// Makes a successful call of every endpoint of every recording again, through its generated client.
@Suite(
  .enabled(if: Run.startsCompilers), .enabled(if: Corpus.isAvailable, "DECANT_SHARED is not set"),
  .timeLimit(.minutes(10)))
struct RecordedClientTests {
  private struct Trial {
    let dataset: Dataset
    let call: RecordedCall
    let endpoint: Endpoint
    var api: API { dataset.schema.api ?? API(name: "", baseURL: "") }

    var client: String {
      let servers = [API.Server(name: "baseURL", url: api.baseURL)] + api.servers
      let places = servers.map {
        "\($0.name): base(\((Location($0.url)?.path ?? "").swiftLiteral))"
      }
      return "\(api.name)(\(places.joined(separator: ", ")), loader: loader(number))"
    }

    var statement: String {
      func argument(_ property: Property, _ value: JSONValue) -> String {
        "\(property.name): value(\(value.description.swiftLiteral))"
      }
      let segments = Router(dataset.schema).segments(of: call.location) ?? []
      let path = zip(
        dataset.schema.pathParameters(of: endpoint), endpoint.path.values(in: segments) ?? [])
      var arguments = path.map { argument($0, .string($1)) }
      if endpoint.body.type != nil {
        arguments.append("value(\((call.body?.value ?? [:]).description.swiftLiteral))")
      }
      if endpoint.body == .bytes { arguments.append(#"Data(), contentType: "text/plain""#) }
      arguments += endpoint.body.arguments.compactMap { property in
        call.operation?.arguments[property.key].map { argument(property, $0) }
      }
      for property in endpoint[.query] {
        var texts = call.location.query.filter { $0.name == property.key }.map(\.value)
        if property.wire.separator != nil {
          texts = texts.flatMap { $0.split(separator: ",").map(String.init) }
        }
        guard let first = texts.first else { continue }
        arguments.append(
          argument(
            property,
            property.type.element == nil ? .string(first) : .array(texts.map(JSONValue.string))))
      }
      for property in endpoint[.header] {
        let text = call.entry.headers[header: property.key.lowercased()]
        arguments.append(argument(property, .string(text ?? "")))
      }
      return "_ = try await \(client).\(endpoint.name)(\(arguments.joined(separator: ", ")))"
    }

    /// How a request differs from the recorded one.
    func differences(in request: ServerRequest) -> [String] {
      var entry = Entry(method: request.method, address: "http://127.0.0.1" + request.target)
      (entry.headers, entry.body) = (request.headers.map { ($0, $1) }, request.bodyText)
      let sent = RecordedCall.all(
        in: entry, body: RecordedBody(of: entry), json: nil, label: "")[0]
      func outline(_ call: RecordedCall) -> [String] {
        let items = call.query(for: endpoint, in: api).filter { !$0.value.isEmpty }
        return [call.method, call.operation?.document?.template ?? call.operation?.label ?? ""]
          + call.location.segments.compactMap(\.removingPercentEncoding)
          + items.map { "\($0)=\($1)" }.sorted()
      }
      func payload(_ call: RecordedCall) -> JSONValue {
        call.operation.map { .object($0.arguments) } ?? call.body?.value ?? .null
      }
      return (outline(sent) == outline(call) ? [] : ["\(outline(sent)) is not \(outline(call))"])
        + payload(call).differences(in: payload(sent))
    }
  }

  private static let support = """
    import DecantLoading
    import Foundation
    func value<Value: Decodable>(_ json: String) throws -> Value {
      try DecantDecoder().decode(Value.self, from: json)
    }
    func base(_ path: String) -> URL { URL(string: CommandLine.arguments[1] + path)! }
    func loader(_ number: Int) -> Loader {
      Loader { ($0.headers["Trial"], $0.timeout, $0.totalTimeout) = (String(number), 300, 300) }
    }
    func trial(_ number: Int, _ body: @Sendable (Int) async throws -> Void) async {
      do { try await body(number) } catch { print(number, error) }
    }
    """

  @Test func everyMethodSendsTheRecordedRequestAndReadsItsReply() async throws {
    let program = try ClientProgram()
    let recordings = try Corpus.recordings.map { try Corpus.recording(in: $0) }
    var trials: [Trial] = []
    for (index, recording) in recordings.enumerated() {
      let dataset = try Dataset(inferring: recording, name: "API\(index)")
      try program.add(dataset, options: .init(namespace: "API\(index)"))
      // Each call is code to compile, so one stands for those that have the same parameters.
      var shapes = Set<[String]>()
      for case (let call, let endpoint?) in dataset.calls where call.hasSucceeded {
        let isNew = shapes.insert([endpoint.name] + call.location.query.map(\.name)).inserted
        guard isNew || call.nextLink != nil else { continue }
        trials.append(Trial(dataset: dataset, call: call, endpoint: endpoint))
      }
    }
    let calls = trials.map(\.call)
    let server = try TestServer { request in
      let number = request.headers["trial"].flatMap { Int($0) } ?? 0
      // The chain of pages is asked for by address.
      let found =
        number >= 0 ? calls[number] : calls.first { $0.entry.address.hasSuffix(request.target) }
      // Its last recorded page still links to another.
      guard let call = found else { return .json("[]") }
      let link = call.entry.replyHeaders[header: "link"] ?? ""
      return ServerReply(
        status: call.entry.status ?? 200, headers: ["Link": link], body: call.reply ?? Data())
    }

    let chain = try #require(
      trials.first { $0.endpoint.name == "gitRefs" && $0.call.nextLink != nil })
    let pages = Array(
      sequence(first: chain.call) { call in calls.first { $0.entry.address == call.nextLink } })
    let count = try pages.map { try json($0.reply ?? Data()).arrayValue?.count ?? 0 }.reduce(0, +)
    let all = chain.statement.replacing("_ = try await", with: "let refs = try").replacing(
      ".gitRefs", with: ".allGitRefs")
    let statements =
      trials.enumerated().map { "await trial(\($0)) { number in \($1.statement) }" }
      + [
        "await trial(-1) { number in \(all); print(try await refs.reduce(0) { count, _ in count + 1 }) }"
      ]
    let said = try await program.run(
      ([Self.support] + statements).joined(separator: "\n"),
      arguments: [server.url("").absoluteString], lints: false)

    #expect(pages.count == 6)
    #expect(said == ["\(count)"])
    let requests = Dictionary(grouping: server.requests) { $0.headers["trial"] }
    for (number, trial) in trials.enumerated() {
      let differences = requests["\(number)"]?.flatMap(trial.differences) ?? ["nothing was sent"]
      #expect(differences == [], "\(trial.call.label), \(trial.endpoint.name)")
    }
  }
}
