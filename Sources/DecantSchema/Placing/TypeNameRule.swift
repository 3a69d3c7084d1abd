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
  private static let abbreviations = [
    "addr": "address", "attr": "attribute", "attrs": "attributes", "img": "image",
    "org": "organization", "pic": "picture", "repo": "repository",
  ]
  private static let agents = [
    "approved": "approver", "created": "creator", "edited": "editor", "modified": "editor",
    "owned": "owner", "reviewed": "reviewer", "updated": "editor", "written": "author",
  ]
  /// Words that say which one it is, and not what.
  private static let choices = Set(words: "current default first last latest next previous primary")
  /// Tags that give a record's type. A `type` or `kind` often gives only one variety of it.
  private static let classTags = ["__typename", "@type", "_type", "object"]

  /// `sites` are all the places where the record occurs, shallowest first.
  package static func wish(for sites: [Site<some Sketch>]) -> Words {
    let object = sites[0].object
    if let value = sites[0].variantValue {
      return Words(value).isEmpty ? Words("case") : Words(value)
    }
    if let noun = nounOfIdentity(in: object) { return noun }
    let outer = sites.filter { site in !site.ancestors.contains { $0.object === object } }
    let keyed = outer.filter { !$0.isRole && ($0.parent != nil || $0.isElement) }
    // A key says more than a role, or than the name of a whole document.
    let names =
      [keyed, outer].lazy.map { $0.compactMap { noun(at: $0) } }.first { !$0.isEmpty } ?? []
    if let tag = ownTag(of: object), tag.all.allSatisfy({ $0.count > 2 }),
      classTags.contains(object.tag ?? "")
        || (outer.allSatisfy(\.isRole) && (tag.all == ["user"] || !isPerson(object)))
    {
      return tag
    }
    guard let first = names.first else { return unnamed(sites) }
    if names.allSatisfy({ $0.all == first.all }) { return first }
    return shared(names, sites: outer)
  }

  private static func noun(at site: Site<some Sketch>) -> Words? {
    var words = site.words
    if words.isVague { return nounOfContents(at: site) }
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
    if words.spelled.count > 1, words.last == "by" {
      if isPerson(site.object) { return Words("user") }
      if let agent = agents[words.all[words.spelled.count - 2]] { return Words(agent) }
    }
    if site.parent != nil { words = head(of: words) }
    if site.isElement, site.object.contentKey == "node" { return words + Words("edge") }
    guard !words.isVague else { return nil }
    if isPage(site.object), site.parent != nil { return words.singular + Words("page") }
    return words.isEmpty ? nil : spelledOut(words)
  }

  /// `repository` for `repo`.
  package static func spelledOut(_ words: Words) -> Words {
    Words(spelled: words.spelled.map { abbreviations[$0] ?? $0 })
  }

  /// The thing that a phrase is about: `episode` in `last_episode_to_air`, and `collection` in
  /// `belongs_to_collection`.
  private static func head(of phrase: Words) -> Words {
    var words = phrase.spelled[...]
    if let index = phrase.all.indices.dropFirst().dropLast().first(where: {
      ["to", "for", "with"].contains(phrase.all[$0])
    }) {
      let before = phrase.all[index - 1]
      // A phrase that starts with a verb, such as `refers_to`, is about what follows.
      let isVerb =
        before.hasSuffix("ed") || index == 1 && before.hasSuffix("s") && phrase.all[index] == "to"
      words = isVerb ? words[(index + 1)...] : words[..<index]
    }
    if words.count > 1, choices.contains(words.first?.lowercased() ?? ""),
      !Words(spelled: words.dropFirst()).isVague
    {
      words.removeFirst()
    }
    return Words(spelled: words)
  }

  /// What `tracks: {total, items}` holds is a track.
  private static func nounOfContents(at site: Site<some Sketch>) -> Words? {
    let shell = site.namesake
    guard shell !== site, !shell.words.isVague, shell.variantValue == nil,
      !shell.isElement || site.key == "node",
      site.object.contentKey == nil, site.parent.flatMap({ ownTag(of: $0.object) }) == nil
    else { return nil }
    let isList = sequence(first: site, next: \.parent).prefix { $0 !== shell.parent }.contains(
      where: \.isElement)
    guard !isList || shell.words.singular != shell.words else { return nil }
    guard shell.parent == nil else { return isList ? shell.words.singular : nil }
    // A record's own word for itself comes before a file's name.
    guard ownTag(of: site.object) == nil, nounOfTitle(in: site.object) == nil,
      isList || site.object.idKey != nil
    else { return nil }
    return noun(ofDocument: shell.words, for: site.object)
  }

  private static func isPerson(_ object: some Sketch) -> Bool {
    ownTag(of: object)?.all == ["user"]
      || object.keys.contains { Vocabulary.personKeys.contains(Words($0).all.joined()) }
  }

  /// Whether it is a shell that says how much of its list it holds.
  package static func isPage(_ object: some Sketch) -> Bool {
    guard let key = object.contentKey, (object.listKeys + object.emptyListKeys).contains(key)
    else { return false }
    return object.keys.contains { Words($0).contains(anyOf: PagingWords.general) }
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
    // What has a `media_type` is media.
    if object.hasVariants, let tag = object.tag.map(Words.init), tag.spelled.count == 2 {
      return Words(spelled: tag.spelled.prefix(1))
    }
    guard site.isElement else {
      let holder = site.namesake
      let isOfDocument = holder !== site && holder.parent == nil && holder.words.spelled.count <= 2
      let envelope =
        site.parent.flatMap { ownTag(of: $0.object) } ?? (isOfDocument ? holder.words : Words(""))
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
    if ["child", "edge", "entry", "hit", "node", "record", "row"].contains(own.last) { return own }
    // What stands beside one record, such as the day on which it was added, is an entry for it.
    let inner = object.steadyKeys.filter { key in
      !Words(key).contains(anyOf: Vocabulary.parts.union(["by"]))
        && object.records(under: key).contains { $0.role == .whole && $0.object.idKey != nil }
    }
    if object.idKey == nil, inner.count == 1, !Words(inner[0]).isVague {
      return Words(inner[0]) + Words("entry")
    }
    if object.idKey == nil, object.steadyKeys.contains("value") { return Words("data point") }
    let holder = site.namesake.words
    if holder.contains(anyOf: ["search"]) { return Words("search result") }
    // A timeline holds timeline items.
    let isTelling =
      holder.spelled.count == 1 && !holder.isVague && holder.all[0].count > 2
      && !holder.contains(anyOf: listWords.union(["input", "sample", "test"]))
      && holder.all[0].allSatisfy(\.isLetter)
    return (isTelling ? holder.singular : Words("")) + Words("item")
  }

  private static func ownTag(of object: some Sketch) -> Words? {
    guard Vocabulary.tags.contains(object.tag ?? ""), let tag = object.constantTag.map(Words.init)
    else {
      return nil
    }
    return tag.isEmpty || tag.spelled.count > 3 ? nil : tag.singular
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
    if let tag = ownTag(of: object), heads.contains(tag.last ?? "") { return tag }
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
    if Set(keys) == ["id", "type"] { return Words("identifier") }
    if keys.count == 2, keys.joined().count <= 14 { return Words(keys.joined(separator: " ")) }
    if let noun = Vocabulary.opposites[Set(heads)] { return Words(noun) }
    return names.min { $0.spelled.count < $1.spelled.count } ?? names[0]
  }
}
