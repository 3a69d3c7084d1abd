import DecantSchema
import DecantScreens

/// Writes the view that lays out the sections of one type's screen.
struct DetailsFile {
  let outline: Outline
  let names: AppNames
  let record: AppNames.Record

  private var noun: String { record.noun }

  func write(to writer: inout SourceWriter) {
    writer.block("struct \(record.view)", conformingTo: ["View"]) { writer in
      writer.annotated("let \(noun): \(record.presenter)")
      writer.blankLine()
      writer.block("var body: some View") { writeBody(to: &$0) }
    }
    let pick = "pick: \\.\(record.sample)"
    guard writer.fits("    \(pick)") else { return }
    writer.blankLine()
    writer.block("#Preview") {
      $0.write(.call("RecordPreview", [.text(pick)], closure: record.call("$0")))
    }
  }

  private func writeBody(to writer: inout SourceWriter) {
    let plan = record.outline
    let keys = plan.variants.map(\.name) + [plan.standsFor?.property.name].compactMap { $0 }
    let standIns = keys.compactMap { record.children[$0] }
    let sections = outline.sections(of: plan)
    for (index, child) in standIns.enumerated() {
      writeCondition(for: child, lead: index == 0 ? "" : "} else ", to: &writer)
      writer.indented { $0.write(view(of: child, child.name)) }
    }
    guard !standIns.isEmpty else {
      for section in sections { write(section, to: &writer) }
      return sections.isEmpty ? writer.line("EmptyView()") : ()
    }
    if !sections.isEmpty {
      writer.line("} else {")
      writer.indented { for section in sections { write(section, to: &$0) } }
    }
    writer.line("}")
  }

  private func write(_ section: RecordOutline.Section, to writer: inout SourceWriter) {
    func facts(_ title: String, _ name: String) -> Expression {
      .call(
        "FactSection",
        [.text("title: \(title.swiftLiteral)"), .labeled("facts", .text("\(noun).\(name)"))])
    }
    switch section {
    case .body: writer.write(.call("PassageSections", [.text("passages: \(noun).passages")]))
    case .facts: writer.write(facts("Details", "facts"))
    case .links: writer.write(facts("Links", "links"))
    case .part(let part):
      guard let child = record.children[part.property.name] else { return }
      let title = Expression.text("title: \(part.property.label.swiftLiteral)")
      func rows(_ records: String) -> Expression {
        .call(
          "RecordSection", [title, .labeled("records", .text(records))],
          closure: view(of: child, "$0"))
      }
      switch part.kind {
      case .table: writer.write(facts(part.property.label, child.name))
      case .list: writer.write(rows("\(noun).\(child.name)"))
      case .row, .group:
        writeCondition(for: child, to: &writer)
        let group = Expression.call("TitledSection", [title], closure: view(of: child, child.name))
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
  func call(_ value: String) -> Expression { .call(view, [.labeled(noun, .text(value))]) }
}
