/// Counts through a list by an offset or a page's number.
///
/// A wrong idea of where the count starts, or of what it counts, would skip or repeat items with no
/// sign of it. So where that is not known, the counter probes: it asks for 1, and if that is the first
/// page again, for 2. The first reply that differs shows both.
struct PageCounter: Sendable {
  typealias Counting = Loader.NextPage.Counting

  private enum Stage {
    /// Nothing has been asked for but the first page.
    case starting(probes: Bool)
    /// Nothing says otherwise, but the second page may show that the count starts at 1.
    case watching(firstPage: LoadedPage)
    case probing(number: Int, firstPage: LoadedPage)
    case sure
  }

  /// No server starts above 1, so this is the last number that could give the first page.
  private static let highestFirst = 1
  /// How servers answer a number that is past the end, where they do not give an empty page.
  private static let refusalsOfANumber: Set = [400, 404, 416, 422]

  let parameter: String
  /// Whether the server has said that the page now asked for exists.
  private(set) var isPromised = false
  /// The statuses that mean "past the end", where the next page is asked for only to be sure.
  private(set) var endStatuses: Set<Int> = []

  private var stage: Stage
  private var unit: Counting.Unit
  private var first: Int
  private let startsAtFirst: Bool
  private var itemCount = 0
  private var largestPage = 0
  private var total: Int?

  /// - Parameter start: What the first call sent.
  init(_ counting: Counting, start: Int?, page: LoadedPage, mayProbe: Bool) {
    parameter = counting.parameter
    unit = counting.unit
    let usualFirst = unit == .pages ? 1 : 0
    let givenFirst = start.flatMap { (0...Self.highestFirst).contains($0) ? $0 : nil }
    first = counting.first ?? givenFirst ?? usualFirst
    startsAtFirst = start ?? first <= first
    // A server that counts from 1 takes an offset of 0 for that.
    let isOpen = start == nil || start == 0 && unit == .items
    let canCompare = unit == .pages || !page.records.isEmpty
    stage = .starting(probes: mayProbe && counting.first == nil && isOpen && canCompare)
  }

  /// The number to ask for instead, if this page settles nothing and is to be passed over.
  mutating func nextProbe(after page: LoadedPage, way: Loader.NextPage.Way?) -> Int? {
    switch stage {
    case .probing(let number, let firstPage) where page.resembles(firstPage):
      guard number <= Self.highestFirst else { return nil }
      stage = .probing(number: number + 1, firstPage: firstPage)
      return number + 1
    case .watching(let firstPage) where unit == .pages:
      stage = .probing(number: 1, firstPage: firstPage)
      return nextProbe(after: page, way: way)
    case .watching(let firstPage):
      stage = .sure
      // With another total, it is a new item that has pushed the others on.
      guard case .counting(let counting) = way, counting.total == total,
        let last = firstPage.records.last, page.records.first == last
      else { return nil }
      stage = .probing(number: 1, firstPage: firstPage)
      return 1
    case .starting, .probing, .sure:
      return nil
    }
  }

  /// Learns from the reply to a probe. Returns how many of a page's first items are known.
  mutating func overlap(of page: LoadedPage) throws(LoadFailure) -> Int {
    guard case .probing(let number, let firstPage) = stage else { return 0 }
    stage = .sure
    guard !page.resembles(firstPage) else {
      throw .incompleteList("the server gives the same page for every \(parameter)")
    }
    first = number - 1
    guard unit == .items, firstPage.count > 1 else { return 0 }
    if page.resembles(firstPage, shiftedBy: 1) {
      let overlap = min(firstPage.count - 1, page.count)
      itemCount -= overlap
      return overlap
    }
    unit = .pages
    return 0
  }

  /// What to send for the page after this one, or nil at the end.
  mutating func number(after page: LoadedPage, sent: Int?, by counting: Counting, hasMore: Bool?)
    throws(LoadFailure) -> Int?
  {
    let own = sent ?? first
    let (next, isTooLarge) = own.addingReportingOverflow(unit == .items ? page.count : 1)
    guard !isTooLarge else { throw .incompleteList("\(parameter) cannot count any higher") }
    itemCount += page.count
    largestPage = max(largestPage, page.count)
    // Some servers count only for the first page, or only the rows that they have found.
    if let stated = counting.total, stated > 0 || page.count > 0 { total = stated }

    let byPages = unit == .pages ? counting.pageCount.map { next &- first < $0 } : nil
    let stated = hasMore ?? byPages
    let promise = stated ?? isShortOfTotal(before: next)
    isPromised = promise == true
    let isShort = page.count < largestPage
    endStatuses =
      switch promise {
      case false?: Self.refusalsOfANumber
      case nil where isShort: [404]
      default: []
      }
    if page.count == 0 {
      guard isPromised else { return nil }
      // A server that filters after it has cut its pages may leave one empty.
      if unit == .pages, stated == true { return next }
      throw .incompleteList("the server has more, but gave an empty page")
    }
    let isInDoubt = stated == nil && !counting.isTotalExact && !isShort
    guard promise != false || isInDoubt else { return nil }
    switch stage {
    case .starting(probes: true):
      stage = .probing(number: 1, firstPage: page)
      return 1
    case .starting where own == 0 && (unit == .pages || total != nil):
      stage = .watching(firstPage: page)
    case .starting, .watching, .probing, .sure:
      stage = .sure
    }
    return next
  }

  /// Nil if the total does not tell, as when more items have come than it counts.
  private func isShortOfTotal(before next: Int) -> Bool? {
    guard let total, unit == .items || startsAtFirst else { return nil }
    let passed = unit == .items ? next &- first : itemCount
    return passed > total ? nil : passed < total
  }
}
