import DecantSchema
import DecantSources

/// Finds the credentials of a recording, and which of them each endpoint gets.
///
/// A credential goes to another server only if the recording shows it there.
struct CredentialRule {
  private typealias Way = API.Authentication

  /// A habit shows in so many calls as well as in all.
  private static let habitSample = 1000

  /// By host, the most used first.
  private var ways: [String: [Way]] = [:]
  private let recording: Recording

  init(_ recording: Recording, headers: HeaderRule) {
    self.recording = recording
    for calls in recording.calls.grouped(by: \.location.host) {
      let host = calls[0].location.host
      let spread = stride(from: 0, to: calls.count, by: calls.count / Self.habitSample + 1).map {
        calls[$0]
      }
      let stripped = recording.strippedCredentials[host] ?? []
      let all = stripped + Self.ways(in: spread) + headers.identities(in: spread)
      ways[host] = all.grouped(by: \.identity).map { $0[0] }
    }
  }

  /// A cookie counts only if there is nothing else, since a browser sends those unasked.
  private static func ways(in calls: [RecordedCall]) -> [Way] {
    let carried = calls.flatMap(\.entry.credentials)
    // Where the name leaves a doubt, a credential is what most calls carry.
    let ways = carried.grouped(by: \.way.identity)
      .filter { $0[0].isCertain || $0.count * 2 > calls.count }.map { $0.map(\.way) }
    let chosen =
      ways.contains { $0[0].place != .cookie }
      ? ways.filter { $0[0].place != .cookie } : Array(ways.prefix(1))
    return chosen.sorted { $0.count > $1.count }.compactMap {
      guard var way = $0.mostCommon else { return nil }
      if way.name == "authorization" { way.name = "Authorization" }
      return way
    }
  }

  /// Gives an API without credentials those of the main host, and says which go together.
  func addCredentials(to api: inout API, for calls: [RecordedCall]) {
    guard api.authentication.isEmpty, let host = calls.first?.location.host else { return }
    api.authentication = ways[host] ?? []
    let sets = calls.map { names(carriedBy: $0, in: api) }.filter { !$0.isEmpty }
    guard let usual = sets.mostCommon, usual.count > 1 else { return }
    api.credentials = ([usual] + sets).distinct
  }

  /// Gives a new endpoint its own credentials, if the usual ones are not right for it.
  func settle(_ endpoint: inout Endpoint, by calls: [RecordedCall], in api: inout API) {
    if endpoint.server != nil {
      let known = Set(api.authentication.map(\.identity))
      let added = ways[calls[0].location.host, default: []].filter { !known.contains($0.identity) }
      if !added.isEmpty {
        api.credentials = api.authentication.isEmpty ? [[]] : api.usualCredentials
      }
      api.authentication += added
    }
    let sets = calls.map { names(carriedBy: $0, in: api) }.distinct
    guard !api.authentication.isEmpty else { return }
    if sets == [[]] {
      // A sign-in that is refused must not start a renewal, and so be sent again.
      if endpoint.server != nil || calls.allSatisfy(\.signsIn) { endpoint.credentials = [] }
    } else if endpoint.server != nil {
      endpoint.credentials = sets
    }
  }

  private func names(carriedBy call: RecordedCall, in api: API) -> [String] {
    let stripped = call.signsIn ? [] : recording.strippedCredentials[call.location.host] ?? []
    let carried = Set((stripped + call.entry.credentials.map(\.way)).map(\.identity))
    return zip(api.credentialNames, api.authentication).filter { _, way in
      carried.contains(way.identity)
        || way.place == .header && call.entry.headers[header: way.name.lowercased()] != nil
    }.map(\.0)
  }
}

extension API.Authentication {
  fileprivate var identity: [String] { [place.rawValue, name.lowercased()] }
}
