import DecantSchema

extension APIImporter {
  /// The name of the scheme that stands for an `Authorization` header among the parameters.
  private static let headerScheme = "authorization"

  /// These answer a challenge, so no fixed text can be sent.
  private static let challenges = Set(words: "digest hoba mutual negotiate ntlm")

  /// Gives the API its ways to authenticate, and each endpoint the alternatives that it accepts.
  mutating func addCredentials() {
    var schemes = declaredSchemes()
    let stated = operations.map { alternatives(of: $0, among: &schemes) }
    let uses = stated.compactMap(\.self).flatMap { $0.joined() }
    // A spec that declares its schemes and names them nowhere leaves it open where they apply.
    let isOpen = uses.isEmpty
    if !isOpen { schemes.removeAll { !uses.contains($0.key) } }
    api.authentication = Self.ways(schemes, uses: uses)
    let names = Dictionary(uniqueKeysWithValues: zip(schemes.map(\.key), api.credentialNames))
    let inQuery = Set(schemes.filter { $0.way.place == .query }.map(\.key))
    let accepted = zip(operations, stated).map { operation, alternatives -> API.Credentials in
      // Then an empty list at its root says only that a credential is not needed.
      if isOpen, !schemes.isEmpty, operation.node["security"] == nil { return api.usualCredentials }
      guard let alternatives else { return [[]] }
      // An address ends up in logs, so a header is tried first.
      let ordered = alternatives.filter(inQuery.isDisjoint) + alternatives
      return ordered.map { $0.compactMap { names[$0] } }.distinct
    }
    let usual = accepted.filter { !$0.joined().isEmpty }.mostCommon ?? [[]]
    if !schemes.isEmpty, usual != api.usualCredentials { api.credentials = usual }
    for (index, own) in accepted.enumerated() {
      let isUsual = schemes.isEmpty ? own == [[]] : own == usual
      if !isUsual { api.endpoints[index].credentials = own }
      dropCredentialParameters(ofEndpointAt: index)
    }
  }

  private typealias Scheme = (key: String, way: API.Authentication)

  private func declaredSchemes() -> [Scheme] {
    let holder = root["components"]?["securitySchemes"] ?? root["securityDefinitions"]
    return (holder?.members ?? []).compactMap { node in
      if let way = types.files.resolved(node).flatMap(Self.way) { return (node.key, way) }
      types.files.note(
        node, "this way to authenticate is left out; see the loader's answerChallenge")
      return nil
    }
  }

  private static func way(of scheme: SpecNode) -> API.Authentication? {
    switch scheme.text("type") {
    case "oauth2", "openIdConnect": return .init(.header, "Authorization", scheme: "Bearer")
    case "basic": return .init(.header, "Authorization", scheme: "Basic")
    case "http":
      guard let word = scheme.text("scheme"), API.isToken(word),
        !challenges.contains(word.lowercased())
      else { return nil }
      return .init(
        .header, "Authorization",
        scheme: word.prefix(1).uppercased() + word.dropFirst().lowercased())
    default:
      guard let place = scheme.text("in").flatMap(API.Authentication.Place.init),
        let name = scheme.text("name"), place == .query || API.isToken(name)
      else { return nil }
      return .init(place, name)
    }
  }

  /// The keys of the schemes in each alternative, or nil if the spec says nothing.
  private func alternatives(of operation: OperationImporter, among schemes: inout [Scheme])
    -> [[String]]?
  {
    let known = Set(schemes.map(\.key))
    let stated = (operation.node["security"] ?? root["security"])?.items.map {
      $0.members.map(\.key).filter(known.contains)
    }
    // Some specs have a credential as a parameter, in place of a requirement or beside one.
    let asParameters = ["header", "query", "cookie"].flatMap { place in
      operation.parameters(in: place).compactMap { parameter in
        Self.scheme(for: parameter.text("name") ?? "", in: place, among: &schemes)
      }
    }
    guard !asParameters.isEmpty else { return stated }
    let places = Dictionary(keepingFirst: schemes.map { ($0.key, $0.way.name.lowercased()) })
    return (stated?.isEmpty == false ? stated ?? [] : [[]]).map { alternative in
      let filled = Set(alternative.map { places[$0] })
      return alternative + asParameters.filter { !filled.contains(places[$0]) }
    }
  }

  private static func scheme(for name: String, in place: String, among schemes: inout [Scheme])
    -> String?
  {
    let known = schemes.first {
      $0.way.place.rawValue == place && $0.way.name.lowercased() == name.lowercased()
    }
    guard known == nil, place == "header", name.lowercased() == headerScheme else {
      return known?.key
    }
    let key = headerScheme.numbered { key in !schemes.contains { $0.key == key } }
    schemes.append((key, .init(.header, "Authorization")))
    return key
  }

  /// The main one is the most used, and of equals one outside the query.
  private static func ways(_ schemes: [Scheme], uses: [String]) -> [API.Authentication] {
    guard schemes.count > 1 else { return schemes.map(\.way) }
    let counts = Dictionary(uses.map { ($0, 1) }, uniquingKeysWith: +)
    func rank(_ scheme: Scheme) -> (Int, Int) {
      (counts[scheme.key] ?? 0, scheme.way.place == .query ? 0 : 1)
    }
    let main = schemes.max { rank($0) < rank($1) }
    var namer = MemberNamer(keys: [], typeName: Words(""))
    let names = namer.names(for: schemes.map(\.key.withoutVendorMark))
    return zip(schemes, names).map { scheme, name in
      var way = scheme.way
      way.member = name
      way.isMain = scheme.key == main?.key
      return way
    }
  }

  private mutating func dropCredentialParameters(ofEndpointAt index: Int) {
    var holder = API(name: "", baseURL: "")
    holder.authentication = api.authentication
    api.endpoints[index].parameters.removeAll { parameter in
      API.Authentication.Place(rawValue: parameter.place.rawValue).map {
        holder.takesCredential(in: $0, named: parameter.property.key)
      } ?? false
    }
  }
}
