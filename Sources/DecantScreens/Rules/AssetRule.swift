import DecantDisplay
import DecantSchema

/// Matches files to records by finding a property's values in their names: `apollo11@2x.png` and
/// the id 11 give `apollo{id}`.
struct AssetRule {
  struct Match {
    var typeName: String
    var property: String
    var pattern: Pattern
    var count: Int
    var share: Double

    var template: String {
      "\(Template.escaping(pattern.prefix)){\(property)}\(Template.escaping(pattern.suffix))"
    }

    /// A title from the files' names, such as `Apollo {id}`.
    var title: String? {
      let words = Words(pattern.prefix)
      guard pattern.prefix.filter(\.isLetter).count > 2,
        !ScreenWords.image.matches(Set(words.all), name: pattern.prefix)
      else { return nil }
      return "\(Template.escaping(words.label)) {\(property)}"
    }
  }

  struct Pattern: Hashable {
    var prefix: String
    var suffix: String
  }

  /// By type.
  private(set) var matches: [String: Match] = [:]

  /// - Parameter keys: The keys of the files' names, as ``MediaFolder/Name`` makes them.
  init(keys: [String], typeNames: [String], specimens: Specimens) {
    var patterns: [String: [Pattern]] = [:]
    for key in keys {
      for (value, pattern) in Self.splits(of: key) {
        patterns[value, default: []].append(pattern)
      }
    }
    let found = typeNames.flatMap { name in
      Self.candidates(for: name, specimens: specimens, patterns: patterns)
    }
    // Small numbers are the ids of everything, so a family of files goes to the type it fits best.
    var taken: Set<Pattern> = []
    for match in found.sorted(by: { Self.rank($0) > Self.rank($1) })
    where matches[match.typeName] == nil {
      let isShared = match.pattern == Pattern(prefix: "", suffix: "") && match.share > 0.9
      if taken.insert(match.pattern).inserted || isShared { matches[match.typeName] = match }
    }
  }

  private static func rank(_ match: Match) -> (Int, Int, Double, Int, String) {
    let noun = Words(match.typeName).last ?? ""
    return (
      match.pattern.prefix.contains(noun) ? 1 : 0, match.count, match.share,
      match.property == "id" ? 1 : 0, match.typeName + match.template
    )
  }

  private static func candidates(
    for name: String, specimens: Specimens, patterns: [String: [Pattern]]
  ) -> [Match] {
    let records = specimens.records[name] ?? []
    let properties = (specimens.types[name]?.record?.properties ?? []).filter {
      [.string, .int, .int64, .uuid].contains($0.type.unwrapped) && $0.references == nil
        && $0.key != KeyPattern.slotNumber
    }
    return properties.flatMap { property -> [Match] in
      let texts = records.compactMap { $0[property.name] }.map { $0.stringValue ?? $0.description }
      let values = Set(texts.filter { $0.utf8.count < 200 }.map { MediaFolder.Name($0).key })
      let counts = Dictionary(
        values.flatMap { patterns[$0] ?? [] }.map { ($0, 1) }, uniquingKeysWith: +)
      return counts.compactMap { pattern, count in
        let share = Double(count) / Double(values.count)
        let isID = property.name == "id"
        let isWhole =
          pattern == Pattern(prefix: "", suffix: "") && property.type.unwrapped == .string
        // One name that holds one value may be chance.
        guard isWhole || (isID && (count > 1 || share == 1)) || (count > 2 && share > 0.5) else {
          return nil
        }
        return Match(
          typeName: name, property: property.name, pattern: pattern, count: count, share: share)
      }
    }
  }

  /// Each run of whole words and numbers in a name, with what stands around it.
  private static func splits(of key: String) -> [(value: String, pattern: Pattern)] {
    func kind(_ character: Character) -> Int { character.isNumber ? 0 : character.isLetter ? 1 : 2 }
    let inner = key.indices.dropFirst().filter { kind(key[$0]) != kind(key[key.index(before: $0)]) }
    let starts = [key.startIndex] + inner.prefix(4)
    let ends = inner.suffix(4) + [key.endIndex]
    return starts.flatMap { start in
      ends.filter { $0 > start }.map { end in
        let pattern = Pattern(prefix: String(key[..<start]), suffix: String(key[end...]))
        return (String(key[start..<end]), pattern)
      }
    }
  }
}
