import DecantCodegen
import DecantSchema

/// The names in an app that come from its schema, chosen so that none is another's.
struct AppNames {
  /// The names of one type's views, and of the members that it gets.
  struct Record {
    let outline: RecordOutline
    /// Such as `Mission`, for `MissionRow` and `MissionView`.
    let stem: String
    /// What its views call the model.
    let noun: String
    /// Its case of `Destination`.
    let link: String
    let members: [Member: String]
  }

  /// A member that an app adds to a model, under the first of some names that the model leaves free.
  enum Member: String, CaseIterable {
    case displayName, subtitle, imageName, imageNames, soundName, soundNames
    case searchText, rowSearchText, chartPoints, mapPlace, whole
  }

  /// What the views call their own properties and values.
  private static let viewLocals = Set(
    words: """
      body data feed found index isWhole listsOfRow lostLists origin player query records rows section \
      sections selection source text title whole
      """)
  private static let viewSuffixes = ["View", "Row", "Tile", "Sections", "Whole"]

  let scopes: NameScopes
  /// The properties of the loaded data, by document.
  private(set) var documents: [String: String] = [:]
  /// The properties that find records by id, by the address of their collection.
  private(set) var indexes: [String: String] = [:]
  /// By type. The root's name is empty.
  private(set) var records: [String: Record] = [:]
  /// For each tab, its view and the function that says how it loads.
  private(set) var tabs: [(view: String, source: String)] = []
  /// What the code calls the API's client.
  let client: String

  /// In lower case, since file systems may not tell the cases apart.
  private var takenTypes: Set<String>

  init(_ outline: Outline, needs: AppNeeds, scopes: NameScopes) {
    self.scopes = scopes
    takenTypes = Set(scopes.models.union(scopes.viewNames).map { $0.lowercased() })
    var locals = LocalNames(reserving: Self.viewLocals.union(["parts", "reply", "value"]))
    client = locals.make(Words(outline.schema.api?.name ?? "client").lowerCamel)
    nameDocuments(of: outline)
    var sources = LocalNames(reserving: ["searching"])
    for tab in outline.tabs {
      let words = Words(tab.title)
      let stem = claim([words.singular.upperCamel, words.upperCamel], before: ["List"])
      tabs.append((stem + "List", sources.make(words.lowerCamel)))
    }
    var links = LocalNames(reserving: ["body", "hashValue", "none"])
    for record in needs.records { name(record, in: outline, links: &links) }
  }

  /// The names that a record's view may not give to anything else.
  func locals(of record: Record) -> LocalNames {
    LocalNames(reserving: Self.viewLocals.union([client, record.noun]))
  }

  private mutating func nameDocuments(of outline: Outline) {
    var names = LocalNames(
      reserving: Set(
        words: """
          baseURL client credential documentMemory earlier environment loader media origin picture \
          places samples searching session standard url usesSamples using
          """))
    for document in outline.documents {
      documents[document.name] = names.make(Words(document.name).lowerCamel)
    }
    let properties = outline.schema.types.flatMap { $0.record?.properties ?? [] }
    let targets = Set(properties.map(\.references))
    for collection in outline.schema.collections where targets.contains(collection.address) {
      let name = Words(collection.property ?? collection.document).lowerCamel
      indexes[collection.address] = names.make(name + "ByID")
    }
  }

  private mutating func name(_ record: RecordOutline, in outline: Outline, links: inout LocalNames)
  {
    // A use of a generic struct is named from the inside out: `Page<Movie>` gives MoviePage.
    let parts = ValueType.named(record.typeName).names.reversed()
    let isRoot = record.name.isEmpty
    let simple = isRoot ? "Overview" : parts.flatMap { $0.split(separator: ".").suffix(1) }.joined()
    let stem = claim([simple, parts.joined().filter { $0 != "." }], before: Self.viewSuffixes)
    var nouns = LocalNames(reserving: Self.viewLocals.union([client]))
    let variants = record.variants.compactMap { outline.records[$0.typeName] }
    let properties = ([record] + variants).flatMap(\.properties).map(\.name)
    let own = Set(properties + record.variants.map(\.name))
    var free = LocalNames(reserving: own)
    let members = Member.allCases.map { member in
      (member, free.make(own.contains(member.rawValue) ? member.otherName : member.rawValue))
    }
    records[record.name] = Record(
      outline: record, stem: stem, noun: isRoot ? "data" : nouns.make(Words(simple).lowerCamel),
      link: links.make(Words(stem).lowerCamel), members: Dictionary(uniqueKeysWithValues: members))
  }

  /// The first stem that makes no known name with any suffix, or else a numbered one.
  private mutating func claim(_ stems: [String], before suffixes: [String]) -> String {
    func names(_ stem: String) -> [String] { suffixes.map { (stem + $0).lowercased() } }
    func isFree(_ stem: String) -> Bool {
      !stem.isEmpty && takenTypes.isDisjoint(with: names(stem))
    }
    let stem = stems.first(where: isFree) ?? stems[0].numbered(until: isFree)
    takenTypes.formUnion(names(stem))
    return stem
  }
}

extension AppNames.Member {
  fileprivate var otherName: String {
    self == .displayName ? "displayTitle" : "shown" + Words(rawValue).upperCamel
  }
}
