/// Searches a list, and keeps its texts from one key to the next. Hold one in a view's `@State`.
///
/// A record matches if it has every word of the query, whatever the letter case and accents. Those
/// with all the words in their title come first.
@MainActor public final class SearchIndex<Record: Equatable & Sendable> {
  private struct Entry {
    let title: Folded
    let text: Folded
  }

  private var records: [Record] = []
  private var rows: RowID.Rows<Record> = []
  private var entries: [Entry]?

  public init() {}

  /// Gathers the texts away from the main actor, so that the first key need not.
  public func prepare(_ records: [Record], text: @escaping @Sendable (Record) -> SearchText) async {
    hold(records)
    guard entries == nil else { return }
    let made = await Task.detached(priority: .utility) { Self.entries(of: records, text) }.value
    if self.records == records { entries = made }
  }

  /// The records that match, which for a blank query are all.
  public func rows(of records: [Record], matching query: String, text: (Record) -> SearchText)
    -> RowID.Rows<Record>
  {
    hold(records)
    return rows(in: records.indices, having: Folded.words(of: query), text)
  }

  /// The groups that have matches, each with its rows. A word of a heading counts for all of them.
  public func sections<Group>(
    of groups: [Group], matching query: String, heading: (Group) -> String,
    records: (Group) -> [Record], text: (Record) -> SearchText
  ) -> [(id: RowID, heading: String, rows: RowID.Rows<Record>)] {
    hold(groups.flatMap(records))
    let words = Folded.words(of: query)
    var sections: [(id: RowID, heading: String, rows: RowID.Rows<Record>)] = []
    var end = 0
    for (id, group) in RowID.rows(of: groups) {
      let start = end
      end += records(group).count
      let title = Folded(heading(group))
      let found = rows(in: start..<end, having: words.filter { !title.has($0) }, text)
      if !found.isEmpty { sections.append((id, heading(group), found)) }
    }
    return sections
  }

  private func hold(_ records: [Record]) {
    guard records != self.records else { return }
    self.records = records
    rows = RowID.rows(of: records)
    entries = nil
  }

  private func rows(in range: Range<Int>, having words: [Folded], _ text: (Record) -> SearchText)
    -> RowID.Rows<Record>
  {
    guard !words.isEmpty else { return Array(rows[range]) }
    let entries = self.entries ?? Self.entries(of: records, text)
    self.entries = entries
    let found = range.filter { words.allSatisfy(entries[$0].text.has) }
    let inTitle = found.filter { words.allSatisfy(entries[$0].title.has) }
    let elsewhere = found.filter { !words.allSatisfy(entries[$0].title.has) }
    return (inTitle + elsewhere).map { rows[$0] }
  }

  private nonisolated static func entries(of records: [Record], _ text: (Record) -> SearchText)
    -> [Entry]
  {
    records.map(text).map { Entry(title: Folded($0.title), text: Folded($0.displayText ?? "")) }
  }
}
