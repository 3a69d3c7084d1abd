import DecantSchema

extension Schema {
  func documentProperties(repeated: Set<String>) -> [Property] {
    documents.map {
      Property(name: $0.name, type: repeated.contains($0.name) ? .array($0.type) : $0.type)
    }
  }

  /// A property for each endpoint that returns something, which holds its recorded replies.
  var replies: [Property] {
    (api?.endpoints ?? []).compactMap { endpoint in
      endpoint.returns.map { Property(name: endpoint.name, type: .array($0)) }
    }
  }

  /// Where each screen loads for itself, the collection that an id refers to is not at hand.
  var withoutReferences: Schema {
    var schema = self
    for (index, type) in types.enumerated() {
      guard var record = type.record else { continue }
      for position in record.properties.indices {
        (record.properties[position].references, record.properties[position].lookUp) = (nil, nil)
      }
      schema.types[index].definition = .record(record)
    }
    return schema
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
        if keys.count > 2, keys[1] == "tabs" {
          screens?.tabs?.removeAll { $0.title == keys[2] }
        } else if keys.count == 5, keys[3] == "lists" {
          screens?.types[keys[2]]?.lists.removeAll { $0.title == keys[4] }
        } else if keys.count == 4, keys[3] == "opens" {
          screens?.types[keys[2]]?.opens = nil
        } else if keys.count == 4, let role = ScreenPlan.Role(rawValue: keys[3]) {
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
