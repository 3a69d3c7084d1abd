import DecantSchema
import DecantSources

/// Where the calls of a recording go, and what their client is called.
enum ServiceRule {
  /// Names of files and of hosts that say nothing about the service.
  private static let plainWords = Set(
    words: """
      api apis app archive capture co collection com data dev example export file graphql har io localhost \
      net network org postman recording rest rpc session stage staging test traffic untitled www
      """)

  static func api(for recording: Recording) -> API {
    var api = API(
      name: name(of: recording), baseURL: baseURL(of: recording.mainHost, in: recording))
    // With no endpoint yet, nothing would tell the others from a copy of the main one.
    for host in recording.calls.map(\.location.host).distinct where host != recording.mainHost {
      _ = api.addServer(at: baseURL(of: host, in: recording))
    }
    return api
  }

  static func baseURL(of host: String, in recording: Recording) -> String {
    let locations = recording.calls.map(\.location).filter { $0.host == host }
    let base = baseSegments(of: locations.map(\.segments), mask: recording.mask)
    return ([locations.map(\.origin).mostCommon ?? ""] + base).joined(separator: "/")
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
}
