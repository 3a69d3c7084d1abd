/// Finds the paths of offsets by walking the document once. This is what spares the readers from
/// keeping a path while all is well.
struct Locator: Visitor {
  private struct Level {
    let isObject: Bool
    let isDictionary: Bool
    var key: TextSpan?
    var index = -1
    /// A hash of the path up to here without indices and dictionary keys, once it is needed.
    var pattern: Int?
  }

  private struct Finished: Error {}

  private let source: Source
  private let dictionaryOffsets: Set<Int>
  private let offsets: [Int]
  private let visit: (Int, inout Locator) -> Void
  private var next = 0
  private var levels: [Level] = []

  /// Calls `visit` with the index of each of the ascending offsets, while standing there.
  static func visit(
    _ offsets: [Int], in source: Source, dictionaryOffsets: [Int],
    _ visit: (Int, inout Locator) -> Void
  ) {
    withoutActuallyEscaping(visit) { visit in
      var locator = Locator(
        source: source, dictionaryOffsets: Set(dictionaryOffsets), offsets: offsets, visit: visit)
      // A syntax error ends the walk, and what remains is placed where it ended.
      if source.hasKnownStructure { source.inspecting { try? $0.walk(&locator, depth: 0) } }
      locator.resolve(upTo: .max)
    }
  }

  /// The path here. With `hidingDataKeys`, each dictionary key is `*`.
  func path(hidingDataKeys: Bool = false) -> JSONPath {
    let components = levels.compactMap { level -> JSONPath.Component? in
      guard level.isObject else { return level.index >= 0 ? .index(level.index) : nil }
      guard let key = level.key else { return nil }
      return .key(hidingDataKeys && level.isDictionary ? "*" : key.decoded(json5: false).text)
    }
    return JSONPath(source.rootPath + components)
  }

  /// Whether the value here is an element or entry, not a property.
  var isInCollection: Bool {
    levels.last.map { !$0.isObject || $0.isDictionary } ?? !source.rootPath.isEmpty
  }

  /// The collections between the nearest property and the value here, the innermost first.
  var collections: [Wanted] {
    levels.reversed().prefix { !$0.isObject || $0.isDictionary }.map {
      $0.isObject ? .dictionary : .array
    }
  }

  /// How many containers are open.
  var depth: Int { levels.count }

  /// A number that is equal for paths that differ only in indices and dictionary keys.
  mutating func pattern() -> Int {
    var known = levels.count
    while known > 0, levels[known - 1].pattern == nil { known -= 1 }
    var pattern = known > 0 ? levels[known - 1].pattern ?? 0 : 0
    for index in known..<levels.count {
      var hasher = Hasher()
      hasher.combine(pattern)
      if let key = levels[index].key, !levels[index].isDictionary {
        key.bytes.hash(into: &hasher)
      }
      pattern = hasher.finalize()
      levels[index].pattern = pattern
    }
    return pattern
  }

  private mutating func resolve(upTo offset: Int) {
    while next < offsets.count, offsets[next] <= offset {
      visit(next, &self)
      next += 1
    }
  }

  private mutating func value(at start: Mark) {
    if levels.last?.isObject == false { levels[levels.count - 1].index += 1 }
    resolve(upTo: source.bytes.index(of: start))
  }

  private mutating func scalar(at start: Mark) throws {
    value(at: start)
    if next == offsets.count { throw Finished() }
  }

  mutating func open(at start: Mark, isObject: Bool) {
    value(at: start)
    let isDictionary = isObject && dictionaryOffsets.contains(source.bytes.index(of: start))
    levels.append(Level(isObject: isObject, isDictionary: isDictionary))
  }

  mutating func close() { levels.removeLast() }

  mutating func key(_ span: TextSpan, at start: Mark) {
    levels[levels.count - 1].key = span
    levels[levels.count - 1].pattern = nil
    resolve(upTo: source.bytes.index(of: start))
  }

  mutating func string(_ span: TextSpan, at start: Mark) throws { try scalar(at: start) }
  mutating func number(_ spelling: ByteRun, at start: Mark) throws { try scalar(at: start) }
  mutating func literal(_ value: Bool?, at start: Mark) throws { try scalar(at: start) }
}
