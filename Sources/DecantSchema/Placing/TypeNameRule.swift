/// Chooses the name that a record would like, before clashes are settled.
package enum TypeNameRule {
  private static let collectives = Set(words: "cast crew staff")
  private static let listWords = Set(words: "all array collection data get list lookup search")
  /// Shapes that mean the same in every API.
  private static let idioms: [(keys: Set<String>, name: String)] = [
    (["lat", "lng"], "coordinate"), (["lat", "lon"], "coordinate"),
    (["latitude", "longitude"], "coordinate"), (["street", "city"], "address"),
    (["login"], "user"), (["username"], "user"),
  ]

  /// `sites` are all the places where the record occurs, shallowest first.
  package static func wish(for sites: [Site<some Sketch>]) -> Words {
    let object = sites[0].object
    if let value = sites[0].variantValue {
      return Words(value).isEmpty ? Words("case") : Words(value)
    }
    if let noun = nounOfIdentity(in: object) { return noun }
    let outer = sites.filter { site in !site.ancestors.contains { $0.object === object } }
    let names = outer.compactMap { noun(at: $0) }
    guard let first = names.first else { return unnamed(sites) }
    if names.allSatisfy({ $0.all == first.all }) { return first }
    return shared(names, sites: outer)
  }

  private static func noun(at site: Site<some Sketch>) -> Words? {
    var words = site.words
    if site.isElement {
      let isList = words.contains(anyOf: listWords)
      let named = words.spelled.filter { !listWords.contains($0) && Int($0) == nil }
      words = Words(spelled: site.parent == nil ? named.map(withoutYear) : named)
      if words.ends(withAnyOf: collectives) { return words + Words("member") }
      // A document's name says what it holds only if it is a plural or a list of something.
      if site.parent == nil, !isList, words.singular == words { return nil }
      guard site.parent != nil else { return noun(ofDocument: words, for: site.object) }
      words = words.singular
    }
    if words.spelled.count > 1, words.last == "by" { return Words("user") }
    let isVague = words.spelled.count == 1 && words.ends(withAnyOf: Vocabulary.containers)
    return words.isEmpty || isVague ? nil : words
  }

  /// A document's name runs a file's year or page into the word before it: Astronauts2019.
  private static func withoutYear(_ word: String) -> String {
    let letters = String(word.prefix { !$0.isNumber })
    return letters.count > 2 ? letters : word
  }

  /// `idMeal`, in a record without a plain id, names the record.
  private static func nounOfIdentity(in object: some Sketch) -> Words? {
    let keys = object.keys.map(Words.init)
    guard !keys.contains(where: { $0.all == ["id"] }), let first = keys.first,
      first.first == "id", first.spelled.count == 2, first.last != "str"
    else { return nil }
    return Words(spelled: first.spelled.dropFirst())
  }

  /// For records under keys such as `data` and `results`, which say nothing.
  private static func unnamed(_ sites: [Site<some Sketch>]) -> Words {
    let (site, object) = (sites[0], sites[0].object)
    if let tag = ownTag(of: object),
      tag.all.allSatisfy({ $0.count > 2 && $0.allSatisfy(\.isLetter) })
    {
      return tag
    }
    guard site.isElement else {
      let envelope = site.parent.flatMap { ownTag(of: $0.object) } ?? Words("")
      return envelope + (site.words.isEmpty ? Words("details") : site.words)
    }
    if let noun = nounOfTitle(in: object) { return noun }
    let lists = object.listKeys
    let hasTitle = object.keys.contains { ["name", "title"].contains($0.lowercased()) }
    if lists.count == 1, hasTitle, object.keys.count <= 6 {
      return Words(lists[0]).singular + Words("group")
    }
    if let document = site.parent, document.parent == nil, !document.isElement,
      document.words.singular != document.words,
      let noun = noun(ofDocument: document.words, for: object)
    {
      return noun
    }
    let own = site.words.singular
    return ["child", "entry", "hit", "node", "record", "row"].contains(own.last)
      ? own : Words("item")
  }

  private static func ownTag(of object: some Sketch) -> Words? {
    guard Vocabulary.tags.contains(object.tag ?? ""), let tag = object.constantTag.map(Words.init)
    else {
      return nil
    }
    return tag.isEmpty || tag.spelled.count > 3 ? nil : tag
  }

  /// Files have long names, whose last word says what they hold, unless that is one level down.
  private static func noun(ofDocument name: Words, for object: some Sketch) -> Words? {
    let words = name.singular
    let isInside = object.keys.contains { key in
      Words(key).singular.last == words.last
        && object.records(under: key).contains { $0.object !== object }
    }
    guard !isInside, !words.isEmpty, !words.ends(withAnyOf: Vocabulary.containers) else {
      return nil
    }
    return words.spelled.count > 2 ? Words(spelled: words.spelled.suffix(1)) : words
  }

  /// `trackId` with `trackName`, in every record, makes it a track.
  private static func nounOfTitle(in object: some Sketch) -> Words? {
    let steady = object.steadyKeys.map { Words($0).all }
    guard !steady.contains(["id"]) else { return nil }
    let nouns = steady.filter { $0.count == 2 && $0[1] == "id" }.map { $0[0] }
    return nouns.first { steady.contains([$0, "name"]) || steady.contains([$0, "title"]) }
      .map(Words.init)
  }

  /// For a record that is found under several names.
  private static func shared(_ names: [Words], sites: [Site<some Sketch>]) -> Words {
    let object = sites[0].object
    let keys = object.keys.map { $0.lowercased() }
    let heads = names.compactMap(\.last)
    let counts = Dictionary(heads.map { ($0, 1) }, uniquingKeysWith: +)
    if let head = heads.first(where: { counts[$0, default: 0] * 2 > heads.count }) {
      return Words(head)
    }
    if let idiom = idioms.first(where: { $0.keys.isSubset(of: keys) }) { return Words(idiom.name) }
    if let parent = sites[0].parent, sites.allSatisfy({ $0.parent?.object === parent.object }),
      parent.words.singular != parent.words || names.count > 2, !parent.isElement,
      parent.parent != nil
    {
      return parent.words.singular == parent.words
        ? parent.words + Words("item") : parent.words.singular
    }
    if keys.contains("url") || keys.contains("href") {
      if keys.contains("width") { return Words("picture") }
      if keys.count <= 2 { return Words(keys.contains("name") ? "named link" : "hyperlink") }
    }
    if keys.count == 2, keys.joined().count <= 14 { return Words(keys.joined(separator: " ")) }
    let distinct = Set(names.map(\.all))
    if distinct.count == 2, distinct.allSatisfy({ $0.count == 1 }),
      let other = names.first(where: { $0 != names[0] })
    {
      return names[0] + Words("or") + other
    }
    return names.min { $0.spelled.count < $1.spelled.count } ?? names[0]
  }
}
