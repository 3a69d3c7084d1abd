import DecantSchema

/// The settled evidence, with where each record occurs and how it stands to the others.
struct Census {
  private var sites: [ObjectIdentifier: [Site<ObjectEvidence>]] = [:]
  /// For each summary, the record that it is taken from.
  private var fullRecords: [ObjectIdentifier: ObjectEvidence] = [:]
  private var envelopes: [ObjectIdentifier: Envelope] = [:]
  /// The places where each key has had values.
  private(set) var filledKeys: [String: [Observation]] = [:]

  init(roots: [(key: String, values: Observation)], isLiteral: Bool, areReplies: Bool) {
    let settled = Settler.settle(roots, isLiteral: isLiteral, areReplies: areReplies)
    for (summary, full) in settled.summaries.reversed() {
      fullRecords[ObjectIdentifier(summary)] = full
    }
    for envelope in settled.envelopes {
      for member in envelope.members { envelopes[ObjectIdentifier(member.current)] = envelope }
    }
    for site in Site.all(in: roots) {
      let isNew = sites[ObjectIdentifier(site.object)] == nil
      sites[ObjectIdentifier(site.object), default: []].append(site)
      for (key, values) in site.object.fields where isNew && !values.kinds.isEmpty {
        filledKeys[key, default: []].append(values)
      }
    }
  }

  /// How many different objects the evidence holds.
  var objectCount: Int { sites.count }

  /// The shell that a record is, if that is generic.
  func envelope(of object: ObjectEvidence) -> Envelope? { envelopes[ObjectIdentifier(object)] }

  /// Whether a record is also known by a key, which names it better than a file does.
  func hasKey(_ object: ObjectEvidence) -> Bool {
    places(of: object).contains { site in
      site.parent != nil && !Words(site.key).isVague
        && !site.ancestors.contains { $0.object === object }
    }
  }

  /// The names that the records below the roots would like.
  var wishes: Set<String> {
    let inner = sites.values.filter { $0.allSatisfy { $0.parent != nil || $0.isElement } }
    return Set(inner.map { TypeNameRule.wish(for: $0).upperCamel })
  }

  func places(of object: ObjectEvidence) -> [Site<ObjectEvidence>] {
    sites[ObjectIdentifier(object)] ?? []
  }

  /// What a record would like to be called. `fixedName` gives the name of one that is a document.
  func wish(for object: ObjectEvidence, fixedName: (ObjectEvidence) -> String?) -> Words {
    let places = places(of: object)
    let own = places.isEmpty ? Words("item") : TypeNameRule.wish(for: places)
    guard let full = fullRecords[ObjectIdentifier(object)], !self.places(of: full).isEmpty else {
      return own
    }
    let name = fixedName(full).map(Words.init) ?? TypeNameRule.wish(for: self.places(of: full))
    // A file's long name would say less than the summary's own key.
    let isNamedWell =
      !places.allSatisfy(\.isRole) && own.last != name.last && own.all != ["item"]
      && places.contains { $0.parent != nil && !Words($0.key).isVague }
    return isNamedWell || name.spelled.count > 2 || name.all == ["item"]
      ? own : name + Words("summary")
  }
}
