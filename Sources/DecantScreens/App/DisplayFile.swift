import DecantCodegen
import DecantSchema

/// Writes the computed properties that say what one type's records show.
struct DisplayFile {
  private typealias Member = AppNames.Member
  private typealias Choice = (code: Expression, isOptional: Bool)

  let code: ModelCode

  private var app: AppGenerator { code.app }
  private var outline: RecordOutline { code.outline }
  private var standIn: ModelCode? { outline.standsFor.map(code.child) }
  private var isSearched: Bool { app.needs.has(.search, outline) }

  func write(to writer: inout SourceWriter) {
    writer.block("extension \(code.type)") { writer in
      guard outline.variants.isEmpty else { return writeVariants(to: &writer) }
      writeHeader(to: &writer)
      writeLookUps(to: &writer)
      writeFigures(to: &writer)
      if isSearched { writeSearchText(to: &writer) }
      if app.needs.has(.screen, outline) { CallsFile(code: code).write(to: &writer) }
    }
  }

  private func head(_ member: Member, _ type: String) -> String {
    let name = code.name(of: member)
    return code.takesData(member)
      ? "public func \(name)(from data: LoadedData?) -> \(type)" : "public var \(name): \(type)"
  }

  private func writeHeader(to writer: inout SourceWriter) {
    func inherited(_ member: Member, isOptional: Bool) -> [Choice] {
      standIn.map { [(.text($0[member].code), isOptional || $0.base.isOptional)] } ?? []
    }
    var title = outline.title.map(text) + inherited(.displayName, isOptional: false)
    if let id = outline.standInID {
      title.append((.text(code.value(Route([id])) + ".displayText"), true))
    }
    title.append((.text(outline.label.swiftLiteral), false))
    write(.displayName, firstOf: title, to: &writer)
    if code.hasSubtitle {
      let borrowed = standIn?.hasSubtitle == true ? inherited(.subtitle, isOptional: true) : []
      write(.subtitle, firstOf: outline.subtitle.map(text) + borrowed, to: &writer)
    }
    for kind in ModelCode.Media.allCases {
      guard let member = code.names(of: kind) else { continue }
      let own = outline[keyPath: kind.templates].map(text)
      if member == kind.one {
        write(member, firstOf: own + inherited(member, isOptional: true), to: &writer)
        continue
      }
      let borrowed = standIn?.list(of: kind).map { " + (\($0))" } ?? ""
      writer.member(head(member, "[String?]"), .list(own.map(\.code)), trail: borrowed)
    }
  }

  /// A member whose value is the first of some choices that is not nil.
  private func write(_ member: Member, firstOf all: [Choice], to writer: inout SourceWriter) {
    let last = all.firstIndex { !$0.isOptional } ?? all.count - 1
    let choices = all[...last].map(\.code)
    let head = head(member, all[last].isOptional || member == .subtitle ? "String?" : "String")
    let whole = choices.map(\.oneLine).joined(separator: " ?? ")
    guard choices.count > 1, !writer.fits("  " + whole) else {
      return writer.member(head, choices.count > 1 ? .text(whole) : choices[0])
    }
    writer.blankLine()
    writer.block(head) { writer in
      if choices.allSatisfy({ writer.fits("  ?? " + $0.oneLine) }) {
        writer.line(choices[0].oneLine)
        return writer.indented {
          for choice in choices.dropFirst() { $0.line("?? " + choice.oneLine) }
        }
      }
      for (index, choice) in choices.enumerated() {
        writer.write(choice, lead: "let choice\(index) = ")
      }
      writer.line("return " + choices.indices.map { "choice\($0)" }.joined(separator: " ?? "))
    }
    writer.blankLine()
  }

  private func text(_ template: Template) -> Choice {
    if let route = template.soleRoute { return (.text(code.value(route) + ".displayText"), true) }
    let pieces = template.pieces.map { piece in
      switch piece {
      case .text(let text): text.escapedForLiteral
      case .value(let route): "\\(\(code.value(route)))"
      case .capitalized(let route): "\\(capitalizing: \(code.value(route)))"
      case .titles(let part): "\\(\(each(of: part, .displayName)))"
      case .place: "\\(key)"
      }
    }
    let literal = Expression.text("\"\(pieces.joined())\"")
    // Swift's own interpolation will do for what is never blank, and has one spelling.
    let isPlain = template.pieces.allSatisfy { piece in
      guard case .value(let route) = piece else { return piece.isText }
      return route.last.type == .int && route.unit == nil && !code.access(route).isOptional
    }
    return (
      isPlain ? literal : .call(app.library("TextTemplate"), [literal], tail: ".text"), !isPlain
    )
  }

  /// A member of each record of a list.
  private func each(of part: RecordOutline.Part, _ member: Member) -> String {
    "\(code.children(part).asOperand).map(\(code.other(part.typeName).function(member)))"
  }

  private func writeLookUps(to writer: inout SourceWriter) {
    for part in [outline.standsFor].compactMap(\.self) + outline.parts {
      guard let lookUp = code.lookUp(of: part),
        let index = app.names.indexes[lookUp.target.address],
        app.names.records[lookUp.target.typeName] != nil
      else { continue }
      let target = code.other(part.typeName)
      let isList = part.kind == .list
      let ids = code.access(Route([part.property]))
      let records = "data?.\(index) ?? [:]"
      let found = code.model.appending(
        "\(lookUp.name)(in: \(records))", isList ? .array(.optional(.json)) : .optional(.json))
      var body = isList ? target.all(in: found) : target.one(in: found).code
      if target.isKeyed, lookUp.target.isDictionary {
        let entry = "data?.\(index).entry(for: \(isList ? "$0" : ids.code))"
        body = isList ? "\(ids.or("[]").asOperand).compactMap { \(entry) }" : entry
      }
      let type = isList ? "[\(target.type)]" : "\(target.type)?"
      writer.member("public func \(lookUp.name)(from data: LoadedData?) -> \(type)", .text(body))
    }
  }

  private func writeFigures(to writer: inout SourceWriter) {
    func argument(_ label: String, _ route: Route) -> Expression {
      .labeled(label, .text(code.access(route).code))
    }
    if let chart = outline.chart {
      let point = app.library("ChartPoint")
      let series = chart.figures.map { figure in
        let time = chart.time.map { argument("at", $0) } ?? .text("at: key")
        let values =
          chart.isOwn && chart.time == nil
          ? [argument("byTime", figure)] : [.text(code.access(figure).code), time]
        return Expression.call(
          "\(point).points", [.text(chart.label(of: figure).swiftLiteral)] + values)
      }
      writer.member(head(.chartPoints, "[\(point)]"), .list(series), trail: ".flatMap(\\.self)")
    }
    guard !outline.place.isEmpty else { return }
    let labels = outline.place.count == 1 ? ["longitudeFirst"] : ["latitude", "longitude"]
    let place = app.library("MapPlace")
    writer.member(
      head(.mapPlace, place + "?"), .call(place, zip(labels, outline.place).map(argument)))
  }

  private func writeSearchText(to writer: inout SourceWriter) {
    let type = app.library("SearchText")
    let title = "title: " + code[.displayName].code
    let inner = outline.searchedParts.map { part in
      switch part.kind {
      case .table: "\(type)(\(code.table(part)))"
      case .list: each(of: part, .searchText)
      case .row, .group: code.child(part)[.searchText].code
      }
    }
    let subtitle = code.hasSubtitle && !outline.subtitleIsExcerpt ? [code[.subtitle].code] : []
    let values = subtitle + (outline.body + outline.facts).map(code.value) + inner
    writer.member(head(.searchText, type), .call(type, ([title] + values).map(Expression.text)))
    guard code.rowSearch == .rowSearchText, let standIn else { return }
    let both = [title, code[.searchText].code, standIn[standIn.rowSearch].code]
    writer.member(head(.rowSearchText, type), .call(type, both.map(Expression.text)))
  }

  /// Each value of a tagged enum shows what its variant does.
  private func writeVariants(to writer: inout SourceWriter) {
    func write(
      _ member: Member, _ type: String, unknown: SourceWriter.Case, _ value: (ModelCode) -> String
    ) {
      writer.blankLine()
      writer.block(head(member, type)) {
        let cases: [SourceWriter.Case] = code.variants.map { pattern, record in
          let value = value(record)
          let isUsed = value.identifiers.contains("found")
          return (isUsed ? pattern : pattern.replacing("(let found)", with: ""), "", .text(value))
        }
        $0.switchBlock(over: code.isKeyed ? "value" : "self", cases + [unknown])
      }
    }
    func unknown(_ value: String) -> SourceWriter.Case { ("case .unknown", "", .text(value)) }
    let label = outline.label.swiftLiteral
    write(.displayName, "String", unknown: unknown(label)) { $0[.displayName].code }
    if code.hasSubtitle {
      write(.subtitle, "String?", unknown: unknown("nil")) {
        $0.hasSubtitle ? $0[.subtitle].code : "nil"
      }
    }
    for kind in ModelCode.Media.allCases where code.names(of: kind) != nil {
      write(kind.many, "[String?]", unknown: unknown("[]")) { $0.list(of: kind) ?? "[]" }
    }
    guard isSearched else { return }
    let type = app.library("SearchText")
    let members = "\(type)(\(app.library("FactLine")).members(of: found))"
    let asItCame = Expression.call(type, [.text("title: \(label)"), .text(members)])
    write(.searchText, type, unknown: ("case .unknown(let found)", "", asItCame)) {
      $0[.searchText].code
    }
  }
}

extension Template.Piece {
  fileprivate var isText: Bool { if case .text = self { true } else { false } }
}
