import DecantJSON

/// The members of a mapping that is being read, with those that its merge keys bring in.
struct YAMLMembers {
  private var keys: [String] = []
  private var values: [YAMLNode] = []
  private var positions: [String: Int] = [:]
  /// The keys that only a merge has given, which the mapping's own replace.
  private var merged: Set<String> = []

  /// - Parameter isPlain: Whether the key has no quotes, without which `<<` merges.
  mutating func add(_ value: YAMLNode, for key: YAMLNode, isPlain: Bool) throws(YAMLFault) {
    guard let name = key.spelling else { throw .collectionAsKey(at: key.offset) }
    var value = value
    value.offset = key.offset
    if isPlain, name == "<<" { return try merge(value) }
    guard let position = positions[name] else { return append(value, for: name) }
    if merged.remove(name) != nil {
      values[position] = value
    } else if values[position].value != value.value {
      throw YAMLFault(
        "the key \"\(name.clipped())\" is here a second time, with another value", at: key.offset,
        remedy: "Delete one of the two.")
    }
  }

  func node(at offset: Int) -> YAMLNode { YAMLNode(keys: keys, values: values, at: offset) }

  private mutating func merge(_ value: YAMLNode) throws(YAMLFault) {
    for source in value.value.arrayValue == nil ? [value] : value.children {
      guard let object = source.value.objectValue else {
        throw YAMLFault(
          "<< merges a mapping or a list of them, and this is neither", at: value.offset)
      }
      for (name, child) in zip(object.keys, source.children) where positions[name] == nil {
        append(child, for: name)
        merged.insert(name)
      }
    }
  }

  private mutating func append(_ value: YAMLNode, for name: String) {
    positions[name] = keys.count
    keys.append(name)
    values.append(value)
  }
}
