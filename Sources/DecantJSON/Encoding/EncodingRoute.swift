import Foundation

/// How a standard type is encoded. Any other type has no route, and runs its own `encode(to:)`.
class EncodingRoute<Value: Encodable> {
  func encode(_ value: Value, to encoder: ValueEncoder) throws { try value.encode(to: encoder) }
}

/// Finding a route takes dynamic casts, so it is done once for each type.
struct EncodingRoutes {
  private var all: [ObjectIdentifier: AnyObject?] = [:]
  /// By some bits of a type's address, the last type that had them. `all` keeps its route alive.
  private var recent = [(type: ObjectIdentifier?, route: Uncounted<AnyObject>?)](
    repeating: (nil, nil), count: 128)

  @inline(__always) mutating func route<Value: Encodable>(for _: Value.Type) -> Uncounted<
    AnyObject
  >? {
    let type = ObjectIdentifier(Value.self)
    let slot = Int(
      truncatingIfNeeded: (UInt64(UInt(bitPattern: type)) &* 0x9E37_79B9_7F4A_7C15) &>> 57)
    if recent[slot].type != type { recent[slot] = (type, find(Value.self).map(Uncounted.init)) }
    return recent[slot].route
  }

  @inline(never) private mutating func find<Value: Encodable>(_: Value.Type) -> AnyObject? {
    if let known = all[ObjectIdentifier(Value.self)] { return known }
    let route: AnyObject? =
      if Value.self == Date.self {
        DateEncodingRoute()
      } else if Value.self == Data.self {
        DataEncodingRoute()
      } else if let plain = Value.self as? any (PlainEncodable & Encodable).Type {
        plainRoute(for: plain)
      } else {
        (Value.self as? any EncodedByRoute.Type)?.makeEncodingRoute()
      }
    all[ObjectIdentifier(Value.self)] = .some(route)
    return route
  }
}

private func plainRoute<Value: PlainEncodable & Encodable>(for _: Value.Type) -> AnyObject {
  PlainRoute<Value>()
}

private final class PlainRoute<Value: PlainEncodable & Encodable>: EncodingRoute<Value> {
  override func encode(_ value: Value, to encoder: ValueEncoder) throws {
    if !encoder.writeDirectly(value.write(to:)) { try value.encode(to: encoder) }
  }
}

private protocol EncodedByRoute {
  static func makeEncodingRoute() -> AnyObject
}

extension Array: EncodedByRoute where Element: Encodable {
  private final class Route: EncodingRoute<[Element]> {
    override func encode(_ elements: [Element], to encoder: ValueEncoder) throws {
      let array = ArrayEncoder(
        session: encoder.session, node: encoder.session.open(encoder.node, as: .array))
      for index in elements.indices { try array.encode(elements[index]) }
    }
  }

  fileprivate static func makeEncodingRoute() -> AnyObject { Route() }
}

extension Dictionary: EncodedByRoute where Key == String, Value: Encodable {
  /// The keys of a dictionary are data, so no strategy converts them.
  private final class Route: EncodingRoute<[String: Value]> {
    override func encode(_ entries: [String: Value], to encoder: ValueEncoder) throws {
      let session = encoder.session
      let node = session.open(encoder.node, as: .object)
      let isFresh = session.nodes[node].count == 0
      for (key, value) in entries {
        let child = session.makeNode(under: node, key: PlainKey(stringValue: key))
        try ValueEncoder(session: session, node: child).encodeAsChild(value)
        if isFresh {
          session.add(key, child: child, to: node)
        } else {
          session.set(key, in: node, child: child) { _ in }
        }
      }
    }
  }

  fileprivate static func makeEncodingRoute() -> AnyObject { Route() }
}

private final class DateEncodingRoute: EncodingRoute<Date> {
  override func encode(_ date: Date, to encoder: ValueEncoder) throws {
    func encode(count: Double) throws {
      guard count.isFinite else { throw EncodingError.notFinite(count, at: encoder.codingPath) }
      try encoder.encode(count)
    }
    switch encoder.session.options.date {
    case .deferredToDate: try encoder.encode(date.timeIntervalSinceReferenceDate)
    case .secondsSince1970: try encode(count: date.timeIntervalSince1970)
    case .millisecondsSince1970: try encode(count: 1000 * date.timeIntervalSince1970)
    case .iso8601: try encoder.encode(date.formatted(.iso8601))
    case .custom(let encode): try encoder.encodeOrEmpty { try encode(date, encoder) }
    #if canImport(Darwin)
      case .formatted(let formatter): try encoder.encode(formatter.string(from: date))
    #endif
    @unknown default:
      throw EncodingError.invalidValue(
        date,
        .init(
          codingPath: encoder.codingPath,
          debugDescription: "Decant does not know this date strategy."))
    }
  }
}

private final class DataEncodingRoute: EncodingRoute<Data> {
  override func encode(_ data: Data, to encoder: ValueEncoder) throws {
    switch encoder.session.options.data {
    case .deferredToData: try data.encode(to: encoder)
    case .custom(let encode): try encoder.encodeOrEmpty { try encode(data, encoder) }
    default: try encoder.encode(data.base64EncodedString())
    }
  }
}
