import DecantJSON
import DecantSchema
import DecantSources

/// A way in which data has moved away from its schema, whether or not it still decodes.
package struct Drift: Hashable, Sendable {
  package enum Kind: String, Sendable {
    case renamedKey, newKey, goneKey, newCase, newEndpoint, newParameter, newBody, newFailure
  }

  package var kind: Kind
  package var typeName: String
  /// The key or the enum's value. For a rename, the new key.
  package var name: String
  /// For a rename, the key that the schema has.
  package var formerName: String?
  package var count: Int
  package var example: JSONValue?

  package var message: String {
    let name = Self.quoted(name)
    let such = example.map { ", such as \($0.description.clipped(to: 40))" } ?? ""
    let place = self.name.isEmpty ? "" : ", at \(self.name.clipped(to: 200))"
    let text =
      switch kind {
      case .renamedKey:
        "in \(typeName), \(Self.quoted(formerName ?? "")) seems to have become \(name)"
      case .newKey: "\(typeName) has a new key \(name)\(such)"
      case .goneKey: "no \(typeName) has the key \(name)"
      case .newCase: "\(typeName) has a new case \(name)"
      case .newEndpoint: "\(typeName) has a new endpoint \(self.name.clipped(to: 200))"
      case .newParameter: "\(typeName) was called with \(name)\(such), which its method cannot send"
      case .newBody: "\(typeName) was sent a body that its method cannot send\(place)"
      case .newFailure: "\(typeName) failed with a body that the client cannot read\(place)"
      }
    return text.terminalSafe
  }

  /// The keys among `added` that look like successors of those that are `gone`.
  package static func renames(in typeName: String, added: [String], gone: [String]) -> [Drift] {
    var drift = added.prefix(Novelties.limit).map {
      Drift(kind: .newKey, typeName: typeName, name: $0, count: 1)
    }
    for key in gone { drift.markSuccessor(of: key) }
    return drift.filter { $0.kind == .renamedKey }
  }

  private static func quoted(_ text: String) -> String {
    JSONValue.string(text.clipped()).description
  }
}

/// Names that the schema does not have, each with a count and an example, up to a limit.
struct Novelties {
  static let limit = 100
  private(set) var names: [String] = []
  private(set) var details: [String: (count: Int, example: JSONValue?)] = [:]

  mutating func add(_ name: String, example: @autoclosure () -> JSONValue? = nil) {
    if details[name] == nil {
      guard names.count < Self.limit else { return }
      names.append(name)
    }
    var detail = details[name] ?? (0, nil)
    detail.count += 1
    if detail.example == nil || detail.example?.isNull == true { detail.example = example() }
    details[name] = detail
  }

  func drift(_ kind: Drift.Kind, in typeName: String) -> [Drift] {
    names.map { name in
      Drift(
        kind: kind, typeName: typeName, name: name, count: details[name]?.count ?? 0,
        example: details[name]?.example)
    }
  }
}

extension Interpreter {
  /// What is new or gone in all that has been checked so far.
  ///
  /// - Parameter firstValues: The start of each input, with its type. It is asked for only when a
  ///   list or a record has gone, to see whether a new key holds the same thing.
  package func drift(firstValues: () -> [(JSONValue, ValueType)]) -> [Drift] {
    var known: [(JSONValue, ValueType)]?
    return schema.concreteTypes.flatMap { type -> [Drift] in
      guard let record = records[type.typeName] else {
        return newCases[type.name]?.drift(.newCase, in: type.name) ?? []
      }
      return drift(of: record, named: type.name) { property, key in
        known = known ?? firstValues()
        return (known ?? []).contains { value, root in
          root.firstRecord(named: type.name, in: value, types: types)?[key]
            .map { property.type.couldBe($0, types: types) } ?? false
        }
      }
    }
  }

  private func drift(
    of record: RecordReader, named name: String, isUnder: (Property, String) -> Bool
  ) -> [Drift] {
    guard record.objectCount > 0 else { return [] }
    var added = record.newKeys.drift(.newKey, in: name)
    let absent = zip(record.plan.fields, record.fieldCounts).filter { $1 == 0 }
    var gone = absent.map(\.0).filter {
      !added.markSuccessor(of: $0.property.dottedPath) && expects($0, in: record, named: name)
    }.map(\.property)
    // A list or a record is known by what it holds, whatever it is called now.
    let containers = gone.filter { $0.type.element != nil || $0.type.leafName != nil }
    for index in added.indices where added[index].kind == .newKey && added[index].example == nil {
      let former = containers.filter { isUnder($0, added[index].name) }
      guard former.count == 1, let position = gone.firstIndex(of: former[0]) else { continue }
      (added[index].kind, added[index].formerName) = (
        .renamedKey, gone.remove(at: position).dottedPath
      )
    }
    return added.filter { $0.kind == .renamedKey } + added.filter { $0.kind == .newKey }
      + gone.map {
        Drift(kind: .goneKey, typeName: name, name: $0.dottedPath, count: record.objectCount)
      }
  }

  /// Whether it means something that no record had the key.
  private func expects(_ field: RecordPlan.Field, in record: RecordReader, named name: String)
    -> Bool
  {
    let property = field.property
    // A spec names many keys that are seldom sent, and says which are not.
    if types[name]?.origin != nil { return property.isRequired }
    if record.objectCount >= Record.enoughRecords { return true }
    guard field.pattern == nil else { return record.record.seen == 1 }
    if property.isRequired || property.presence == .always { return true }
    // Without a presence, a collection was still in the only sample, or is what the document is for.
    guard property.type.element != nil else { return false }
    let lists = schema.collections.filter {
      $0.property != nil && schema.document(named: $0.document)?.type.leafName == name
    }
    return record.record.seen == 1 || lists.map(\.property) == [property.name]
  }
}

extension [Drift] {
  /// Turns the new key that seems to have replaced `key` into a rename, and tells if there is one.
  @discardableResult mutating func markSuccessor(of key: String) -> Bool {
    guard let index = successor(of: key) else { return false }
    (self[index].kind, self[index].formerName) = (.renamedKey, key)
    return true
  }

  /// The new key that is the old one respelled or cut short, or that shares most of its words.
  private func successor(of key: String) -> Int? {
    let candidates = indices.filter { self[$0].kind == .newKey }
    let words = Shape(keys: Set(Words(key).all))
    let likeness = { words.likeness(to: Shape(keys: Set(Words(self[$0].name).all))) }
    let respelled = Spelling.nearest(to: key, in: candidates.map { self[$0].name })
    return candidates.first { self[$0].name == respelled }
      ?? candidates.filter { likeness($0) >= 0.5 }.max { likeness($0) < likeness($1) }
      ?? candidates.first { index in
        let names = [key, self[index].name].map { Words($0).all.joined() }.sorted {
          $0.count < $1.count
        }
        return names[1].hasPrefix(names[0]) && names[0].count * 2 > names[1].count
      }
  }
}
