import DecantJSON
import DecantSchema

extension APIImporter {
  /// With fewer endpoints than this, what they share is no habit of the API.
  private static let fewestForHabit = 3

  /// What a type is named after if the spec gives it no name.
  private static let statusWords = [
    "400": "bad request", "401": "unauthorized", "403": "forbidden", "404": "not found",
    "409": "conflict", "422": "validation", "429": "rate limit", "500": "server", "5XX": "server",
  ]

  /// Gives each failure the type of its body. What most endpoints have is said once, in the API.
  mutating func addFailures() {
    let all = typedFailures()
    func isHabit(_ test: (Failures) -> Bool) -> Bool {
      let count = all.count(where: test)
      return count >= Self.fewestForHabit && count * 2 > all.count
    }
    let isErrorUsual = isHabit { failures in failures.types.values.contains { $0 == api.error } }
    var usual = isErrorUsual ? api.usualFailures : Failures()
    // The widest first, since a status needs no entry if its range has the same type.
    for status in Set(all.flatMap(\.types.keys)).sorted(by: >) {
      guard let type = all.compactMap({ $0.types[status] }).mostCommon,
        usual.type(for: status) != type, isHabit({ $0.types[status] == type })
      else { continue }
      usual.types[status] = type
      api.failures.types[status] = type
    }
    for (index, failures) in all.enumerated() {
      var own = Failures()
      for (status, type) in failures.sorted.reversed()
      where usual.overridden(by: own).type(for: status) != type {
        own.types[status] = type
      }
      api.endpoints[index].failures = own
    }
  }

  /// Those of each endpoint. The body that most failures have becomes the API's `error`.
  private mutating func typedFailures() -> [Failures] {
    let stated = operations.map(\.failures)
    // Specs spell one body out again for each status and each operation.
    let kinds = stated.joined().grouped { failure -> [JSONValue] in
      let resolved = types.files.resolved(failure.schema) ?? failure.schema
      return [.string(resolved.file.name), resolved.value]
    }
    let mostUsual = kinds.indices.max { kinds[$0].count < kinds[$1].count }
    var found: [SpecNode: ValueType] = [:]
    for (index, kind) in kinds.enumerated() {
      let first = kind[0]
      let noun = first.name ?? Self.statusWords[first.status].map { $0 + " error" } ?? "failure"
      let wish = Words(index == mostUsual ? "error body" : noun)
      let place = TypeImporter.Place(wish, in: Words(first.operation.text("operationId") ?? ""))
      let type = types.wire(of: [[first.schema]], at: place).type.unwrapped
      guard type.leaf != .json else { continue }
      for failure in kind { found[failure.schema] = type }
      if index == mostUsual, type.leafName != nil { api.error = type }
    }
    return stated.map { failures in
      var own = Failures()
      for failure in failures { own.types[failure.status] = found[failure.schema] }
      return own
    }
  }
}
