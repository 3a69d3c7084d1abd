import Foundation

/// The places of a model where repairs are allowed, as far as one session has learned.
struct OpenPlaces {
  /// A step in a model wherever it occurs. Recursive models and dynamic keys have as many places as
  /// their data, and opening each by itself would take quadratic time.
  private struct Edge: Hashable {
    let owner: ObjectIdentifier?
    let step: Place.Step
    let type: ObjectIdentifier
    let key: String?

    init(_ place: Place, ignoringKey: Bool) {
      owner = place.owner.map(ObjectIdentifier.init)
      step = place.step
      type = ObjectIdentifier(place.type)
      key = ignoringKey ? nil : place.site?.name ?? ""
    }

    /// After this many places of an edge have been opened, the others count as open too.
    var limit: Int { key == nil ? 64 : 16 }
  }

  /// Opening values one by one is linear inside an array, which reads only an element again.
  /// Elsewhere each costs the whole document, so past this many, a place as a whole counts as open.
  private static var restartLimit: Int { 64 }

  private let sessionNumber: Int
  /// Places where a model catches some errors and not others, with the values whose errors escaped.
  private var escapedOffsets: [Place: Set<Int>] = [:]
  /// Places whose errors a model catches, with the offsets of the values that it failed on even so.
  private var pardons: [Place: IndexSet] = [:]
  private var openings: [Edge: Int] = [:]
  private var hasOpenEdges = false
  /// How often the document has been read again from its start.
  var restartCount = 0

  init(sessionNumber: Int) { self.sessionNumber = sessionNumber }

  /// Forgets what held only for the last document of a stream.
  mutating func beginDocument() {
    restartCount = 0
    if !pardons.isEmpty { pardons = [:] }
    if !escapedOffsets.isEmpty { escapedOffsets = escapedOffsets.mapValues { _ in [] } }
  }

  @inline(__always) func contains(_ decoder: ValueDecoder) -> Bool {
    hasEscaped(decoder) || (!pardons.isEmpty && isPardoned(decoder))
  }

  /// Whether repairs are allowed here although the model would catch an error.
  func isOnlyPardoned(_ decoder: ValueDecoder) -> Bool {
    !pardons.isEmpty && !hasEscaped(decoder) && isPardoned(decoder)
  }

  @inline(__always) private func hasEscaped(_ decoder: ValueDecoder) -> Bool {
    contains(decoder.place) && (escapedOffsets.isEmpty || isOpenForThisValue(decoder))
  }

  private func isPardoned(_ decoder: ValueDecoder) -> Bool {
    pardons[decoder.place]?.contains(decoder.offset) == true
  }

  /// Allows repairs where a caught error came from, but only inside one value, since in the others
  /// the model gets by. It tells whether that is new.
  mutating func pardon(_ origin: ValueDecoder, inside scope: ValueDecoder) -> Bool {
    let closed = sequence(first: origin.place, next: \.parent).prefix { $0 != scope.place }
      .filter { !contains($0) || escapedOffsets[$0] != nil }
    guard !closed.isEmpty else { return false }
    let offsets = restartCount > Self.restartLimit ? 0..<Int(Int32.max) : scope.extent
    var hasLearned = false
    for place in closed where pardons[place]?.contains(integersIn: offsets) != true {
      pardons[place, default: []].insert(integersIn: offsets)
      hasLearned = true
    }
    return hasLearned
  }

  /// Opens the places that an error has passed, and tells whether any was closed.
  mutating func open(upFrom origin: ValueDecoder) -> Bool {
    var hasLearned = false
    if escapedOffsets[origin.place] != nil
      || (origin.place.caughtIn == sessionNumber && !contains(origin.place))
    {
      hasLearned =
        escapedOffsets[origin.place, default: []].insert(origin.offset).inserted
        && restartCount <= Self.restartLimit
    }
    for place in sequence(first: origin.place, next: \.parent) {
      if place.openedIn == sessionNumber { break }
      hasLearned = hasLearned || !contains(place)
      place.openedIn = sessionNumber
      for edge in edges(of: place) {
        openings[edge, default: 0] += 1
        if openings[edge] == edge.limit { hasOpenEdges = true }
      }
    }
    return hasLearned
  }

  private func isOpenForThisValue(_ decoder: ValueDecoder) -> Bool {
    restartCount > Self.restartLimit
      || escapedOffsets[decoder.place]?.contains(decoder.offset) != false
  }

  @inline(__always) private func contains(_ place: Place) -> Bool {
    place.openedIn == sessionNumber || (hasOpenEdges && isOnOpenEdge(place))
  }

  private func isOnOpenEdge(_ place: Place) -> Bool {
    place.caughtIn != sessionNumber
      && edges(of: place).contains { openings[$0, default: 0] >= $0.limit }
  }

  private func edges(of place: Place) -> [Edge] {
    [Edge(place, ignoringKey: false)]
      + (place.hasDynamicKey ? [Edge(place, ignoringKey: true)] : [])
  }
}
