import DecantJSON
import Foundation

/// A server's list, with habits of paging that a seed picks. It shares no code with the product.
package struct ImaginaryList: Sendable {
  package enum Style: CaseIterable, Sendable {
    case link, address, token, number, scroll, afterID, beforeID, fromID, offset, page
  }
  /// What the reply's total counts.
  enum Total: CaseIterable { case nothing, all, thisPage, pages, rest }
  /// What the last page has in place of an address or a cursor. With `cursor`, an empty page follows.
  enum EndMark: CaseIterable { case null, absent, blank, zero, cursor }
  /// The answer to a number that is too high.
  enum PastEnd: CaseIterable { case empty, lastPage, notFound }

  package struct Page {
    package var status = 200
    package var link = ""
    package var json: JSONValue
    /// The query with which the server's own app would go on.
    var nextQuery: String?
  }

  package let style: Style
  package let size: Int
  let parameter: String
  let first: Int
  /// Whether the app names the first page's number.
  let namesFirst: Bool
  let total: Total
  let totalKey: String
  let hasMoreFlag: Bool
  let endMark: EndMark
  let pastEnd: PastEnd
  let itemsKey: String
  /// Whether what tells of the pages stands under `meta`.
  let isNested: Bool
  /// Whether addresses become relative after the pages that are recorded.
  let turnsRelative: Bool
  let recordedPageCount: Int
  /// How many items it has while it is recorded.
  let recordedCount: Int

  package init(seed: Int) {
    var random = RandomDocuments(seed: seed)
    style = Style.allCases[seed % Style.allCases.count]
    let names: [String] =
      switch style {
      case .link, .address: ["at"]
      case .token: ["cursor", "pageToken", "after", "continuation"]
      case .number: ["cursor"]
      case .scroll: ["scroll_id"]
      case .afterID: ["starting_after", "after", "since_id"]
      case .beforeID: ["before_id", "max_id"]
      case .fromID: ["from_id"]
      case .offset: ["offset", "skip", "startIndex", "start"]
      case .page: ["page", "pageNumber", "p", "offset"]
      }
    parameter = random.pick(names)
    size = random.pick(style == .fromID ? [3, 5, 10] : [1, 2, 3, 5, 10])
    first = random.pick([0, 1])
    namesFirst = random.pick([false, true])
    total = random.pick(Total.allCases)
    totalKey = random.pick(["total", "count", total == .pages ? "total_pages" : "total_count"])
    hasMoreFlag = random.pick([false, false, true])
    endMark = random.pick(
      [.token, .number].contains(style) ? EndMark.allCases : [.null, .absent, .blank])
    // A refusal with no sign of the end before it is an error, as any other is.
    pastEnd = random.pick(hasMoreFlag ? PastEnd.allCases : [.empty, .empty, .lastPage])
    itemsKey = random.pick(["items", "results", "data", "teas"])
    isNested = random.pick([false, true])
    turnsRelative = random.pick([false, true])
    recordedPageCount = random.pick([2, 3])
    recordedCount = size * recordedPageCount + random.pick([0, 1, 4 * size, -size / 2])
  }

  /// The ids of a collection, in the order of the list.
  package func ids(count: Int) -> [Int] {
    let ids = (0..<count).map { 1000 + 7 * $0 }
    return style == .beforeID ? ids.reversed() : ids
  }

  /// Adds the calls of an app that reads the first pages.
  package func record(at address: String, in traffic: inout Traffic) {
    let isCounted = style == .offset || style == .page
    var query: String? = isCounted && namesFirst ? "?\(parameter)=\(first)" : ""
    for turn in 0..<recordedPageCount {
      guard let own = query else { return }
      let page = page(at: address + own, count: recordedCount, turn: turn)
      traffic.add(
        "GET", address + own, replyHeaders: ["Link": page.link], reply: page.json.description)
      query = page.nextQuery
    }
  }

  /// - Parameters:
  ///   - count: How many items the list has now.
  ///   - turn: How many pages it has served, which only a scroll id needs.
  package func page(at address: String, count: Int, turn: Int) -> Page {
    let all = ids(count: count)
    let sent = URLComponents(string: address)?.queryItems?.first { $0.name == parameter }?.value
    var start = start(for: sent, among: all, turn: turn)
    if start >= count, count > 0, style == .page {
      if pastEnd == .notFound { return Page(status: 404, json: ["detail": "No such page."]) }
      if pastEnd == .lastPage { start = (count - 1) / size * size }
    }
    let own = all.dropFirst(start).prefix(size)
    let end = start + own.count
    let goesOn = end < count || !own.isEmpty && (endMark == .cursor || style == .scroll)
    let place = goesOn ? place(at: end, after: own.last ?? 0) : nil
    let query = place.map { "?\(parameter)=\($0)" }
    let base = turnsRelative && start >= 3 * size ? "" : String(address.prefix { $0 != "?" })

    var marks = JSONValue.Object()
    switch style {
    case .address: marks["next"] = query.map { .string(base + $0) } ?? lastMark
    case .token: marks["next_cursor"] = place.map(JSONValue.string) ?? lastMark
    case .number: marks["next_cursor"] = goesOn ? .count(end + 500) : lastMark
    case .scroll: marks["scroll_id"] = "c2Nyb2xs"
    case .link, .afterID, .beforeID, .fromID, .offset, .page: break
    }
    let totals: [Total: Int] = [
      .all: count, .thisPage: own.count, .pages: (count + size - 1) / size,
      .rest: max(0, count - start),
    ]
    marks[totalKey] = totals[total].map(JSONValue.count)
    if hasMoreFlag { marks["has_more"] = .bool(end < count) }

    let items = JSONValue.array(own.map { ["id": .count($0), "name": .string("Tea \($0)")] })
    var json: JSONValue = isNested ? ["meta": .object(marks)] : .object(marks)
    json[itemsKey] = items
    let isBare = marks.isEmpty && ![.address, .token, .number].contains(style)
    var page = Page(json: isBare ? items : json, nextQuery: query)
    if style == .link, let query { page.link = "<\(base + query)>; rel=\"next\"" }
    return page
  }

  private var lastMark: JSONValue? {
    switch endMark {
    case .null, .cursor: JSONValue.null
    case .absent: Optional.none
    case .blank: style == .number ? -1 : ""
    case .zero: style == .number ? 0 : "0"
    }
  }

  /// The index of the first item that a request asks for.
  private func start(for sent: String?, among ids: [Int], turn: Int) -> Int {
    guard let sent else { return 0 }
    let number = Int(sent.drop { $0.isLetter }) ?? 0
    return switch style {
    case .link, .address, .token: number
    case .number: max(0, number - 500)
    case .scroll: turn * size
    case .afterID: ids.count { $0 <= number }
    case .beforeID: ids.count { $0 >= number }
    case .fromID: ids.count { $0 < number }
    case .offset: max(0, number - first)
    case .page: max(0, number - first) * size
    }
  }

  /// The value that asks for the page that starts at an index.
  private func place(at index: Int, after lastID: Int) -> String {
    switch style {
    case .link, .address: "\(index)"
    case .token: "dGVh\(index)"
    case .number: "\(index + 500)"
    case .scroll: "c2Nyb2xs"
    case .afterID, .beforeID, .fromID: "\(lastID)"
    case .offset: "\(index + first)"
    case .page: "\(index / size + first)"
    }
  }
}
