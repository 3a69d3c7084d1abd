import DecantSchema

/// The layout of a record's screen: what the plan says, and a default for what it leaves open.
extension RecordOutline {
  /// Puts the sections that `order` names first, and the others behind them as they would be.
  mutating func arrange(
    by order: ScreenPlan.Choice?, at place: [String], among records: [String: Self]
  )
    throws(SchemaError)
  {
    let usual = usualSections(among: records)
    // Hiding a record's last fact should not break its order, so these are always known.
    let known =
      parts.map(\.property.name) + [Section.body, .facts, .links, .chart, .place].map(\.name)
    sections = []
    for entry in (order?.entries ?? []) + usual.map(\.name) {
      guard known.contains(entry) else {
        throw SchemaError(
          at: place, unknown: entry, as: "a section of \(name.isEmpty ? label : name)", among: known
        )
      }
      if let section = usual.first(where: { $0.name == entry }), !sections.contains(section) {
        sections.append(section)
      }
    }
  }

  /// A picture from a record inside, such as the author's portrait, is small. A grid's is a badge.
  func usualImageWidth(isInGrid: Bool) -> Double {
    if let route = image.first?.soleRoute, route.steps.count > 1 { return 0.3 }
    return isInGrid ? 0.7 : 1
  }

  /// A list with nothing behind its rows, like a recipe's ingredients, comes before the body, and
  /// a record's few lists come before its facts.
  private func usualSections(among records: [String: Self]) -> [Section] {
    let lists = parts.filter { $0.kind == .list }
    // So does what is drawn in a record inside, such as a forecast's hours.
    let drawn = parts.filter { part in
      let inner = part.typeName.flatMap { records[$0] }
      return part.kind == .group && (inner?.chart?.isOwn == true || inner?.place.isEmpty == false)
    }
    let leading = drawn + (lists.count <= 2 ? lists : [])
    let plain = leading.filter { $0.typeName.flatMap { records[$0] }?.hasDetails == false }
    var sections = (chart?.isOwn == true ? [.chart] : []) + plain.map(Section.part)
    if !body.isEmpty { sections.append(.body) }
    if !place.isEmpty { sections.append(.place) }
    sections += leading.filter { !plain.contains($0) }.map { .part($0) }
    if !facts.isEmpty || !variants.isEmpty { sections.append(.facts) }
    sections += parts.filter { !leading.contains($0) }.map { .part($0) }
    return sections + (links.isEmpty ? [] : [.links])
  }
}
