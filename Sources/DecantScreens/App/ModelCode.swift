import DecantCodegen
import DecantSchema

/// The expressions that reach what a record shows and holds: in an extension of its model, or from
/// a view that has it.
struct ModelCode {
  typealias Member = AppNames.Member

  let app: AppGenerator
  let record: AppNames.Record
  /// The record, which for a keyed type is its `Keyed`.
  let base: ValueAccess

  var outline: RecordOutline { record.outline }
  var isKeyed: Bool { app.needs.keyed.contains(outline.name) }

  /// The same for another record.
  func other(_ typeName: String?, at base: ValueAccess = .own) -> ModelCode {
    app.code(of: typeName ?? "", at: base)
  }

  /// The record as its own views have it.
  var named: ModelCode { other(outline.name, at: ValueAccess(record.noun, type: .json)) }

  // MARK: Types

  /// Its type in the data module.
  var type: String { wrapped(outline.name.isEmpty ? "LoadedData" : outline.name) }
  var typeInViews: String { wrapped(app.names.scopes.inViews(outline.typeName)) }

  /// In an extension of `Keyed`, the bare name would mean that extension's type.
  private var keyedInitializer: String { app.library("Keyed") + "<_>" }

  private func wrapped(_ type: String) -> String {
    isKeyed ? "\(app.library("Keyed"))<\(type)>" : type
  }

  // MARK: Its own values

  var model: ValueAccess { isKeyed ? base.appending("value", .json) : base }

  func access(_ route: Route) -> ValueAccess {
    let start = route.steps[0]
    let name = outline.name.isEmpty ? app.names.documents[start.name] ?? start.name : start.name
    return route.steps.dropFirst().reduce(model.appending(name, start.type)) { $0.first($1) }
  }

  /// A value that is `Displayable`, in its unit if it has one.
  func value(_ route: Route) -> String {
    let code = access(route).code
    return route.unit.map { "\(app.library("Quantity"))(\(code), .\($0.rawValue))" } ?? code
  }

  func table(_ part: RecordOutline.Part) -> String {
    "\(app.library("FactLine")).table(\(access(Route([part.property])).code))"
  }

  // MARK: The members that the app adds

  func name(of member: Member) -> String { record.members[member] ?? member.rawValue }

  /// Whether the member is a function of the loaded data.
  func takesData(_ member: Member) -> Bool {
    switch member {
    case .searchText: app.needs.searchesWithData.contains(outline.name)
    case .rowSearchText: true
    case .chartPoints, .mapPlace, .whole: false
    default: app.needs.headersWithData.contains(outline.name)
    }
  }

  subscript(member: Member) -> ValueAccess {
    base.appending(name(of: member) + (takesData(member) ? "(from: data)" : ""), .json)
  }

  /// The member as a function of a record.
  func function(_ member: Member) -> String {
    let name = name(of: member)
    return takesData(member) ? "{ [data] in $0.\(name)(from: data) }" : "\\.\(name)"
  }

  var hasSubtitle: Bool {
    !outline.subtitle.isEmpty || outline.standIns.contains { other($0).hasSubtitle }
  }

  /// What search looks through for its row. That includes the record which it refers to and opens.
  var rowSearch: Member { outline.standInID == nil ? .searchText : .rowSearchText }

  /// The member that has its pictures or its sounds: one name, or several to choose from.
  func names(of kind: Media) -> Member? {
    let inherited = outline.standIns.compactMap { other($0).names(of: kind) }
    let count = outline[keyPath: kind.templates].count + inherited.count
    let isOne = count == 1 && outline.variants.isEmpty && inherited.allSatisfy { $0 == kind.one }
    return count == 0 ? nil : isOne ? kind.one : kind.many
  }

  /// An expression of type `[String?]`.
  func list(of kind: Media) -> String? {
    names(of: kind).map { $0 == kind.one ? "[\(self[$0].code)]" : self[$0].or("[]") }
  }

  enum Media: CaseIterable {
    case image, sound

    var one: Member { self == .image ? .imageName : .soundName }
    var many: Member { self == .image ? .imageNames : .soundNames }
    var templates: KeyPath<RecordOutline, [Template]> { self == .image ? \.image : \.audio }
  }

  // MARK: The records that it holds

  func lookUp(of part: RecordOutline.Part) -> LookUp? {
    guard part.property.references != nil,
      let owner = app.outline.schema.record(named: outline.name)
    else { return nil }
    return LookUp.all(of: owner, in: app.outline.schema).first { $0.property == part.property }
  }

  /// The one record of a part.
  func child(_ part: RecordOutline.Part) -> ModelCode {
    let held = other(part.typeName)
    guard let lookUp = lookUp(of: part) else {
      return other(part.typeName, at: held.one(in: access(Route([part.property]))))
    }
    return other(part.typeName, at: base.appending("\(lookUp.name)(from: data)", .optional(.json)))
  }

  /// The records of a list, as an array.
  func children(_ part: RecordOutline.Part) -> String {
    guard let lookUp = lookUp(of: part) else {
      return other(part.typeName).all(in: access(Route([part.property])))
    }
    return base.appending("\(lookUp.name)(from: data)", .json).code
  }

  /// The records of this type that a value holds, as an array.
  func all(in value: ValueAccess) -> String {
    var records = value.flattened(keepsKeys: isKeyed)
    if records.type.element == nil {
      let compacted = records.isOptional ? ".compactMap(\\.self)" : ""
      records = ValueAccess("[\(records.code)]\(compacted)", type: .json)
    }
    return (isKeyed ? records.appending("keyed", .json) : records).or("[]")
  }

  /// The first record of this type that a value holds.
  func one(in value: ValueAccess) -> ValueAccess {
    guard value.type.element == nil else {
      let records = value.flattened(keepsKeys: isKeyed)
      return (isKeyed ? records.appending("keyed", .json) : records)
        .appending("first", .optional(.json))
    }
    guard isKeyed else { return value }
    let keyed = keyedInitializer
    return value.isOptional
      ? ValueAccess("\(value.operand).map({ \(keyed)($0) })", type: .optional(.json))
      : ValueAccess("\(keyed)(\(value.code))", type: .json)
  }

  /// The cases of a tagged enum: each pattern, and the record that it binds.
  var variants: [(pattern: String, record: ModelCode)] {
    outline.variants.map { variant in
      let held = other(variant.typeName)
      let key = base.appending("key", .string).code
      let value = held.isKeyed ? "\(keyedInitializer)(found, key: \(key))" : "found"
      let record = other(variant.typeName, at: ValueAccess(value, type: .json))
      return ("case .\(variant.name)(let found)", record)
    }
  }
}
