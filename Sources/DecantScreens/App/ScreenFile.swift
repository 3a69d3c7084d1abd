import DecantCodegen
import DecantSchema

/// Writes the screen of one type: `MissionView`.
struct ScreenFile {
  /// The record under the name that its views have for it.
  let code: ModelCode

  private var app: AppGenerator { code.app }
  private var outline: RecordOutline { code.outline }
  private var views: RecordViews { RecordViews(code: code) }
  private var calls: CallsFile { CallsFile(code: code) }
  private var noun: String { code.record.noun }
  private var takesLists: Bool { app.needs.has(.listsOfRow, outline) }
  private var hasSound: Bool { !outline.audio.isEmpty }
  /// A record that was loaded whole must not load itself again.
  private var mayBeWhole: Bool { app.needs.has(.whole, outline) && !outline.opens.isEmpty }

  var file: AppFile {
    var file = views.file("View", properties: properties) { writer in
      guard !outline.name.isEmpty else { return writer.binding(noun, to: noun, then: writeOwn) }
      views.writeStandIn(
        to: &writer, { $0.view("View", takesLists ? "listsOfRow: listsOfRow" : nil) }, own: writeOwn
      )
    }
    guard app.samples?.values[outline.name] != nil else { return file }
    let sample = ValueAccess(code.isKeyed ? "Keyed(.sample)" : ".sample", type: .json)
    file.text += app.preview(of: code.other(outline.name, at: sample).view("View"))
    return file
  }

  private var properties: [String] {
    var properties: [String] = []
    if mayBeWhole { properties.append("var isWhole = false") }
    if takesLists { properties.append("var listsOfRow: AnyView?") }
    if let type = outline.openedTypes.first {
      let whole = calls.wholeEnum ?? code.other(type).typeInViews
      properties.append("@State private var whole = Feed<\(whole)>()")
    }
    for (name, _, fetch) in calls.lists {
      let type = code.other(fetch.typeName).typeInViews
      properties.append("@State private var \(name) = Feed<[\(type)]>()")
    }
    if hasSound { properties.append("@State private var player = SoundPlayer()") }
    return properties
  }

  private func writeOwn(to writer: inout SourceWriter) {
    // Of a record that is only the id of a missing one, there is nothing else to say.
    let isBare = outline.sections == [.facts] && outline.facts.map(\.last) == [outline.standInID]
    guard !isBare || !outline.opens.isEmpty || !outline.lists.isEmpty else {
      return writer.line(#"ContentUnavailableView("Not Found", systemImage: "questionmark")"#)
    }
    guard !outline.opens.isEmpty else { return writeList(to: &writer) }
    let source = "\(noun).\(code.name(of: .whole))(from: \(app.names.client))"
    writer.write(.text(mayBeWhole ? "isWhole ? nil : \(source)" : source), lead: "let source = ")
    if outline.opensItself {
      writer.write(.text("whole.value ?? self.\(noun)"), lead: "let \(noun) = ")
      writeList(to: &writer)
    } else {
      writeWhole(to: &writer)
    }
    writer.line(".task { await whole.load(source) }")
  }

  /// The screen of the whole record takes the place of the row's once that has come.
  private func writeWhole(to writer: inout SourceWriter) {
    let lost = app.needs.listsLost(byOpening: outline)
    if !lost.isEmpty {
      writer.block("let lostLists = Group") { writeLists(titled: lost, to: &$0) }
    }
    func view(of whole: ModelCode) -> Expression {
      let isWhole = whole.outline.opens.isEmpty ? nil : "isWhole: true"
      return whole.view("View", isWhole, lost.isEmpty ? nil : "listsOfRow: AnyView(lostLists)")
    }
    let wholes = outline.openedTypes.map { code.other($0).named }
    writer.block("ZStack") { writer in
      guard wholes.count > 1 else {
        return writer.binding(
          wholes[0].record.noun, to: "whole.value", then: { $0.write(view(of: wholes[0])) },
          else: writeList)
      }
      writer.line("switch whole.value {")
      for whole in wholes {
        writer.line("case .\(whole.record.link)(let found):")
        let found = whole.other(whole.outline.name, at: ValueAccess("found", type: .json))
        writer.indented { $0.write(view(of: found)) }
      }
      writer.line("case nil:")
      writer.indented(writeList)
      writer.line("}")
    }
  }

  private func writeList(to writer: inout SourceWriter) {
    writer.call("DetailList", header) { writer in
      if hasSound, let names = code.list(of: .sound) {
        let arrival = outline.playsOnArrival ? "playsOnArrival: true" : nil
        writer.write(.calling("SoundControls", "names: \(names)", "player: player", arrival))
      }
      if app.needs.has(.sections, outline), outline.variants.isEmpty {
        writer.write(code.view("Sections"))
      } else if !outline.sections.isEmpty || outline.opens.isEmpty {
        views.writeSections(to: &writer)
      }
      if !outline.opens.isEmpty { writer.line("FeedStatus(feed: whole, source: source)") }
      writeLists(titled: outline.lists.map(\.title), to: &writer)
      if takesLists { writer.line("listsOfRow") }
    }
    if hasSound { writer.line(".onDisappear { player.stop() }") }
    let feeds = (outline.opens.isEmpty ? [] : ["whole"]) + calls.lists.map(\.name)
    guard !feeds.isEmpty else { return }
    writer.block(".refreshable") { for feed in feeds { $0.line("await \(feed).refresh()") } }
  }

  private var header: [String?] {
    guard !outline.name.isEmpty else {
      return ["title: String(localized: \(outline.label.swiftLiteral))"]
    }
    let picture = code.list(of: .image)
    let hasCaption = code.hasSubtitle && !outline.subtitleIsExcerpt
    return [
      "title: \(code[.displayName].code)", hasCaption ? "subtitle: \(code[.subtitle].code)" : nil,
      picture.map { "picture: \($0)" },
      picture != nil && outline.imageWidth < 1 ? "pictureWidth: \(outline.imageWidth)" : nil,
    ]
  }

  private func writeLists(titled titles: [String], to writer: inout SourceWriter) {
    for (name, title, fetch) in calls.lists where titles.contains(title) {
      let row = code.other(fetch.typeName).named
      row.writeChart(of: "\(name).value ?? []", to: &writer)
      let arguments = [
        "title: \(title.localizedLiteral)", "feed: \(name)",
        "source: \(noun).\(name)(from: \(app.names.client))",
        "text: \(row.function(row.rowSearch))",
      ]
      writer.call("FeedSection", arguments, taking: row.record.noun) { row.writeRow(to: &$0) }
    }
  }
}
