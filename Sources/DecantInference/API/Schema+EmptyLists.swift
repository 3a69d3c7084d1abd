import DecantSchema

extension Schema {
  /// Gives a list that came empty the type of what is added to it, or fetched from it.
  mutating func typeEmptyLists(of names: Set<String>) {
    let endpoints = api?.endpoints ?? []
    let types = typesByName
    let byPath = Dictionary(grouping: endpoints.filter { $0.body.operation == nil }) {
      [$0.server, $0.method, $0.path.outline]
    }
    for (index, list) in endpoints.enumerated()
    where names.contains(list.name) && list.method == "GET" {
      let neighbours = [["POST", list.path.outline], ["GET", list.path.outline + "/{}"]].flatMap {
        byPath[[list.server] + $0] ?? []
      }
      let records = neighbours.compactMap(\.returns?.unwrapped).filter {
        $0.element == nil && $0.leafName.flatMap { types[$0]?.record?.identity } != nil
      }
      guard let record = records.first else { continue }
      if list.returns == .array(.json) {
        api?.endpoints[index].reply = .json(.array(record), at: list.reply.keys)
      } else if let page = list.returns?.leafName,
        endpoints.count(where: { $0.returns?.leafName == page }) == 1
      {
        fillOnlyList(of: page, with: record)
      }
    }
  }

  private mutating func fillOnlyList(of page: String, with element: ValueType) {
    guard let index = types.firstIndex(where: { $0.name == page }), var record = types[index].record
    else { return }
    let lists = record.properties.indices.filter { record.properties[$0].type.element != nil }
    guard lists.count == 1, record.identity == nil, record.properties[lists[0]].presence == .empty,
      record.properties[lists[0]].type == .array(.json)
    else { return }
    record.properties[lists[0]].wire = WireType(.array(element))
    record.properties[lists[0]].presence = .always
    record.properties[lists[0]].explain(by: [])
    types[index].definition = .record(record)
  }
}
