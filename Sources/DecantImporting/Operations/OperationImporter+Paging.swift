import DecantSources

extension OperationImporter {
  var statedPaging: StatedPaging {
    var stated = StatedPaging()
    stated.hasLinkHeader = successes.contains {
      $0["headers"]?.members.contains { $0.key.lowercased() == "link" } == true
    }
    for parameter in parameters(in: "query") {
      let parts = types.expand(schema(of: parameter)).alternatives.commonParts
      stated.starts[parameter.text("name") ?? ""] =
        ["default", "minimum"].lazy.compactMap { key in
          parts.lazy.compactMap { $0[key]?.value.intValue }.first
        }.first
    }
    return stated
  }
}
