import DecantSchema

extension Schema {
  /// One line for each thing that a widening has changed.
  func changes(since old: Schema) -> [String] {
    let before = old.typesByName
    let roots = zip(old.documents, documents).filter { $0 != $1 }.map {
      "\($0.name) is now \($1.type), was \($0.type)"
    }
    let added = documents.dropFirst(old.documents.count).map {
      "added the document \($0.name)" + ($0.type == .named($0.name) ? "" : ", which is \($0.type)")
    }
    return roots + added + (api?.changes(since: old.api) ?? [])
      + types.flatMap { type -> [String] in
        switch (before[type.name]?.definition, type.definition) {
        case (.record(let old), .record(let new)):
          let moved = old.properties.filter { new.property(named: $0.name) == nil }.map {
            "moved \(type.name).\($0.name) to an array of its own, since \($0.key) can come alone"
          }
          return new.properties.flatMap { $0.changes(in: type.name, since: old) } + moved
        case (.vocabulary(let old), .vocabulary(let new)):
          return new.dropFirst(old.count).map { "added the case \(type.name).\($0.name)" }
        case (.union(let old), .union(let new)):
          return new.variants.dropFirst(old.variants.count).map {
            "added the case \(type.name).\($0.name)"
          }
        case (.external, .external): return []
        default:
          return ["added the type \(type.name)"] + type.splits
        }
      }
  }
}

extension Property {
  fileprivate func changes(in typeName: String, since old: Record) -> [String] {
    let label = "\(typeName).\(name)"
    let former = old.property(named: name)
    var lines: [String] = []
    if let former, former.type != type {
      lines.append("\(label) is now \(type), was \(former.type)")
    } else if former == nil {
      lines.append("added \(label): \(type)")
    }
    if let former, former.dottedPaths.count > dottedPaths.count, type.leaf != .json {
      lines.append(
        "\(label) has other keys beside \(former.dottedPaths[dottedPaths.count]); "
          + "to keep the wrapper instead, list their paths in \"ignore\"")
    }
    if former?.wire.separator == nil, let note = split(in: typeName) { lines.append(note) }
    if let value = former?.defaultValue, value != defaultValue {
      lines.append("dropped the default \(value) of \(label), which is no \(type.unwrapped)")
    }
    if former?.references != nil, references == nil {
      lines.append("\(label) is no longer a reference")
    }
    return lines
  }
}
