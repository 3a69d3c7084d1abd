import DecantSchema

extension Schema {
  /// Gives each type the name that its origin has in an earlier schema, and a new one a free name.
  mutating func takeNames(of old: Schema) {
    let former = Dictionary(
      keepingFirst: old.types.compactMap { type in type.origin.map { ($0, type.name) } })
    var names: [String: String] = [:]
    var outer = Set(
      (old.types.filter { $0.ownerName == nil }.map(\.name) + old.rootNames).map { $0.lowercased() }
    )
    var nested = Set(old.types.filter { $0.ownerName != nil }.flatMap { [$0.name, $0.simpleName] })
    let holders = Set(
      old.types.filter { $0.ownerName != nil || $0.isExternal || !$0.parameters.isEmpty }.map(
        \.name))
    for type in types.filter({ $0.ownerName == nil }) + types.filter({ $0.ownerName != nil }) {
      guard type != .upload else { continue }
      if let name = type.origin.flatMap({ former[$0] }) {
        names[type.name] = name
        continue
      }
      let owner =
        type.ownerName.flatMap { names[$0] }.flatMap { holders.contains($0) ? nil : $0 + "." } ?? ""
      let stem = owner.isEmpty ? type.name.replacing(".", with: "") : type.simpleName
      let free =
        stem.numbered {
          !outer.contains($0.lowercased()) && !nested.contains(owner + $0)
        }
      names[type.name] = owner + free
      if owner.isEmpty {
        outer.insert(free.lowercased())
      } else {
        nested.formUnion([owner + free, free])
      }
    }
    renameTypes(names)
  }
}
