/// Tells which edges of a graph lie on a cycle, after one pass over it in each direction.
struct Cycles {
  /// By node: the first node of the largest set around it in which each reaches every other.
  private var components: [String: String] = [:]

  /// Kosaraju's algorithm, with stacks of its own, since a chain of types can be very long.
  init(_ edges: [String: [String]]) {
    var sources: [String: [String]] = [:]
    for (source, targets) in edges {
      for target in targets { sources[target, default: []].append(source) }
    }
    for root in Self.finishingOrder(of: edges).reversed() {
      var pending = [root]
      while let node = pending.popLast() {
        guard components[node] == nil else { continue }
        components[node] = root
        pending += sources[node] ?? []
      }
    }
  }

  func contains(edgeFrom source: String, to target: String) -> Bool {
    components[source] != nil && components[source] == components[target]
  }

  /// The nodes in the order in which a search in depth is done with them.
  private static func finishingOrder(of edges: [String: [String]]) -> [String] {
    var order: [String] = []
    var seen: Set<String> = []
    var pending = edges.keys.map { (node: $0, isDone: false) }
    while let (node, isDone) = pending.popLast() {
      if isDone {
        order.append(node)
      } else if seen.insert(node).inserted {
        pending.append((node, true))
        pending += edges[node, default: []].map { ($0, false) }
      }
    }
    return order
  }
}
