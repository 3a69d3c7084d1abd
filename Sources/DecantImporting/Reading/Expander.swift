/// Works out the alternatives of a schema, by following `$ref`, `allOf`, `oneOf` and `anyOf`.
///
/// Each part counts once in an alternative, so cycles and repeats end by themselves. Only `oneOf`s
/// inside an `allOf` multiply, and for those there is a limit.
final class Expander {
  struct Expansion {
    /// Those that a value other than null can take. With none, nothing is known of the value.
    var alternatives: [Alternative] = []
    var isNullable = false
    /// Whether a part could not be followed, which a note has said.
    var isBroken = false
  }

  /// The choice that a `oneOf` or an `anyOf` leaves.
  private typealias Fork = [SpecNode]

  /// The parts that one schema may take, over all of its alternatives.
  private static let mostSteps = 5000
  /// A definition that is only another's alias can still name a type, so the nearest ones are kept.
  /// No spec that people wrote has this many in a row.
  private static let mostAliases = 16

  private let files: SpecFiles
  private var known: [[SpecNode]: Expansion] = [:]

  private var aliasEnds: [SpecNode: SpecNode?] = [:]

  init(_ files: SpecFiles) { self.files = files }

  /// The ways to keep to all of these schemas at once.
  func expand(_ schemas: [SpecNode]) -> Expansion {
    if let expansion = known[schemas] { return expansion }
    let expansion = expandAnew(schemas)
    known[schemas] = expansion
    return expansion
  }

  private func expandAnew(_ schemas: [SpecNode]) -> Expansion {
    var (result, steps) = (Expansion(), 0)
    var pending = [(alternative: Alternative(), parts: Array(schemas.reversed()), forks: [Fork]())]
    while var (alternative, parts, forks) = pending.popLast() {
      while let part = parts.popLast() {
        guard alternative.add(part) else { continue }
        steps += 1
        guard steps <= Self.mostSteps else {
          files.note(
            schemas[0], "this combines more than \(Self.mostSteps) schemas, so it is a JSONValue")
          return Expansion(isBroken: true)
        }
        let isDeep = alternative.parts.count > Self.mostAliases
        let target = part.reference.map { isDeep ? endOfAliases(from: $0) : files.target(of: $0) }
        result.isBroken = result.isBroken || target == .some(nil)
        parts += ([target ?? nil].compactMap(\.self) + (part["allOf"]?.items ?? [])).reversed()
        forks += self.forks(in: part)
      }
      // A kind of record often has an `allOf` of the very schema that chooses between the kinds.
      forks.removeAll { $0.contains { isTaken($0, by: alternative) } }
      if let fork = forks.first, alternative.isPossible {
        pending += fork.reversed().map { (alternative, [$0], Array(forks.dropFirst())) }
        continue
      }
      result.isNullable = result.isNullable || alternative.isNullable
      if alternative.isPossible { result.alternatives.append(alternative) }
      if alternative.parts.allSatisfy({ $0.reference != nil }), !alternative.parts.isEmpty,
        !result.isBroken
      {
        files.note(schemas[0], "these references lead only to each other, so this is a JSONValue")
      }
    }
    return result
  }

  /// The first schema on a reference's way that says more than that it is another one. Each way is
  /// walked once, or a long chain would cost the square of its length.
  private func endOfAliases(from start: SpecNode) -> SpecNode? {
    var walked: Set<SpecNode> = []
    var reference = start
    var end: SpecNode?
    while walked.insert(reference).inserted {
      if let known = aliasEnds[reference] {
        end = known
        break
      }
      end = files.target(of: reference)
      guard let next = end?.reference, end?.isAlias == true else { break }
      reference = next
    }
    for reference in walked { aliasEnds[reference] = .some(end) }
    return end
  }

  private func isTaken(_ branch: SpecNode, by alternative: Alternative) -> Bool {
    alternative.seen.contains(branch)
      || branch.reference.flatMap(files.target).map {
        alternative.seen.contains($0) && $0 != branch.parent?.parent
      } == true
  }

  private func forks(in part: SpecNode) -> [Fork] {
    let own = [part["oneOf"], part["anyOf"]].compactMap { $0?.items }.map { branches in
      branches.filter { $0["not"] == nil || !Self.onlyLimits($0) }
    }
    // `anyOf: [{"required": ["a"]}, {"required": ["b"]}]` is a rule for values, and no choice of type.
    let choosing = own.filter { !$0.allSatisfy(Self.onlyLimits) }
    guard let discriminator = part["discriminator"] else { return choosing }
    guard let kinds = own.isEmpty ? heirs[part] : choosing.first else { return choosing }
    // The base may be a kind too. Its discriminator stands for that, since it adds nothing.
    let isKind =
      own.isEmpty && kinds.count == 1
      || files.mapping(of: discriminator).contains { $0.target == part }
    let first: Fork = isKind ? kinds + [discriminator] : kinds
    return [first] + choosing.dropFirst()
  }

  private static func onlyLimits(_ branch: SpecNode) -> Bool {
    let typing = [
      "type", "allOf", "anyOf", "oneOf", "properties", "items", "enum", "const",
      "additionalProperties", "patternProperties",
    ]
    return branch.reference == nil && !typing.contains { branch[$0] != nil }
  }

  /// By a schema with a discriminator: the definitions that extend it, which are then its kinds.
  private lazy var heirs: [SpecNode: [SpecNode]] = {
    var heirs: [SpecNode: [SpecNode]] = [:]
    for definition in files.files.flatMap(\.definitions) where definition["allOf"] != nil {
      var (pending, seen) = ([definition], Set<SpecNode>())
      while let part = pending.popLast(), seen.count < 100 {
        guard seen.insert(part).inserted else { continue }
        if part != definition, part["discriminator"] != nil {
          heirs[part, default: []].append(definition)
        }
        pending +=
          [part.reference.flatMap(files.target)].compactMap(\.self) + (part["allOf"]?.items ?? [])
      }
    }
    return heirs
  }()
}

extension SpecNode {
  fileprivate var isAlias: Bool {
    members.allSatisfy { ["$ref", "description", "summary", "title"].contains($0.key) }
  }
}

extension SpecFiles {
  /// The schema that a discriminator names for each value.
  func mapping(of discriminator: SpecNode) -> [(value: String, target: SpecNode?)] {
    (discriminator["mapping"]?.members ?? []).map { entry in
      let name = entry.value.stringValue
      let isName = name?.contains("/") == false
      let named = isName ? entry.file.definitions.first { $0.key == name } : nil
      return (entry.key, named ?? target(of: entry))
    }
  }
}

extension SpecFile {
  /// The schemas that it lists by name.
  var definitions: [SpecNode] {
    [root["components"]?["schemas"], root["definitions"], root["$defs"]].flatMap {
      $0?.members ?? []
    }
  }
}
