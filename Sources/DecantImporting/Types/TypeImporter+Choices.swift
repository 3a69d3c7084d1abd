import DecantSchema

extension TypeImporter {
  /// The name of each case, with its kinds and the word that a type of its own gets.
  private static let cases: [(name: String, kinds: Set<Alternative.Kind>, noun: String)] = [
    ("text", [.string], "option"), ("number", [.number, .integer], "number"),
    ("flag", [.boolean], ""), ("list", [.array], "items"), ("object", [.object], "object"),
  ]

  /// An enum with a case for each kind of JSON that the alternatives have.
  func choice(of alternatives: [Alternative], from node: SpecNode, at place: Place) -> WireType {
    let definition = definition(of: alternatives)
    let role = Role.choice(definition ?? node)
    return type(of: alternatives, definedBy: definition, as: role, from: node, at: place) {
      [unowned self] index, alternatives in
      let properties = Self.cases.compactMap { name, kinds, noun -> Property? in
        let own = alternatives.narrowed(to: kinds)
        guard !own.isEmpty else { return nil }
        var inner = self.place(of: noun, in: index)
        // Inside a type of its own, the bare word is enough.
        if definition == nil || noun == "object" {
          inner.wish = inner.context.singular + inner.wish
        }
        let wire = wire(of: own, from: node, at: inner)
        return wire == .scalar(.json) ? nil : Property(name: name, wire: wire.madeOptional)
      }
      var other = Property(name: "unknown", type: .optional(.json))
      other.remarks.text = "Any other kind, as it came."
      return .record(Record(layout: .choice, properties: properties + [other]))
    }
  }
}
