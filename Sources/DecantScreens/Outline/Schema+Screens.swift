import DecantSchema

extension Schema {
  func documentProperties(repeated: Set<String>) -> [Property] {
    documents.map {
      Property(name: $0.name, type: repeated.contains($0.name) ? .array($0.type) : $0.type)
    }
  }

  package func validateScreens() throws(SchemaError) {
    if let screens { _ = try Outline(screens, of: self) }
  }

  /// After a widening: drops the roles that no longer fit their types, or the whole plan if its
  /// main collection is gone, and says what went.
  package mutating func dropBrokenScreens() -> [String] {
    var changes: [String] = []
    while true {
      do {
        try validateScreens()
        return changes
      } catch {
        let keys = error.keys
        if keys.count == 4, let role = ScreenPlan.Role(rawValue: keys[3]) {
          screens?.types[keys[2]]?[role] = nil
        } else if keys.count == 3 {
          screens?.types[keys[2]] = nil
        } else if keys == ["screens", "order"] {
          screens?.order = nil
        } else {
          screens = nil
        }
        let dropped = screens == nil ? "screens" : keys.joined(separator: ".")
        changes.append("dropped \(dropped), since \(error.message)")
      }
    }
  }
}
