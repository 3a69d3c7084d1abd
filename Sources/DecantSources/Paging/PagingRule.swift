import DecantJSON
import DecantLoading
import DecantSchema

/// Finds how a list goes on: by a `Link` header, an address, a cursor, an offset or a page's number.
///
/// A wrong way would give the first page and look like the whole list. So each extension proposes only
/// what the endpoint's own calls show or its spec declares, and a proposal stands only if it predicts
/// every turn of a page that was recorded.
struct PagingRule {
  struct Proposal {
    var paging: Paging
    /// The recorded turns that it explains. Without any, it rests on names.
    var turns: [PageTurn] = []
  }

  /// Enough calls to show any habit of a server, and few enough to compare.
  private static let mostPages = 200

  let endpoint: Endpoint
  /// Nil for a recording.
  let stated: StatedPaging?
  let types: [String: NamedType]
  let shape: ListShape
  let pages: [RecordedPage]
  let turns: [String: [PageTurn]]
  /// What the endpoint takes and a sequence can set.
  let parameters: [Property]
  private var proposals: [Proposal] = []

  /// Nil unless the endpoint gives one list.
  init?(
    _ endpoint: Endpoint, of schema: Schema, types: [String: NamedType], calls: [RecordedCall],
    stated: StatedPaging?
  ) {
    guard let api = schema.api, let root = endpoint.returns,
      endpoint.isReading || endpoint.method == "POST", let shape = ListShape(root, types: types)
    else { return nil }
    self.endpoint = endpoint
    self.stated = stated
    self.types = types
    self.shape = shape
    pages = calls.prefix(Self.mostPages).compactMap {
      RecordedPage($0, of: endpoint, in: api, items: shape.items)
    }
    // Its type may be one that it shares with the replies that are pages.
    guard stated != nil || pages.contains(where: { $0.list != nil }) else { return nil }
    turns = PageTurn.all(among: pages)
    // A value that is written into a document cannot be changed from page to page.
    let literals = calls.first?.operation?.document?.literals.map(\.key) ?? []
    let body = endpoint.body.type?.leafName.flatMap { types[$0]?.record }?.properties ?? []
    let arguments = endpoint.body.arguments.filter {
      !literals.contains($0.key) && Int($0.key) == nil
    }
    parameters = (endpoint[.query] + arguments + body).filter { $0.type.element == nil }
    proposals = ranked()
  }

  /// The best way that the evidence allows.
  var paging: Paging? {
    proposals.first { isKnownToRead(by: $0) && predicts($0.paging) }?.paging
  }

  /// Whether something says that there is more than a reply holds, or can be.
  var seemsPaged: Bool {
    guard isNamedAsReading else { return false }
    let signs = shape.marks.filter { $0.leadsOn || PagingWords.moreFlags.contains($0.foldedKey) }
    let isHinted = pages.contains { page in
      page.size != nil || countsMore(than: page) || signs.contains { page.value(at: $0) != nil }
    }
    let isTurned = turns.contains { key, turns in
      let isPlace = PagingWords.isCounter(key) || Words(key).contains(anyOf: PagingWords.bounds)
      return isPlace && turns.contains(where: \.hasNews)
    }
    return isHinted || isTurned
  }

  func propose(
    _ style: Paging.Style, next: PropertyPath? = nil, parameter: String? = nil,
    turns: [PageTurn] = [], _ reason: String
  ) -> Proposal {
    var paging = Paging(style, items: shape.items.text)
    paging.next = next?.text
    paging.parameter = parameter
    paging.reason = reason
    if style != .link {
      paging.hasMore =
        moreFlags.first { flag in
          !turns.contains { $0.hasNews && $0.from.value(at: flag) == false }
        }?.text
    }
    return Proposal(paging: paging, turns: turns)
  }

  var moreFlags: [PropertyPath] { shape.marks(named: PagingWords.moreFlags, of: [.bool]) }

  private func ranked() -> [Proposal] {
    let counts = byCounting()
    // A server that always names a next number has no other end than its count.
    let closed = counts.filter { $0.paging.style == .page && $0.paging.hasEnd && !$0.turns.isEmpty }
    let byParameter = closed + byCursor() + counts + byLastItem()
    let shown = byParameter.filter { !$0.turns.isEmpty }
    let named = byParameter.filter(\.turns.isEmpty)
    let links = byLink() + byAddress()
    // The recorded app may have known better than a link that forgets the list's filters.
    let followed = links.filter { link in
      shown.allSatisfy { $0.turns.allSatisfy { leads(link.paging, through: $0) } }
    }
    return followed + shown + links + named
  }

  private var isNamedAsReading: Bool {
    endpoint.isReading
      || Words(endpoint.name).contains(anyOf: PagingWords.readings)
  }

  /// A sequence repeats its call, which must therefore change nothing.
  private func isKnownToRead(by proposal: Proposal) -> Bool {
    isNamedAsReading || proposal.turns.contains(where: \.hasNews)
  }
}

// MARK: - Holding paging to the recording

extension PagingRule {
  /// Whether the evidence shows that some paging would lose or repeat items.
  func contradicts(_ paging: Paging) -> Bool {
    guard paging.items == shape.items.text else { return false }
    if paging.style == .cursor, let own = self.paging, own.style == .url, own.next == paging.next {
      return !proposals.contains { $0.paging.next == paging.next && !$0.turns.isEmpty }
    }
    var assumed = paging
    // A server that counts in another way than it says is worth a line in the file.
    if paging.isCounted, self.paging?.first != nil {
      assumed.first = paging.first ?? paging.usualFirst
    }
    return !predicts(assumed)
  }

  func path(_ text: String?) -> PropertyPath? {
    guard text != nil, let root = endpoint.returns else { return nil }
    return PropertyPath(text, from: root, types: types)
  }

  /// Whether it goes on wherever the recording did, and with the value that was sent there.
  func predicts(_ paging: Paging) -> Bool {
    let shown = proposals.flatMap(\.turns).filter(\.hasNews)
    let isEndedTooSoon = pages.contains { page in
      !paging.isCounted && next(after: page, by: paging) == nil && !page.items.isEmpty
        && moreFlags.contains { $0.text == paging.hasMore && page.value(at: $0) == true }
    }
    return !isEndedTooSoon
      && shown.allSatisfy { turn in
        guard let next = next(after: turn.from, by: paging) else { return false }
        guard let parameter = paging.parameter else { return true }
        guard parameter == turn.parameter else {
          return parameters.contains { $0.key == parameter }
        }
        let isProbed = paging.isCounted && paging.first == nil
        return isProbed || turn.to.sent[parameter] == next
      }
  }

  /// The address or the value that the sequence takes from a page. Nil if it ends there.
  private func next(after page: RecordedPage, by paging: Paging) -> String? {
    let hasMore = path(paging.hasMore).flatMap(page.value)?.boolValue
    guard hasMore != false else { return nil }
    switch paging.style {
    case .link:
      return page.nextLink
    case .url:
      return path(paging.next).flatMap(page.text)
    case .cursor:
      let cursor = path(paging.next).flatMap(page.text)
      return hasMore == nil && cursor.map(Loader.NextPage.isEndMark) == true ? nil : cursor
    case .after:
      let key = PropertyPath(paging.next, from: shape.items.type.element ?? .json, types: types)
      return key.flatMap { page.items.last?.value(at: $0.keys)?.scalarText }
    case .offset, .page:
      guard hasMore == true || !isLast(page, by: paging) else { return nil }
      let own = paging.parameter.flatMap(page.number) ?? paging.first ?? paging.usualFirst
      return String(own + (paging.style == .offset ? page.items.count : 1))
    }
  }

  /// Whether a page's link asks for all that the recorded next call did.
  private func leads(_ paging: Paging, through turn: PageTurn) -> Bool {
    guard let link = next(after: turn.from, by: paging) else { return !turn.hasNews }
    let query = [Entry.Field](form: String(link.drop { $0 != "?" }.dropFirst()))
    return turn.to.sent.keys.allSatisfy { key in
      PagingWords.sizes.contains(PagingWords.folded(key)) || query.contains { $0.name == key }
    }
  }
}

extension Paging {
  /// Whether a page can say that it is the last of a counted list.
  fileprivate var hasEnd: Bool { total != nil || pageCount != nil || hasMore != nil }
}
