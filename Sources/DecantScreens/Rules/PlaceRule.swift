import DecantDisplay
import DecantSchema

/// A latitude and a longitude of one name and in their ranges are a place, and so is a GeoJSON point.
enum PlaceRule {
  static func columns(among columns: [Column]) -> [Column] {
    func first(
      _ hints: ScreenWords, upTo limit: Double, where test: (Column) -> Bool = { _ in true }
    ) -> Column? {
      columns.first { column in
        column.isNamed(hints) && !column.isList && (column.isNumber || column.type == .string)
          && column.mostly { $0.figure.map { abs($0) <= limit } == true } && test(column)
      }
    }
    if let latitude = first(.latitude, upTo: 90),
      let longitude = first(
        .longitude, upTo: 180,
        where: { $0.route != latitude.route && $0.words.subtracting(latitude.words).count == 1 })
    {
      return [latitude, longitude]
    }
    // Only GeoJSON says which of the two comes first.
    let isPoint = columns.contains { $0.property.key == "type" && $0.mostly { $0 == "Point" } }
    let point = columns.first { column in
      column.property.key == "coordinates" && column.isNumber && column.isList
        && column.mostly { text in
          let values = text.split(separator: ", ").map(String.init)
          return values.count <= 3 && MapPlace(longitudeFirst: values) != nil
        }
    }
    return isPoint ? [point].compactMap(\.self) : []
  }
}
