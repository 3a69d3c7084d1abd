import DecantSchema

/// The one list in the type of a reply, and the values around it.
struct ListShape {
  /// The longest way to a value of a page that we know is `data.paging.next.after`.
  private static let longestPath = 4
  /// A page has a few objects around its list. Opening any number would cost a power of that number
  /// where types refer to each other.
  private static let mostShells = 64

  let items: PropertyPath
  /// What is neither a list nor an object, the outermost first.
  let values: [PropertyPath]
  /// Those of the values that tell of the pages: beside the list, or under a key such as `meta`.
  let marks: [PropertyPath]

  /// Nil unless the type has one list that is what it is about.
  init?(_ root: ValueType, types: [String: NamedType]) {
    let paths = Self.paths(from: root, types: types)
    guard let items = Self.list(among: paths) else { return nil }
    // The arrays beside `"data": {"id": 7}` belong to that record.
    let isAboutRecord = paths.contains { path in
      path.steps.count <= items.steps.count && path.words.isVague && !items.words.isVague
        && Self.record(at: path, types: types)?.property(named: "id") != nil
    }
    guard !isAboutRecord else { return nil }
    self.items = items
    values = paths.filter {
      !$0.steps.isEmpty && $0.type.element == nil && Self.record(at: $0, types: types) == nil
    }
    marks = values.filter { path in
      let shared = zip(path.steps, items.steps).prefix { $0.name == $1.name }.count
      return path.steps.dropFirst(shared).dropLast().allSatisfy {
        Words($0.key).contains(anyOf: PagingWords.holders)
      }
    }
  }

  /// The marks that have one of these keys, and one of these types.
  func marks(named keys: Set<String>, of types: [ValueType]) -> [PropertyPath] {
    marks.filter { keys.contains($0.foldedKey) && types.contains($0.type.unwrapped) }
  }

  private static func list(among paths: [PropertyPath]) -> PropertyPath? {
    let lists = paths.filter { path in
      guard case .array = path.type.unwrapped else { return false }
      return !path.isBesideList
    }
    let depth = lists.map(\.steps.count).min()
    let nearest = lists.filter { $0.steps.count == depth }
    let choices = [
      nearest, nearest.filter(\.words.isVague), nearest.filter { $0.type.leafName != nil },
    ]
    return choices.first { $0.count == 1 }?.first
  }

  /// The way to the value itself, and to the properties of the shells in it. A record with an id is a
  /// thing, whose lists are its own.
  private static func paths(from root: ValueType, types: [String: NamedType]) -> [PropertyPath] {
    var isShell: [String: Bool] = [:]
    func opens(_ path: PropertyPath) -> Bool {
      guard let name = path.type.leafName, let record = record(at: path, types: types) else {
        return false
      }
      let owners = ([root] + path.steps.map(\.type)).dropLast()
      guard !owners.contains(where: { $0.leafName == name }) else { return false }
      let verdict =
        isShell[name] ?? (record.layout == .object && record.property(named: "id") == nil)
      isShell[name] = verdict
      return verdict
    }
    var level = [PropertyPath([], from: root)]
    var paths = level
    var shellCount = 0
    for _ in 0..<longestPath {
      let shells = level.filter(opens)
      shellCount += shells.count
      guard shellCount <= mostShells else { break }
      level = shells.flatMap { shell in
        let properties = record(at: shell, types: types)?.properties ?? []
        return properties.map { PropertyPath(shell.steps + [$0], from: root) }
      }
      paths += level
    }
    return paths
  }

  private static func record(at path: PropertyPath, types: [String: NamedType]) -> Record? {
    guard case .named(let name) = path.type.unwrapped else { return nil }
    return types[name]?.record
  }
}

extension PropertyPath {
  /// Those of its last key.
  var words: Words { Words(steps.last?.key ?? "") }
  var foldedKey: String { words.all.joined() }

  /// Those of its last two keys, as `next.href` and `links.next` need.
  var nearWords: Words { keys.suffix(2).reduce(Words("")) { $0 + Words($1) } }

  /// Whether it is a list of buttons, errors or facets.
  var isBesideList: Bool {
    steps.contains { PagingWords.sideLists.contains(PagingWords.folded($0.key)) }
      || steps.dropLast().contains { ["meta", "metadata"].contains(PagingWords.folded($0.key)) }
  }

  /// Whether its name is one for the next page's address or cursor.
  var leadsOn: Bool {
    let near = nearWords
    if near.contains(anyOf: ["next"]) {
      return !near.contains(anyOf: ["sync"])
        && words.all.allSatisfy(PagingWords.ofNextPage.contains)
    }
    return PagingWords.isCursor(steps.last?.key ?? "")
      && !near.contains(anyOf: PagingWords.backward)
  }
}

extension ValueType {
  static let integers: [ValueType] = [.int, .int64]

  var isInteger: Bool { Self.integers.contains(unwrapped) }
}
