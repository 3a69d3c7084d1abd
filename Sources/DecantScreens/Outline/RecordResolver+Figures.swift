import DecantDisplay
import DecantSchema

/// The roles whose values are drawn or measured, and so must be numbers and times.
extension RecordResolver {
  func chart(of type: NamedType) throws(SchemaError) -> RecordOutline.Chart? {
    let paths = entries(.chart, type)
    guard let first = paths.first else { return nil }
    let time = first == "#" ? nil : try value(first, .chart, of: type)
    var figures: [Route] = []
    for path in paths.dropFirst() { figures.append(try number(path, .chart, of: type)) }
    let shapes = Set((figures + [time].compactMap(\.self)).map(\.last.type.shape))
    let series: [ValueType] =
      time == nil ? [.dictionary(.json), .array(.array(.json))] : [.array(.json)]
    let allowed: [Set<ValueType>] = [[.json]] + series.map { [$0] }
    guard !figures.isEmpty, allowed.contains(shapes),
      [.date, .day, .string, .int].contains(time?.last.type.leaf ?? .string)
    else {
      throw SchemaError(
        at: place(.chart, type), "a chart takes a time and then numbers, all single or all arrays",
        suggestion: "Where the times are keys or start each row, write \"#\" for the time.")
    }
    return .init(time: time, figures: figures)
  }

  func coordinates(of type: NamedType) throws(SchemaError) -> [Route] {
    var routes: [Route] = []
    for path in entries(.place, type) { routes.append(try number(path, .place, of: type)) }
    guard [[], [.json, .json], [.array(.json)]].contains(routes.map(\.last.type.shape)) else {
      throw SchemaError(
        at: place(.place, type),
        "a place is a latitude and a longitude, or one array with the longitude first")
    }
    return routes
  }

  func checkUnits(of type: NamedType) throws(SchemaError) {
    for role in Quantity.Unit.allCases.map(\.role) {
      for name in entries(role, type) {
        let property = try own(name, role, of: type)
        guard ![.int, .int64, .double, .decimal].contains(property.type.unwrapped) else { continue }
        throw SchemaError(at: place(role, type), "\(name) is \(property.type), not a number")
      }
    }
  }

  private func number(_ path: String, _ role: ScreenPlan.Role, of type: NamedType)
    throws(SchemaError) -> Route
  {
    let route = try value(path, role, of: type)
    guard [.int, .int64, .double, .decimal, .string].contains(route.last.type.leaf) else {
      throw SchemaError(at: place(role, type), "\(path) is \(route.last.type), not a number")
    }
    return route
  }
}

extension ValueType {
  /// Its collections alone, with `JSONValue` for whatever they hold.
  fileprivate var shape: ValueType {
    guard let element else { return .json }
    if case .dictionary = unwrapped { return .dictionary(element.shape) }
    return .array(element.shape)
  }
}

extension Quantity.Unit {
  var role: ScreenPlan.Role {
    switch self {
    case .money: .money
    case .milliseconds: .milliseconds
    case .seconds: .seconds
    case .minutes: .minutes
    case .bytes: .bytes
    }
  }
}
