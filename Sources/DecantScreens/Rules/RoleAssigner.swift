import DecantDisplay
import DecantSchema

/// Runs the rules over each struct, and settles which of their answers fills a role.
///
/// A rule sees a type as columns: the values that its sampled records have at one path, with how
/// full, varied and long they are. Roles are filled in order, and a column that one has taken is
/// not offered to the next: title, body, picture and sound, subtitle, links. So of
/// `{"name": "Elm", "town": "Ayr"}`, `name` goes to the title and only `town` can be the subtitle.
/// A record with no sure title of its own may instead stand for another, or borrow the title of one
/// that it holds. `MainRule` and `LayoutRule` then choose the first screen.
struct RoleAssigner {
  private let schema: Schema
  private let specimens: Specimens
  private let assets: [MediaFolder.Kind: AssetRule]
  private let columns: [String: [Column]]
  /// An app would get the real values where the recording has none, and must not show them.
  /// The types of the records in collections.
  private let collected: Set<String>
  /// The titles that structs have of their own.
  let titles: [String: TitleRule.Match]

  init(schema: Schema, specimens: Specimens, assets files: [String]) {
    (self.schema, self.specimens) = (schema, specimens)
    collected = Set(schema.collections.map(\.typeName))
    let names = schema.concreteTypes.map(\.name).filter { specimens.records[$0] != nil }
    columns = Dictionary(uniqueKeysWithValues: names.map { ($0, specimens.columns(of: $0)) })
    titles = columns.reduce(into: [:]) { titles, entry in
      titles[entry.key] = TitleRule.match(among: entry.value, typeName: entry.key)
    }
    assets = MediaFolder(files, in: nil).paths.mapValues {
      AssetRule(keys: $0.keys.sorted(), typeNames: names, specimens: specimens)
    }
  }

  /// - Parameter isMain: Whether the first screen shows one such record, which needs a header.
  func roles(of type: NamedType, isMain: Bool = false) -> ScreenPlan.Roles {
    guard let record = type.record, let all = columns[type.name] else { return .init() }
    let isListed = specimens.listed.contains(type.name) || collected.contains(type.name)
    var title = titles[type.name].flatMap { $0.isCertain || isListed ? $0 : nil }
    var roles = ScreenPlan.Roles()
    var others = all
    let secrets = specimens.secrets(of: type.name)
    roles[.hide] = paths(of: secrets, because: "credentials")

    for unit in Quantity.Unit.allCases {
      let measures = all.filter { UnitRule.unit(of: $0) == unit }
      roles[unit.role] = paths(of: measures, because: "named so")
    }

    let place = PlaceRule.columns(among: all)
    roles[.place] = paths(of: place, because: "coordinates")
    others.removeAll { column in place.contains { $0.route == column.route } }
    let charts = ChartRule(name: type.name, specimens: specimens)
    roles[.chart] = charts.ownSeries
    // Records with names of their own are things that have a date, not a series.
    if roles[.chart] == nil, title?.isCertain != true,
      let (time, figures, chart) = charts.points(among: others)
    {
      roles[.chart] = chart
      roles[.title] = .init(entries: [time?.placeholder ?? "{#}"], reason: "its time")
      roles[.subtitle] = SubtitleRule.choice(
        forFigures: figures, among: specimens.columns(of: type.name, depth: 1))
      return roles
    }
    if title?.isCertain != true, let (property, reason) = standIn(of: record, named: type.name) {
      others.removeAll { $0.property == property || $0.isConstant }
      roles[.standsFor] = .init(entries: [property.name], reason: reason)
      roles[.subtitle] = SubtitleRule.choice(among: others, title: nil, body: nil, isListed: true)
      return roles
    }
    let lender = title?.isCertain != true && isListed ? lender(of: record, named: type.name) : nil
    if lender != nil { title = nil }
    others.removeAll { $0.isUsed(in: title?.choice.entries ?? []) }
    let prose = ContentRule.body(among: others)
    others.removeAll { column in prose.contains { $0.route == column.route } }
    let body = prose.filter { !ContentRule.isVariant($0, among: prose) }
    roles[.body] = paths(of: body, because: "long text")

    if title != nil || isListed || isMain {
      roles[.image] = media(.image, of: type.name)
      roles[.audio] = media(.audio, of: type.name)
      roles[.title] = title?.choice ?? (isListed ? substitute(for: type, among: others) : nil)
      let used = [.title, .image, .audio].flatMap { roles[$0]?.entries ?? [] }
      let taken = others.filter { $0.isUsed(in: used) }
      let rest = others.filter { !$0.isUsed(in: used) }
      others = rest
      // Another time is mostly the title's own, in another form.
      let isTitledByTime = taken.contains(where: \.isTime)
      roles[.subtitle] =
        SubtitleRule.choice(
          among: rest.filter { !isTitledByTime || !$0.isTime }
            + bylines(of: record, named: type.name),
          title: title?.column, body: body.first, isListed: isListed,
          members: title == nil ? members(of: record) : nil)
    }
    if let (property, inner) = lender { borrow(from: inner, through: property, into: &roles) }
    roles[.links] = paths(of: ContentRule.links(among: others), because: "addresses of pages")
    let hidden = [
      (secrets, "credentials"), (others.filter(ContentRule.isEndpoint), "addresses for programs"),
      (prose.filter { ContentRule.isVariant($0, among: prose) }, "other forms of the body"),
    ].filter { !$0.0.isEmpty }
    roles[.hide] = paths(of: hidden.flatMap(\.0), because: hidden.map(\.1).listed)
    return roles
  }

  /// The names of the people whom a record holds, such as its first artist's.
  private func bylines(of record: Record, named name: String) -> [Column] {
    record.properties.compactMap { property in
      guard let inner = property.type.leafName,
        ScreenWords.people.matches([Inflection.singular(property.name)], name: "")
      else { return nil }
      // One artist for all tracks has a name that never differs, and so no title.
      let title =
        titles[inner].flatMap { $0.isCertain ? $0.column : nil }
        ?? columns[inner]?.first { $0.property.name == "name" && $0.isWording }
      return title.map { specimens.column(Route([property] + $0.route.steps), of: name) }
    }
  }

  /// A record without a name is best known by those of the few that it holds.
  private func members(of record: Record) -> ScreenPlan.Choice? {
    let lists = record.properties.filter { property in
      guard case .array(.named(let inner)) = property.type.unwrapped else { return false }
      return titles[inner.description]?.isCertain == true && !property.isNumbered
    }
    guard lists.count == 1, record.properties.count <= 8 else { return nil }
    return .init(entries: ["{\(lists[0].name)|titles}"], reason: "the names of those that it holds")
  }

  private func paths(of columns: [Column], because reason: String) -> ScreenPlan.Choice? {
    columns.isEmpty ? nil : .init(entries: columns.map(\.route.path), reason: reason)
  }

  private func substitute(for type: NamedType, among columns: [Column]) -> ScreenPlan.Choice {
    if let title = assets[.image]?.matches[type.name]?.title {
      return .init(entries: [title], reason: "it has no name, but its pictures have")
    }
    return TitleRule.substitute(
      among: columns, label: type.label, isKeyed: specimens.keys[type.name] != nil)
  }

  /// A file comes before an address, since it shows without a network.
  private func media(_ kind: MediaFolder.Kind, of name: String) -> ScreenPlan.Choice? {
    let file = assets[kind]?.matches[name]
    let addresses = specimens.columns(of: name, depth: 2) {
      [.url, .string].contains($0.type.leaf)
    }
    let web = ContentRule.media(kind, among: addresses)
    let entries = [file?.template, web?.0.placeholder].compactMap { $0 }
    let reason = file.map { "\($0.count) of the assets are named so" } ?? web?.reason
    guard entries.isEmpty else { return .init(entries: entries, reason: reason) }
    // The data does not say where such paths start, and a guess would show no picture either.
    return (kind == .image ? ContentRule.picturePath(among: addresses) : nil).map {
      let slash = $0.texts[0].hasPrefix("/") ? "" : "/"
      return .init(
        entries: [Template.imageBase + slash + $0.placeholder], reason: "paths of pictures")
    }
  }

  /// A record that is little more than a reference, or than a wrapper round one other record.
  private func standIn(of record: Record, named name: String) -> (Property, String)? {
    let properties = record.properties.filter { $0.name != "id" && $0.type.leaf != .json }
    let unions = properties.filter {
      target(of: $0).map { specimens.types[$0]?.record == nil } ?? false
    }
    // No template can reach into a tagged enum, so a little more may stand beside one.
    let inner = unions.isEmpty ? properties.filter { target(of: $0) != nil } : unions
    guard properties.count <= (unions.isEmpty ? 2 : 6), inner.count == 1,
      inner[0].type.element == nil,
      specimens.listed.contains(name), let target = target(of: inner[0]), target != name,
      titles[target] != nil || assets[.image]?.matches[target] != nil
        || specimens.types[target]?.record == nil,
      !leadsBack(from: target, to: name)
    else { return nil }
    return (inner[0], inner[0].references == nil ? "it only wraps this" : "it refers to this")
  }

  private func target(of property: Property) -> String? {
    schema.target(of: property)?.typeName
      ?? property.type.leafName.flatMap { specimens.types[$0]?.hasScreens == true ? $0 : nil }
  }

  /// Whether following single records from one type can come to another.
  private func leadsBack(from start: String, to goal: String) -> Bool {
    var (pending, seen) = ([start], Set([start]))
    while let type = pending.popLast().flatMap({ specimens.types[$0] }) {
      var next = (type.record?.properties ?? []).filter { $0.type.element == nil }.compactMap(
        target)
      if case .union(let union) = type.definition { next = union.variants.map(\.typeName) }
      pending += next.filter { seen.insert($0).inserted }
    }
    return seen.contains(goal)
  }

  /// The struct inside that has the title, as `properties` has in GeoJSON. Someone else's name,
  /// such as the author's, is no title.
  private func lender(of record: Record, named name: String) -> (Property, NamedType)? {
    let inner = record.properties.compactMap { property -> (Property, NamedType)? in
      guard property.type.element == nil,
        let type = property.type.leafName.flatMap({ specimens.types[$0] }),
        let title = titles[type.name], title.isCertain || titles[name] == nil,
        !ScreenWords.people.matches(Column.words(of: property), name: property.name),
        !leadsBack(from: type.name, to: name)
      else { return nil }
      let own = specimens.column(Route([property] + title.column.route.steps), of: name)
      return own.fill >= 0.8 && own.variety >= 0.5 ? (property, type) : nil
    }
    return inner.first { titles[$0.1.name]?.isCertain == true } ?? inner.first
  }

  private func borrow(
    from inner: NamedType, through property: Property, into roles: inout ScreenPlan.Roles
  ) {
    guard let title = titles[inner.name] else { return }
    func moved(_ choice: ScreenPlan.Choice) -> ScreenPlan.Choice {
      var choice = choice
      choice.entries = choice.entries.map { $0.replacing("{", with: "{\(property.name).") }
      return choice
    }
    roles[.title] = moved(title.choice)
    let others = (columns[inner.name] ?? []).filter { $0.route != title.column.route }
    let subtitle =
      self.roles(of: inner)[.subtitle]
      ?? SubtitleRule.choice(among: others, title: title.column, body: nil, isListed: true)
    if let subtitle,
      !subtitle.entries.contains(where: { $0.contains("{{") || $0.contains("|titles}") }),
      roles[.subtitle] == nil || self.roles(of: inner)[.subtitle] != nil
    {
      roles[.subtitle] = moved(subtitle)
    }
  }
}
