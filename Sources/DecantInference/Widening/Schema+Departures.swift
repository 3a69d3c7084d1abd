import DecantSchema

extension Schema {
  /// Records, in each place that came from a spec and has been widened, what the spec had said.
  mutating func explainDepartures(from old: Schema) {
    guard spec != nil else { return }
    let before = old.typesByName
    updateProperties { type, property in
      guard type.origin != nil, !property.hasOwnReason else { return }
      let former = before[type.name]?.record?.property(named: property.name)
      guard former?.wire != property.wire else { return }
      let departure =
        former.map {
          let isAbsent = $0.wire.madeOptional == property.wire
          return "the spec says \($0.type), but "
            + (isAbsent ? "the data sometimes has nothing here" : "the data has other values")
        } ?? "not in the spec"
      let marks = property.isIrregular ? [Reason.irregular.rawValue] : []
      property.reason = ([departure] + marks).joined(separator: "; ")
    }
    for var endpoint in api?.endpoints ?? [] where endpoint.reason == nil {
      guard let former = old.api?[endpoint: endpoint.name]?.returns, former != endpoint.returns,
        former.leaf != .json
      else { continue }
      endpoint.reason = "the spec says that it returns \(former), but a reply was something else"
      api?[endpoint: endpoint.name] = endpoint
    }
  }
}
