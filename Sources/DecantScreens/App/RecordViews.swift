import DecantCodegen
import DecantSchema

/// Writes the views of one type that stand in lists and on other screens: its row, its tile and its
/// sections.
struct RecordViews {
  /// A list whose rows lead nowhere, and a table, are read through rather than chosen from.
  private static let plainRowLimit = 24

  /// The record under the name that its views have for it.
  let code: ModelCode

  private var app: AppGenerator { code.app }
  private var outline: RecordOutline { code.outline }
  private var subtitle: String? { code.hasSubtitle ? code[.subtitle].code : nil }

  var rowFile: AppFile {
    file("Row") { writer in
      let title = code[.displayName].code
      guard outline.hasDetails else {
        let value = subtitle.map { "value: \($0) ?? \"\"" }
        return writer.write(.calling(value == nil ? "Text" : "LabeledContent", title, value))
      }
      let picture = code.list(of: .image).map { "picture: \($0)" }
      writer.write(
        .calling("RecordLabel", "title: \(title)", subtitle.map { "subtitle: \($0)" }, picture))
    }
  }

  var tileFile: AppFile {
    file("Tile") { writer in
      writer.block("VStack(spacing: 2)") { writer in
        writer.line("PictureView(names: \(code.list(of: .image) ?? "[]"))")
        writer.line("  .frame(width: 110, height: 110)")
        writer.line("  .padding(.bottom)")
        writer.line("Text(\(code[.displayName].code)).font(.headline)")
        guard let subtitle else { return }
        writer.line("Text(\(subtitle) ?? \"\").font(.caption).foregroundStyle(.secondary)")
      }
      writer.lines(
        """
        .lineLimit(2)
        .padding()
        .frame(maxWidth: .infinity, maxHeight: .infinity)
        .background(Theme.card ?? .gray.opacity(0.12), in: RoundedRectangle(cornerRadius: 12))
        """)
    }
  }

  var sectionsFile: AppFile {
    file("Sections", properties: [#"var title: LocalizedStringKey = "Details""#]) { writer in
      writeStandIn(to: &writer, { $0.view("Sections", "title: title") }) {
        writeSections(factsTitle: "title", to: &$0)
      }
    }
  }

  func file(_ suffix: String, properties: [String] = [], body: (inout SourceWriter) -> Void)
    -> AppFile
  {
    let model = outline.name.isEmpty ? [] : ["let \(code.record.noun): \(code.typeInViews)"]
    return app.viewFile(code.record.stem + suffix, properties: model + properties, body: body)
  }

  /// The view of the record that this one stands for, or else its own.
  func writeStandIn(
    to writer: inout SourceWriter, _ view: (ModelCode) -> Expression,
    own: @escaping (inout SourceWriter) -> Void
  ) {
    if !outline.variants.isEmpty {
      writer.line("switch \(code.model.code) {")
      for (pattern, record) in code.variants {
        writer.line(pattern + ":")
        writer.indented { $0.write(view(record)) }
      }
      writer.line("case .unknown(let found):")
      writer.indented(own)
      return writer.line("}")
    }
    guard let standIn = outline.standsFor.map(code.child) else { return own(&writer) }
    guard standIn.base.isOptional else { return writer.write(view(standIn)) }
    writer.binding(
      standIn.record.noun, to: standIn.base.code, then: { $0.write(view(standIn.named)) }, else: own
    )
  }

  func writeSections(factsTitle: String = #""Details""#, to writer: inout SourceWriter) {
    if outline.sections.isEmpty { writer.line("EmptyView()") }
    for section in outline.sections {
      let title = section.label.localizedLiteral
      switch section {
      case .body:
        for route in outline.body {
          writer.binding("text", to: code.value(route) + ".displayText") {
            let text = Expression.text("Text(text).textSelection(.enabled)")
            $0.write(.call("Section", [.text(route.label.localizedLiteral)], closure: text))
          }
        }
      case .facts where !outline.variants.isEmpty:
        writeTable("FactLine.members(of: found)", titled: factsTitle, to: &writer)
      case .facts: writeFacts(outline.facts, titled: factsTitle, to: &writer)
      case .links: writeFacts(outline.links, titled: title, to: &writer)
      case .chart: writer.write(.calling("SeriesChart", "points: \(code[.chartPoints].code)"))
      case .place:
        let name = "name: \(code[.displayName].code)"
        writer.write(.calling("PlaceMap", "place: \(code[.mapPlace].code)", name))
      case .part(let part): write(part, titled: title, to: &writer)
      }
    }
  }

  private func writeFacts(_ routes: [Route], titled title: String, to writer: inout SourceWriter) {
    writer.call("FactSection", ["title: \(title)"]) { writer in
      for route in routes {
        writer.write(.calling("Fact", route.label.localizedLiteral, code.value(route)))
      }
    }
  }

  private func writeTable(_ lines: String, titled title: String, to writer: inout SourceWriter) {
    let arguments = ["title: \(title)", "records: \(lines)", "limit: \(Self.plainRowLimit)"]
    writer.call("RecordSection", arguments + ["text: \\.searchText"]) { $0.line("Fact($0)") }
  }

  private func write(
    _ part: RecordOutline.Part, titled title: String, to writer: inout SourceWriter
  ) {
    switch part.kind {
    case .table:
      writeTable(code.table(part), titled: title, to: &writer)
    case .list:
      let held = code.other(part.typeName).named
      held.writeChart(of: code.children(part), to: &writer)
      let limit = held.outline.hasDetails ? nil : "limit: \(Self.plainRowLimit)"
      let arguments = [
        "title: \(title)", "records: \(code.children(part))", limit,
        "text: \(held.function(held.rowSearch))",
      ]
      writer.call("RecordSection", arguments, taking: held.record.noun) { held.writeRow(to: &$0) }
    case .row:
      unwrap(code.child(part), to: &writer) { held, writer in
        writer.call("Section", [title]) { held.writeRow(to: &$0) }
      }
    case .group:
      unwrap(code.child(part), to: &writer) { held, writer in
        // Sections do not nest. So its facts take its heading, or else that stands alone.
        let needsHeading =
          !held.outline.sections.contains(.facts) && !part.isSpokenFor(by: held.outline)
        if needsHeading { writer.line("Section(\(title)) {}") }
        writer.write(held.view("Sections", "title: \(title)"))
      }
    }
  }

  private func unwrap(
    _ held: ModelCode, to writer: inout SourceWriter,
    _ body: (ModelCode, inout SourceWriter) -> Void
  ) {
    guard held.base.isOptional else { return body(held, &writer) }
    writer.binding(held.record.noun, to: held.base.code) { body(held.named, &$0) }
  }
}

extension ModelCode {
  /// One of its views, such as `MissionRow(mission: mission)`.
  func view(_ suffix: String, _ others: String?...) -> Expression {
    let model: [Expression] = outline.name.isEmpty ? [] : [.labeled(record.noun, .text(base.code))]
    return .call(record.stem + suffix, model + others.compactMap { $0.map(Expression.text) })
  }

  /// Its row or its tile, which leads to its screen if it has more to show.
  func writeRow(asTile: Bool = false, to writer: inout SourceWriter) {
    let row = view(asTile ? "Tile" : "Row")
    guard asTile || outline.hasDetails else { return writer.write(row) }
    writer.call("NavigationLink", ["value: Destination.\(record.link)(\(base.code))"]) {
      $0.write(row)
    }
  }

  /// The chart above a list, if its records are figures over time.
  func writeChart(of records: String, to writer: inout SourceWriter) {
    guard outline.chart?.isOwn == false else { return }
    let points = "\(records.asOperand).flatMap(\(function(.chartPoints)))"
    guard !writer.fits("  points: \(points)") else {
      return writer.write(.calling("SeriesChart", "points: \(points)"))
    }
    writer.block("Group") {
      $0.write(.text(records), lead: "let records = ")
      $0.line("SeriesChart(points: records.flatMap(\(function(.chartPoints))))")
    }
  }
}
