import DecantDisplay
import DecantJSON
import DecantSchema

extension ShownRecord {
  package var mapPlace: MapPlace? {
    let values = outline.place.map { value(at: $0).value }
    guard values.count == 2 else {
      return MapPlace(longitudeFirst: values.first?.arrayValue?.map(\.idText))
    }
    return MapPlace(latitude: values[0].idText, longitude: values[1].idText)
  }

  /// Its times as the clean form spells them, since only the reader knows their zone, and for each
  /// of the chart's figures the values at those times.
  package var chartRows: (times: [String], figures: [[Double?]])? {
    guard let chart = outline.chart else { return nil }
    let figures = chart.figures.map { value(at: $0).value }
    let time = chart.time.map { value(at: $0).value } ?? .string(place.key ?? "")
    guard chart.isOwn else { return ([time.idText.withDashes], figures.map { [$0.idText.figure] }) }
    guard chart.time == nil else {
      return (
        (time.arrayValue ?? []).map(\.idText.withDashes),
        figures.map { ($0.arrayValue ?? []).map(\.idText.figure) }
      )
    }
    let series = figures.map { figure in
      let rows = (figure.arrayValue ?? []).compactMap { row in
        row[0]?.doubleValue.map { ($0.epochTime.ISO8601Format(), row[1]?.idText.figure) }
      }
      let members = (figure.objectValue ?? [:]).map { ($0.withDashes, $1.idText.figure) }
      return Dictionary(keepingFirst: rows + members)
    }
    let times = Set(series.flatMap(\.keys)).sorted()
    return (times, series.map { values in times.map { values[$0] ?? nil } })
  }
}
