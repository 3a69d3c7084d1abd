/// What a row is known by: its model's id, or its position if the model has none.
///
/// Real data repeats ids, as when one person has two credits, and SwiftUI then confuses the rows.
/// So a repetition counts too.
public struct RowID: Hashable {
  private let id: AnyHashable
  private let repetition: Int

  /// Records with their ids, for `ForEach(rows, id: \.id)`.
  public typealias Rows<Record> = [(id: RowID, record: Record)]

  static func rows<Record>(of records: [Record]) -> Rows<Record> {
    func id(of record: some Identifiable) -> AnyHashable { AnyHashable(record.id) }
    var counts: [AnyHashable: Int] = [:]
    return records.enumerated().map { position, record in
      let own = (record as? any Identifiable).map { id(of: $0) } ?? AnyHashable(position)
      counts[own, default: 0] += 1
      return (RowID(id: own, repetition: counts[own, default: 0]), record)
    }
  }
}
