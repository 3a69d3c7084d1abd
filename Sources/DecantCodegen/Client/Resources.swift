import DecantSchema

/// Divides a large client's endpoints among files, by what they are about.
struct Resources {
  /// A file with more methods than this is no longer read at a glance.
  private static let most = 20
  private static let fewest = 3
  /// The client's other files.
  private static let taken = Set(words: "models sample wire")

  private(set) var groups: [(name: String, endpoints: [Endpoint])] = []
  /// Those that stay with the client's declaration.
  private(set) var rest: [Endpoint] = []

  init(_ endpoints: [Endpoint]) {
    let names = Self.names(of: endpoints, depth: 0)
    for endpoint in endpoints {
      guard var name = names[endpoint.name] else {
        rest.append(endpoint)
        continue
      }
      if Self.taken.contains(name.lowercased()) { name += "Endpoints" }
      // A file system may not tell cases apart.
      if let index = groups.firstIndex(where: { $0.name.lowercased() == name.lowercased() }) {
        groups[index].endpoints.append(endpoint)
      } else {
        groups.append((name, [endpoint]))
      }
    }
  }

  static func possibleNames(for endpoints: [Endpoint]) -> [String] { endpoints.flatMap(topics) }

  /// The group of each endpoint that has one. A group that is itself large is divided by the next
  /// word of its paths, as when all of them start with `/repos`.
  private static func names(of endpoints: [Endpoint], depth: Int) -> [String: String] {
    guard endpoints.count > most else { return [:] }
    var names: [String: String] = [:]
    let groups = Dictionary(grouping: endpoints) { topics(of: $0).dropFirst(depth).first }
    for case (let topic?, let members) in groups where members.count >= fewest {
      let inner = Self.names(of: members, depth: depth + 1)
      for member in members { names[member.name] = inner[member.name] ?? topic }
    }
    return names
  }

  private static func topics(of endpoint: Endpoint) -> [String] {
    let words =
      endpoint.body.operation == nil
      ? endpoint.path.segments.filter { $0.name == nil && !PathTemplate.isRoot($0.prefix) }.map {
        Words($0.prefix).first
      }
      : [Words(endpoint.name).plural.last]
    return words.compactMap { $0.map { Words($0).upperCamel } }
  }
}
