import DecantJSON
import DecantSchema
import DecantSources

/// Names and types the parameters of paths.
///
/// A parameter is called what the record at its place calls that value: `id`, `number` or `login`.
/// One before the last says whose it is, as in `/products/{productID}/reviews/{id}`.
struct ParameterRule {
  private static let generalNames = Set(words: "code id key name number slug title uid uuid")
  /// Replies that are read for a parameter's name. More would say the same.
  private static let sampleLimit = 12

  /// By the outline of a path up to a parameter, the calls that go through it.
  private var passing: [String: [CallEvidence]] = [:]

  /// By the outline of a path, a few of its calls.
  private var lists: [String: [CallEvidence]] = [:]

  init(_ groups: [PathRule.Group]) {
    for group in groups {
      lists[PathTemplate(group.segments).outline, default: []] += group.calls.prefix(4)
      for depth in group.reasons.keys {
        passing[Self.outline(group, through: depth), default: []] += group.calls
      }
    }
  }

  private static func outline(_ group: PathRule.Group, through depth: Int) -> String {
    PathTemplate(Array(group.segments[...depth])).outline
  }

  /// The group's path, and its parameters in order.
  func template(of group: PathRule.Group) -> (path: PathTemplate, parameters: [Property]) {
    var path = PathTemplate(group.segments)
    path.endsInSlash = group.calls.count { $0.call.location.endsInSlash } * 2 > group.calls.count
    var namer = MemberNamer(keys: [], typeName: Words(""), taken: Identifier.keywords)
    let depths = group.reasons.keys.sorted()
    // The last one has the first choice.
    let parameters = depths.reversed().map { depth in
      let calls = passing[Self.outline(group, through: depth)] ?? []
      let echo = Self.echo(at: depth, in: calls)
      var words = name(at: depth, in: group, calls: calls, echo: echo)
      if depth != depths.last, Self.generalNames.contains(words.lowerCamel) {
        words = Self.collection(before: depth, in: group).singular + words
      }
      let name = namer.names(for: [words.lowerCamel])[0]
      path.segments[depth].name = name
      return Property(name: name, type: Self.type(at: depth, in: calls, echo: echo))
    }
    return (path, parameters.reversed())
  }

  private static func collection(before depth: Int, in group: PathRule.Group) -> Words {
    group.segments[..<depth].last { $0.name == nil }.map { SegmentLook($0.prefix).words }
      ?? Words("")
  }

  private static func echo(at depth: Int, in calls: [CallEvidence]) -> CallEvidence.Echo? {
    let ending = calls.lazy.filter { $0.segments.count == depth + 1 && $0.call.hasSucceeded }
    let ofRecords = Array(ending.prefix(sampleLimit)).filter { !$0.isList }
    let echoes = ofRecords.flatMap { $0.echoes(of: $0.looks[depth].value) }
    let own = echoes.filter { $0.holder == nil }
    func rank(_ echo: CallEvidence.Echo) -> Int {
      CallEvidence.identityKeys.firstIndex(of: Words(echo.key).last ?? "") ?? .max
    }
    return own.filter { rank($0) < .max || $0.isText }.min {
      (rank($0), $0.key.count) < (rank($1), $1.key.count)
    }
  }

  private func name(
    at depth: Int, in group: PathRule.Group, calls: [CallEvidence], echo: CallEvidence.Echo?
  ) -> Words {
    if let name = (group.calls + calls).lazy.compactMap({ $0.declared[depth] }).first {
      return Words(name)
    }
    let look = calls[0].looks[depth]
    let collection = Self.collection(before: depth, in: group).singular
    // A name before another parameter says whose that is.
    if group.reasons[depth + 1] != nil, calls.contains(where: { !$0.looks[depth].isID }) {
      let echoes = calls.prefix(Self.sampleLimit).flatMap { $0.echoes(of: $0.looks[depth].value) }
      let holders = echoes.compactMap(\.holder)
      return Words(holders.first { $0 == "owner" } ?? holders.first ?? "owner")
    }
    if group.reasons[depth - 1] != nil, !look.isID, !collection.isEmpty { return collection }
    if let echo { return Words(echo.key).last == "id" ? Words("id") : Words(echo.key) }
    if calls.allSatisfy({ Mask.looksLikeKey($0.segments[depth]) }), depth <= 1,
      collection.isEmpty || PathTemplate.isRoot(collection.lowerCamel)
    {
      return Words("api key")
    }
    // Without a record of its own, one in the list before it may say what the value is.
    let listed = lists[PathTemplate(Array(group.segments[..<depth])).outline] ?? []
    if let key = listed.flatMap({ $0.echoes(of: look.value) }).first(where: {
      $0.isIdentity && $0.holder == nil
    })?.key {
      return Words(key).last == "id" ? Words("id") : Words(key)
    }
    if CalendarDay(look.value) != nil { return Words("date") }
    if Mask.looksPrivate(look.value), look.value.contains("@") { return Words("email") }
    return Words(look.isID || look.isNumberedWord ? "id" : "name")
  }

  private static func type(at depth: Int, in calls: [CallEvidence], echo: CallEvidence.Echo?)
    -> ValueType
  {
    let good = calls.filter { !$0.call.hasFailed && $0.looks[depth].value != $0.declared[depth] }
    let type = QueryRule.type(of: (good.isEmpty ? calls : good).map { $0.looks[depth].value })
    // If the records have their ids as text, that is what a caller has in hand.
    return echo?.isText != true && [.int, .int64].contains(type) ? type : .string
  }
}
