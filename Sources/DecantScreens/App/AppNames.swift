import DecantCodegen
import DecantSchema

/// The names in an app that come from its schema, and the records that its screens can reach.
struct AppNames {
  /// What a presenter calls a record or a list that it holds.
  struct Child {
    var name: String
    var typeName: String?
    var isList: Bool
  }

  struct Record {
    var outline: RecordOutline
    /// Such as `Mission`, for `MissionPresenter` and `MissionDetails`.
    var stem: String
    /// What its view calls the presenter.
    var noun: String
    /// By the name of the property or the variant.
    var children: [String: Child] = [:]
    /// A key path from the loaded data to one of them, for a preview.
    var sample: String

    var presenter: String { stem + "Presenter" }
    var view: String { stem + "Details" }
  }

  /// The types that the app's data layer declares or uses, which a model would hide.
  static let reserved: Set<String> = [
    "Bundle", "DataOrigin", "DataPlaces", "Displayable", "Error", "FactLine", "FileManager",
    "LoadError", "LoadFailure", "LoadedData", "Loader", "MainActor", "MediaFolder",
    "ModelPresenter", "Observation", "ProcessInfo", "RecordGroup", "RecordPlace", "RecordPresenter",
    "RequestConvertible", "Resource", "ScreenStore", "ServerSearch", "Set", "Substring", "Task",
    "TextTemplate", "Unicode",
  ]

  private static let members = [
    "id", "model", "data", "title", "subtitle", "caption", "image", "imageWidth", "audio",
    "passages", "facts", "links", "hasDetails", "standIn", "subject", "searchText", "innerWording",
    "chartPoints", "mapPlace", "fullRecord", "remoteLists",
  ]

  /// The properties of the loaded data, by document.
  private(set) var documents: [String: String] = [:]
  /// The properties that find records by id, by the address of their collection.
  private(set) var indexes: [String: String] = [:]
  /// In the order in which they are met, and by type. The root's name is empty.
  private(set) var order: [String] = []
  private(set) var records: [String: Record] = [:]
  /// The types of the records that come straight from a call or a document.
  private(set) var loaded: Set<String> = []

  init(_ outline: Outline) {
    var names = LocalNames(reserving: [
      "folder", "loader", "media", "records", "overview", "places", "origin", "bundled",
      "environment", "documentMemory", "earlier",
    ])
    if outline.isAPI {
      for name in ["baseURL", "credential", "usesSamples", "client", "tabs"] {
        _ = names.make(name)
      }
    }
    for document in outline.documents {
      documents[document.name] = names.make(Words(document.name).lowerCamel)
    }
    let targets = Set(
      outline.schema.types.flatMap { $0.record?.properties ?? [] }.map(\.references))
    for collection in outline.schema.collections where targets.contains(collection.address) {
      let name = Words(collection.property ?? collection.document).lowerCamel
      indexes[collection.address] = names.make(name + "ByID")
    }

    let typeNames = outline.schema.types.map(\.name) + outline.documents.map(\.name)
    var taken = Set((typeNames + Self.reserved).map { $0.lowercased() })
    if outline.isAPI { taken.insert("remotepresenter") }
    var pending = ArraySlice(outline.mainType.map { [($0, "records.first")] } ?? [])
    if outline.hasOverview { pending.append(("", "overview")) }
    pending += outline.tabs.flatMap { [$0.load, $0.search] }.compactMap {
      $0.map { ($0.typeName, "") }
    }
    loaded = Set(pending.map(\.0))
    while let (name, sample) = pending.popFirst() {
      guard records[name] == nil, let record = name.isEmpty ? outline.root : outline.records[name]
      else { continue }
      // A use of a generic struct is named from the inside out: `Page<Movie>` gives MoviePage.
      let parts = ValueType.named(record.typeName).names.reversed()
      let simple =
        name.isEmpty ? "Overview" : parts.flatMap { $0.split(separator: ".").suffix(1) }.joined()
      func claim(_ stem: String) -> Bool {
        !stem.isEmpty && taken.insert("\(stem)presenter".lowercased()).inserted
      }
      let stem =
        [simple, parts.joined().filter { $0 != "." }].first(where: claim)
        ?? simple.numbered(until: claim)
      var (nouns, locals) = (LocalNames(reserving: ["body"]), LocalNames(reserving: Self.members))
      var entry = Record(
        outline: record, stem: stem, noun: nouns.make(Words(simple).lowerCamel),
        sample: sample)
      for (key, wish, typeName, isList) in Self.children(of: record, in: outline.schema) {
        let child = Child(name: locals.make(wish), typeName: typeName, isList: isList)
        entry.children[key] = child
        guard let typeName else { continue }
        pending.append((typeName, "\(sample)?.\(child.name)\(isList ? ".first" : "")"))
      }
      for fetch in record.opens + record.lists.map(\.fetch) {
        pending.append((fetch.typeName, ""))
        loaded.insert(fetch.typeName)
      }
      order.append(name)
      records[name] = entry
    }
  }

  private static func children(of record: RecordOutline, in schema: Schema)
    -> [(key: String, wish: String, typeName: String?, isList: Bool)]
  {
    let lookUps = schema.record(named: record.name).map { LookUp.all(of: $0, in: schema) } ?? []
    let parts = [record.standsFor].compactMap { $0 } + record.parts
    return record.variants.map { ($0.name, $0.name, $0.typeName, false) }
      + parts.map { part in
        let name = lookUps.first { $0.property == part.property }?.name ?? part.property.name
        let wish = record.name.isEmpty ? Words(name).lowerCamel : name
        return (part.property.name, wish, part.typeName, part.kind == .list)
      }
  }
}
