import DecantSchema

/// A shell that recurs around different contents is one generic type.
enum EnvelopeRule {
  /// Bounds the comparisons for each shell.
  private static let kindLimit = 16

  static func envelopes(at sites: [Site<ObjectEvidence>]) -> [Envelope] {
    // A union's variant must be a struct of its own.
    var seen = Set(sites.filter { $0.variantValue != nil }.map { ObjectIdentifier($0.object) })
    let records = sites.filter {
      $0.object.isRecord && seen.insert(ObjectIdentifier($0.object)).inserted
    }
    var byKey: [String: [Envelope]] = [:]
    var all: [Envelope] = []
    for object in records.map(\.object) {
      guard let key = object.contentKey else { continue }
      if let envelope = byKey[key]?.first(where: { fits(object, $0) }) {
        envelope.members.append(object)
      } else if byKey[key, default: []].count < kindLimit {
        all.append(Envelope(key: key, first: object))
        byKey[key, default: []].append(all[all.count - 1])
      }
    }
    // A response whose content is a flag or null shows its shell only beside others.
    for site in records where site.parent == nil && site.object.contentKey == nil {
      let envelopes = site.object.keys.lazy.flatMap { byKey[$0] ?? [] }
      envelopes.first {
        $0.members[0].keys.count > 1 && Set($0.members[0].keys) == Set(site.object.keys)
          && fits(site.object, $0)
      }?.members.append(site.object)
    }
    return all.filter { $0.members.count > 1 }
  }

  private static func fits(_ object: ObjectEvidence, _ envelope: Envelope) -> Bool {
    let first = envelope.members[0]
    guard Shape(object).resembles(Shape(first)) else { return false }
    // An argument is written in the plain way, so a wrapper must belong to the shell.
    let paths = [object, first].map { Envelope.path(to: $0[envelope.key]).steps }
    guard paths[0] == paths[1] || paths.joined().allSatisfy({ $0 == .array }) else { return false }
    return object.isCompatible(with: first, apartFrom: envelope.key)
  }
}

/// The records that are one shell, each around contents of its own.
final class Envelope {
  enum Step: Equatable {
    case array
    case wrapper(String)
  }

  let key: String
  var members: [ObjectEvidence]
  /// The evidence of all members. Under `key` it has only counts.
  let shell = ObjectEvidence()

  init(key: String, first: ObjectEvidence) { (self.key, members) = (key, [first]) }

  /// What stands around the contents in every member, and so belongs to the shell.
  var steps: [Step] {
    let paths = members.map { Self.path(to: $0.current[key]).steps }
    return paths.allSatisfy { $0 == paths[0] } ? paths[0] : []
  }

  /// The wrappers and the one array on the way to some values.
  static func path(to start: Observation?) -> (steps: [Step], values: Observation) {
    var steps = [Step]()
    var values = start ?? Observation()
    while steps.count < ValueType.depthLimit {
      if let (key, inner) = values.wrapped {
        (steps, values) = (steps + [.wrapper(key)], inner)
      } else if let array = values.array, !array.isPositional, values.kinds.isSubset(of: [.array]),
        !steps.contains(.array)
      {
        steps.append(.array)
        values = array.element ?? Observation()
      } else {
        break
      }
    }
    return (steps, values)
  }

  func pool(with merger: Merger) {
    let contents = Observation()
    shell.tag = members[0].current.tag
    for member in members.map(\.current) {
      shell.count += member.count
      member.responses.forEach(shell.note)
      for (name, values) in member.fields {
        if name == key {
          contents.count += values.count
          contents.nulls += values.gaps
          contents.bools = contents.count - contents.nulls
        }
        if let known = shell[name] {
          if name != key { merger.merge(values, into: known) }
        } else {
          shell.add(name == key ? contents : values, for: name)
        }
      }
    }
    merger.finish()
  }
}
