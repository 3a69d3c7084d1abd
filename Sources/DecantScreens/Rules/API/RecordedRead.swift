import DecantJSON
import DecantSchema
import DecantSources

/// An endpoint that screens could call, as its recorded calls show it.
final class RecordedRead {
  private static let searchKeys = Set(
    words: "keyword keywords q query s search searchterm searchtext term")

  let endpoint: Endpoint
  let calls: [ShownCall]
  /// From what it returns to its records.
  let steps: [Property]
  let typeName: String
  /// The records of each call.
  let records: [[JSONValue]]
  let isList: Bool
  let pathParameters: [Property]
  /// The other parameters that it needs, or that no recorded call went without.
  let needed: [Property]
  /// The optional parameters that only some of the calls had.
  let filters: [Property]
  let searchParameter: Property?
  private let mask: Mask?

  /// Nil if it writes, was not recorded, or gives no records.
  init?(
    _ endpoint: Endpoint, in data: ScreenData, of schema: Schema, types: [String: NamedType],
    titles: [String: TitleRule.Match]
  ) {
    guard endpoint.suitsScreens, let returns = endpoint.returns,
      let calls = data.calls[endpoint.name], let replies = data.values[endpoint.name]
    else { return nil }
    let paged = endpoint.paging.flatMap { PropertyPath($0.items, from: returns, types: types) }
    let steps =
      paged?.steps
      ?? Self.contents(
        of: returns, in: replies.first ?? .null, isOne: endpoint.findsRecordByPath, types: types,
        titles: titles)
    let path = [Property(name: "", type: returns)] + steps
    guard let name = path[steps.count].type.leafName, types[name]?.hasScreens == true else {
      return nil
    }
    self.endpoint = endpoint
    self.calls = calls
    self.steps = steps
    typeName = name
    records = replies.map { reply in
      steps.reduce(Specimens.leaves(in: reply, of: returns)) { owners, step in
        owners.flatMap { Specimens.leaves(in: $0[step.name] ?? .null, of: step.type) }
      }
    }
    mask = data.mask
    isList = path.contains { $0.type.element != nil }
    pathParameters = schema.pathParameters(of: endpoint)
    let options = endpoint.options
    let isForSearch = Words(endpoint.name).contains(anyOf: ["search"])
    let search = options.first {
      $0.type.unwrapped == .string
        && (Self.searchKeys.contains(Words($0.key).all.joined())
          || isForSearch && Words($0.key).ends(withAnyOf: ["name", "text", "title"]))
    }
    searchParameter = search
    let needed = options.filter { parameter in
      guard !parameter.isRequired else { return !endpoint.turnsPages(with: parameter) }
      // A blank is as good as no value, except to a search, which may then give everything.
      return !endpoint.isAboutPages(parameter)
        && calls.allSatisfy { call in
          call.arguments[parameter.name].map { parameter == search || !$0.texts.joined().isEmpty }
            == true
        }
    }
    self.needed = needed
    filters = options.filter { parameter in
      !needed.contains(parameter) && parameter != search && !endpoint.isAboutPages(parameter)
        && calls.contains { $0.arguments[parameter.name]?.texts.joined().isEmpty == false }
    }
  }

  /// Its name as a heading. A spec's names say what to do, as in `getAllAlbums` and `albumList`.
  var label: String {
    let fillers = Set(words: "a all an fetch get list of read retrieve the")
    var words = Words(endpoint.name).spelled.drop { fillers.contains($0.lowercased()) }
    if ["list", "retrieve"].contains(words.last?.lowercased()) { words.removeLast() }
    return (words.isEmpty ? Words(endpoint.name) : Words(spelled: words)).label
  }

  var weight: Int { JSONValue.array(records.flatMap(\.self)).weight }

  /// Whether each call has given only records whose id is the parameter's value.
  func echoes(_ parameter: Property) -> Bool {
    records.contains { !$0.isEmpty }
      && zip(calls, records).allSatisfy { call, records in
        records.allSatisfy {
          call.arguments[parameter.name]?.texts.contains($0["id"]?.idText ?? "") == true
        }
      }
  }

  /// The different texts that a parameter has had.
  func texts(of parameter: Property) -> Set<String> {
    Set(calls.flatMap { $0.arguments[parameter.name]?.texts ?? [] })
  }

  /// A source with these arguments, and for what else is needed, the values of a recorded call.
  /// Nil if one of those cannot be written in a plan.
  func source(
    with arguments: [String: JSONValue] = [:], address: String? = nil, like call: ShownCall? = nil,
    because reason: String
  ) -> ScreenPlan.Source? {
    var source = ScreenPlan.Source(call: endpoint.name)
    source.arguments = arguments
    source.address = address
    source.reason = reason
    source.take = endpoint.paging != nil || steps.isEmpty ? nil : Route(steps).path
    for parameter in (address == nil ? pathParameters : []) + needed
    where arguments[parameter.name] == nil {
      guard let value = (call ?? calls[0]).arguments[parameter.name], value.placeholderPath == nil,
        mask?.isPrivate(masked: value, under: parameter.key) != true
      else { return nil }
      source.arguments[parameter.name] = value
    }
    return source
  }

  /// Looks through envelopes: records without a name or an id, which mostly hold one other thing.
  private static func contents(
    of type: ValueType, in value: JSONValue, isOne: Bool, types: [String: NamedType],
    titles: [String: TitleRule.Match]
  ) -> [Property] {
    guard case .named(let name) = type.unwrapped, let record = types[name]?.record,
      titles[name.description]?.isCertain != true, record.property(named: "id") == nil,
      record.properties.count <= 8
    else { return [] }
    let holders = record.properties.filter {
      $0.type.leafName.flatMap { types[$0] }?.hasScreens == true
    }
    // Beside the record that a path names, a list holds what that refers to.
    let single = holders.filter { $0.type.element == nil && Words($0.name).isVague }
    if isOne, single.count == 1 { return single }
    guard let best = holders.max(by: { value[$0.name]?.weight ?? 0 < value[$1.name]?.weight ?? 0 }),
      let inner = value[best.name],
      inner.weight * 10 >= value.weight * 6 || holders.count == 1 && best.type.element != nil
    else { return [] }
    return [best] + contents(of: best.type, in: inner, isOne: isOne, types: types, titles: titles)
  }
}

extension Property {
  var isID: Bool { Words(key).singular.last == "id" }

  /// Whether its key is too short to say what it is about, as `i` and `ids` are.
  var isMute: Bool { key.count < 4 }
}
