import DecantSchema
import DecantSources

/// What all calls of a recording have in common: a base URL, a way to authenticate, some headers.
enum ServiceRule {
  /// Names of files and of hosts that say nothing about the service.
  private static let plainWords = Set(
    words: """
      api apis app archive capture co collection com data dev example export file graphql har io localhost \
      net network org postman recording rest rpc session stage staging test traffic untitled www
      """)

  /// A habit shows in so many calls as well as in all.
  private static let habitSample = 1000

  static func api(for recording: Recording) -> API {
    let calls = recording.calls
    let origin = calls.map(\.location.origin).mostCommon ?? ""
    let base = baseSegments(of: calls.map(\.location.segments), mask: recording.mask)
    var api = API(name: name(of: recording), baseURL: ([origin] + base).joined(separator: "/"))
    let spread = stride(from: 0, to: calls.count, by: calls.count / habitSample + 1).map {
      calls[$0]
    }
    api.authentication = authentication(in: spread)
    api.headers = headers(in: spread).filter { !recording.mask.hides($0.value) }
    return api
  }

  private static func name(of recording: Recording) -> String {
    if let name = recording.name { return name }
    func telling(_ words: Words) -> Words {
      Words(
        spelled: words.spelled.filter {
          !plainWords.contains($0.lowercased()) && $0.first?.isLetter == true
            && !PathTemplate.isVersion($0)
        }.prefix(3))
    }
    let host = recording.calls.first?.location.host.prefix { $0 != ":" } ?? ""
    let fromHost = host.split(separator: ".").dropLast().reversed().map {
      telling(Words(String($0)))
    }
    let words = ([telling(Words(recording.stem ?? ""))] + fromHost).first { !$0.isEmpty }
    let name = words?.upperCamel ?? "API"
    return DocumentName.isValid(name) && !Identifier.wellKnownTypes.contains(name)
      ? name : name + "API"
  }

  /// The segments that all paths start with, as far as they say where the API is and not what it has.
  private static func baseSegments(of paths: [[String]], mask: Mask) -> [String] {
    guard let first = paths.first else { return [] }
    let common = first.indices.prefix { index in
      paths.allSatisfy { $0.count > index + 1 && $0[index] == first[index] }
        && !mask.hides(first[index])
    }
    let end = common.last { index in
      let followsRoot = index == 0 || PathTemplate.isRoot(first[index - 1])
      let isPlain = first[..<index].allSatisfy {
        !SegmentLook($0).isID || PathTemplate.isRoot($0) || $0.count == 1
      }
      return isPlain
        && (PathTemplate.isRoot(first[index])
          || followsRoot && first[index].count == 1 && Int(first[index]) != nil)
    }
    return end.map { Array(first[...$0]) } ?? []
  }

  /// The most used way comes first. A cookie counts only if there is nothing else, since a browser sends
  /// those unasked.
  static func authentication(in calls: [RecordedCall]) -> [API.Authentication] {
    let carried = calls.flatMap(\.entry.credentials)
    // Where the name leaves a doubt, a credential is what most calls carry.
    let ways = carried.grouped { [$0.way.place.rawValue, $0.way.name.lowercased()] }
      .filter { $0[0].isCertain || $0.count * 2 > calls.count }.map { $0.map(\.way) }
    let chosen =
      ways.contains { $0[0].place != .cookie }
      ? ways.filter { $0[0].place != .cookie } : Array(ways.prefix(1))
    return chosen.enumerated().sorted {
      ($0.element.count, $1.offset) > ($1.element.count, $0.offset)
    }.compactMap {
      guard var way = $0.element.mostCommon else { return nil }
      if way.name == "authorization" { way.name = "Authorization" }
      return way
    }
  }

  /// The headers by which nearly every call chooses a version or a format.
  static func headers(in calls: [RecordedCall]) -> [String: String] {
    let fields = calls.flatMap { call -> [Entry.Field] in
      call.entry.headers.grouped { $0.name.lowercased() }.map { $0[0] }.filter { name, value in
        let isChoice =
          name.lowercased() == "accept"
          ? value.contains("vnd.") && !value.contains(",")
          : Words(name).last == "version"
            && !Words(name).contains(anyOf: ["app", "client", "sec", "ua"])
        return isChoice && API.isToken(name)
          && !value.contains("{{")
          && value.unicodeScalars.allSatisfy { (" "..."~").contains($0) }
      }
    }
    var headers: [String: String] = [:]
    for same in fields.grouped(by: { [$0.name.lowercased(), $0.value] })
    where same.count * 3 > calls.count * 2 {
      headers[same[0].name.lowercased() == "accept" ? "Accept" : same[0].name] = same[0].value
    }
    return headers
  }
}
