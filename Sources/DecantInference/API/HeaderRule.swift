import DecantSchema
import DecantSources

/// What becomes of the headers that a page's own code has added to its calls.
///
/// One that every call carries is sent by the client, or is among its credentials if it may tell who
/// is calling. One that belongs to an endpoint is sent by that, or is an argument if it varies.
struct HeaderRule {
  /// The headers of browsers, proxies and HTTP itself.
  private static let standard = Set(
    words: """
      accept authorization cache-control connection cookie date dnt expect forwarded host keep-alive \
      last-event-id origin pragma priority purpose range referer te transfer-encoding upgrade \
      upgrade-insecure-requests user-agent via
      """)
  private static let standardStarts = [
    "accept-", "access-control-", "content-", "if-", "proxy-", "sec-", "x-forwarded-",
  ]
  /// Words of the headers by which a call is followed through a server's logs.
  private static let tracing = Set(
    words: "b3 baggage correlation parent postman sampling span trace traceparent tracestate")
  private static let owners = Set(
    words: "account customer device email install installation member user visitor")
  /// From this length on, a value with digits in it is generated, and may identify someone.
  private static let shortestGenerated = 16

  private let mask: Mask
  /// By a header's name in lower case: its values in the whole recording.
  private var values: [String: Set<String>] = [:]

  init(_ recording: Recording) {
    mask = recording.mask
    for (name, value) in recording.calls.flatMap(Self.ownHeaders) {
      values[name.lowercased(), default: []].insert(value)
    }
  }

  private static func ownHeaders(of call: RecordedCall) -> [Entry.Field] {
    call.entry.headers.grouped { $0.name.lowercased() }.map { $0[0] }.filter { name, value in
      let name = name.lowercased()
      if name == "accept" { return value.contains("vnd.") && !value.contains(",") }
      let isTracing = Words(name).contains(anyOf: tracing) || name.hasSuffix("request-id")
      return API.isToken(name) && !standard.contains(name) && !isTracing
        && !standardStarts.contains(where: name.hasPrefix)
    }
  }

  /// The headers that all of the calls have. For a version or a format, two in three will do.
  private func common(in calls: [RecordedCall]) -> [Entry.Field] {
    calls.flatMap(Self.ownHeaders).grouped { $0.name.lowercased() }.compactMap { same in
      guard isChoice(same[0].name) else { return same.count == calls.count ? same[0] : nil }
      return same.grouped(by: \.value).first { $0.count * 3 > calls.count * 2 }?.first
    }
  }

  private func isChoice(_ name: String) -> Bool {
    name.lowercased() == "accept" || Words(name).last == "version"
  }

  private func isSteady(_ name: String) -> Bool { values[name.lowercased()]?.count == 1 }

  /// Whether the value may stand in the schema file and the client.
  private func isConstant(_ field: Entry.Field) -> Bool {
    let (name, value) = field
    guard isSteady(name) || isChoice(name), !value.contains("{{"), !mask.hides(value),
      value.unicodeScalars.allSatisfy({ (" "..."~").contains($0) })
    else { return false }
    let isGenerated =
      value.count >= Self.shortestGenerated && value.contains(where: \.isNumber)
      && !value.contains(where: " /;".contains)
    let mayBePrivate =
      NameRole(name).isPrivate || NameRole(name).mayBeSecret
      || Words(name).contains(anyOf: Self.owners) || isGenerated
    return isChoice(name) || !mayBePrivate
  }

  func constants(in calls: [RecordedCall]) -> [String: String] {
    let fields = common(in: calls).filter(isConstant)
    return Dictionary(
      uniqueKeysWithValues: fields.map { ($0.lowercased() == "accept" ? "Accept" : $0, $1) })
  }

  /// The headers that say who is calling: the same in every call, and not to be kept.
  func identities(in calls: [RecordedCall]) -> [API.Authentication] {
    common(in: calls).filter { isSteady($0.name) && !isConstant($0) && !isChoice($0.name) }.map {
      .init(.header, $0.name)
    }
  }

  /// Gives a new endpoint those of its headers that the API does not see to.
  func addHeaders(to endpoint: inout Endpoint, by calls: [RecordedCall], in api: API) {
    var namer = MemberNamer(
      keys: [], typeName: Words(""),
      taken: Set(endpoint.path.names + endpoint.options.map(\.name) + ["contentType"]))
    for (name, value) in common(in: calls) where !api.takesCredential(in: .header, named: name) {
      guard !api.headers.contains(where: { $0.lowercased() == name.lowercased() && $1 == value })
      else { continue }
      if name.lowercased() == "accept" {
        if isConstant((name, value)) { endpoint.accept = value }
      } else if isConstant((name, value)) {
        endpoint.insert([.init(.header, key: name, constant: value)])
      } else {
        let argument = namer.names(for: [name.withoutVendorMark])[0]
        endpoint.insert([.init(.header, Property(name: argument, key: name, type: .string))])
      }
    }
  }
}
