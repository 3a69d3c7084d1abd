/// A heading and its rows.
public struct RecordGroup<Record: RecordPresenter>: Identifiable, Sendable {
  public let id: RecordPlace
  public let title: String
  public let records: [Record]

  /// The rows that have the words of a query which the heading lacks. Nil if there are none.
  func matching(_ query: String) -> RecordGroup? {
    let found = records.matching(query.searchWords.filter { !title.hasAll([$0]) })
    return found.isEmpty ? nil : RecordGroup(id: id, title: title, records: found)
  }
}
