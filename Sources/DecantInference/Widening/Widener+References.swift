import DecantJSON
import DecantSchema

// An id and its record that meet in an update.

extension Widener {
  /// For a property that holds an id and now meets its record, an example of the ids that it held.
  func idThatExpands(_ property: Property, in values: Observation) -> JSONValue? {
    guard case .scalar(let scalar, nil) = property.wire.unwrapped, property.defaultValue == nil,
      [.string, .int, .int64].contains(scalar), values.array == nil, values.emptyObjects == 0,
      let object = values.object
    else { return nil }
    let example: JSONValue = scalar == .string ? "id" : 1
    let ids = Observation.summary(of: [values])
    var gatherer = Gatherer()
    gatherer.add(example, to: ids)
    return ExpansionRule.id(of: object, standingAlone: ids) == nil ? nil : example
  }

  /// Lets a property that holds a record take its id instead, if the values have one.
  func allowIDs(in property: inout Property, for values: Observation) {
    guard case .named(let name) = property.wire.unwrapped, instance == nil, values.array == nil,
      case .record(let record)? = self[name], record.layout == .object,
      let identity = record.identity,
      case .scalar(let scalar, nil) = identity.wire, [.string, .int, .int64].contains(scalar),
      values.kinds.subtracting([.object]) == [scalar == .string ? .text : .number],
      scalar == .string ? ExpansionRule.mayBeIDs(values) : values.numbers.isWhole
    else { return }
    let id = Property(name: "id", key: identity.key, wire: identity.wire)
    let known = schema.types.first {
      $0.parameters.count == 1 && $0.record?.layout == .idOrRecord
        && $0.record?.properties.first == id
    }
    let parameter = schema.types.contains { $0.simpleName == "Value" } ? "Wrapped" : "Value"
    let whole = Property(name: "record", type: .optional(.named(parameter)))
    let reference =
      known?.name
      ?? add(
        Record(layout: .idOrRecord, properties: [id, whole]), wishing: Words("reference"),
        in: id.type.description, parameters: [parameter])
    property.wire = property.wire.replacingLeaf(with: .named(TypeName(reference, [.named(name)])))
    property.explain(by: [.expandable])
  }
}
