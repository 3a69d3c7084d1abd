import DecantChecking
import DecantJSON
import DecantSchema
import Foundation

/// Checks the sources of a plan against the endpoints, so that every call in an app compiles.
struct FetchResolver {
  let schema: Schema
  let types: [String: NamedType]
  let documents: [Property]

  func outline(of tab: ScreenPlan.Tab, symbol: String) throws(SchemaError) -> TabOutline {
    let place = ["screens", "tabs", tab.title]
    var (load, search): (Fetch?, Fetch?)
    if let source = tab.load { load = try fetch(source, at: place + ["load"]) }
    if let source = tab.search {
      search = try fetch(source, searches: true, at: place + ["search"])
      guard search?.arguments.contains(where: { $0.value == .query }) == true else {
        throw SchemaError(
          at: place + ["search"], "no parameter takes what is searched",
          suggestion: "Give one the value \"{?}\" under \"with\", with no other text.")
      }
    }
    return TabOutline(
      title: tab.title, symbol: symbol,
      isGrid: tab.isGrid, load: load, search: search)
  }

  /// Without a call, each endpoint that an address could name is a choice, the most particular first.
  func choices(_ source: ScreenPlan.Source, of owner: NamedType, at place: [String])
    throws(SchemaError) -> [Fetch]
  {
    guard source.call == nil else { return [try fetch(source, of: owner, isOne: true, at: place)] }
    _ = try address(source.address ?? "", of: owner, at: place)
    func rank(_ endpoint: Endpoint) -> [Int] {
      [-endpoint.path.segments.count, endpoint.path.names.count]
    }
    let endpoints = (schema.api?.endpoints ?? []).filter(\.findsRecordByPath)
    return endpoints.sorted { rank($0).lexicographicallyPrecedes(rank($1)) }.compactMap {
      var choice = source
      choice.call = $0.name
      return try? fetch(choice, of: owner, at: place)
    }
  }

  func fetch(
    _ source: ScreenPlan.Source, of owner: NamedType? = nil, searches: Bool = false,
    isOne: Bool = false,
    at place: [String]
  ) throws(SchemaError) -> Fetch {
    let name = source.call ?? ""
    let endpoints = schema.api?.endpoints ?? []
    guard let endpoint = endpoints.first(where: { $0.name == name }) else {
      let document = documents.first { $0.name == name.prefix { $0 != "." } }
      guard owner == nil, document != nil, source.arguments.isEmpty, source.address == nil else {
        throw SchemaError(
          at: place, unknown: name, as: "an endpoint",
          among: endpoints.filter(\.suitsScreens).map(\.name))
      }
      return try fetch(nil, name, taking: source.take, from: documents, at: place)
    }
    guard endpoint.suitsScreens, let returns = endpoint.returns else {
      throw SchemaError(
        at: place, "\(name) is \(endpoint.label), but the screens only read",
        suggestion: "Choose a GET or a GraphQL query that returns records.")
    }
    let take = source.take ?? endpoint.paging?.items
    var fetch = try fetch(
      endpoint, name, taking: take, from: [Property(name: name, type: returns)], at: place)
    let parameters = schema.parameters(of: endpoint)
    for key in source.arguments.keys.sorted() where !parameters.contains(where: { $0.name == key })
    {
      throw SchemaError(
        at: place, unknown: key, as: "a parameter of \(name)", among: parameters.map(\.name))
    }
    fetch.isPaged =
      !isOne && endpoint.paging != nil && take == endpoint.paging?.items
      && !parameters.contains { endpoint.turnsPages(with: $0) && source.arguments[$0.name] != nil }
    if let path = source.address { fetch.address = try address(path, of: owner, at: place) }
    for (position, parameter) in parameters.enumerated() {
      if let given = source.arguments[parameter.name] {
        let value = try argument(given, for: parameter, of: owner, searches: searches, at: place)
        fetch.arguments.append((parameter, value))
      } else if fetch.address != nil, position < endpoint.path.names.count {
        fetch.arguments.append((parameter, .part(position)))
      } else if parameter.isRequired, !(fetch.isPaged && endpoint.turnsPages(with: parameter)) {
        throw SchemaError(
          at: place, "\(name) needs a value for \(parameter.name)",
          suggestion: "Give one under \"with\": a constant, or a property as \"{name}\".")
      }
    }
    guard
      !isOne || fetch.address != nil
        || source.arguments.values.contains(where: { $0.placeholderPath != nil })
    else {
      throw SchemaError(
        at: place, "every row would open the same record, since \(name) takes nothing from it",
        suggestion: "Give a parameter one of its properties under \"with\", such as \"{id}\".")
    }
    guard fetch.address == nil || fetch.arguments.contains(where: \.value.isPart) else {
      throw SchemaError(at: place, "the path of \(name) takes nothing from \"address\"")
    }
    return fetch
  }

  private func fetch(
    _ endpoint: Endpoint?, _ name: String, taking take: String?, from roots: [Property],
    at place: [String]
  ) throws(SchemaError) -> Fetch {
    let path = name + (take.map { "." + $0 } ?? "")
    let route = try Route(path, from: roots, of: "a document", types: types, at: place)
    guard let typeName = route.last.type.leafName, types[typeName]?.hasScreens == true else {
      throw SchemaError(
        at: place, "\(path) holds no records to show",
        suggestion: "Name the properties that lead to structs under \"take\".")
    }
    return Fetch(endpoint: endpoint, route: route, typeName: typeName)
  }

  private func argument(
    _ given: JSONValue, for parameter: Property, of owner: NamedType?, searches: Bool,
    at place: [String]
  ) throws(SchemaError) -> Fetch.Argument {
    let refusal = SchemaError(
      at: place, "\(parameter.name) is \(parameter.type), and cannot take \(given)")
    guard parameter.type.leafName.flatMap({ types[$0] })?.hasScreens != true,
      parameter.type.element == nil || parameter.type.unwrapped == .array(parameter.type.leaf)
    else { throw refusal }
    if given == ScreenPlan.Source.query {
      guard searches, parameter.type.unwrapped == .string else { throw refusal }
      return .query
    }
    if let path = given.placeholderPath { return .value(try value(path, of: owner, at: place)) }
    let document = Schema.Document(name: parameter.name, wire: WireType(parameter.type))
    guard
      let clean = try? Interpreter.clean(Data(given.description.utf8), as: document, of: schema),
      !clean.report.findings.contains(where: { $0.kind == .lost })
    else { throw refusal }
    return .constant(clean.value)
  }

  private func address(_ path: String, of owner: NamedType?, at place: [String]) throws(SchemaError)
    -> Route
  {
    let route = try value(path, of: owner, at: place)
    guard [.url, .string].contains(route.last.type.unwrapped) else {
      throw SchemaError(at: place, "\(path) is \(route.last.type), not an address")
    }
    return route
  }

  private func value(_ path: String, of owner: NamedType?, at place: [String]) throws(SchemaError)
    -> Route
  {
    guard let owner else {
      throw SchemaError(
        at: place, "a tab has no record to take \(path) from", suggestion: "Give a constant.")
    }
    let route = try Route(
      path, from: owner.record?.properties ?? [], of: "a property of \(owner.name)", types: types,
      at: place)
    guard route.last.type.element == nil,
      route.last.type.leafName.flatMap({ types[$0] })?.hasScreens != true
    else { throw SchemaError(at: place, "\(path) is \(route.last.type), not one plain value") }
    return route
  }
}

extension Fetch.Argument {
  fileprivate var isPart: Bool { if case .part = self { true } else { false } }
}

extension JSONValue {
  /// What is between the braces, if it is such text as `{owner.login}`.
  var placeholderPath: String? {
    stringValue.flatMap {
      $0.hasPrefix("{") && $0.hasSuffix("}") ? String($0.dropFirst().dropLast()) : nil
    }
  }
}
