import DecantJSON

/// A way in which data has moved away from its schema, whether or not it still decodes.
package struct Drift: Hashable, Sendable {
  package enum Kind: String, Sendable {
    case renamedKey, newKey, goneKey, newCase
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
    let text =
      switch kind {
      case .renamedKey:
        "in \(typeName), \(Self.quoted(formerName ?? "")) seems to have become \(name)"
      case .newKey: "\(typeName) has a new key \(name)\(such)"
      case .goneKey: "no \(typeName) has the key \(name)"
      case .newCase: "\(typeName) has a new case \(name)"
      }
    return text.terminalSafe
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
    names.map {
      Drift(
        kind: kind, typeName: typeName, name: $0, count: details[$0]?.count ?? 0,
        example: details[$0]?.example)
    }
  }
}

extension Interpreter {
  /// What is new or gone in all that has been checked so far.
  package var drift: [Drift] {
    plan.types.flatMap { type -> [Drift] in
      switch type {
      case .record(let record): record.drift
      case .vocabulary(let name, _), .union(let name, _, _):
        newCases[name]?.drift(.newCase, in: name) ?? []
      }
    }
  }
}

extension RecordPlan {
  fileprivate var drift: [Drift] {
    guard objectCount > 0 else { return [] }
    var added = newKeys.drift(.newKey, in: name)
    var gone: [Drift] = []
    for (field, count) in zip(fields, fieldCounts) where field.role == .single && count == 0 {
      let property = field.property
      if added.markSuccessor(of: property.key) { continue }
      if property.isRequired || property.presence == .always
        || objectCount >= OptionalityRule.enoughRecords
      {
        gone.append(Drift(kind: .goneKey, typeName: name, name: property.key, count: objectCount))
      }
    }
    return added.filter { $0.kind == .renamedKey } + added.filter { $0.kind == .newKey } + gone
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
