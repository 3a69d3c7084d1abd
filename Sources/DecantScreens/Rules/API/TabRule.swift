import DecantJSON
import DecantSchema

/// Each list that can be asked for without a record at hand is a tab, and a search joins the tab
/// of its records. While there is room, so is a rich list to which no tab's rows lead.
struct TabRule {
  /// A phone shows this many without a "More".
  private static let most = 5

  let relations: RelationRule
  let plan: ScreenPlan

  private typealias Candidate = (tab: ScreenPlan.Tab, read: RecordedRead)

  func tabs(beside documents: [MainRule.Candidate]) -> [ScreenPlan.Tab] {
    let reads = relations.reads.filter { $0.records.contains { !$0.isEmpty } }
    let free = reads.filter { $0.isList && relations.keyParameters(of: $0).isEmpty }
    var found = free.compactMap(candidate)
    for search in found where search.tab.load == nil {
      let index = found.firstIndex {
        $0.tab.search == nil
          && RelationRule.noun(ofType: $0.read.typeName)
            == RelationRule.noun(ofType: search.read.typeName)
      }
      guard let index else { continue }
      found[index].tab.search = search.tab.search
      found.removeAll { $0.tab == search.tab }
    }
    let room = max(1, Self.most - documents.count)
    found = Array(found.sorted { $0.read.weight > $1.read.weight }.prefix(room))
      .sorted {
        ($0.tab.load == nil ? 1 : 0, $0.read.calls[0].order) < (
          $1.tab.load == nil ? 1 : 0, $1.read.calls[0].order
        )
      }
    found += unreached(among: reads, from: found).prefix(room - found.count)

    var tabs = found.map { ($0.tab, $0.read.typeName) }
    for document in documents {
      var load = ScreenPlan.Source(call: Route(document.steps).path)
      load.reason = "a document beside the API"
      let title = ScreenPlan.title(of: document.steps, isMany: document.isCollection)
      tabs.append((.init(title: title, load: load), document.typeName))
    }
    var titles = Set<String>()
    return tabs.map { tab, typeName in
      var tab = tab
      let wishes = [tab.title] + (2...tabs.count + 1).map { "\(tab.title) \($0)" }
      tab.title = wishes.first { titles.insert($0).inserted } ?? tab.title
      tab.isGrid = LayoutRule.suitsGrid(plan.types[typeName] ?? .init())
      return tab
    }
  }

  private func candidate(_ read: RecordedRead) -> Candidate? {
    // A call for some ids that the recording happened to have is no collection.
    guard !read.needed.contains(where: \.isID) else { return nil }
    var tab = ScreenPlan.Tab(title: read.label)
    guard let parameter = read.searchParameter else {
      tab.load = read.source(because: "a list that needs no record")
      return tab.load == nil ? nil : (tab, read)
    }
    let unsearched = read.calls.first {
      $0.arguments[parameter.name]?.stringValue?.isEmpty != false
    }
    tab.load = unsearched.flatMap { read.source(like: $0, because: "a list that needs no record") }
    tab.search = read.source(
      with: [parameter.name: ScreenPlan.Source.query],
      because: "\(parameter.key) is named like a search")
    if Words(read.endpoint.name).contains(anyOf: ["search"]) {
      tab.title = relations.title(of: read)
    }
    return tab.search == nil ? nil : (tab, read)
  }

  /// With the arguments that were recorded. An API without lists has its single records so.
  private func unreached(among reads: [RecordedRead], from tabs: [Candidate]) -> [Candidate] {
    let rows = tabs.flatMap { $0.read.records.joined() }
    let texts = Set(
      rows.flatMap { $0.objectValue?.values.filter { $0.weight == 1 } ?? [] }.map(\.idText))
    let lists = reads.filter { read in
      let parameters = relations.keyParameters(of: read)
      return read.isList && !relations.isLookUp(read, by: parameters)
        && parameters.last.map { texts.isDisjoint(with: read.texts(of: $0)) } == true
        && read.records.contains { $0.count > 2 }
        && relations.titles[read.typeName]?.isCertain == true
    }
    var types = Set(tabs.map(\.read.typeName))
    return (lists.isEmpty && tabs.isEmpty ? reads : lists).sorted { $0.weight > $1.weight }
      .compactMap { read in
        let richest = zip(read.calls, read.records).max { $0.1.count < $1.1.count }?.0
        guard
          let load = read.source(like: richest, because: "no other tab leads to what was recorded"),
          types.insert(read.typeName).inserted
        else { return nil }
        return (.init(title: read.label, load: load), read)
      }
  }
}
