import DecantDisplay
import DecantJSON
import Foundation

/// Writes what each record shows, as the page's `records.js` reads it.
///
/// A title is also searched, and a label stands in every record, so each text is written once and
/// known by its index. So is each record:
///
///     {"records": [{"type": "Tree", "parent": 0, "steps": ["Trees", "4"], "title": 0,
///                   "contents": [[[1, 2]], [7, 8]], "search": [0, 2]}, …],
///      "texts": ["Elm", "Planted", [{"day": "1990-01-02"}], …], "main": [1, 2, …]}
///
/// `contents` has the lines or the records of each of the type's sections. For an API, `full` is
/// the whole record from another reply, and `lists` has those under it, null if not recorded.
struct RecordTable {
  /// A longer list of words reads better as one text.
  private static let chipCounts = 2...40

  private var indices: [String: Int] = [:]
  private var texts: [JSONValue] = []
  private let answers: RecordedAnswers

  static func bytes(of source: ScreenSource) -> [UInt8] {
    let folder = URL(fileURLWithPath: "/" + PreviewPage.assetsFolder, isDirectory: true)
    let data = LoadedData(
      source.clean, outline: source.outline, assets: source.assets.paths, in: folder)
    let main = data.records.map(\.index)
    let answers = RecordedAnswers(source.clean, in: data)
    let tabs = source.outline.tabs.map { tab in
      (tab, [tab.load, tab.search].map { $0.flatMap { answers.records(of: $0) }?.map(\.index) })
    }
    let isMain = Set(main + tabs.flatMap { $1.flatMap { $0 ?? [] } })
    // One record at a time, since a tree of them all would be many times the size of the data.
    var (table, bytes) = (RecordTable(answers: answers), Array(#"{"records":["#.utf8))
    for record in data.all {
      let isListed = record.origin.steps.count > 1 || isMain.contains(record.index)
      if record.index > 0 { bytes.append(UInt8(ascii: ",")) }
      bytes += Payload.bytes(of: table.value(of: record, isListed: isListed), isData: false)
    }
    let rest: JSONValue = [
      "texts": .array(table.texts), "main": main.value(JSONValue.count),
      "tabs": tabs.value { tab, found in
        .members([
          ("title", .string(tab.title)), ("layout", tab.isGrid ? "grid" : "list"),
          ("records", (tab.load == nil ? found[1] : found[0])?.value(JSONValue.count)),
          ("found", (found[1] ?? []).value(JSONValue.count)),
        ])
      },
    ]
    return bytes + "],".utf8 + Payload.bytes(of: rest, isData: false).dropFirst()
  }

  private mutating func value(of record: ShownRecord, isListed: Bool) -> JSONValue {
    let subject = record.standIn == nil ? nil : record.subject
    let searched = isListed ? Set(record.searched.filter { !$0.isEmpty }.map { index(of: $0) }) : []
    let full = answers.opening(of: record).map {
      answers.records(of: $0, for: record)?.first.map { JSONValue.count($0.index) } ?? .null
    }
    let lists = record.outline.lists.filter { answers.canCall($1, for: record) }.map {
      title, fetch in
      [text(title), answers.records(of: fetch, for: record)?.value { .count($0.index) } ?? .null]
        as JSONValue
    }
    return .members([
      ("full", full),
      ("lists", lists.isEmpty ? nil : .array(lists)),
      ("chart", record.chartRows.map(Self.value)),
      ("type", .string(record.outline.name)),
      ("parent", record.origin.parent.map(JSONValue.count)),
      ("steps", record.origin.steps.value(JSONValue.string)),
      ("title", text(record.title)),
      ("subtitle", record.subtitle.map { text($0) }),
      ("caption", record.caption.map { text($0) }),
      ("image", record.image.map(Self.address)),
      ("audio", record.audio.map(Self.address)),
      ("subject", subject.map { .count($0.index) }),
      ("contents", record.outline.sections.value { content(of: $0, in: record) }),
      ("search", isListed ? searched.sorted().value(JSONValue.count) : nil),
    ])
  }

  /// A line is its label and its text, and then `true` for a link or else the items of a list.
  private mutating func content(of section: RecordOutline.Section, in record: ShownRecord)
    -> JSONValue
  {
    if case .part(let part) = section, part.kind != .table {
      return record.records(of: part).value { .count($0.index) }
    }
    if section == .place {
      guard let place = record.mapPlace else { return [] }
      return [
        text(place.text), .init(floatLiteral: place.latitude), .init(floatLiteral: place.longitude),
      ]
    }
    return record.lines(of: section).value { fact, items in
      var line = [text(fact.label), text(fact.text)]
      if fact.text.webAddress != nil {
        line.append(true)
      } else if Self.chipCounts.contains(items.count) {
        line.append(items.value { text($0) })
      }
      return .array(line)
    }
  }

  /// The times, and then the values of each figure.
  private static func value(of rows: (times: [String], figures: [[Double?]])) -> JSONValue {
    .array(
      [rows.times.value(JSONValue.string)]
        + rows.figures.map { $0.value { Wire.value($0) ?? .null } })
  }

  private mutating func text(_ text: String) -> JSONValue { .count(index(of: text)) }

  private mutating func index(of text: String) -> Int {
    if let index = indices[text] { return index }
    let pieces = LocalValue.pieces(of: text).map { piece -> JSONValue in
      switch piece {
      case .text(let text): .string(text)
      case .value(let value): [value.kind.rawValue: .string(value.spelling)]
      }
    }
    indices[text] = texts.count
    texts.append(pieces == [.string(text)] ? pieces[0] : .array(pieces))
    return texts.count - 1
  }

  /// An asset's address is relative, so that the page's folder can move.
  private static func address(_ url: URL) -> JSONValue {
    .string(url.isFileURL ? String(url.path(percentEncoded: true).dropFirst()) : url.absoluteString)
  }
}
