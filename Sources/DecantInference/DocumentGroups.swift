import DecantSchema

/// Sorts inputs into documents: by the names that they were given, or else by their shapes.
struct DocumentGroups {
  private struct Group {
    let samples: Samples
    /// The names that its files suggest. A group that the user named has none.
    var suggestions: [String] = []
    var folders: Set<String?> = []
  }

  private var groups: [Group] = []
  /// For each input so far, the index of its document.
  private(set) var assignments: [Int] = []

  init() {}

  /// The samples to which the next input, which the user has named, belongs.
  mutating func samples(named name: String) -> Samples {
    let index = groups.firstIndex { $0.suggestions.isEmpty && $0.samples.name == name }
    if index == nil { groups.append(Group(samples: Samples(name: name))) }
    assignments.append(index ?? groups.count - 1)
    return groups[index ?? groups.count - 1].samples
  }

  /// Adds the next input, which has no name but its file's.
  mutating func add(_ samples: Samples, stem: String, folder: String?, isLines: Bool) {
    let found = groups.firstIndex {
      !$0.suggestions.isEmpty && $0.samples.hasSameShape(as: samples)
    }
    if let found {
      groups[found].samples.absorb(samples)
    } else {
      groups.append(Group(samples: samples))
    }
    let index = found ?? groups.count - 1
    groups[index].suggestions.append(
      DocumentName.make(stem: stem, folder: folder, isLines: isLines))
    groups[index].folders.insert(folder)
    assignments.append(index)
  }

  /// The documents, each with a name of its own.
  func documents() -> [Samples] {
    var taken = Set(groups.filter(\.suggestions.isEmpty).map { $0.samples.name.lowercased() })
    for group in groups where !group.suggestions.isEmpty {
      group.samples.name = name(for: group).numbered { !taken.contains($0.lowercased()) }
      group.samples.isNameFlexible = true
      taken.insert(group.samples.name.lowercased())
    }
    return groups.map(\.samples)
  }

  /// What most of the files are called, what their names have in common, or else their folder's name if they have it to themselves.
  private func name(for group: Group) -> String {
    guard Set(group.suggestions).count > 1 else { return group.suggestions[0] }
    let counts = Dictionary(group.suggestions.map { ($0, 1) }, uniquingKeysWith: +)
    if let usual = counts.first(where: { $0.value * 2 > group.suggestions.count }) {
      return usual.key
    }
    let words = group.suggestions.map { name in
      Words(name).all.map { String($0.prefix { !$0.isNumber }) }
    }
    let common = words[0].indices.prefix { index in
      words.allSatisfy { $0.count > index && $0[index] == words[0][index] }
    }
    if !common.isEmpty {
      return DocumentName.make(stem: words[0][..<common.count].joined(separator: " "))
    }
    guard groups.count == 1, group.folders.count == 1, let folder = group.folders.first ?? nil
    else {
      return group.suggestions[0]
    }
    return DocumentName.make(stem: folder)
  }
}
