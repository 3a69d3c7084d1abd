import DecantJSON
import DecantSchema

extension TypeImporter {
  func object(of alternatives: [Alternative], from node: SpecNode, at place: Place) -> WireType {
    let definition = definition(of: alternatives)
    if let union = union(of: alternatives, definedBy: definition, from: node, at: place) {
      return union
    }
    let hasKeys = alternatives.contains { alternative in
      alternative.all("properties").contains { $0.members.first?.value.objectValue != nil }
        || !members(of: alternative).isEmpty
    }
    guard hasKeys else {
      let values = alternatives.flatMap {
        $0.otherMembers.isEmpty ? [[]] : $0.otherMembers.map { [$0] }
      }
      return collection(WireType.dictionary, of: values, in: alternatives, from: node, at: place)
    }
    return record(of: alternatives, definedBy: definition, from: node, at: place)
  }

  /// One struct for all the alternatives, in which only what all of them require is required.
  func record(
    of alternatives: [Alternative], definedBy definition: SpecNode?, from node: SpecNode,
    at place: Place
  ) -> WireType {
    type(of: alternatives, definedBy: definition, from: node, at: place) {
      [unowned self] index, alternatives in
      let own = alternatives.map(members)
      let all = own.joined().grouped(by: \.key)
      let required = alternatives.map(\.requiredKeys)
      let properties = all.map { same in
        let key = same[0].key
        var place = self.place(of: key, in: index)
        place.allowsPacking = true
        let isRequired = required.allSatisfy { $0.contains(key) }
        let choice = same.flatMap(\.choice)
        var property = property(key, of: choice, isRequired: isRequired, at: place)
        // The default of one alternative is not that of the others.
        if same.count < alternatives.count { property.keepDefaultAsRemark() }
        addWayOfTravel(to: &property, of: choice, isRequired: isRequired)
        return property
      }
      var record = Record(properties: Self.named(properties, taken: [Record.otherKeysName]))
      record.folds = false
      // JSON Schemas mostly describe files, which must be written back whole. An API's objects are
      // as open by the standard, but few have anything else unless the spec says so.
      record.keepsOtherKeys = zip(alternatives, own).contains {
        !$0.otherMembers.isEmpty || !$0.refusesOtherKeys && ($1.isEmpty || !files.describeAPI)
      }
      return .record(record)
    }
  }

  /// Notes what ``RequestTypes`` settles once it knows which types are sent.
  private func addWayOfTravel(to property: inout Property, of choice: Choice, isRequired: Bool) {
    let expansion = expand(choice)
    let parts = expansion.alternatives.commonParts + (choice.count == 1 ? choice[0] : [])
    property.access = Property.Access.allCases.first { access in
      parts.contains { $0.flag(access.rawValue) }
    }
    property.isAlwaysSent = isRequired
    let values = expansion.alternatives.map(\.values).distinct
    if isRequired, !expansion.isNullable, values.count == 1, values[0]?.count == 1 {
      property.defaultValue = values[0]?.first
    }
  }

  /// An array with a fixed schema for each of its positions.
  func tuple(of alternatives: [Alternative], from node: SpecNode, at place: Place) -> WireType? {
    guard alternatives.count == 1, case let positions = alternatives[0].positions,
      positions.count > 1,
      alternatives[0].isClosed,
      alternatives[0].all("minItems").contains(where: { $0.value.intValue == positions.count })
    else { return nil }
    return type(of: alternatives, definedBy: definition(of: alternatives), from: node, at: place) {
      [unowned self] index, _ in
      let items = positions.enumerated().map { position, item in
        let key = item.text("title") ?? "item \(position + 1)"
        return property(key, of: [[item]], isRequired: true, at: self.place(of: key, in: index))
      }
      let properties = Self.named(items).map { item in
        var item = item
        item.key = item.name
        return item
      }
      return .record(Record(layout: .tuple, properties: properties))
    }
  }

  /// The keys of an object, each with its schemas. Those that it has only on some condition come last.
  func members(of alternative: Alternative) -> [(key: String, choice: Choice)] {
    let always = alternative.properties.grouped(by: \.key).map { (key: $0[0].key, choice: [$0]) }
    let dependent = (alternative.all("dependentSchemas") + alternative.all("dependencies")).flatMap(
      \.members)
    var pending = alternative.all("then") + alternative.all("else") + dependent
    var seen = alternative.seen
    var sometimes: [SpecNode] = []
    while let branch = pending.popLast() {
      guard seen.insert(branch).inserted else { continue }
      for inner in expander.expand([branch]).alternatives {
        sometimes += inner.properties
        pending += inner.all("then") + inner.all("else")
      }
    }
    let known = Set(always.map(\.key))
    let others = sometimes.filter { !known.contains($0.key) }.grouped(by: \.key).map {
      (key: $0[0].key, choice: $0.map { [$0] })
    }
    return (always + others).filter {
      !$0.choice.joined().allSatisfy { $0.value.boolValue == false }
    }
  }

  /// A property or a parameter, still without a name. Its default is the spec's, and may not fit.
  func property(_ key: String, of choice: Choice, isRequired: Bool, at place: Place) -> Property {
    let wire = wire(of: choice, at: place)
    var property = Property(name: key, wire: isRequired ? wire : wire.madeOptional)
    let alternatives = expand(choice).alternatives
    let parts = (choice.first ?? []) + alternatives.commonParts
    // A type of its own has its own remarks.
    let isNamed = wire.unwrapped.inner == nil && wire.type.leafName != nil
    property.remarks = Remarks(of: isNamed ? Array(parts.prefix { $0.definedName == nil }) : parts)
    let values = alternatives.compactMap(\.values)
    if values.count == alternatives.count, wire.type.leafName == nil,
      case let all = Array(values.joined()), (1...12).contains(all.count)
    {
      let texts = all.distinct.map(\.inRemarks)
      property.remarks.add(
        texts.count == 1 ? "Always \(texts[0])." : "One of \(texts.joined(separator: ", ")).")
    }
    if !isRequired, let node = parts.lazy.compactMap({ $0["default"] }).first, !node.value.isNull {
      let isText = alternatives.allSatisfy { $0.kinds == [.string] }
      property.defaultValue =
        isText ? alternatives.first?.value(of: node) ?? node.value : node.value
      // The models would give the default for a null too, which here means something else.
      if wire.isOptional { property.keepDefaultAsRemark() }
    }
    return property
  }

  static func named(_ properties: [Property], taken: Set<String> = []) -> [Property] {
    let keys = properties.map(\.key)
    var namer = MemberNamer(keys: [], typeName: Words(""), taken: taken)
    let flags = Set(properties.filter { $0.type.unwrapped == .bool }.map(\.key))
    return zip(properties, namer.names(for: keys, flags: flags)).map { property, name in
      var property = property
      property.name = name
      return property
    }
  }
}

extension Property {
  /// Leaves the default to the server, and says what it is.
  mutating func keepDefaultAsRemark() {
    if let defaultValue, remarks.text?.lowercased().contains("default") != true {
      remarks.add("The default is \(defaultValue.inRemarks).")
    }
    defaultValue = nil
  }
}

extension JSONValue {
  fileprivate var inRemarks: String { "`\(description.clipped(to: 80).replacing("`", with: "'"))`" }
}
