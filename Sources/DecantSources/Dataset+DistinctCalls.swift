import DecantSchema

extension Dataset {
  /// The successful calls without their repeats, in order, and how many there are of them.
  ///
  /// - Parameter budget: The bytes that those kept may have. Each endpoint gets its first call in
  ///   before any gets its second.
  ///
  /// Files and plain text are left out, since their contents cannot be masked and are not kept.
  package func distinctCalls(budget: Int)
    -> (kept: [(call: RecordedCall, endpoint: Endpoint)], total: Int)
  {
    var (seen, counts) = (Set<[String?]>(), [String: Int]())
    var ranked: [(rank: Int, call: RecordedCall, endpoint: Endpoint)] = []
    for case (let call, let endpoint?) in calls
    where call.hasSucceeded && !call.entry.bringsFile(at: call.location)
      && seen.insert([call.method, call.target, call.sentJSON]).inserted
    {
      counts[endpoint.name, default: 0] += 1
      ranked.append((counts[endpoint.name] ?? 0, call, endpoint))
    }
    var (room, kept) = (budget, [Int]())
    for index in ranked.indices.sorted(by: { (ranked[$0].rank, $0) < (ranked[$1].rank, $1) }) {
      let call = ranked[index].call
      let size = (call.reply?.count ?? 0) + (call.sentJSON?.utf8.count ?? 0) + 500
      guard size <= room else { continue }
      room -= size
      kept.append(index)
    }
    return (kept.sorted().map { (ranked[$0].call, ranked[$0].endpoint) }, ranked.count)
  }
}
