extension SchemaValidator {
  func check(_ paging: Paging, of endpoint: Endpoint, at place: [String]) throws(SchemaError) {
    func type(of setting: String, _ text: String?, from root: ValueType?) throws(SchemaError)
      -> ValueType
    {
      guard let root, let path = PropertyPath(text, from: root, types: types) else {
        throw SchemaError(
          at: place + [setting],
          "\(root?.description ?? "the reply") has no property \(text ?? "")",
          suggestion: "Write the names of properties, with periods between them.")
      }
      return path.type.unwrapped
    }
    guard case .array(let item) = try type(of: "items", paging.items, from: endpoint.returns) else {
      throw SchemaError(at: place + ["items"], "\"items\" must lead to an array")
    }
    let needsNext = [.url, .cursor, .after].contains(paging.style)
    for (setting, isGiven, isNeeded) in [
      ("next", paging.next != nil, needsNext),
      ("parameter", paging.parameter != nil, ![.link, .url].contains(paging.style)),
    ] where isGiven != isNeeded {
      throw SchemaError(
        at: place + [setting],
        "paging by \(paging.style) \(isNeeded ? "needs" : "has no") \"\(setting)\"")
    }
    var cursors: [ValueType] = [.string, .int, .int64, .uuid, .json]
    // A page's own cursor is sent back as it was written, whatever the model makes of it.
    if paging.style == .cursor { cursors += [.double, .decimal, .date, .day, .data] }
    let paths: [(String, String?, [ValueType])] = [
      ("next", paging.next, paging.style == .url ? [.url, .string, .json] : cursors),
      ("total", paging.total, [.int, .int64]), ("pageCount", paging.pageCount, [.int, .int64]),
      ("hasMore", paging.hasMore, [.bool]),
    ]
    for (setting, text, allowed) in paths where text != nil {
      let isInItem = setting == "next" && paging.style == .after
      let found = try type(of: setting, text, from: isInItem ? item : endpoint.returns)
      guard allowed.contains(found) else {
        throw SchemaError(
          at: place + [setting], "\"\(setting)\" leads to \(found)",
          suggestion: "It must be one of \(allowed.map(\.description).joined(separator: ", ")).")
      }
    }
  }
}

extension Schema {
  /// Tells whether the types, as they are now, have all that an endpoint's paging names.
  package func makePagingTest() -> (Paging, Endpoint) -> Bool {
    let validator = SchemaValidator(self)
    return { (try? validator.check($0, of: $1, at: [])) != nil }
  }
}
