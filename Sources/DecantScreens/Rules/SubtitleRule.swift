import DecantSchema

/// A subtitle is the most telling thing after the title: the name in another script, a byline or
/// a category, a date, the start of the body, or else the first few figures.
enum SubtitleRule {
  /// Above this are bylines, names, and dates that nearly every record has.
  private static let bylineScore = 4.5

  /// - Parameter members: The titles of the records that it holds, which say more than figures.
  static func choice(
    among columns: [Column], title: Column?, body: Column?, isListed: Bool,
    members: ScreenPlan.Choice? = nil
  )
    -> ScreenPlan.Choice?
  {
    let candidates = columns.filter {
      $0.fill >= 0.5 && !repeats($0, title) && $0.property.references == nil
    }
    var scored = candidates.enumerated().compactMap { position, column in
      rank(column, beside: title).map { score, reason in
        (column: column, score: score + column.fill - min(Double(position) * 0.02, 0.4), reason)
      }
    }
    if let body, isListed, body.fill >= 0.5 { scored.append((body, 3.6, "the start of the body")) }
    if isListed, let price = candidates.first(where: { UnitRule.unit(of: $0) == .money }) {
      let byline = scored.filter { $0.score > bylineScore }.max { $0.score < $1.score }
      return choice(forPrice: price, after: byline?.column)
    }
    guard
      let best = scored.filter({ isListed || $0.score > bylineScore }).max(by: {
        $0.score < $1.score
      })
    else { return isListed ? members ?? figures(among: candidates) : nil }
    // A row without its date would look like a mistake next to the others.
    let fallback = best.column.isTime && best.column.fill < 1 ? ["N/A"] : []
    return .init(entries: [best.column.placeholder] + fallback, reason: best.2)
  }

  /// Things that have a price are compared by it.
  private static func choice(forPrice price: Column, after byline: Column?) -> ScreenPlan.Choice {
    guard let byline else { return .init(entries: [price.placeholder], reason: "its price") }
    let both = "\(byline.placeholder) · \(price.placeholder)"
    let fallbacks = byline.fill == 1 && price.fill == 1 ? [] : [byline, price].map(\.placeholder)
    return .init(entries: [both] + fallbacks, reason: "a byline and its price")
  }

  /// For a point of a series: its first figures, and the word that goes with them.
  static func choice(forFigures figures: [Column], among columns: [Column]) -> ScreenPlan.Choice {
    let word = columns.first {
      $0.isWording && $0.length <= 30 && !$0.isConstant && !$0.isNamed(.technical)
        && !$0.isNamed(.time)
    }
    let parts =
      figures.prefix(word == nil ? 2 : 1).map(labelled) + (word.map { [$0.placeholder] } ?? [])
    let isWhole = (figures.prefix(2) + [word].compactMap(\.self)).allSatisfy { $0.fill == 1 }
    return .init(
      entries: [parts.joined(separator: " · ")] + (isWhole || parts.count == 1 ? [] : [parts[0]]),
      reason: "its first figures")
  }

  private static func labelled(_ column: Column) -> String {
    var route = column.route
    route.unit = UnitRule.unit(of: column)
    return "\(Template.escaping(route.label)) \(column.placeholder)"
  }

  private static func rank(_ column: Column, beside title: Column?) -> (Double, String)? {
    if column.isTime, !column.isList {
      return column.isNamed(.bookkeeping) ? (2.4, "a date") : (3.8, "its date")
    }
    let isShortText = column.type == .string && column.length <= 80 && !column.isAddress
    let penalty = column.isMonotonous ? 1.5 : 0
    if column.route.steps.count > 1 { return (4.6, "the name of who or what it is from") }
    if column.ends(with: .byline), isShortText || (column.isWording && column.length <= 80) {
      return (5 - penalty, "a byline or a category")
    }
    guard column.isWording, (4...80).contains(column.length), !column.isMonotonous,
      !column.isNamed(.technical), !column.isNamed(.variant),
      // As a subtitle, an address would no longer be a link.
      !column.texts.contains(where: { $0.hasPrefix("http://") || $0.hasPrefix("https://") })
    else { return nil }
    if let title, column.isNamed(.name), isWide(column) != isWide(title), column.variety > 0.8 {
      return (6, "its name in another script")
    }
    return (column.variety < 0.8 ? 3 : 2.6, "short text")
  }

  /// Whether most values are a part of their record's title, or hold it.
  private static func repeats(_ column: Column, _ title: Column?) -> Bool {
    guard let title, column.isWording else { return column.texts == title?.texts }
    let pairs = zip(column.texts, title.texts).prefix(20).map { ($0.lowercased(), $1.lowercased()) }
    return pairs.count { $0.contains($1) || $1.contains($0) } * 10 >= pairs.count * 7
  }

  private static func isWide(_ column: Column) -> Bool {
    column.mostly { $0.unicodeScalars.contains(where: \.isWide) }
  }

  private static func figures(among columns: [Column]) -> ScreenPlan.Choice? {
    let short = columns.filter {
      !$0.isList && $0.type != .bool && $0.length <= 24 && !$0.isNamed(.technical)
    }
    if short.count == 1, columns.count == 1, !short[0].isConstant {
      return .init(entries: [short[0].placeholder], reason: "its only other value")
    }
    let figures = short.filter { $0.fill == 1 && !$0.isMonotonous }.prefix(3)
    guard !figures.isEmpty else { return nil }
    let text = figures.map(labelled)
    return .init(entries: [text.joined(separator: " · ")], reason: "its first figures")
  }
}
