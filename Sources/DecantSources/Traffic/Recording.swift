import DecantJSON
import DecantSchema
import Foundation

/// The JSON calls to one host, from any number of archives, collections and commands.
///
/// Each format gives ``Entry`` values. A ``Builder`` shows each to the ``Mask``, drops the ``Noise``,
/// and at the end keeps the host that the most data came from.
///
/// The calls have their real values, for inference and `check`. Whatever shows them takes ``masked``.
package struct Recording: Sendable {
  /// Stands for a host that a collection leaves to a variable without a value.
  static let unknownOrigin = "https://example.com"

  package var calls: [RecordedCall]
  /// What is secret or personal in the calls, and in the entries that were left out.
  package let mask: Mask
  private var isMasked = false
  /// The client's name, if the user gave one.
  package var name: String?
  /// The name of the first file, if the calls came from files.
  package var stem: String?
  /// The zone of its times that are written without one, if that is not UTC.
  package var timeZone: TimeZone?
  /// What was read, and what was left out.
  package var notes: [String] = []

  /// The same calls, with a stand-in for each value that is secret or personal.
  package var masked: Recording {
    guard !isMasked else { return self }
    var masked = self
    masked.calls = calls.compactMap { $0.masked(by: mask) }
    masked.isMasked = true
    return masked
  }

  private init(calls: [RecordedCall], mask: Mask) {
    self.calls = calls
    self.mask = mask
  }

  package struct Builder {
    private struct Host {
      var calls: [RecordedCall] = []
      var seen: Set<Int> = []
      var weight = 0.0
    }

    /// Services that a page reports to, which are never what it is about.
    private static let trackers = Set(
      words: """
        amplitude analytics appcenter bugsnag crashlytics datadoghq doubleclick googletagmanager \
        hotjar mixpanel newrelic posthog segment sentry telemetry
        """)

    private var mask = Mask()
    private var hosts: [String: Host] = [:]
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
      let reply = entry.mayHaveJSON ? entry.reply.flatMap(JSONValue.init(parsing:)) : nil
      let body = RecordedCall.body(of: entry)
      mask.learn(entry, body: body, reply: reply)
      guard let location = Location(entry.address) else {
        guard entry.address.contains(":"), !entry.address.hasPrefix("http") else {
          return skipBroken("has a malformed address")
        }
        noise[.page, default: 0] += 1
        return
      }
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
      // Trackers are called often, with little to say in reply.
      let isTelling =
        entry.reply?.count ?? 0 >= (entry.method == "GET" ? 24 : 80) && entry.status ?? 0 < 400
      let isTracker = Words(location.host).contains(anyOf: Self.trackers)
      if hosts[location.host, default: Host()].seen.insert([entry.address, entry.body].hashValue)
        .inserted
      {
        hosts[location.host]?.weight += isTracker ? 0.001 : isTelling ? 1 : 0.05
      }
      let label = "\(sources.last ?? ""), call \(count)"
      hosts[location.host]?.calls += RecordedCall.all(
        in: entry, body: body, json: reply, label: label)
    }

    private mutating func skipBroken(_ fault: String) {
      noise[.broken, default: 0] += 1
      firstFault = firstFault ?? "call \(count) of \(sources.last ?? "") \(fault)"
    }

    /// - Parameters:
    ///   - chosen: The host that the user named.
    ///   - usual: The host to take if it has any call, and the user named none.
    package mutating func finish(host chosen: String? = nil, usual: String? = nil) throws
      -> Recording
    {
      let ranked = hosts.sorted { ($0.value.weight, $1.key) > ($1.value.weight, $0.key) }.map(\.key)
      let host = try self.host(among: ranked, chosen: chosen, usual: usual)
      var calls = hosts.removeValue(forKey: host)?.calls ?? []
      dropFiles(from: &calls)
      // A browser that keeps no bodies still has the empty replies, which make no client.
      if noise[.bodiless] != nil, calls.allSatisfy({ $0.reply == nil }) { throw nothingFound }
      var notes = [
        "read \(calls.count) \(calls.count == 1 ? "call" : "calls") to \(host) from \(sources.listed)"
      ]
      let unsent = calls.count { !$0.wasSent }
      if hasCommands, unsent > 0 {
        notes.append("did not send \(unsent) of them, since only a GET is sent")
      }
      if !noise.isEmpty { notes.append("left out \(leftOut)") }
      let others = ranked.compactMap { name in hosts[name].map { "\(name) (\($0.calls.count))" } }
      if !others.isEmpty {
        notes.append("left out the calls to \(others.listed); choose a host with --host")
      }
      if calls.first?.location.origin == Recording.unknownOrigin {
        notes.append("if example.com stands for a variable, set \"baseURL\" in the schema file")
      }
      var recording = Recording(calls: calls, mask: mask)
      recording.stem = stem
      recording.notes = notes
      return recording
    }

    private func host(among ranked: [String], chosen: String?, usual: String?) throws -> String {
      guard let first = ranked.first else { throw nothingFound }
      guard let chosen else { return ranked.first { $0 == usual } ?? first }
      let name = Location(chosen)?.host ?? chosen.lowercased()
      if let found = ranked.first(where: { $0 == name })
        ?? ranked.first(where: { $0.hasPrefix(name + ":") })
      {
        return found
      }
      throw Failure(
        .wrongCall, "the recording has no JSON call to \(name)",
        remedy: "It has calls to \(ranked.prefix(12).joined(separator: ", ")).")
    }

    /// Where the API has a root of its own, a `.json` outside it is one of the site's files.
    private mutating func dropFiles(from calls: inout [RecordedCall]) {
      func isInside(_ call: RecordedCall) -> Bool {
        call.location.segments.prefix(2).contains(where: PathTemplate.isRoot)
      }
      guard calls.count(where: isInside) * 2 >= calls.count else { return }
      let before = calls.count
      calls.removeAll { $0.method == "GET" && $0.location.path.hasSuffix(".json") && !isInside($0) }
      if calls.count < before { noise[.page, default: 0] += before - calls.count }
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
