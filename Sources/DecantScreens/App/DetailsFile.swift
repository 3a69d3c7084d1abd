import DecantCodegen
import DecantSchema

/// Writes the view that lays out the sections of one type's screen.
struct DetailsFile {
  let outline: Outline
  let names: AppNames
  let record: AppNames.Record

  private var noun: String { record.noun }

  func write(to writer: inout SourceWriter) {
    writer.block("struct \(record.view)", conformingTo: ["View"]) { writer in
      writer.annotated("let \(noun): \(record.presenter)")
      if isSilentInGroups(record) { writer.line("var playsSound = true") }
      writer.blankLine()
      writer.block("var body: some View") { writeBody(to: &$0) }
    }
    let pick = "pick: \\.\(record.sample)"
    guard !outline.isAPI, writer.fits("    \(pick)") else { return }
    writer.blankLine()
    writer.block("#Preview") {
      $0.write(.call("RecordPreview", [.text(pick)], closure: record.call("$0")))
    }
  }

  private func writeBody(to writer: inout SourceWriter) {
    let plan = record.outline
    let keys = plan.variants.map(\.name) + [plan.standsFor?.property.name].compactMap { $0 }
    let standIns = keys.compactMap { record.children[$0] }
    let isEmpty = plan.sections.isEmpty && plan.audio.isEmpty
    for (index, child) in standIns.enumerated() {
      writeCondition(for: child, lead: index == 0 ? "" : "} else ", to: &writer)
      writer.indented { $0.write(view(of: child, child.name)) }
    }
    guard !standIns.isEmpty else {
      return isEmpty ? writer.line("EmptyView()") : writeOwnViews(to: &writer)
    }
    if !isEmpty {
      writer.line("} else {")
      writer.indented { writeOwnViews(to: &$0) }
    }
    writer.line("}")
  }

  /// The player is here and not in the shared header, so that an app without sounds has none.
  private func writeOwnViews(to writer: inout SourceWriter) {
    if !record.outline.audio.isEmpty {
      let condition = isSilentInGroups(record) ? "playsSound, " : ""
      writer.block("if \(condition)let audio = \(noun).audio") {
        $0.line("SoundControls(url: audio)")
      }
    }
    for section in record.outline.sections { write(section, to: &writer) }
  }

  /// Whether a type has a sound, and is also shown in place on another record's screen.
  private func isSilentInGroups(_ record: AppNames.Record) -> Bool {
    !record.outline.audio.isEmpty
      && names.records.values.flatMap(\.outline.parts).contains {
        $0.kind == .group && $0.typeName == record.outline.name
      }
  }

  private func write(_ section: RecordOutline.Section, to writer: inout SourceWriter) {
    let title = Expression.text("title: \(section.label.swiftLiteral)")
    func facts(_ name: String) -> Expression {
      .call("FactSection", [title, .labeled("facts", .text("\(noun).\(name)"))])
    }
    switch section {
    case .body: writer.write(.call("PassageSections", [.text("passages: \(noun).passages")]))
    case .facts: writer.write(facts("facts"))
    case .links: writer.write(facts("links"))
    case .chart: writer.write(.call("SeriesChart", [.text("points: \(noun).chartPoints")]))
    case .place:
      writeCondition(for: .init(name: "mapPlace", isList: false), to: &writer)
      writer.indented {
        $0.write(.call("PlaceMap", [.text("place: mapPlace"), .text("name: \(noun).title")]))
      }
      writer.line("}")
    case .part(let part):
      guard let child = record.children[part.property.name] else { return }
      func rows(_ records: String) -> Expression {
        .call(
          "RecordSection", [title, .labeled("records", .text(records))],
          closure: view(of: child, "$0"))
      }
      switch part.kind {
      case .table: writer.write(facts(child.name))
      case .list:
        if part.typeName.flatMap({ outline.records[$0]?.chart?.isOwn }) == false {
          let points = Expression.text("\(noun).\(child.name).flatMap(\\.chartPoints)")
          writer.write(.call("SeriesChart", [.labeled("points", points)]))
        }
        writer.write(rows("\(noun).\(child.name)"))
      case .row, .group:
        writeCondition(for: child, to: &writer)
        let inner = child.typeName.flatMap { names.records[$0] }
        let silent = inner.flatMap {
          isSilentInGroups($0) ? $0.call(child.name, "playsSound: false") : nil
        }
        let sections = silent ?? view(of: child, child.name)
        let group =
          inner.map { part.isSpokenFor(by: $0.outline) } == true
          ? sections : .call("TitledSection", [title], closure: sections)
        writer.indented { $0.write(part.kind == .row ? rows("[\(child.name)]") : group) }
        writer.line("}")
      }
    }
  }

  private func writeCondition(
    for child: AppNames.Child, lead: String = "", to writer: inout SourceWriter
  ) {
    let (binding, value) = ("\(lead)if let \(child.name) =", "\(noun).\(child.name)")
    guard !writer.fits("\(binding) \(value) {") else { return writer.line("\(binding) \(value) {") }
    writer.line(binding)
    writer.indented { $0.line(value) }
    writer.line("{")
  }

  private func view(of child: AppNames.Child, _ value: String) -> Expression {
    child.typeName.flatMap { names.records[$0]?.call(value) } ?? .text("EmptyView()")
  }
}

extension AppNames.Record {
  /// Its view, for a presenter.
  func call(_ value: String, _ others: String...) -> Expression {
    .call(view, [.labeled(noun, .text(value))] + others.map(Expression.text))
  }
}
