import DecantJSON

/// A place where records of one type occur.
package final class Site<Object: Sketch> {
  private let storedObject: Object
  /// The key under which they are, or the document's name.
  package let key: String
  /// The key's words, without the type prefix that its record may use.
  let words: Words
  /// Whether they are the elements of a collection there.
  package let isElement: Bool
  /// The tag's value, for a variant of the parent.
  package let variantValue: String?
  package let parent: Site?

  package var object: Object { storedObject.current }

  private init(
    _ object: Object, key: String, words: Words, isElement: Bool,
    variantValue: String? = nil,
    parent: Site?
  ) {
    storedObject = object
    self.key = key
    self.words = words
    self.isElement = isElement
    self.variantValue = variantValue
    self.parent = parent
  }

  /// Whether the records are what the document is about, rather than parts of one big record.
  package var isMainCollection: Bool {
    guard let parent else { return isElement }
    return namesake.parent == nil
      || (isElement && parent.parent == nil && !parent.isElement && parent.object.keys.count <= 8)
  }

  /// The site whose key says what these records are. For the contents of a shell, that is the shell's.
  package var namesake: Site {
    words.isVague && parent?.object.contentKey == key ? parent?.namesake ?? self : self
  }

  /// Whether the records are what a root is about: itself, or the contents of its shell.
  package var isSubject: Bool { namesake.parent == nil && object.contentKey == nil }

  /// Whether the key names a part that any kind of record may play, as `owner` and `parent` do.
  package var isRole: Bool {
    let words = namesake.words.singular
    return words.last == "by" || words.ends(withAnyOf: Vocabulary.parts)
      || (words.spelled.count == 1 && words.ends(withAnyOf: Vocabulary.relations))
  }

  /// The end of its path, for people: `Followers`, or `Status.account`.
  package var label: String {
    ([self] + ancestors.prefix(2)).reversed().map { $0.key.clipped() }.joined(separator: ".")
  }

  /// Nearest first.
  package var ancestors: some Sequence<Site> { sequence(first: self, next: \.parent).dropFirst() }

  /// The key of the ancestor's that leads here.
  func key(under ancestor: Site) -> String {
    let path = sequence(first: self, next: \.parent).prefix { $0 !== ancestor }
    return Array(path).last { $0.variantValue == nil }?.key ?? key
  }

  /// Every site below the roots, shallowest first. Each record's fields are followed once.
  package static func all(under roots: [(key: String, records: [Held<Object>])]) -> [Site] {
    func sites(_ key: String, _ records: [Held<Object>], _ parent: Site?, _ namer: MemberNamer?)
      -> [Site]
    {
      records.map {
        let words = $0.role == .header ? Words("header") : namer?.words(of: key) ?? Words(key)
        return Site(
          $0.object, key: key, words: words, isElement: $0.role == .element, parent: parent)
      }
    }
    var all = roots.flatMap { sites($0.key, $0.records, nil, nil) }
    var followed: Set<ObjectIdentifier> = []
    var index = 0
    while index < all.count {
      let site = all[index]
      index += 1
      guard followed.insert(ObjectIdentifier(site.object)).inserted else { continue }
      all += site.object.variants.map {
        Site(
          $0.object, key: $0.value, words: Words($0.value), isElement: false,
          variantValue: $0.value, parent: site)
      }
      let namer = MemberNamer(keys: site.object.keys, typeName: Words(""))
      all += site.object.keys.flatMap { sites($0, site.object.records(under: $0), site, namer) }
    }
    return all
  }
}
