import DecantDisplay
import DecantJSON
import DecantSchema

/// Finds figures over time: in a list of records that each have a time, in arrays side by side, in
/// rows that start with a time, or in dictionaries whose keys are times.
struct ChartRule {
  private static let fewestPoints = 5
  private static let mostFigures = 8

  let name: String
  let specimens: Specimens

  /// For a type whose every record holds a whole series.
  var ownSeries: ScreenPlan.Choice? {
    let properties = specimens.types[name]?.record?.properties ?? []
    guard let record = specimens.records[name]?.first else { return nil }
    func items(_ property: Property) -> [JSONValue] {
      let value = record[property.name]
      return value?.arrayValue ?? value?.objectValue?.values ?? []
    }
    let tables = properties.filter { property in
      let times = items(property).map {
        $0.arrayValue?.count ?? 0 > 1 ? $0[0]?.doubleValue ?? 0 : 0
      }
      // From 1990 to 2100, where few other numbers are.
      return property.type.depth == 2 && property.type.leaf != .json
        && record[property.name]?.arrayValue != nil
        && times.count >= Self.fewestPoints && Set(times).count == times.count
        && times.allSatisfy { (6.3e8...4.1e9).contains($0.epochTime.timeIntervalSince1970) }
    }
    if !tables.isEmpty {
      return choice("#", tables.map(\.name), because: "rows that start with a time")
    }
    let long = properties.filter { $0.type.depth == 1 && items($0).count >= Self.fewestPoints }
    let figures = long.filter { property in
      let texts = items(property).prefix(40).filter { !$0.isNull }.map(\.idText)
      return Self.isFigure(property, texts: texts)
    }
    let keyed = figures.filter {
      Self.areTimes(record[$0.name]?.objectValue?.keys.map(\.self) ?? [])
    }
    if !keyed.isEmpty { return choice("#", keyed.map(\.name), because: "numbers under times") }
    let time = long.first { property in
      record[property.name]?.arrayValue.map { Self.isTime(property, texts: $0.map(\.idText)) }
        == true
    }
    guard let time else { return nil }
    let beside = figures.filter {
      $0 != time && record[$0.name]?.arrayValue?.count == items(time).count
    }
    return choice(time.name, beside.map(\.name), because: "arrays of numbers beside one of times")
  }

  /// For a type whose records are the points of a series. No time stands for their keys.
  func points(among columns: [Column]) -> (time: Column?, figures: [Column], ScreenPlan.Choice)? {
    guard specimens.listed.contains(name), specimens.records[name]?.count ?? 0 >= Self.fewestPoints
    else { return nil }
    let isKeyed = Self.areTimes(specimens.keys[name] ?? [])
    let time = columns.first { column in
      let rises = zip(column.texts, column.texts.dropFirst()).map(<)
      let turns = min(rises.count { $0 }, rises.count { !$0 })
      return !isKeyed && !column.isList && column.fill >= 0.9 && column.variety >= 0.9
        && turns * 10 <= rises.count
        && !column.isNamed(.bookkeeping) && Self.isTime(column.property, texts: column.texts)
    }
    guard isKeyed || time != nil else { return nil }
    let figures = specimens.columns(of: name, depth: 1).filter { column in
      column.route != time?.route && column.route.steps.allSatisfy { $0.type.element == nil }
        && column.fill >= 0.5 && !column.isConstant
        && Self.isFigure(column.property, texts: column.texts)
    }
    return choice(
      time?.route.path ?? "#", figures.map(\.route.path), because: "figures in the order of time"
    )
    .map { (time, figures, $0) }
  }

  private func choice(_ time: String, _ figures: [String], because reason: String) -> ScreenPlan
    .Choice?
  {
    figures.isEmpty
      ? nil : .init(entries: [time] + figures.prefix(Self.mostFigures), reason: reason)
  }

  private static func isFigure(_ property: Property, texts: [String]) -> Bool {
    let words = Column.words(of: property)
    return [.int, .int64, .double, .decimal, .string].contains(property.type.leaf) && !texts.isEmpty
      && texts.allSatisfy { $0.figure != nil } && property.key != KeyPattern.slotNumber
      && ![ScreenWords.technical, .latitude, .longitude].contains {
        $0.matches(words, name: property.name)
      }
      && !ScreenWords.time.matches([Words(property.name).last ?? ""], name: property.name)
  }

  private static func isTime(_ property: Property, texts: [String]) -> Bool {
    if [.date, .day].contains(property.type.leaf) { return true }
    return [.string, .int].contains(property.type.leaf) && areTimes(texts)
      && ScreenWords.time.matches(Column.words(of: property), name: property.name)
  }

  /// Digits are a time only if they could be one in the data of our days.
  private static func areTimes(_ texts: [String]) -> Bool {
    texts.count >= fewestPoints
      && texts.prefix(20).allSatisfy {
        $0.moment != nil && (1600...2200).contains(Int($0.prefix(4)) ?? 0)
      }
  }
}
