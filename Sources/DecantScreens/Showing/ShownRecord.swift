import DecantDisplay
import DecantJSON
import DecantSchema
import Foundation

/// What the screens show of one record of the clean data.
///
/// An app has computed properties on each model, such as
/// `var displayName: String { name.displayText ?? "Tree" }`. A page cannot compile those, so this
/// one type serves every record by following its ``RecordOutline``. Both use `DecantDisplay`, and so
/// have the same code for plain text, templates, units and assets.
/// Dates and measures are left for the reader's browser to format: see ``LocalValue``.
package struct ShownRecord {
  /// Its position in ``LoadedData/all``.
  package let index: Int
  package let outline: RecordOutline
  let data: LoadedData

  init(index: Int, data: LoadedData) {
    (self.index, self.data) = (index, data)
    outline = data.outline.records[data.entries[index].typeName] ?? data.outline.root
  }

  private var entry: LoadedData.Entry { data.entries[index] }

  var place: LoadedData.Place { entry.place }
  /// The index of the record that holds it, and the way from there.
  package var origin: (parent: Int?, steps: [String]) { (entry.parent, entry.steps) }

  package var title: String {
    if let title = first(of: outline.title, { $0 }) ?? standIn?.title { return title }
    return outline.standInID.flatMap { value(of: $0).displayText } ?? outline.label
  }

  package var subtitle: String? { first(of: outline.subtitle) { $0 } ?? standIn?.subtitle }
  package var caption: String? { outline.subtitleIsExcerpt ? nil : subtitle }
  /// The record that this one only wraps or refers to.
  package var standIn: ShownRecord? { outline.standsFor.flatMap { records(of: $0).first } }
  /// The record whose screen a row leads to.
  package var subject: ShownRecord { standIn?.subject ?? self }

  package var image: URL? {
    first(of: outline.image) { data.media.image([LocalValue.formatting($0)]) } ?? standIn?.image
  }

  package var audio: URL? {
    first(of: outline.audio) { data.media.audio([LocalValue.formatting($0)]) } ?? standIn?.audio
  }

  /// The texts in which search looks for a query's words: all that a row shows, and leads to.
  package var searched: [String] { wording + (standIn == nil ? [] : subject.wording) }

  /// Without the records that it only refers to, which could lead back to it.
  private var wording: [String] {
    let sections = [.body, .facts] + outline.searchedParts.map(RecordOutline.Section.part)
    let texts = sections.flatMap(lines).map(\.fact.text).filter { $0.webAddress == nil }
    let inner = outline.searchedParts.flatMap(records).flatMap(\.wording)
    return [title, subtitle ?? ""] + texts + inner
  }

  /// The lines of a section that are not blank, each with its items if it is a list of words.
  package func lines(of section: RecordOutline.Section) -> [(fact: FactLine, items: [String])] {
    let values: [(String, CleanValue)] =
      switch section {
      case .body: outline.body.map { ($0.label, value(at: $0)) }
      case .links: outline.links.map { ($0.label, value(at: $0)) }
      case .chart, .place: []
      // A case that the schema does not know is shown as it came.
      case .facts where outline.tag != nil: CleanValue(entry.value, leaf: .json).members
      case .facts: outline.facts.map { ($0.label, value(at: $0)) }
      case .part(let part): part.kind == .table ? value(of: part.property).members : []
      }
    return values.map { (fact: FactLine($0, $1), items: $1.words) }.filter { !$0.fact.text.isEmpty }
  }

  /// The records that a part holds or refers to.
  package func records(of part: RecordOutline.Part) -> [ShownRecord] {
    var indices = Array(entry.held[part.property.name] ?? 0..<0)
    if let address = part.property.references, let value = entry.value[part.property.name] {
      indices = (value.arrayValue ?? [value]).compactMap { data.indexes[address]?[$0.idText] }
    }
    return indices.map { ShownRecord(index: $0, data: data) }
  }

  private func value(of property: Property) -> CleanValue {
    CleanValue(entry.value[property.name] ?? .null, leaf: property.type.leaf)
  }

  /// A route takes the first record of any collection on its way.
  func value(at route: Route) -> CleanValue {
    var owner: Int? = index
    for step in route.steps.dropLast() {
      owner = owner.flatMap { data.entries[$0].held[step.name] }.flatMap(first(among:))
    }
    let value = owner.flatMap { data.entries[$0].value[route.last.name] }
    var clean = CleanValue(value ?? .null, leaf: route.last.type.leaf)
    clean.unit = route.unit
    return clean
  }

  /// An app's dictionaries have no order but that of their keys.
  private func first(among held: Range<Int>) -> Int? {
    held.min {
      let pairs = zip(data.entries[$0].steps, data.entries[$1].steps)
      return pairs.first { $0 != $1 }.map { $0.precedes(key: $1) } ?? false
    }
  }

  /// What comes of the first template that has all its values, and that `use` accepts.
  private func first<Result>(of templates: [Template], _ use: (String) -> Result?) -> Result? {
    for template in templates {
      var text = TextTemplate(stringLiteral: "")
      for piece in template.pieces {
        switch piece {
        case .text(let literal): text.appendLiteral(literal)
        case .value(let route): text.appendInterpolation(value(at: route))
        case .capitalized(let route): text.appendInterpolation(capitalizing: value(at: route))
        case .titles(let part): text.appendInterpolation(records(of: part).map(\.title))
        case .place: text.appendInterpolation(place.text)
        }
      }
      if let result = text.text.flatMap(use) { return result }
    }
    return nil
  }
}
