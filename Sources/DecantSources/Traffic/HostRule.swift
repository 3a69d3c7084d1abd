import DecantJSON
import DecantSchema

/// Chooses the hosts of a recording that are the API: those of one site that give records.
///
/// That is the page's own site, unless credentials go to another that gives more. A tracker is known
/// by what it does: the page posts to it, and it has nothing to say in reply.
struct HostRule {
  /// What one host has been asked.
  struct Host {
    var calls: [RecordedCall] = []
    /// The credentials that its preflights and refusals show it to want.
    var wantedCredentials: [Entry.WantedCredential] = []

    /// How many different calls brought data, or signed somebody in.
    var weight: Int {
      Set(calls.filter(\.isTelling).map { [$0.entry.address, $0.entry.body] }).count
    }

    var takesCredential: Bool {
      !wantedCredentials.isEmpty
        || calls.contains { $0.entry.headers[header: "authorization"] != nil }
    }

    /// What it wants and no call has. A page on the API's own origin needs no preflight and may
    /// never have been refused, so a token from a sign-in counts as well.
    func strippedCredentials(afterSignIn: Bool) -> [API.Authentication] {
      let carriesAny = calls.contains { $0.entry.credentials.contains(where: \.isCertain) }
      var wanted = wantedCredentials
      if afterSignIn, calls.contains(where: { !$0.signsIn }) {
        wanted.append(.init(header: "Authorization"))
      }
      return wanted.grouped { $0.header.lowercased() }.compactMap { same in
        let name = same[0].header.lowercased()
        // A refusal of calls that do carry something says only that this was wrong.
        guard !carriesAny || same.contains(where: \.isAnnounced),
          calls.allSatisfy({ $0.entry.headers[header: name] == nil })
        else { return nil }
        guard name == "authorization" else { return .init(.header, same[0].header) }
        return .init(.header, "Authorization", scheme: same.compactMap(\.scheme).first ?? "Bearer")
      }
    }
  }

  /// Under a country's name, these stand before the name of whoever owns a site.
  private static let secondLevels = Set(words: "ac co com edu go gov ne net or org")

  private let hosts: [String: Host]
  private let weights: [String: Int]
  private let pageSite: String?

  /// - Parameter pages: The host of the page that made each request, where that is known.
  init(_ hosts: [String: Host], pages: [String]) {
    self.hosts = hosts.filter { !$0.value.calls.isEmpty }
    weights = self.hosts.mapValues(\.weight)
    pageSite = pages.map(Self.site).mostCommon
  }

  /// The most telling first.
  var ranked: [String] {
    func rank(_ name: String) -> (Int, Int) { (weights[name] ?? 0, hosts[name]?.calls.count ?? 0) }
    return hosts.keys.sorted().sorted { rank($0) > rank($1) }
  }

  /// The main host and then the others of its site. None if there is nothing but telemetry.
  ///
  /// - Parameter known: The hosts of the schema that the recording is for.
  func chosen(preferring known: [String]) -> [String] {
    let ranked = ranked
    guard let main = known.first(where: ranked.contains) ?? main(among: ranked) else { return [] }
    let others = ranked.filter { name in
      let isService = weights[name] != 0 && hosts[name]?.calls.allSatisfy(\.isForFile) == false
      return name != main
        && (known.contains(name) || isService && Self.site(name) == Self.site(main))
    }
    return [main] + others
  }

  private func main(among ranked: [String]) -> String? {
    guard let pageSite else { return ranked.first }
    let own = ranked.first { Self.site($0) == pageSite }
    let ownWeight = own.flatMap { weights[$0] } ?? 0
    let stronger = ranked.filter { weights[$0] ?? 0 > ownWeight }
    let trusted = stronger.first { hosts[$0]?.takesCredential == true }
    let hasOnlyFiles = own.flatMap { hosts[$0] }?.calls.allSatisfy(\.isForFile) ?? true
    return trusted ?? (ownWeight > 0 && !hasOnlyFiles ? own : stronger.first ?? own)
      ?? ranked.first { hosts[$0]?.takesCredential == true }
  }

  /// `example.co.uk`, of `api.example.co.uk:8443`.
  static func site(_ host: String) -> String {
    let labels = host.prefix { $0 != ":" }.split(separator: ".")
    guard labels.count > 2, labels[labels.count - 1].first?.isLetter == true else {
      return labels.joined(separator: ".")
    }
    let isDeep =
      labels[labels.count - 1].count == 2 && secondLevels.contains(String(labels[labels.count - 2]))
    return labels.suffix(isDeep ? 3 : 2).joined(separator: ".")
  }
}

extension RecordedCall {
  /// A shorter reply to a GET is an acknowledgement.
  private static let shortestData = 16

  fileprivate var isForFile: Bool {
    method == "GET" && (json == nil || location.path.hasSuffix(".json"))
  }

  fileprivate var isTelling: Bool {
    guard !hasFailed else { return false }
    guard wasSent, operation == nil, !signsIn else { return true }
    guard method == "GET" else { return json?.holdsRecords == true }
    return json?.arrayValue != nil || reply?.count ?? 0 >= Self.shortestData
  }

  /// Whether it sends a password.
  package var signsIn: Bool {
    body?.value?.hasKey { NameRole($0) == .password } == true
  }

  /// Whether its reply hands out a token for later calls.
  var bringsToken: Bool {
    method == "POST" && hasSucceeded
      && json?.hasKey { NameRole($0).isSecret && Words($0).ends(withAnyOf: ["jwt", "token"]) }
        == true
  }
}

extension JSONValue {
  /// Whether it has an object with an id and more, or a list of objects.
  fileprivate var holdsRecords: Bool {
    if let first = arrayValue?.first { return first.objectValue?.isEmpty == false }
    guard let members = objectValue else { return false }
    let hasID = members.count > 1 && members.keys.contains { ["id", "_id", "uuid"].contains($0) }
    return hasID || members.values.contains(where: \.holdsRecords)
  }

  /// Looks at its own keys, and at those of the objects directly inside it.
  fileprivate func hasKey(where test: (String) -> Bool) -> Bool {
    (objectValue ?? [:]).contains { key, value in
      test(key) || value.objectValue?.keys.contains(where: test) == true
    }
  }
}
