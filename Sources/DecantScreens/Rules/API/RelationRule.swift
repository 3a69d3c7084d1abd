import DecantJSON
import DecantSchema
import DecantSources

/// Finds where a row's whole record is, and which lists hang under a record.
///
/// Both are the same question: which types hold the arguments of an endpoint? A record may give its
/// own address, from which the path's parameters are taken, or have them as properties.
struct RelationRule {
  private static let keyNames = Set(
    words: "code id key login name number slug symbol username uuid")
  private static let selfWords = Set(words: "api href link links self uri url")
  /// What sets a short form of a type apart from the whole one.
  private static let formWords = Set(
    words: "brief detail details full item preview ref short simple summary")

  let schema: Schema
  let specimens: Specimens
  let titles: [String: TitleRule.Match]
  let reads: [RecordedRead]
  /// By type: each property that holds addresses of the API, with the segments of their paths.
  private var addresses: [String: [(route: Route, paths: [[String]], count: Int)]] = [:]
  /// These two keep the work linear: few of an API's types can have to do with one of its calls.
  private let typesByNoun: [[String]: [String]]
  private let readsByOutline: [String: [RecordedRead]]

  init(
    schema: Schema, specimens: Specimens, titles: [String: TitleRule.Match], reads: [RecordedRead]
  ) {
    self.schema = schema
    self.specimens = specimens
    self.titles = titles
    self.reads = reads
    typesByNoun = Dictionary(grouping: specimens.records.keys, by: Self.noun(ofType:))
    readsByOutline = Dictionary(grouping: reads, by: \.endpoint.path.outline)
    let router = Router(schema)
    let host = schema.api.flatMap { Location($0.baseURL)?.host }
    for name in specimens.records.keys {
      let columns = specimens.columns(of: name, depth: 2) {
        [.url, .string].contains($0.type.unwrapped)
      }
      for column in columns
      where column.isAddress && (column.route.steps.count == 1 || Self.isOwnAddress(column.route)) {
        let paths = column.texts.compactMap(Location.init).filter { $0.host == host }.compactMap(
          router.segments)
        if !paths.isEmpty {
          addresses[name, default: []].append((column.route, paths, column.texts.count))
        }
      }
    }
  }

  func apply(to plan: inout ScreenPlan) {
    // A record by its path comes before one that a query finds, and a list that people would read
    // before one of bare facts.
    func rank(_ read: RecordedRead) -> [Int] {
      let roles = [.title, .body, .image].count { plan.types[read.typeName]?[$0] != nil }
      return [read.endpoint.findsRecordByPath ? 1 : 0, read.isList ? 1 : 0, roles, read.weight]
    }
    let bound = reads.map { ($0, rank($0)) }.sorted { $1.1.lexicographicallyPrecedes($0.1) }
      .flatMap { read, _ in
        let keys = keyParameters(of: read)
        // A list that is a tab may also be asked for one record's part of it, as with `?userId=1`.
        let filters =
          keys.isEmpty && read.isList && !read.needed.contains(where: \.isID) ? read.filters : []
        return ([keys] + filters.filter { !$0.isMute }.map { [$0] }).map { (read, $0) }
      }
    // Any other record is shown in place, on the screen of the one that holds it.
    let loaded = Set(reads.map(\.typeName))
    let shown = Set(specimens.records.keys).filter { name in
      specimens.types[name]?.record != nil
        && (plan.types[name]?[.title] != nil || loaded.contains(name))
    }
    for (read, parameters) in bound {
      guard let first = parameters.first else { continue }
      let holders = candidates(for: first, of: read).union(addresses.keys)
      for name in holders where shown.contains(name) {
        guard let source = source(of: read, filling: parameters, from: name) else { continue }
        var roles = plan.types[name] ?? .init()
        if read.endpoint.findsRecordByPath && !read.isList || isLookUp(read, by: parameters) {
          roles.opens = roles.opens ?? source
        } else if case let title = title(of: read),
          !roles.lists.contains(where: { $0.title == title })
        {
          roles.lists.append(.init(title: title, source: source))
        }
        plan.types[name] = roles
      }
    }
  }

  /// The parameters that say which record a call is about: the path's, or else one of the query.
  func keyParameters(of read: RecordedRead) -> [Property] {
    guard read.pathParameters.isEmpty else { return read.pathParameters }
    // With a second id, the list would be that of whichever record was recorded.
    guard read.needed.count(where: \.isID) < 2 else { return [] }
    let key = read.needed.first { parameter in
      parameter != read.searchParameter && !read.endpoint.isAboutPages(parameter)
        && candidates(for: parameter, of: read).contains {
          self.key(for: parameter, of: read, in: $0) != nil
        }
    }
    return key.map { [$0] } ?? []
  }

  /// Whether a query finds records by their own id, as in `lookup?id=7`.
  func isLookUp(_ read: RecordedRead, by parameters: [Property]) -> Bool {
    guard read.pathParameters.isEmpty, let parameter = parameters.first else { return false }
    if !read.isList || Words(parameter.key).singular.all == ["id"] {
      return key(for: parameter, of: read, in: read.typeName) != nil
    }
    return parameter.isMute && read.echoes(parameter)
  }

  /// What follows the last parameter of its path, or else what it lists.
  func title(of read: RecordedRead) -> String {
    let tail = read.endpoint.path.segments.reversed().prefix { $0.name == nil }.reversed()
    let words = Words(tail.map(\.prefix).joined(separator: " "))
    guard read.isList || tail.count == 1 else { return read.label }
    guard read.pathParameters.isEmpty || words.isEmpty else { return words.label }
    let keys = (read.endpoint.reply.keys + read.steps.map(\.name)).map(Words.init)
    return (keys.last { !$0.isVague } ?? Words(spelled: Self.noun(ofType: read.typeName)).plural)
      .label
  }

  private func source(of read: RecordedRead, filling parameters: [Property], from name: String)
    -> ScreenPlan.Source?
  {
    let path = read.endpoint.path
    let owner = path.names.last.map(path.prefix(through:)) ?? path
    let matches = (path.names.isEmpty ? [] : addresses[name] ?? []).map { address in
      let isOwn = Self.isOwnAddress(address.route)
      let count = address.paths.count {
        isOwn
          ? owner.values(in: $0) != nil
          : path.segments != owner.segments && path.values(in: $0) != nil
      }
      return (route: address.route, share: Double(count) / Double(address.count))
    }
    let best = matches.filter { $0.share > 0 }.max { $0.share < $1.share }
    // A type whose addresses lead to several kinds of record is a link, and no record of one kind.
    let isLink = best.map { $0.share < 0.9 && Self.isOwnAddress($0.route) } ?? false
    let own = ownArguments(of: read, in: name)
    let keys = parameters.compactMap { key(for: $0, of: read, in: name) }
    if keys.count == parameters.count, !isLink, best == nil || parameters.count == 1 {
      let arguments = zip(parameters, keys).map { ($0.name, JSONValue.string("{\($1.path)}")) }
      return read.source(with: own.merging(arguments) { $1 }, because: "it has what the call takes")
    }
    guard let best else { return nil }
    guard isLink else {
      return read.source(
        with: own, address: best.route.path, because: "its address has what the call takes")
    }
    guard read.endpoint.findsRecordByPath else { return nil }
    var source = ScreenPlan.Source(call: nil)
    source.address = best.route.path
    source.reason = "its addresses lead to several endpoints"
    return source
  }

  /// For each other parameter that the call needs, the record's property of that name, if the
  /// recorded values are its own. One record's value must not become a constant for all.
  private func ownArguments(of read: RecordedRead, in name: String) -> [String: JSONValue] {
    read.needed.reduce(into: [:]) { arguments, parameter in
      let held = (specimens.records[name] ?? []).compactMap { $0[parameter.name]?.scalarText }
      let sent = read.texts(of: parameter)
      if sent.count > 1, sent.isSubset(of: held) {
        arguments[parameter.name] = .string("{\(parameter.name)}")
      }
    }
  }

  /// The property of a type that holds a parameter's values.
  private func key(for parameter: Property, of read: RecordedRead, in name: String) -> Route? {
    let isAbout = subjects(of: parameter, in: read, among: [name]).contains(name)
    let sent = read.texts(of: parameter)
    // Values alone count where the name says nothing, and unless they are small: 1 is everyone's id.
    let isMute = read.pathParameters.isEmpty && parameter.isMute
    guard isAbout || isMute && sent.allSatisfy({ $0.count > 3 }) else { return nil }
    let isSole = read.pathParameters.count < 2
    let scored = specimens.routes(from: name, depth: isSole ? 0 : 1).compactMap {
      route -> (Route, Double)? in
      let own = route.last.name
      let isNamed =
        own == parameter.name
        || own == "id" && isSole && Words(parameter.name).singular.last == "id"
      let isKey =
        own == "id" || route == titles[name]?.column.route || isAbout && Self.keyNames.contains(own)
      guard isKey || isNamed && isAbout, route.steps.allSatisfy({ $0.type.element == nil }),
        [.string, .int, .int64, .uuid].contains(route.last.type.unwrapped)
      else { return nil }
      let held = (specimens.records[name] ?? []).compactMap { record in
        route.steps.reduce(Optional(record)) { $0?[$1.name] }?.idText
      }
      let share = Double(sent.intersection(held).count) / Double(max(sent.count, 1))
      guard isAbout ? share > 0 || isNamed : share >= 0.5 else { return nil }
      return (route, share + (isNamed ? 0.1 : 0) - Double(route.steps.count) * 0.01)
    }
    return scored.max { $0.1 < $1.1 }?.0
  }

  /// The types that may have a key for a parameter. Where its name says nothing, values must tell.
  private func candidates(for parameter: Property, of read: RecordedRead) -> Set<String> {
    let isMute = read.pathParameters.isEmpty && parameter.isMute
    guard !isMute || read.texts(of: parameter).isEmpty else { return Set(specimens.records.keys) }
    return subjects(of: parameter, in: read, among: specimens.records.keys)
      .filter { specimens.records[$0] != nil }
  }

  /// The types that a call's parameter names: by their noun, or by their place among the paths.
  ///
  /// - Parameter names: Those whose records are worth comparing with the call's, which is slow.
  private func subjects(
    of parameter: Property, in read: RecordedRead, among names: some Sequence<String>
  ) -> Set<String> {
    let path = read.endpoint.path
    guard let last = path.names.last else {
      if parameter.isMute, read.echoes(parameter) {
        return Set([read.typeName] + names.filter { holdsRecords($0, of: read) })
      }
      let words = Words(parameter.key).singular.all.filter { !Self.keyNames.contains($0) }
      return Set(words.isEmpty ? [read.typeName] : typesByNoun[words] ?? [])
    }
    let owner = path.prefix(through: last)
    let collection = PathTemplate(owner.segments.dropLast())
    let noun = Words(collection.segments.last?.prefix ?? "").singular.all
    let lists = (readsByOutline[collection.outline] ?? []).filter(\.isList)
    let details = (readsByOutline[owner.outline] ?? []).filter { !$0.isList }
    return Set(typesByNoun[noun] ?? []).union((lists + details).map(\.typeName))
  }

  /// Whether a type is another form of what a call gives: one of its records has the same id and title.
  private func holdsRecords(_ name: String, of read: RecordedRead) -> Bool {
    func marks(_ records: some Sequence<JSONValue>, of name: String) -> Set<[JSONValue?]> {
      guard let title = titles[name]?.column.property.name else { return [] }
      return Set(records.map { [$0["id"], $0[title]] })
    }
    return !marks(specimens.records[name] ?? [], of: name).isDisjoint(
      with: marks(read.records.joined(), of: read.typeName))
  }

  static func noun(ofType name: String) -> [String] {
    let words = Words(String(name.prefix { $0 != "<" }.split(separator: ".").last ?? "")).all
    let kept = words.filter { !formWords.contains($0) }
    return kept.isEmpty ? words : kept
  }

  private static func isOwnAddress(_ route: Route) -> Bool {
    route.steps.allSatisfy {
      Column.words(of: $0).isSubset(of: selfWords) && $0.type.element == nil
    }
  }
}
