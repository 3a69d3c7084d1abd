import DecantJSON
import DecantSchema

/// Picks what the first screen shows: the collection that refers to the others, or else the one
/// that holds most of the data. A document that describes one thing is shown as that thing.
struct MainRule {
  struct Candidate {
    var steps: [Property]
    var typeName: String
    var count: Int
    /// How many plain values it holds.
    var weight: Int
    /// Whether a record on the way is a subject of its own, with a title and many properties.
    var isInsideSubject: Bool

    var isCollection: Bool { steps.last?.type.element != nil }
  }

  let schema: Schema
  let types: [String: NamedType]
  let titles: [String: TitleRule.Match]

  func pick(from documents: [Property], root: JSONValue) -> (Candidate, reason: String)? {
    let candidates = documents.flatMap {
      self.candidates(along: [$0], values: [root[$0.name] ?? .null], isInsideSubject: false)
    }
    let collections = candidates.filter(\.isCollection)
    let referred = Set(collections.flatMap { targets(of: $0.typeName) })
    let referring = collections.filter {
      !referred.contains($0.typeName) && !targets(of: $0.typeName).isEmpty && $0.count > 0
    }
    if let best = referring.max(by: { $0.weight < $1.weight }) {
      return (best, "it refers to the other collections")
    }
    let total = root.weight
    let eligible = collections.filter { collection in
      guard collection.isInsideSubject else {
        return collection.steps.count == 1 || collection.weight * 4 >= total
          || (collection.count == 0 && total < 8)
      }
      return collection.count >= 5 && collection.weight * 10 >= total * 6
        && collection.weight >= collection.count * 8 && !isWrapper(collection.typeName)
    }
    if let best = eligible.max(by: { score($0) < score($1) }) {
      return (best, "the collection that holds most of the data")
    }
    // An envelope has little but its contents, so the deepest record that has most is the subject.
    let records = candidates.filter { !$0.isCollection }
    let subject = records.last { record in
      !record.isInsideSubject && record.weight * 10 >= total * 7
        && record.steps.dropLast().allSatisfy { propertyCount(of: $0.type.leafName ?? "") <= 5 }
    }
    return (subject ?? records.first).map { ($0, "the data is about one record") }
  }

  private func score(_ candidate: Candidate) -> Int {
    candidate.weight * (titles[candidate.typeName] == nil ? 1 : 2)
  }

  private func candidates(along steps: [Property], values: [JSONValue], isInsideSubject: Bool)
    -> [Candidate]
  {
    guard let property = steps.last, let type = property.type.leafName.flatMap({ types[$0] }),
      type.hasScreens, steps.count <= 6
    else { return [] }
    let records = values.flatMap { Specimens.leaves(in: $0, of: property.type) }
    var own = Candidate(
      steps: steps, typeName: type.name, count: records.count,
      weight: JSONValue.array(records).weight, isInsideSubject: isInsideSubject)
    let size = propertyCount(of: type.name)
    let hasTitle = titles[type.name]?.isCertain == true
    // Several responses of one endpoint, or a lone wrapper in an array, are looked through.
    let isEnvelope =
      !hasTitle && size <= 6 && property.type.unwrapped == .array(.named(type.typeName))
      && (records.count == 1 || (steps.count == 1 && type.record?.identity == nil))
    guard !records.isEmpty, !own.isCollection || isEnvelope else { return [own] }
    let isSubject = hasTitle ? size >= 3 : size > 14
    let inner = (type.record?.properties ?? []).flatMap { child in
      candidates(
        along: steps + [child], values: records.compactMap { $0[child.name] },
        isInsideSubject: isInsideSubject || isSubject)
    }
    guard own.isCollection else { return [own] + inner }
    let contents = inner.filter { $0.isCollection && $0.weight * 10 >= own.weight * 8 }
    if !contents.isEmpty { own.weight = 0 }
    return [own] + contents
  }

  /// A record of nothing but other records joins them, and is no subject itself.
  private func isWrapper(_ name: String) -> Bool {
    types[name]?.record?.properties.allSatisfy { $0.type.leafName != nil } ?? false
  }

  private func propertyCount(of name: String) -> Int {
    types[name]?.record?.properties.count ?? .max
  }

  /// The other types that a type's records refer to, themselves or through the structs they hold.
  private func targets(of name: String) -> Set<String> {
    var (pending, seen, targets) = ([name], Set([name]), Set<String>())
    while let type = pending.popLast() {
      for property in types[type]?.record?.properties ?? [] {
        if let target = schema.target(of: property) { targets.insert(target.typeName) }
        if let inner = property.type.leafName, seen.insert(inner).inserted { pending.append(inner) }
      }
    }
    return targets.subtracting([name])
  }
}
