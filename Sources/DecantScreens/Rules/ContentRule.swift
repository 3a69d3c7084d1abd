import DecantDisplay

/// Finds the body, the pictures and sounds on the web, and the links that people would follow.
enum ContentRule {
  /// Long wording, or wording of some length under a name such as `description`.
  static func body(among columns: [Column]) -> [Column] {
    let prose = columns.filter {
      $0.type == .string && !$0.isList && $0.isWording
        && $0.length > ($0.isNamed(.prose) ? 30 : 140)
    }
    return prose.filter { $0.isNamed(.prose) } + prose.filter { !$0.isNamed(.prose) }
  }

  /// Whether a text is another form of one of the others, as `instructionsDE` or `bodyHTML` are.
  static func isVariant(_ column: Column, among body: [Column]) -> Bool {
    body.contains { $0.fill >= column.fill && $0.words.isStrictSubset(of: column.words) }
      && !column.words.contains("long")
  }

  /// The address whose values end like such a file, or whose name says that it is one.
  static func media(_ kind: MediaFolder.Kind, among columns: [Column]) -> (Column, reason: String)?
  {
    let hints = kind == .image ? ScreenWords.image : .audio
    let scored = columns.filter { !$0.isList }.compactMap { column -> (Column, Double, String)? in
      let addresses = column.texts.filter { $0.hasPrefix("http") }
      guard addresses.count * 3 >= column.texts.count else { return nil }
      let endings = addresses.prefix(40).map { MediaFolder.Kind(path: path(of: $0)) }
      let endsSo = endings.filter { $0 == kind }.count * 4 > endings.count
      let isNamed = column.route.steps.suffix(2).contains {
        hints.matches(Column.words(of: $0), name: $0.name)
      }
      let isPlausible = isNamed && !column.isNamed(.credit) && endings.allSatisfy { $0 == nil }
      guard endsSo || isPlausible, isOwn(column.route, hints: hints) else { return nil }
      // Of several sizes, such as artwork60 and artwork100, the larger has the longer name.
      let size = Double(min(column.property.name.filter(\.isNumber).count, 4)) * 0.1
      var score: Double = endsSo ? 2 : 0
      if isNamed { score += 1 }
      score += column.fill * 2
      score += size
      score -= Double(column.route.steps.count)
      score -= Double(column.words.count) * 0.05
      if column.isNamed(.lesserImage) { score -= 1.5 }
      let noun = kind == .image ? "pictures" : "sounds"
      return (column, score, endsSo ? "addresses of \(noun)" : "addresses, named like \(noun)")
    }
    return scored.max { $0.1 < $1.1 }.map { ($0.0, $0.2) }
  }

  /// The best of the properties that hold the paths of pictures, without a host.
  static func picturePath(among columns: [Column]) -> Column? {
    let paths = columns.filter { column in
      column.route.steps.count == 1 && !column.isList
        && column.mostly {
          $0.contains("/") && !$0.contains("//") && MediaFolder.Kind(path: $0) == .image
        }
    }
    return paths.first { !$0.isNamed(.lesserImage) } ?? paths.first
  }

  /// At most four addresses, pages first.
  static func links(among columns: [Column]) -> [Column] {
    let pages = columns.filter { column in
      column.isAddress && !column.isList && !isEndpoint(column)
        && !column.mostly { MediaFolder.Kind(path: path(of: $0)) != nil || $0.hasSuffix(".git") }
    }
    return Array(
      (pages.filter { $0.isNamed(.page) } + pages.filter { !$0.isNamed(.page) }).prefix(4))
  }

  /// Addresses that only a program would follow.
  static func isEndpoint(_ column: Column) -> Bool {
    column.isAddress && column.mostly { $0.contains("://api.") || $0.contains("{") }
  }

  /// The picture of a list's first record is that record's, unless the list is one of pictures.
  private static func isOwn(_ route: Route, hints: ScreenWords) -> Bool {
    route.steps.dropLast().allSatisfy {
      $0.type.element == nil || hints.matches(Column.words(of: $0), name: $0.name)
    }
  }

  private static func path(of address: String) -> String {
    String(address.prefix { $0 != "?" && $0 != "#" })
  }
}
