import Foundation

/// A page as the server wrote it, so that pages can be compared whatever the type of their items.
struct LoadedPage: Sendable {
  /// Deeper than replies have their items, and shallow enough for a small stack.
  private static let deepestLevel = 16

  let url: URL
  let nextLink: String?
  let json: JSONValue?
  /// The JSON of its items. It is empty if they are not one array of the reply.
  let records: [JSONValue]
  /// The number of its items, with those that the decoder has dropped.
  let count: Int
  /// The same for pages with the same items, whatever times and request ids stand beside them.
  let fingerprint: Int

  init(_ reply: Loader.Reply, from url: URL, itemCount: Int, report: Report) {
    self.url = url
    nextLink = reply.headers.nextLink
    json = try? DecantDecoder().decode(JSONValue.self, from: reply.unicodeBody)
    let arrays = json.map { Self.arrays(in: $0) } ?? []
    let hasLosses = report.findings.contains { $0.kind == .lost }
    let fitting = arrays.filter { $0.count == itemCount || hasLosses && $0.count > itemCount }
    // Beside the items there may be as many links or facets, which have fewer keys.
    let closest = fitting.min {
      ($0.count, -Self.keyCount(of: $0)) < ($1.count, -Self.keyCount(of: $1))
    }
    records = closest ?? []
    count = closest?.count ?? itemCount
    var hasher = Hasher()
    if closest == nil {
      hasher.combine(Array(reply.body))
    } else {
      Self.feed(.array(arrays.map(JSONValue.array)), to: &hasher)
    }
    fingerprint = hasher.finalize()
  }

  /// What the reply has under these keys. Nil if there are none.
  func value(at keys: [String]) -> JSONValue? {
    keys.isEmpty ? nil : keys.reduce(json) { $0?[$1] }
  }

  /// Whether it has the items of another page, less the first `shift` of them.
  func resembles(_ other: LoadedPage, shiftedBy shift: Int = 0) -> Bool {
    if shift == 0, fingerprint == other.fingerprint { return true }
    let pairs = Array(zip(records, other.records.dropFirst(shift)))
    return Self.isMost(pairs.count { Self.areOneRecord($0, $1) }, of: pairs.count)
  }

  /// A record may have changed a little between two requests.
  private static func areOneRecord(_ one: JSONValue, _ other: JSONValue) -> Bool {
    guard let members = one.objectValue, let id = one["id"], id == other["id"] else {
      return one == other
    }
    return isMost(members.count { other[$0.key] == $0.value }, of: members.count)
  }

  private static func isMost(_ part: Int, of whole: Int) -> Bool { part * 2 > whole }

  private static func arrays(in json: JSONValue, level: Int = 0) -> [[JSONValue]] {
    if let array = json.arrayValue { return [array] }
    guard level < deepestLevel, let members = json.objectValue else { return [] }
    return members.sorted { $0.key < $1.key }.flatMap { arrays(in: $0.value, level: level + 1) }
  }

  /// A value's own hash is the same for long ids that are close together.
  private static func feed(_ json: JSONValue, to hasher: inout Hasher, level: Int = 0) {
    switch json {
    case .array(let elements) where level < deepestLevel:
      hasher.combine(elements.count)
      for element in elements { feed(element, to: &hasher, level: level + 1) }
    case .object(let members) where level < deepestLevel:
      for (key, value) in members.sorted(by: { $0.key < $1.key }) {
        hasher.combine(key)
        feed(value, to: &hasher, level: level + 1)
      }
    default:
      hasher.combine(json.description)
    }
  }

  private static func keyCount(of array: [JSONValue]) -> Int {
    array.first?.objectValue?.count ?? 0
  }
}
