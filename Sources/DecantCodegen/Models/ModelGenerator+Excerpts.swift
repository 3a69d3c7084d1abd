import DecantSchema

extension ModelGenerator {
  /// The declaration of each top-level type by itself, and under "" the documents' types.
  package var declarations: [(name: String, text: String)] {
    let nested = Dictionary(grouping: schema.types) { $0.ownerName }
    let aliases = schema.documents.filter { $0.type != .named($0.name) }.map {
      "typealias \($0.name) = \($0.type)\n"
    }
    return (aliases.isEmpty ? [] : [("", aliases.joined())])
      + (nested[nil] ?? []).filter { !$0.isExternal }.map { type in
        var writer = SourceWriter()
        declare(type, nesting: nested[type.name] ?? [], isExcerpt: true, to: &writer)
        return (type.name, writer.text)
      }
  }

  /// The names that a generated file declares at its top level. Any other text has none.
  package static func topLevelNames(in text: String) -> [String] {
    guard text.hasPrefix(marker) else { return [] }
    return text.split(whereSeparator: \.isNewline).filter { $0.first != " " }.compactMap { line in
      let words = line.split { " :<".contains($0) }
      guard !["//", "///", "private"].contains(words.first) else { return nil }
      return words.drop { !["struct", "enum", "typealias"].contains($0) }.dropFirst().first
        .map(String.init)
    }
  }
}
