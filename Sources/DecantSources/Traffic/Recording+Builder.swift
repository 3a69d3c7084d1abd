import DecantJSON
import DecantLoading
import DecantSchema
import Foundation

extension Recording {
  package struct Builder {
    private var mask = Mask()
    private var hosts: [String: HostRule.Host] = [:]
    private var pages: [String] = []
    private var remarks: [String] = []
    private var noise: [Noise: Int] = [:]
    /// What is wrong with the first broken entry.
    private var firstFault: String?
    private var sources: [String] = []
    private var count = 0
    private var stem: String?
    /// Whether some entries were requests to make, rather than records of the past.
    var hasCommands = false

    package init() {}

    var isEmpty: Bool { sources.isEmpty }

    /// Reads an archive or a collection, and tells whether the input is one.
    package mutating func read(_ input: Input) throws -> Bool {
      try read(input, outline: DocumentOutline(input))
    }

    mutating func read(_ original: Input, outline: DocumentOutline) throws -> Bool {
      guard HAR.describes(outline) || Postman.describes(outline) else { return false }
      var input = original
      input.hidesValues = true
      start(input.label)
      stem = stem ?? String(input.stem.prefix { $0 != "." })
      if HAR.describes(outline) {
        try HAR.forEachEntry(in: input) { add($0) }
      } else {
        try Postman.forEachEntry(in: input) { add($0) }
      }
      return true
    }

    /// Names where the next entries come from.
    mutating func start(_ source: String) {
      sources.append(source)
      count = 0
    }

    mutating func add(_ original: Entry?) {
      count += 1
      guard var entry = original else { return skipBroken("lacks its method, address or status") }
      let reply = Self.json(in: &entry)
      let body = RecordedBody(of: entry)
      mask.learn(entry, body: body, reply: reply)
      remarks += entry.notes
      guard let location = Location(entry.address) else {
        guard entry.address.contains(":"), !entry.address.hasPrefix("http") else {
          return skipBroken("has a malformed address")
        }
        noise[.page, default: 0] += 1
        return
      }
      let page = entry.headers[header: "origin"] ?? entry.headers[header: "referer"]
      if let host = page.flatMap(Location.init)?.host { pages.append(host) }
      hosts[location.host, default: .init()].wantedCredentials += entry.wantedCredentials
      if let kind = Noise(entry, at: location, reply: reply) {
        guard kind == .broken else {
          noise[kind, default: 0] += 1
          return
        }
        return skipBroken(
          API.isToken(entry.method)
            ? "has a reply that is not valid JSON" : "has a malformed method")
      }
      if reply == nil { entry.reply = nil }
      let label = "\(sources.last ?? ""), call \(count)"
      let calls = RecordedCall.all(in: entry, body: body, json: reply, label: label)
      for case let operation? in calls.map(\.operation) where operation.isInQuery {
        mask.learn(.object(operation.arguments))
      }
      hosts[location.host]?.calls += calls
    }

    /// The reply, if it is JSON. A stream's becomes an array of its events.
    private static func json(in entry: inout Entry) -> JSONValue? {
      guard entry.isStream, entry.status ?? 0 < 300 else {
        return entry.mayHaveJSON ? entry.reply.flatMap(JSONValue.init(parsing:)) : nil
      }
      let texts = Loader.events(in: entry.reply ?? Data(), contentType: entry.replyType)
      let events = texts.compactMap(JSONValue.init(parsing:))
      guard !events.isEmpty, events.count == texts.count else { return nil }
      entry.reply = Data(JSONValue.array(events).description.utf8)
      return .array(events)
    }

    private mutating func skipBroken(_ fault: String) {
      noise[.broken, default: 0] += 1
      firstFault = firstFault ?? "call \(count) of \(sources.last ?? "") \(fault)"
    }

    /// - Parameters:
    ///   - chosen: The host that the user named.
    ///   - known: The hosts to take if they have any call, and the user named none.
    package mutating func finish(host chosen: String? = nil, known: [String] = []) throws
      -> Recording
    {
      let rule = HostRule(hosts, pages: pages)
      let ranked = rule.ranked
      let kept = try hosts(among: ranked, by: rule, chosen: chosen, known: known)
      var calls = kept.flatMap { name in withoutFiles(hosts[name]?.calls ?? []) }
      Self.joinPersistedQueries(in: &calls)
      // A browser that keeps no bodies still has the empty replies, which make no client.
      if noise[.bodiless] != nil, calls.allSatisfy({ $0.reply == nil }) { throw nothingFound }
      var notes = [
        "read \(calls.count.counting("call")) to \(kept.listed) from \(sources.listed)"
      ]
      let unsent = calls.count { !$0.wasSent }
      if hasCommands, unsent > 0 {
        notes.append("did not send \(unsent) of them, since only a GET is sent")
      }
      if !noise.isEmpty { notes.append("left out \(leftOut)") }
      let others = ranked.filter { !kept.contains($0) }.map {
        "\($0) (\(hosts[$0]?.calls.count ?? 0))"
      }
      if !others.isEmpty {
        notes.append("left out the calls to \(others.listed); choose a host with --host")
      }
      if calls.first?.location.origin == Recording.unknownOrigin {
        notes.append("if example.com stands for a variable, set \"baseURL\" in the schema file")
      }
      var recording = Recording(calls: calls, mask: mask)
      recording.stem = stem
      recording.mainHost = kept[0]
      recording.allHosts = Set(ranked)
      recording.strippedCredentials = strippedCredentials(of: kept)
      if !recording.strippedCredentials.isEmpty { notes.append(Self.noteOnStripping) }
      recording.notes = notes + remarks.distinct.map(mask.hiding(in:))
      return recording
    }

    private static let noteOnStripping =
      "the calls need a credential that the recording lacks, so its form is a guess; in Chrome, turn on "
      + "\"Allow to generate HAR with sensitive data\" in the tools' settings, and export with that"

    private func strippedCredentials(of kept: [String]) -> [String: [API.Authentication]] {
      let hasSignedIn = kept.contains { name in
        hosts[name]?.calls.contains { $0.signsIn && $0.bringsToken } == true
      }
      var stripped: [String: [API.Authentication]] = [:]
      for name in kept {
        let ways =
          hosts[name]?.strippedCredentials(afterSignIn: hasSignedIn && name == kept[0]) ?? []
        if !ways.isEmpty { stripped[name] = ways }
      }
      return stripped
    }

    private static func joinPersistedQueries(in calls: inout [RecordedCall]) {
      var sources: [String: RecordedCall] = [:]
      for call in calls where call.operation?.document != nil && !call.hasFailed {
        if let hash = call.operation?.hash { sources[hash] = call }
      }
      for (index, call) in calls.enumerated() where call.operation?.document == nil {
        if let source = call.operation?.hash.flatMap({ sources[$0] }) {
          calls[index].adoptDocument(of: source)
        }
      }
    }

    private func hosts(among ranked: [String], by rule: HostRule, chosen: String?, known: [String])
      throws -> [String]
    {
      guard !ranked.isEmpty else { throw nothingFound }
      guard let chosen else {
        let found = rule.chosen(preferring: known)
        guard found.isEmpty else { return found }
        throw Failure(
          .badData,
          "there is nothing but telemetry in \(sources.listed): the page sent to \(ranked.listed), and got no records",
          remedy:
            "Use the page so that it loads data, and export again. To take a host all the same, name it with --host."
        )
      }
      let name = Location(chosen)?.host ?? chosen.lowercased()
      if let found = ranked.first(where: { $0 == name })
        ?? ranked.first(where: { $0.hasPrefix(name + ":") })
      {
        return [found]
      }
      throw Failure(
        .wrongCall, "the recording has no JSON call to \(name)",
        remedy: "It has calls to \(ranked.prefix(12).joined(separator: ", ")).")
    }

    /// Where the API has a root of its own, a `.json` outside it is one of the site's files.
    private mutating func withoutFiles(_ all: [RecordedCall]) -> [RecordedCall] {
      func isInside(_ call: RecordedCall) -> Bool {
        call.location.segments.prefix(2).contains(where: PathTemplate.isRoot)
      }
      guard all.count(where: isInside) * 2 >= all.count else { return all }
      let calls = all.filter {
        $0.method != "GET" || !$0.location.path.hasSuffix(".json") || isInside($0)
      }
      if calls.count < all.count { noise[.page, default: 0] += all.count - calls.count }
      return calls
    }

    private var leftOut: String {
      Noise.allCases.compactMap { kind in noise[kind].map(kind.counted) }.joined(separator: "; ")
        + (firstFault.map { " (\($0))" } ?? "")
    }

    private var nothingFound: Failure {
      guard noise[.bodiless] != nil || noise[.notModified] != nil else {
        return Failure(
          .badData,
          "there is no JSON call in \(sources.listed)" + (noise.isEmpty ? "" : ", only \(leftOut)"),
          remedy: "Open the network tab first, then use the page, and export again.")
      }
      return Failure(
        .badData,
        "the bodies of the replies are missing from \(sources.listed), which has \(leftOut)",
        remedy:
          "In the network tab, turn on Disable cache and Preserve log, use the page again, and export all "
          + "as HAR with content before you leave the page. In a proxy, turn on SSL proxying for the host."
      )
    }
  }
}
