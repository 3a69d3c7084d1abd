extension Sequence where Element: Hashable {
  /// Each element once, in the order in which it first came.
  package var distinct: [Element] { grouped { $0 }.map { $0[0] } }

  /// Of several that are equally common, the first.
  package var mostCommon: Element? { grouped { $0 }.max { $0.count < $1.count }?.first }
}

extension Sequence {
  /// The elements with equal keys together, in the order in which each key first came.
  package func grouped<Key: Hashable>(by key: (Element) -> Key) -> [[Element]] {
    var (indices, groups) = ([Key: Int](), [[Element]]())
    for element in self {
      let own = key(element)
      let index = indices[own] ?? groups.count
      if index == groups.count {
        indices[own] = index
        groups.append([])
      }
      groups[index].append(element)
    }
    return groups
  }
}
