import DecantSchema

/// A subtitle is the most telling thing after the title: the name in another script, a byline or
/// a category, a date, the start of the body, or else the first few figures.
enum SubtitleRule {
  static func choice(among columns: [Column], title: Column?, body: Column?, isListed: Bool)
    -> ScreenPlan.Choice?
  {
    let candidates = columns.filter {
      $0.fill >= 0.5 && $0.texts != title?.texts && $0.property.references == nil
    }
    var scored = candidates.enumerated().compactMap { position, column in
      rank(column, beside: title).map { score, reason in
        (column: column, score: score + column.fill - min(Double(position) * 0.02, 0.4), reason)
      }
    }
    if let body, isListed, body.fill >= 0.5 { scored.append((body, 3.6, "the start of the body")) }
    guard let best = scored.filter({ isListed || $0.score > 4.5 }).max(by: { $0.score < $1.score })
    else { return isListed ? figures(among: candidates) : nil }
    // A row without its date would look like a mistake next to the others.
    let fallback = best.column.isTime && best.column.fill < 1 ? ["N/A"] : []
    return .init(entries: [best.column.placeholder] + fallback, reason: best.2)
  }

  private static func rank(_ column: Column, beside title: Column?) -> (Double, String)? {
    if column.isTime, !column.isList {
      return column.isNamed(.bookkeeping) ? (2.4, "a date") : (3.8, "its date")
    }
    let isShortText = column.type == .string && column.length <= 80 && !column.isAddress
    let penalty = column.isConstant ? 1.5 : 0
    if column.route.steps.count > 1 { return (4.6, "the name of who or what it is from") }
    if column.ends(with: .byline), isShortText || (column.isWording && column.length <= 80) {
      return (5 - penalty, "a byline or a category")
    }
    guard column.isWording, (4...80).contains(column.length), !column.isConstant,
      !column.isNamed(.technical), !column.isNamed(.variant)
    else { return nil }
    if let title, column.isNamed(.name), isWide(column) != isWide(title), column.variety > 0.8 {
      return (6, "its name in another script")
    }
    let repeatsTitle = title.map { title in
      zip(column.texts, title.texts).prefix(5).allSatisfy {
        $0.lowercased().contains($1.lowercased()) || $1.lowercased().contains($0.lowercased())
      }
    }
    return repeatsTitle == true ? nil : (column.variety < 0.8 ? 3 : 2.6, "short text")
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
    let figures = short.filter { $0.fill == 1 && !$0.isConstant }.prefix(3)
    guard !figures.isEmpty else { return nil }
    let text = figures.map { "\(Template.escaping($0.property.label)) \($0.placeholder)" }
    return .init(entries: [text.joined(separator: " · ")], reason: "its first figures")
  }
}
