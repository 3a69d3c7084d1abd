import DecantSchema

extension PagingRule {
  /// Those that say what they count come first, and `count` last.
  var totals: [PropertyPath] {
    [PagingWords.totals, ["total"], ["count"]].flatMap {
      shape.marks(named: $0, of: ValueType.integers)
    }
  }

  var pageCounts: [PropertyPath] {
    shape.marks(named: PagingWords.pageCounts, of: ValueType.integers)
  }

  /// Whether a reply counts more items than it holds, or more than one page.
  func countsMore(than page: RecordedPage) -> Bool {
    totals.contains { page.number(at: $0) ?? 0 > page.items.count }
      || pageCounts.contains { page.number(at: $0) ?? 0 > 1 }
  }

  /// Whether the sequence of a counted list ends with a page, by its total or its count of pages.
  func isLast(_ page: RecordedPage, by paging: Paging) -> Bool {
    if paging.style == .page, let count = path(paging.pageCount).flatMap(page.number) {
      return position(of: page, by: paging) + 1 >= count
    }
    guard paging.isTotalExact, let total = path(paging.total).flatMap(page.number) else {
      return false
    }
    return passed(page, by: paging) == total
  }

  /// Gives a counted list the count of pages or the total that the evidence allows.
  func addEnd(to proposal: inout Proposal) {
    let paging = proposal.paging
    let own = proposal.turns
    if paging.style == .page,
      let count = pageCounts.first(where: { countsPages($0, by: paging, turns: own) })
    {
      proposal.paging.pageCount = count.text
    } else if let total = totals.first(where: { mayCountAll($0, by: paging, turns: own) }) {
      proposal.paging.total = total.text
      proposal.paging.isTotalExact = countsAll(total, by: paging)
    }
  }

  /// How many items or pages come before a page.
  private func position(of page: RecordedPage, by paging: Paging) -> Int {
    let first = paging.first ?? paging.usualFirst
    return max(0, (paging.parameter.flatMap(page.number) ?? first) - first)
  }

  /// How many items the list has given at the end of a page.
  private func passed(_ page: RecordedPage, by paging: Paging) -> Int {
    // A server may give less than it was asked for.
    let fullSize = pages.filter { $0.size == page.size }.map(\.items.count).max() ?? 0
    return position(of: page, by: paging) * (paging.style == .page ? fullSize : 1)
      + page.items.count
  }

  private func countsPages(_ count: PropertyPath, by paging: Paging, turns: [PageTurn]) -> Bool {
    // The number of the last page is their count only from 1.
    if count.foldedKey == "lastpage", paging.first != 1 { return false }
    guard stated == nil else { return true }
    let counted = pages.filter { $0.number(at: count) != nil }
    // `page_count` may be the count of this page.
    let mayBeSize =
      count.foldedKey == "pagecount"
      && counted.allSatisfy { $0.number(at: count) == $0.items.count }
    return !counted.isEmpty && !mayBeSize
      && counted.allSatisfy {
        $0.items.isEmpty || position(of: $0, by: paging) < $0.number(at: count) ?? 0
      }
  }

  private func mayCountAll(_ total: PropertyPath, by paging: Paging, turns: [PageTurn]) -> Bool {
    guard stated == nil else { return true }
    let counted = pages.filter { $0.number(at: total) != nil }
    let isExceeded = counted.contains {
      !$0.items.isEmpty && passed($0, by: paging) > $0.number(at: total) ?? 0
    }
    return !counted.isEmpty && !isExceeded
      && turns.allSatisfy { turn in
        guard let before = turn.from.number(at: total) else { return true }
        let countsTheRest =
          turn.hasNews && turn.to.number(at: total) == before - turn.from.items.count
        let isNeverReached = turn.to.items.isEmpty && passed(turn.from, by: paging) < before
        return !countsTheRest && !isNeverReached
      }
  }

  /// Whether it is sure to count the whole list, and neither one page nor the pages.
  private func countsAll(_ total: PropertyPath, by paging: Paging) -> Bool {
    guard stated == nil else {
      let doubts = ["this page", "current page", "this response", "of pages"]
      return total.foldedKey != "count" && total.steps.last?.isDescribed(byAnyOf: doubts) != true
    }
    guard pages.contains(where: { $0.number(at: total) ?? 0 > $0.items.count }) else {
      return false
    }
    let largest = pages.map(\.items.count).max() ?? 0
    return PagingWords.totals.contains(total.foldedKey)
      || pages.contains { page in
        (1..<max(largest, 1)).contains(page.items.count)
          && page.number(at: total) == passed(page, by: paging)
          && page.number(at: total) != 1
      }
  }
}
