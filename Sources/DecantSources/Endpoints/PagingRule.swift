import DecantJSON
import DecantSchema

/// Finds how a list goes on: by a `Link` header, an address, a cursor, an offset or a page's number.
///
/// A way is chosen only if a recording or a spec names its parameter, since a wrong one would give the first
/// page and look like the whole list.
struct PagingRule {
  private static let cursorKeys = Set(words: "after continuation cursor marker next token")
  private static let backwardWords = Set(words: "before first last prev previous self")
  private static let offsetKeys = Set(words: "from offset pageoffset skip start startat startindex")
  private static let pageKeys = Set(words: "p page pageindex pageno pagenum pagenumber")
  private static let afterKeys = Set(words: "after afterid maxid startingafter")
  private static let totalKeys = Set(
    words:
      "nbhits numfound total totalcount totalelements totalentries totalhits totalitems totalrecords totalresults"
  )
  private static let pageCountKeys = Set(
    words: "lastpage nbpages numpages pagecount pages totalpages")
  private static let moreKeys = Set(words: "hasmore hasnext hasnextpage more moreavailable")

  private let endpoint: Endpoint
  private let calls: [RecordedCall]
  private let stated: StatedPaging?
  private let types: [String: NamedType]
  private let items: PropertyPath
  /// The properties around the list.
  private let others: [PropertyPath]
  private let replies: [JSONValue]
  /// What the requests have sent, by key.
  private var sent: [(key: String, values: Set<String>)] = []

  /// Nil unless the endpoint reads one list.
  init?(
    _ endpoint: Endpoint, calls: [RecordedCall], stated: StatedPaging?, types: [String: NamedType]
  ) {
    self.stated = stated
    let reads =
      endpoint.isReading
      || endpoint.method == "POST"
        && Words(endpoint.name).contains(anyOf: ["search", "query", "list", "find", "filter"])
    guard reads, let root = endpoint.returns else { return nil }
    let paths = Self.paths(from: root, types: types)
    let lists = paths.filter { if case .array = $0.type.unwrapped { true } else { false } }
    let depth = lists.map(\.steps.count).min()
    var nearest = lists.filter { $0.steps.count == depth }
    if nearest.count > 1 { nearest = nearest.filter { Words($0.steps.last?.name ?? "").isVague } }
    if nearest.count != 1 {
      nearest = lists.filter { $0.steps.count == depth && $0.type.leafName != nil }
    }
    guard nearest.count == 1 else { return nil }
    (self.endpoint, self.calls, self.types, items) = (
      endpoint, calls.filter(\.hasSucceeded), types, nearest[0]
    )
    others = paths.filter { $0.type.element == nil && !$0.steps.isEmpty }
    replies = self.calls.prefix(50).compactMap { call in
      call.reply.flatMap(JSONValue.init(parsing:))?.value(at: endpoint.reply.keys)
    }
    let fields = calls.flatMap { call -> [Entry.Field] in
      let members = call.operation?.arguments ?? call.body?.value?.objectValue ?? [:]
      return call.location.query + members.map { ($0, $1.scalarText ?? "") }
    }
    let body = stated == nil ? nil : endpoint.body.type?.leafName.flatMap { types[$0]?.record }
    let declared: [Entry.Field] =
      (endpoint[.query] + endpoint.body.arguments + (body?.properties ?? []))
      .map {
        ($0.key, stated?.starts[$0.key].map(String.init) ?? "")
      }
    // A value that is written into a document cannot be changed from page to page.
    let gaps = calls.first?.operation?.document?.literals.map(\.key) ?? []
    sent = (fields + declared).grouped(by: \.name).map {
      ($0[0].name, Set($0.map(\.value)).subtracting([""]))
    }
    .filter { !gaps.contains($0.key) }
  }

  /// The way to the value itself, and to the properties of the shells in it. A record with an id is a
  /// thing, whose lists are its own.
  private static func paths(from root: ValueType, types: [String: NamedType]) -> [PropertyPath] {
    var (paths, index) = ([PropertyPath([], from: root)], 0)
    while index < paths.count {
      let path = paths[index]
      index += 1
      guard path.steps.count < 4, case .named(let name) = path.type.unwrapped,
        let record = types[name]?.record, record.layout == .object,
        record.property(named: "id") == nil
      else { continue }
      paths += record.properties.map { PropertyPath(path.steps + [$0], from: root) }
    }
    return paths
  }

  /// - Parameter habits: What was found for the API's other endpoints.
  func paging(habits: [Paging]) -> Paging? {
    guard
      var paging = byLink() ?? byAddress(habits) ?? byCursor(habits) ?? byCounting() ?? byLastItem()
        ?? byHabit(habits)
    else { return nil }
    if paging.style != .link { paging.hasMore = property(in: Self.moreKeys, of: .bool) }
    return paging
  }

  private func make(
    _ style: Paging.Style, next: String? = nil, parameter: String? = nil, _ reason: String
  ) -> Paging {
    var paging = Paging(style, items: items.text)
    (paging.next, paging.parameter, paging.reason) = (next, parameter, reason)
    return paging
  }

  private func byLink() -> Paging? {
    if stated?.hasLinkHeader == true { return make(.link, "the spec gives it a Link header") }
    return calls.contains { $0.nextLink != nil }
      ? make(.link, "a reply had a Link header to its next page") : nil
  }

  private func byHabit(_ habits: [Paging]) -> Paging? {
    endpoint.method == "GET" && habits.contains { $0.style == .link }
      && items.type.leafName != nil
      && (items.steps.isEmpty || property(in: Self.totalKeys, of: .int) != nil)
      ? make(.link, "other lists of this API have a Link header") : nil
  }

  private var forwardPaths: [PropertyPath] {
    others.filter { path in
      let words = path.steps.suffix(2).reduce(Words("")) { $0 + Words($1.name) }
      let own = Words(path.steps.last?.name ?? "")
      let isHref = own.all == ["href"] && words.first == "next"
      return (own.contains(anyOf: Self.cursorKeys) || isHref)
        && !words.contains(anyOf: Self.backwardWords.union(["start"]))
        && [.string, .url, .int, .int64, .json].contains(path.type.unwrapped)
    }
  }

  private func values(at path: PropertyPath) -> [String] {
    replies.compactMap { reply in
      reply.value(at: path.steps.flatMap(\.keyPath))?.scalarText
    }.filter { !$0.isEmpty }
  }

  private func byAddress(_ habits: [Paging]) -> Paging? {
    for path in forwardPaths where endpoint.body.operation == nil {
      let seen = values(at: path)
      let isAddress = { (text: String) in
        text.hasPrefix("http") && text.contains("://") || text.hasPrefix("/") && text.contains("?")
          || text.hasPrefix("?")
      }
      if !seen.isEmpty, seen.allSatisfy(isAddress) {
        return make(.url, next: path.text, "the reply has the next page's address")
      }
      if seen.isEmpty,
        path.type.unwrapped == .url
          || habits.contains(where: { $0.style == .url && $0.next == path.text })
      {
        let source = stated == nil ? "other lists of this API have" : "the spec has"
        return make(.url, next: path.text, "\(source) an address there")
      }
    }
    return nil
  }

  private func byCursor(_ habits: [Paging]) -> Paging? {
    for path in forwardPaths {
      let (seen, words) = (Set(values(at: path)), Words(path.steps.last?.key ?? ""))
      let isNumber = [.int, .int64].contains(path.type.unwrapped)
      let named = sent.filter {
        isNumber
          ? Self.pageKeys.union(Self.offsetKeys).contains(Self.folded($0.key))
            && words.contains(anyOf: Set(Words($0.key).all)) || Words($0.key).last == "cursor"
          : Words($0.key).contains(anyOf: Self.cursorKeys)
            && !Words($0.key).contains(anyOf: Self.backwardWords)
            && (Words($0.key).last != "token" || Words($0.key).contains(anyOf: Vocabulary.paging))
      }
      if let key = (isNumber ? named : sent).first(where: { !$0.values.isDisjoint(with: seen) })?
        .key
      {
        return make(
          .cursor, next: path.text, parameter: key, "a request sent back what a reply had there")
      }
      if let key = named.first?.key
        ?? ["nextpagetoken": "pageToken", "after": "after"][words.all.joined()]
      {
        return make(
          .cursor, next: path.text, parameter: key, "the names of the two belong together")
      }
      if let habit = habits.first(where: { $0.style == .cursor && $0.next == path.text }),
        endpoint.body.operation == nil
      {
        return make(
          .cursor, next: path.text, parameter: habit.parameter, "other lists of this API page so")
      }
    }
    return nil
  }

  private func byCounting() -> Paging? {
    // `count` may be that of this page alone.
    let count = others.first { path in
      path.steps.last?.name == "count" && path.type.unwrapped == .int
        && zip(values(at: path), replies).contains { text, reply in
          Int(text) ?? 0 > reply.value(at: items.steps.flatMap(\.keyPath))?
            .arrayValue?.count ?? .max
        }
    }
    let total = property(in: Self.totalKeys, of: .int) ?? count?.text
    let pageCount = property(in: Self.pageCountKeys, of: .int)
    func parameter(in keys: Set<String>) -> (key: String, values: Set<String>)? {
      if let own = sent.first(where: {
        keys.contains(Self.folded($0.key)) && $0.values.allSatisfy { Int32($0) != nil }
      }) {
        return own
      }
      // A reply that says where it stands names the parameter too.
      guard total ?? pageCount != nil, endpoint.body.operation == nil,
        let echo = others.first(where: {
          ["offset", "skip", "page"].contains($0.steps.last?.key)
            && keys.contains($0.steps.last?.key ?? "") && $0.type.unwrapped == .int
        })
      else { return nil }
      return (echo.steps.last?.key ?? "", Set(values(at: echo)))
    }
    // `start` and `from` are as often a time or an id.
    if let (key, values) = parameter(in: Self.offsetKeys),
      !["start", "from"].contains(key) || total != nil || values.contains("0")
    {
      var paging = make(.offset, parameter: key, "\(key) counts the items before a page")
      paging.total = total
      return paging
    }
    guard let (key, values) = parameter(in: Self.pageKeys) else { return nil }
    var paging = make(.page, parameter: key, "\(key) counts the pages")
    // The first page is often asked for without its number, which only its reply then shows.
    let echoes = others.filter { [key, "number"].contains($0.steps.last?.key) }.flatMap(self.values)
    (paging.first, paging.pageCount, paging.total) = (
      values.union(echoes).contains("0") ? 0 : 1, pageCount, pageCount == nil ? total : nil
    )
    return paging
  }

  private func byLastItem() -> Paging? {
    guard let key = sent.first(where: { Self.afterKeys.contains(Self.folded($0.key)) }),
      items.type.leafName.flatMap({ types[$0]?.record?.identity }) != nil,
      // Only a recording shows whether a bare `after` goes the way that the list is sorted.
      stated == nil || key.key != "after",
      key.values.allSatisfy({ DateText.parse($0) == nil })
    else { return nil }
    return make(
      .after, next: "id", parameter: key.key, "\(key.key) takes the id of a page's last item")
  }

  private func property(in keys: Set<String>, of type: ValueType) -> String? {
    others.first {
      keys.contains(Self.folded($0.steps.last?.key ?? "")) && $0.type.unwrapped == type
    }?.text
  }

  private static func folded(_ key: String) -> String { Words(key).all.joined() }
}
