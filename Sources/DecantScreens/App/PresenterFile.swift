import DecantCodegen
import DecantSchema

/// Writes the struct that turns one type's models into text and addresses for the views.
struct PresenterFile {
  let outline: Outline
  let names: AppNames
  let record: AppNames.Record

  private var plan: RecordOutline { record.outline }
  private var isRoot: Bool { plan.name.isEmpty }

  func write(to writer: inout SourceWriter) {
    let protocols = ["ModelPresenter"] + (plan.chart?.isOwn == false ? ["ChartedRecord"] : [])
    writer.block("public struct \(record.presenter)", conformingTo: protocols) { writer in
      writer.line("public let id: RecordPlace")
      writer.annotated("let model: \(isRoot ? "LoadedData" : plan.name)")
      writer.line("let data: LoadedData")
      writer.blankLine()
      writeHeader(to: &writer)
      writeLines("passages", plan.body, to: &writer)
      writeLines("facts", plan.facts.map { Route([$0]) }, to: &writer)
      writeLines("links", plan.links, to: &writer)
      writeFigures(to: &writer)
      for part in [plan.standsFor].compactMap({ $0 }) + plan.parts { write(part, to: &writer) }
      if !plan.variants.isEmpty { writeVariants(to: &writer) }
      writeInnerWording(to: &writer)
    }
  }

  private func writeHeader(to writer: inout SourceWriter) {
    let standIn = plan.standsFor.flatMap { record.children[$0.property.name]?.name }
    func inherited(_ role: String) -> [Expression] {
      (plan.variants.isEmpty ? standIn : "standIn").map { [.text("\($0)?.\(role)")] } ?? []
    }
    var title = plan.title.map(text) + inherited("title")
    if let id = plan.standInID { title.append(.text("model.\(id.name).displayText")) }
    let label = outline.isLone(plan) ? "LoadedData.title" : plan.label.swiftLiteral
    writer.property("title: String", firstOf: title + [.text(label)])
    if !plan.subtitle.isEmpty {
      writer.property("subtitle: String?", firstOf: plan.subtitle.map(text) + inherited("subtitle"))
    }
    if plan.subtitleIsExcerpt { writer.line("public var caption: String? { nil }") }
    for (role, templates) in [("image", plan.image), ("audio", plan.audio)] where !templates.isEmpty
    {
      let choices = templates.map { Expression.call("data.media.\(role)", [text($0)]) }
      writer.property("\(role): URL?", firstOf: choices + inherited(role))
    }
    if plan.imageWidth < 1 { writer.line("public var imageWidth: Double { \(plan.imageWidth) }") }
    if !plan.hasDetails { writer.line("public var hasDetails: Bool { false }") }
    if let standIn { writer.property("standIn: (any RecordPresenter)?", firstOf: [.text(standIn)]) }
  }

  private func writeLines(_ name: String, _ routes: [Route], to writer: inout SourceWriter) {
    guard !routes.isEmpty else { return }
    let lines = routes.map {
      Expression.call("FactLine", [.text($0.last.label.swiftLiteral), .text(access($0).code)])
    }
    writer.blankLine()
    writer.block("public var \(name): [FactLine]") {
      $0.write(.list(lines), trail: ".withoutBlanks")
    }
  }

  private func writeFigures(to writer: inout SourceWriter) {
    func argument(_ label: String, _ route: Route) -> Expression {
      .labeled(label, .text(access(route).code))
    }
    if let chart = plan.chart {
      let series = chart.figures.map { figure in
        let time = chart.time.map { argument("at", $0) } ?? .text("at: id.key")
        let values =
          chart.isOwn && chart.time == nil
          ? [argument("byTime", figure)] : [.text(access(figure).code), time]
        return Expression.call(
          "ChartPoint.points", [.text(chart.label(of: figure).swiftLiteral)] + values)
      }
      writer.blankLine()
      writer.block("public var chartPoints: [ChartPoint]") {
        $0.write(.list(series), trail: ".flatMap(\\.self)")
      }
    }
    guard !plan.place.isEmpty else { return }
    let labels = plan.place.count == 1 ? ["longitudeFirst"] : ["latitude", "longitude"]
    writer.blankLine()
    writer.block("public var mapPlace: MapPlace?") {
      $0.write(.call("MapPlace", zip(labels, plan.place).map(argument)))
    }
  }

  private func write(_ part: RecordOutline.Part, to writer: inout SourceWriter) {
    guard let child = record.children[part.property.name] else { return }
    let value = access(Route([part.property]))
    writer.blankLine()
    guard let presenter = part.typeName.flatMap({ names.records[$0]?.presenter }) else {
      let table = Expression.call("FactLine.table", [.text(value.code)])
      return writer.block("public var \(child.name): [FactLine]") { $0.write(table) }
    }
    let source = lookUp(of: part, isList: child.isList) ?? [value.flattened().code]
    let arguments = (source + ["in: data"]).map(Expression.text)
    writer.computed("public var \(child.name)", child.isList ? "[\(presenter)]" : "\(presenter)?") {
      $0.write(.call("\(presenter).\(child.isList ? "list" : "one")", arguments))
    }
  }

  /// The arguments that find the records which a part refers to.
  private func lookUp(of part: RecordOutline.Part, isList: Bool) -> [String]? {
    let all = outline.schema.record(named: plan.name).map { LookUp.all(of: $0, in: outline.schema) }
    guard let lookUp = all?.first(where: { $0.property == part.property }),
      let index = names.indexes[lookUp.target.address],
      let target = outline.records[lookUp.target.typeName]
    else { return nil }
    let templates = [target.title, target.subtitle, target.image, target.audio].joined()
    if lookUp.target.isDictionary, templates.contains(where: \.usesPlace) {
      return ["model.\(part.property.name)", "among: data.\(index)"]
    }
    let found = ValueType.optional(.named(lookUp.target.type))
    let call = "model.\(lookUp.name)(in: data.\(index))"
    return [ValueAccess(call, type: isList ? .array(found) : found).flattened().code]
  }

  private func writeInnerWording(to writer: inout SourceWriter) {
    let keys = plan.variants.map(\.name) + plan.searchedParts.map(\.property.name)
    let texts = keys.compactMap { record.children[$0] }.map {
      Expression.text("\($0.name).wording")
    }
    // No list has the root as a row.
    guard !texts.isEmpty, !isRoot else { return }
    writer.blankLine()
    writer.block("public var innerWording: [[String]]") { $0.write(.list(texts)) }
  }

  private func writeVariants(to writer: inout SourceWriter) {
    var cases: [SourceWriter.Case] = []
    for variant in plan.variants {
      guard let child = record.children[variant.name],
        let presenter = names.records[variant.typeName]?.presenter
      else { continue }
      cases.append(("case .\(variant.name)", "", .text(child.name)))
      writer.blankLine()
      writer.computed("public var \(child.name)", "\(presenter)?") {
        $0.line("guard case .\(variant.name)(let value) = model else { return nil }")
        $0.write(.call(presenter, [.text("id: id, model: value, data: data")]), lead: "return ")
      }
    }
    writer.blankLine()
    writer.block("public var standIn: (any RecordPresenter)?") {
      $0.switchBlock(over: "model", cases + [("case .unknown", "", .text("nil"))])
    }
    writer.blankLine()
    writer.block("public var facts: [FactLine]") {
      $0.line("guard case .unknown(let value) = model else { return [] }")
      $0.line("return FactLine.members(of: value)")
    }
  }

  private func access(_ route: Route) -> ValueAccess {
    let start = route.steps[0]
    let name = isRoot ? names.documents[start.name] ?? start.name : start.name
    return route.steps.dropFirst().reduce(ValueAccess("model.\(name)", type: start.type)) {
      $0.first($1)
    }
  }

  /// An expression of type `String?`, or a literal.
  private func text(_ template: Template) -> Expression {
    if let route = template.soleRoute { return .text(access(route).code + ".displayText") }
    if template.pieces == [.place] { return .text("id.displayText") }
    let pieces = template.pieces.map { piece in
      switch piece {
      case .text(let text): text.escapedForLiteral
      case .value(let route): "\\(\(access(route).code))"
      case .capitalized(let route): "\\(capitalizing: \(access(route).code))"
      case .titles(let part): "\\(\(record.children[part.property.name]?.name ?? "").map(\\.title))"
      case .place: "\\(id)"
      }
    }
    let literal = Expression.text("\"\(pieces.joined())\"")
    let isPlain = template.pieces.allSatisfy { if case .text = $0 { true } else { false } }
    return isPlain ? literal : .call("TextTemplate", [literal], tail: ".text")
  }
}

extension SourceWriter {
  /// A public property whose value is the first of some choices that is not nil.
  fileprivate mutating func property(_ declaration: String, firstOf all: [Expression]) {
    // Nothing after a literal can be reached.
    let choices = all[...(all.firstIndex { $0.oneLine.hasPrefix("\"") } ?? all.count - 1)]
    let whole = choices.map(\.oneLine).joined(separator: " ?? ")
    let head = "public var \(declaration)"
    guard !fits("\(head) { \(whole) }") else { return line("\(head) { \(whole) }") }
    block(head) { writer in
      guard choices.count > 1, !writer.fits(whole) else {
        return writer.write(choices.count > 1 ? .text(whole) : choices[0])
      }
      guard choices.allSatisfy({ writer.fits("  ?? " + $0.oneLine) }) else {
        for (index, choice) in choices.enumerated() {
          writer.write(choice, lead: "let choice\(index) = ")
        }
        return writer.line(
          "return " + choices.indices.map { "choice\($0)" }.joined(separator: " ?? "))
      }
      writer.line(choices[0].oneLine)
      writer.indented { for choice in choices.dropFirst() { $0.line("?? " + choice.oneLine) } }
    }
  }
}
