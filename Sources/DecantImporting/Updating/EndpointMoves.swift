import DecantSchema

/// An earlier schema, with each endpoint at the path that a newer spec gives its `operationId`.
///
/// The user may rename an endpoint and its parameters, so the ledger holds what the spec called them.
struct EndpointMoves {
  private(set) var schema: Schema
  /// One for each move.
  private(set) var lines: [String] = []
  private var ledger: Ledger

  /// - Parameter ids: By an endpoint's identity in `fresh`.
  init(from old: Schema, to fresh: [Endpoint], ids: [String: String]) {
    schema = old
    ledger = Ledger(old.spec?.digests ?? [:])
    guard var endpoints = old.api?.endpoints else { return }
    let stated = Dictionary(keepingFirst: fresh.map { ($0.identity, $0) })
    // This has the endpoints that the user has deleted too, which must stay so.
    var moves = newIdentities(by: ids)
    let claimed = Set(moves.values)
    for (index, own) in endpoints.enumerated() {
      let target = stated[moves[own.identity] ?? own.identity]
      guard let target else { continue }
      let isDisplaced = moves[own.identity] == nil && claimed.contains(own.identity)
      if !isDisplaced, let moved = following(target, from: own) {
        endpoints[index] = moved
        if moved.label != own.label {
          lines.append("\(own.name) has moved to \(moved.label), from \(own.label)")
        }
        continue
      }
      // It is dropped, and must not be taken for whatever has its path now.
      if stated[own.identity] != nil { endpoints[index].variant = "formerly " + own.name }
      moves[own.identity] = endpoints[index].identity
    }
    schema.api?.endpoints = endpoints
    schema.spec?.digests = ledger.digests(moving: moves, listedBy: "api")
  }

  /// What the ledger must hold of an endpoint, for a later import to find it.
  static func facts(of endpoint: Endpoint, id: String?) -> [String] {
    let names = endpoint.path.names
    let ofNames = names.count > 1 ? names.enumerated().map(fact(ofPosition:name:)) : []
    return (id.map(facts(ofID:)) ?? []) + ofNames
  }

  /// Two, since an id is looked for among all of a spec's digests, and one would match by chance.
  private static func facts(ofID id: String) -> [String] { ["id=" + id, "id again=" + id] }

  private static func fact(ofPosition position: Int, name: String) -> String {
    "name \(position)=\(name)"
  }

  /// By the earlier identity of each operation whose id is now elsewhere.
  private func newIdentities(by ids: [String: String]) -> [String: String] {
    let owners = ledger.makeOwnerSearch()
    var moves: [String: String] = [:]
    for same in ids.grouped(by: \.value) where same.count == 1 {
      let (identity, id) = same[0]
      let former = owners(Self.facts(ofID: id))
      if former.count == 1, former[0] != identity { moves[former[0]] = identity }
    }
    return moves
  }

  /// Nil if the other's path takes more or fewer values.
  private mutating func following(_ other: Endpoint, from own: Endpoint) -> Endpoint? {
    let names = own.path.names
    guard names.count == other.path.names.count else { return nil }
    ledger.owner = own.identity
    let positions = other.path.names.map { name in
      names.indices.first { ledger.had(Self.fact(ofPosition: $0, name: name)) }
    }
    // A parameter that the spec has renamed takes the first place that is left.
    var rest = names.indices.filter { !positions.contains($0) }[...]
    let reordered = positions.compactMap { $0 ?? rest.popFirst() }.map { names[$0] }
    guard other.identity != own.identity || reordered != names else { return own }
    var moved = own
    moved.method = other.method
    moved.path = other.path.renamed(to: reordered)
    moved.variant = other.variant
    return moved
  }
}
