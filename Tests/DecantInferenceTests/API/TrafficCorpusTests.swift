import DecantChecking
import DecantJSON
import DecantSchema
import DecantSources
import TestTools
import Testing

@Suite(.enabled(if: Corpus.isAvailable, "DECANT_SHARED is not set"))
struct TrafficCorpusTests {
  /// The labels name parameters otherwise, and count the calls to every host.
  @Test func theLabelledEndpointsAreFoundAsTheManualSays() throws {
    let results = try Corpus.recordings.map(labelledEndpoints)
    let missing = results.flatMap(\.missing)
    #expect(results.map(\.count).reduce(0, +) == 315)
    #expect(missing.count <= 1, "\(missing)")
  }

  private func labelledEndpoints(in folder: String) throws -> (count: Int, missing: [String]) {
    func outline(_ label: String) -> String {
      let words = label.split(separator: " ", omittingEmptySubsequences: false).map(String.init)
      return words[0] + " "
        + (words.count > 2 ? words[words.count - 1] : PathTemplate(words[1])?.outline ?? "")
    }
    let entries =
      try json(Corpus.data("\(folder)/capture.har"))["log"]?["entries"]?.arrayValue ?? []
    let hosts = Set(
      entries.compactMap { $0["request"]?["url"]?.stringValue.flatMap(Location.init)?.host })
    var found: Set<String> = []
    for host in hosts {
      guard let recording = try? Corpus.recording(in: folder, host: host) else { continue }
      let api = try #require(Dataset(inferring: recording).schema.api)
      for var endpoint in api.endpoints {
        let base = Location(api.baseURL)?.segments ?? []
        endpoint.path.segments.insert(contentsOf: base.map { .init($0) }, at: 0)
        found.insert(outline(endpoint.label))
      }
    }
    let labels = try json(Corpus.data("\(folder)/endpoints.json")).arrayValue ?? []
    let missing = labels.compactMap { $0["endpoint"]?.stringValue }.map(outline).filter {
      !found.contains($0)
    }
    return (labels.count, missing)
  }

  /// Each successful call counts, unless the labels show that its endpoint was only in the unseen half.
  @Test func aSchemaOfEveryOtherCallFitsTheRest() throws {
    var (count, misfits) = (0, [String]())
    for folder in Corpus.recordings {
      let whole = try Corpus.recording(in: folder)
      var (seen, unseen) = (whole, whole)
      seen.calls = whole.calls.filter { $0.position % 2 == 0 }
      let shown = Set(seen.calls.filter(\.hasSucceeded).map(\.position))
      let known = (try json(Corpus.data("\(folder)/endpoints.json")).arrayValue ?? [])
        .map { Set($0["entries"]?.arrayValue?.compactMap(\.intValue) ?? []) }
        .filter { !$0.isDisjoint(with: shown) }.joined()
      unseen.calls = whole.calls.filter {
        $0.position % 2 == 1 && $0.hasSucceeded && known.contains($0.position)
      }
      let later = Dataset(
        schema: try Dataset(inferring: seen).schema, inputs: [], recording: unseen)
      let faults = try Check(later).findings.filter { [.failed, .lost].contains($0.finding.kind) }
      count += later.calls.count
      misfits +=
        Set(faults.map(\.source)) + later.calls.filter { $0.endpoint == nil }.map(\.call.label)
    }
    #expect(count == 212 && count - misfits.count >= 194, "\(misfits)")
  }

  @Test func oneThingHasOneType() throws {
    let (github, spotify) = (
      try Dataset(inferring: Corpus.recording(in: "traffic/github")).schema,
      try Dataset(inferring: Corpus.recording(in: "traffic/spotify")).schema
    )
    func types(in schema: Schema, with keys: Set<String>) -> [String] {
      schema.types.filter { keys.isSubset(of: $0.record?.properties.map(\.key) ?? []) }.map(
        \.declaredName)
    }
    #expect(types(in: github, with: ["login", "site_admin"]) == ["User"])
    #expect(types(in: github, with: ["number", "repository_url"]) == ["Issue"])
    #expect(types(in: github, with: ["color", "url"]) == ["ShopLabel"])
    #expect(types(in: spotify, with: ["items", "next"]) == ["Page<Element>"])
  }
}

extension RecordedCall {
  /// The index of its entry in the archive.
  fileprivate var position: Int { (Int(label.split(separator: " ").last ?? "") ?? 0) - 1 }
}
