import DecantSchema

/// Divides a large client's endpoints among files, by what they are about.
struct Resources {
  /// A file with more methods than this is no longer read at a glance.
  private static let most = 20
  private static let fewest = 3
  /// With fewer properties and cases than these, coding is not worth dividing, or a file of its own.
  private static let fewestMembers = (toDivide: 500, inFile: 40)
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

  /// The types whose coding has a file for their group. Each goes with the first that uses it.
  func types(of schema: Schema) -> [(name: String, types: [NamedType])] {
    func size(_ types: [NamedType]) -> Int { types.reduce(0) { $0 + $1.memberNames.count } }
    guard size(schema.types) >= Self.fewestMembers.toDivide else { return [] }
    var rest = schema.types
    return groups.compactMap { name, endpoints in
      let used = schema.names(reachedFrom: endpoints.flatMap(\.wires).flatMap(\.type.names))
      let own = rest.filter { used.contains($0.name) }
      guard size(own) >= Self.fewestMembers.inFile else { return nil }
      rest.removeAll { used.contains($0.name) }
      return (name, own)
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
