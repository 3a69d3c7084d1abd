import DecantJSON
import DecantSchema

/// A successful call of an endpoint that gives a list.
struct RecordedPage {
  let path: String
  /// The query, the body's members and an operation's arguments, without blanks.
  let sent: [String: String]
  let reply: JSONValue
  /// Nil if the reply does not have the list.
  let list: [JSONValue]?
  let nextLink: String?
  /// Whether its `Link` header names any page.
  let hasPageLinks: Bool

  init?(_ call: RecordedCall, of endpoint: Endpoint, in api: API, items: PropertyPath) {
    guard call.hasSucceeded, let whole = call.json else { return nil }
    path = call.location.path
    reply = whole.value(at: endpoint.reply.keys) ?? .null
    list = reply.value(at: items.keys)?.arrayValue
    nextLink = call.nextLink
    let links = Words(
      call.entry.replyHeaders[header: "link"]?.split(separator: "rel=").last.map(String.init) ?? "")
    hasPageLinks = nextLink != nil || links.first.map(PagingWords.otherPages.contains) == true
    let members = call.operation?.arguments ?? call.body?.value?.objectValue ?? [:]
    let fields =
      call.query(for: endpoint, in: api).map { ($0.name, $0.value) }
      + members.filter { !$0.value.isNull }.map {
        ($0.key, $0.value.scalarText ?? $0.value.description)
      }
    sent = Dictionary(fields.filter { !$0.1.isEmpty }) { "\($0),\($1)" }
  }

  var items: [JSONValue] { list ?? [] }

  /// The size of page that it asked for.
  var size: Int? {
    let sizes = sent.filter { PagingWords.sizes.contains(PagingWords.folded($0.key)) }
    return sizes.values.compactMap { Int($0) }.min()
  }

  func number(_ parameter: String) -> Int? { sent[parameter].flatMap { Int32($0) }.map(Int.init) }
  func value(at path: PropertyPath) -> JSONValue? { reply.value(at: path.keys) }

  /// Nil for a blank too.
  func text(at path: PropertyPath) -> String? {
    value(at: path)?.scalarText.flatMap { $0.isEmpty ? nil : $0 }
  }

  func number(at path: PropertyPath) -> Int? { text(at: path).flatMap { Int($0) } }
}

/// Two calls for one list, of which the later came next and sent another value for one parameter.
struct PageTurn {
  let parameter: String
  let from: RecordedPage
  let to: RecordedPage
  /// How many of the later page's items the earlier one had.
  let sharedCount: Int

  /// Whether the later page has what a next page has: new items, or none.
  var isOnward: Bool { sharedCount == 0 }
  var hasNews: Bool { to.items.count > sharedCount }

  /// The turns among some pages, by their parameter.
  static func all(among pages: [RecordedPage]) -> [String: [PageTurn]] {
    let keys = Set(pages.flatMap(\.sent.keys))
    let sizes = keys.filter { PagingWords.sizes.contains(PagingWords.folded($0)) }
    // A call's hash less one parameter's share names its list, at a cost that is linear in its size.
    func share(_ key: String, _ value: String?) -> Int { value.map { [key, $0].hashValue } ?? 0 }
    let hashes = pages.map { page in
      page.sent.filter { !sizes.contains($0.key) }.reduce(page.path.hashValue) {
        $0 ^ share($1.key, $1.value)
      }
    }
    var turns: [String: [PageTurn]] = [:]
    for key in keys.subtracting(sizes) {
      var latest: [Int: RecordedPage] = [:]
      for (page, hash) in zip(pages, hashes) {
        let earlier = latest.updateValue(page, forKey: hash ^ share(key, page.sent[key]))
        guard let earlier, let value = page.sent[key], value != earlier.sent[key] else { continue }
        let known = Set(earlier.items)
        let turn = PageTurn(
          parameter: key, from: earlier, to: page,
          sharedCount: page.items.count(where: known.contains))
        turns[key, default: []].append(turn)
      }
    }
    return turns
  }
}
