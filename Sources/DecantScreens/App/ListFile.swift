import DecantCodegen
import DecantSchema

/// Writes a first screen: a tab of an API, or the one screen of some documents.
struct ListFile {
  /// One `Feed`, and the records that it gives.
  private struct Listing {
    let feed: String
    let value: String
    let source: String
    let row: ModelCode
  }

  private let app: AppGenerator
  private let name: String
  private let title: String
  private let layout: ScreenPlan.Layout
  /// A second is for a search whose results are of another type than the list.
  private var listings: [Listing] = []

  init(_ tab: TabOutline, named names: (view: String, source: String), in app: AppGenerator) {
    self.app = app
    name = names.view
    title = tab.title
    layout = tab.isGrid ? .grid : .list
    for (feed, source) in zip(["feed", "found"], app.sources(of: tab, named: names.source)) {
      let row = app.code(of: source.typeName).named
      let call = ".\(source.name)(from: \(source.argument.name))"
      listings.append(Listing(feed: feed, value: "[\(row.typeInViews)]", source: call, row: row))
    }
  }

  init(documentsOf app: AppGenerator) {
    self.app = app
    name = "ContentView"
    title = app.outline.plan.title
    layout = app.outline.mainType == nil ? .detail : app.outline.layout
    let row = app.code(of: app.outline.rows?.typeName ?? app.outline.mainType ?? "").named
    listings = [Listing(feed: "feed", value: "LoadedData", source: ".all(from: origin)", row: row)]
  }

  private var hasLinks: Bool { app.needs.records.contains { app.needs.has(.link, $0) } }
  private var linksOverview: Bool { app.needs.has(.link, app.outline.root) }

  /// A grid fills an iPad by itself, and rows that lead nowhere have nothing to stand beside.
  private var isSplit: Bool {
    [.list, .sections].contains(layout) && listings.allSatisfy(\.row.outline.hasDetails)
  }

  var file: AppFile {
    var properties = listings.map { "@State private var \($0.feed) = Feed<\($0.value)>()" }
    if layout != .detail { properties.append(#"@State private var query = """#) }
    if isSplit { properties.append("@State private var selection: Destination?") }
    if layout == .sections {
      properties.append("@State private var index = SearchIndex<\(listings[0].row.typeInViews)>()")
    }
    var file = app.viewFile(name, properties: properties, takesData: false) { writer in
      writer.block(isSplit ? "SplitView(selection: selection)" : "NavigationStack", writeScreen)
      if app.sharesData { writer.line(".environment(\\.data, feed.value)") }
    }
    file.text += app.preview(of: .calling(name), isInStack: false)
    return file
  }

  private func writeScreen(to writer: inout SourceWriter) {
    if listings.count == 1 {
      writeFeed(listings[0], to: &writer)
    } else {
      writer.block("ZStack") { writer in
        for (listing, head) in zip(listings, ["if query.isEmpty {", "} else {"]) {
          writer.line(head)
          writer.indented { writeFeed(listing, to: &$0) }
        }
        writer.line("}")
      }
    }
    writer.write(.calling(".navigationTitle", title.localizedLiteral))
    if !isSplit, hasLinks { writer.line(".navigationDestination(for: Destination.self) { $0 }") }
    if !isSplit, linksOverview {
      writer.block(".toolbar") { $0.line(overviewLink + ".disabled(feed.value == nil)") }
    }
    if app.hasSession { writer.line(".toolbar { SessionButton() }") }
    guard layout != .detail else {
      return writer.line(".task { await feed.load(\(listings[0].source)) }")
    }
    writer.line(".searchable(text: $query)")
    for (index, listing) in listings.enumerated() {
      let isSearched = index == listings.count - 1
      let load = Expression.calling(
        "await \(listing.feed).load", listing.source, isSearched ? "matching: query" : nil)
      writer.write(.call(".task", isSearched ? [.text("id: query")] : [], closure: load))
    }
  }

  private var overviewLink: String {
    let root = app.code(of: "")
    return
      "NavigationLink(\(root.outline.label.localizedLiteral), value: Destination.\(root.record.link))"
  }

  private func writeFeed(_ listing: Listing, to writer: inout SourceWriter) {
    let value = app.outline.isAPI ? "records" : app.outline.mainType == nil ? "_" : "data"
    writer.call("FeedView", ["feed: \(listing.feed)"], taking: value) { writer in
      switch layout {
      case .detail: writeRecord(listing.row, to: &writer)
      case .sections: writeSections(of: listing.row, to: &writer)
      case .list, .grid: writeResults(of: listing, to: &writer)
      }
    }
  }

  private func writeRecord(_ record: ModelCode, to writer: inout SourceWriter) {
    guard app.outline.mainType != nil else { return writer.write(record.view("View")) }
    let main = record.other(record.outline.name, at: record.one(in: app.mainValue))
    guard main.base.isOptional else { return writer.write(main.view("View")) }
    writer.binding(record.record.noun, to: main.base.code) {
      $0.write(record.view("View"))
    } else: {
      $0.line(#"ContentUnavailableView("No Items", systemImage: "tray")"#)
    }
  }

  private func writeResults(of listing: Listing, to writer: inout SourceWriter) {
    let row = listing.row
    let records = app.outline.isAPI ? "records" : row.all(in: app.mainValue)
    let arguments = [
      "records: \(records)", "search: \(listing.feed).search",
      "text: \(row.function(row.rowSearch))",
    ]
    let end = app.outline.isAPI ? "ListEnd(feed: \(listing.feed))" : nil
    writer.call("SearchResults", arguments, taking: "rows") { writer in
      guard layout == .grid else {
        return writeList(to: &writer) { writer in
          row.writeChart(of: "rows.map(\\.record)", to: &writer)
          writeRows("rows", of: row, to: &writer)
          if let end { writer.line(end) }
        }
      }
      writer.block("ScrollView") { writer in
        row.writeChart(of: "rows.map(\\.record)", to: &writer)
        writer.block("LazyVGrid(columns: [GridItem(.adaptive(minimum: 150))])") { writer in
          writeRows("rows", of: row, to: &writer)
          if let end { writer.line(end) }
        }
        writer.line(".buttonStyle(.plain)")
        writer.line(".padding()")
      }
    }
  }

  private func writeSections(of row: ModelCode, to writer: inout SourceWriter) {
    guard let part = app.outline.rows else { return }
    let group = app.code(of: app.outline.mainType ?? "", at: ValueAccess("$0", type: .json))
    let sections = Expression.calling(
      "index.sections", "of: \(group.all(in: app.mainValue))", "matching: query",
      "heading: \(group.function(.displayName))", "records: { \(group.children(part)) }",
      "text: \(row.function(row.rowSearch))")
    writer.write(sections, lead: "let sections = ")
    writeList(to: &writer) { writer in
      writer.call("ForEach", ["sections", "id: \\.id"], taking: "section") { writer in
        writer.block("Section(section.heading)") { writeRows("section.rows", of: row, to: &$0) }
      }
    }
    writer.line(".overlay { if sections.isEmpty { NoResultsView(search: feed.search) } }")
  }

  private func writeList(to writer: inout SourceWriter, _ content: (inout SourceWriter) -> Void) {
    writer.block(isSplit ? "List(selection: $selection)" : "List") { writer in
      if isSplit, linksOverview { writer.block("Section") { $0.line(overviewLink) } }
      content(&writer)
    }
  }

  private func writeRows(_ rows: String, of row: ModelCode, to writer: inout SourceWriter) {
    writer.call("ForEach", [rows, "id: \\.id"], taking: "_, \(row.record.noun)") {
      row.writeRow(asTile: layout == .grid, to: &$0)
    }
    if layout != .grid, app.outline.plan.colors[.card] != nil {
      writer.line(".listRowBackground(Theme.card)")
    }
  }
}
