import DecantSchema

/// What an app needs of each type, found by following the screens from the first ones.
struct AppNeeds {
  enum Need {
    /// Its title, subtitle and picture.
    case header
    case search
    case row, tile
    /// A case of `Destination`.
    case link
    case screen
    /// Its sections alone, to stand in place on another record's screen.
    case sections
    /// Its screen is that of a row of another type, which has loaded it whole.
    case whole
    /// Its screen takes the lists which that row has and it lacks.
    case listsOfRow
  }

  private typealias Step = (typeName: String, need: Need)

  /// The types in the order in which they are met. The root's name is empty.
  private(set) var records: [RecordOutline] = []
  /// The types that show their key or their position, and so go about as `Keyed`.
  private(set) var keyed: Set<String> = []
  /// The types whose header has something of a record that is looked up by its id.
  private(set) var headersWithData: Set<String> = []
  /// Likewise for what search looks through.
  private(set) var searchesWithData: Set<String> = []

  private var needs: [String: Set<Need>] = [:]
  private let outline: Outline

  init(_ outline: Outline) {
    self.outline = outline
    var pending = ArraySlice(firstSteps)
    while let (name, need) = pending.popFirst() {
      guard let record = name.isEmpty ? outline.root : outline.records[name] else { continue }
      if needs[name] == nil { records.append(record) }
      guard needs[name, default: []].insert(need).inserted else { continue }
      pending += [(name, .header)] + steps(after: need, of: record)
    }
    keyed = types { record, found in
      record.showsKey || record.variants.contains { found.contains($0.typeName) }
    }
    headersWithData = types { record, found in
      record.headerParts.contains { $0.property.references != nil }
        || !found.isDisjoint(with: record.standIns + record.headerParts.compactMap(\.typeName))
    }
    searchesWithData = types { [headersWithData] record, found in
      headersWithData.contains(record.name) || !found.isDisjoint(with: record.searchedTypes)
    }
  }

  func has(_ need: Need, _ record: RecordOutline) -> Bool {
    needs[record.name]?.contains(need) == true
  }

  /// The lists of a row that the whole record, being of another type, does not have.
  func listsLost(byOpening record: RecordOutline) -> [String] {
    let targets = record.openedTypes.filter { $0 != record.name }.compactMap { outline.records[$0] }
    return record.lists.map(\.title).filter { title in
      targets.contains { !$0.lists.map(\.title).contains(title) }
    }
  }

  private var firstSteps: [Step] {
    var steps: [Step] = outline.tabs.flatMap { tab in
      [tab.load, tab.search].compactMap(\.?.typeName).flatMap { listing($0, isGrid: tab.isGrid) }
    }
    if let main = outline.mainType {
      let listed = outline.rows?.typeName ?? main
      steps.append((main, outline.layout == .detail ? .screen : .header))
      if outline.layout != .detail { steps += listing(listed, isGrid: outline.layout == .grid) }
    }
    if outline.hasOverview { steps.append(("", outline.mainType == nil ? .screen : .link)) }
    return steps
  }

  private func listing(_ name: String, isGrid: Bool = false) -> [Step] {
    [(name, isGrid ? .tile : .row), (name, .search)]
  }

  private func steps(after need: Need, of record: RecordOutline) -> [Step] {
    let handedOn: [Step] = record.standIns.map { ($0, need) }
    switch need {
    case .header: return handedOn + record.headerParts.compactMap(\.typeName).map { ($0, .header) }
    case .search: return handedOn + record.searchedTypes.map { ($0, .search) }
    case .row: return record.hasDetails ? [(record.name, .link)] : []
    case .tile: return [(record.name, .link)]
    case .link: return [(record.name, .screen)]
    case .whole: return [(record.name, .screen)]
    case .listsOfRow: return handedOn
    case .sections: return handedOn + steps(ofPartsOf: record)
    case .screen:
      let ofWhole: [Need] = listsLost(byOpening: record).isEmpty ? [.whole] : [.whole, .listsOfRow]
      let opened = record.opensItself ? [] : record.openedTypes
      let loaded: [Step] = opened.flatMap { name in ofWhole.map { (name, $0) } }
      let lists = record.lists.flatMap { listing($0.fetch.typeName) }
      return handedOn + steps(ofPartsOf: record) + loaded + lists
    }
  }

  private func steps(ofPartsOf record: RecordOutline) -> [Step] {
    record.parts.flatMap { part -> [Step] in
      guard let name = part.typeName else { return [] }
      return switch part.kind {
      case .table: []
      case .group: [(name, .sections)]
      case .row: [(name, .row)]
      case .list: listing(name)
      }
    }
  }

  /// The types that pass a test, which may ask about those that have passed it so far.
  private func types(where test: (RecordOutline, Set<String>) -> Bool) -> Set<String> {
    var found = Set<String>()
    while true {
      let next = Set(records.filter { test($0, found) }.map(\.name))
      if next == found { return found }
      found = next
    }
  }
}

extension RecordOutline {
  /// The types of the records that it may stand for.
  var standIns: [String] { variants.map(\.typeName) + [standsFor?.typeName].compactMap(\.self) }

  /// The types that the whole record may turn out to have.
  var openedTypes: [String] { opens.map(\.typeName).distinct }

  /// Whether the whole record is of the row's own type, so that one view serves both.
  var opensItself: Bool { openedTypes == [name] }

  fileprivate var showsKey: Bool {
    (title + subtitle + image + audio).contains(where: \.usesPlace)
      || chart.map { $0.time == nil && !$0.isOwn } == true
  }

  /// The other records that its title, subtitle or picture may come from.
  fileprivate var headerParts: [Part] {
    let listed = subtitle.flatMap(\.pieces).compactMap { piece -> Part? in
      if case .titles(let part) = piece { part } else { nil }
    }
    return [standsFor].compactMap(\.self) + listed
  }

  fileprivate var searchedTypes: [String] {
    variants.map(\.typeName) + searchedParts.compactMap(\.typeName)
  }
}
