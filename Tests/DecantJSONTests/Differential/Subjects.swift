import Foundation

/// A hand-written model, and the shape of the documents that it reads.
protocol Subject: Decodable {
  static var shape: Shape { get }
}

enum Subjects {
  static var all: [any Subject.Type] {
    [
      Scalars.self, Widths.self, Foundations.self, Collections.self, TypedKeys.self, Probing.self,
      Payloads.self, Derived.self, Wrapped.self, Manual.self, DynamicKeys.self, Tree.self,
      Spellings.self, Metatypes.self, LossyList.self, Indexing.self, Fallbacks.self, Loose.self,
    ]
  }

  struct Scalars: Subject {
    let id: Int
    let name: String
    let score: Double
    let isOn: Bool
    let note: String?
    let rank: Int?
    let ratio: Float?

    static var shape: Shape {
      .object([
        "id": .integer, "name": .text, "score": .number, "isOn": .flag, "note?": .text,
        "rank?": .integer, "ratio?": .number,
      ])
    }
  }

  struct Widths: Subject {
    let a: Int8?
    let b: UInt8?
    let c: Int32?
    let d: UInt64?
    let e: Int64?
    let f: Decimal?
    let g: Wide?

    static var shape: Shape {
      .object([
        "a?": .integer, "b?": .integer, "c?": .integer, "d?": .integer, "e?": .integer,
        "f?": .number, "g?": .object(["value": .integer]),
      ])
    }
  }

  struct Wide: Decodable {
    let digits: String

    init(from decoder: any Decoder) throws {
      let container = try decoder.container(keyedBy: AnyKey.self)
      if #available(macOS 15, iOS 18, tvOS 18, watchOS 11, visionOS 2, *) {
        digits = String(try container.decode(Int128.self, forKey: AnyKey("value")))
      } else {
        digits = String(try container.decode(Int64.self, forKey: AnyKey("value")))
      }
    }
  }

  struct Foundations: Subject {
    let when: Date
    let link: URL?
    let blob: Data?
    let days: [Date]?

    static var shape: Shape {
      .object(["when": .date, "link?": .url, "blob?": .base64, "days?": .array(.date)])
    }
  }

  struct Collections: Subject {
    let grid: [[Double]]?
    let holes: [Int?]?
    let tags: Set<String>?
    let index: [String: [Int]]?
    let rows: [Scalars]?
    let flags: [Bool]?

    static var shape: Shape {
      .object([
        "grid?": .array(.array(.number)), "holes?": .array(.integer), "tags?": .array(.text),
        "index?": .map(keys: ["a_b", "aB", "é", ""], .array(.integer)),
        "rows?": .array(Scalars.shape), "flags?": .array(.flag),
      ])
    }
  }

  enum Mode: String, Decodable { case tram, ferry, nightBus }
  enum Level: Int, Decodable { case low, high }
  enum Side: String, Decodable, CodingKeyRepresentable { case left, farRight }

  struct TypedKeys: Subject {
    let byNumber: [Int: String]?
    let bySide: [Side: Int]?
    let byMode: [Mode: Int]?
    let mode: Mode?
    let level: Level?

    static var shape: Shape {
      .object([
        "byNumber?": .map(keys: ["1", "-2", "+03"], .text),
        "bySide?": .map(keys: ["left", "far_right"], .integer),
        "byMode?": .tuple([.word(["tram"]), .integer]),
        "mode?": .word(["tram", "ferry", "nightBus", "TRAM"]),
        "level?": .either([.integer, .flag]),
      ])
    }
  }

  enum Probe: Decodable {
    case integer(Int)
    case number(Double)
    case text(String)
    case list([Probe])
    case record(Scalars)
    case other

    init(from decoder: any Decoder) throws {
      let container = try decoder.singleValueContainer()
      var probe: Probe? = try? .integer(container.decode(Int.self))
      probe = probe ?? (try? .number(container.decode(Double.self)))
      probe = probe ?? (try? .record(container.decode(Scalars.self)))
      probe = probe ?? (try? .list(container.decode([Probe].self)))
      self = probe ?? (try? .text(container.decode(String.self))) ?? .other
    }
  }

  struct Probing: Subject {
    let probes: [Probe]
    let count: Int

    static var shape: Shape {
      .object(["probes": .array(.either([.any, Scalars.shape])), "count": .integer])
    }
  }

  enum Payloads: Subject {
    case move(x: Int, y: Double?)
    case say(String)
    case stop

    static var shape: Shape {
      .either([
        .object(["move": .object(["x": .integer, "y?": .number])]),
        .object(["say": .object(["_0": .text])]), .object(["stop": .object([:])]),
      ])
    }
  }

  class Base: Decodable {
    let id: Int?
  }

  final class Derived: Base, Subject {
    let name: String

    required init(from decoder: any Decoder) throws {
      let container = try decoder.container(keyedBy: AnyKey.self)
      name = try container.decode(String.self, forKey: AnyKey("name"))
      try super.init(from: container.superDecoder())
    }

    static var shape: Shape { .object(["name": .text, "super?": .object(["id?": .integer])]) }
  }

  @propertyWrapper struct OrNil<Value: Decodable>: Decodable {
    var wrappedValue: Value?

    init(from decoder: any Decoder) throws { wrappedValue = try? Value(from: decoder) }
  }

  /// Records the coding path that it is given.
  struct PathWitness: Decodable {
    let path: [String]

    init(from decoder: any Decoder) {
      path = decoder.codingPath.map { "\($0.stringValue)/\($0.intValue ?? -1)/\($0 is AnyKey)" }
    }
  }

  struct Wrapped: Subject {
    @OrNil var count: Int?
    @OrNil var list: [Int]?
    @OrNil var mode: Mode?
    let paths: [String: [PathWitness]]

    static var shape: Shape {
      .object([
        "count": .any, "list": .either([.any, .array(.integer)]), "mode": .word(["tram", "Tram"]),
        "paths": .map(keys: ["1", "a_b"], .array(.any)),
      ])
    }
  }

  struct Manual: Subject {
    var log: [String] = []

    init(from decoder: any Decoder) throws {
      var items = try decoder.unkeyedContainer()
      log.append("\(items.count ?? -1) \(try items.decodeNil()) \(try items.decode(Int.self))")
      let inner = try items.nestedContainer(keyedBy: AnyKey.self)
      log.append("\(inner.contains(AnyKey("b"))) \(try inner.decodeNil(forKey: AnyKey("a")))")
      var list = try inner.nestedUnkeyedContainer(forKey: AnyKey("list"))
      while !list.isAtEnd {
        if let text = try? list.decode(String.self) {
          log.append(text)
        } else {
          log.append("\(try PathWitness(from: list.superDecoder()).path)")
        }
      }
      log.append("\(try items.decodeIfPresent(Double.self) ?? -1) \(items.currentIndex)")
    }

    static var shape: Shape {
      .tuple([.integer, .object(["a": .any, "b?": .any, "list": .array(.any)]), .number])
    }
  }

  struct DynamicKeys: Subject {
    var values: [String: Int?] = [:]

    init(from decoder: any Decoder) throws {
      let container = try decoder.container(keyedBy: AnyKey.self)
      for key in container.allKeys.sorted(by: { $0.stringValue < $1.stringValue }) {
        values[key.stringValue] = try container.decodeIfPresent(Int.self, forKey: key)
      }
    }

    static var shape: Shape {
      .map(
        keys: [
          "a_1b", "a_b2c", "_a_b_", "a__b", "image_URL", "USER_ID", "URL", "__", "é_été", "中_文",
          "a_b c", "a_it's",
        ],
        .integer)
    }
  }

  struct Tree: Subject {
    let value: Int
    let children: [Tree]?

    static var shape: Shape {
      (0..<3).reduce(.object(["value": .integer])) { inner, _ in
        .object(["value": .integer, "children?": .array(inner)])
      }
    }
  }

  struct Spellings: Subject {
    let threadCount: Int?
    let coffee: Int?
    let long: Int?

    enum CodingKeys: String, CodingKey {
      case threadCount
      case coffee = "café"
      case long = "aKeyThatIsLongerThanAnyInlineStringOrPattern"
    }

    static var shape: Shape {
      .map(
        keys: ["threadCount", "thread_count", "café", "cafe\u{301}", CodingKeys.long.rawValue],
        .integer)
    }
  }
}

struct AnyKey: CodingKey {
  let stringValue: String
  var intValue: Int? { nil }

  init(_ name: String) { stringValue = name }
  init(stringValue: String) { self.stringValue = stringValue }
  init?(intValue: Int) { nil }
}

/// A text that is equal for equal values: doubles by their bits, unordered collections sorted.
func fingerprint(_ value: Any) -> String {
  let mirror = Mirror(reflecting: value)
  if mirror.displayStyle != .optional {
    switch value {
    case let number as Double: return number.isNaN ? "nan" : "d\(number.bitPattern)"
    case let number as Float: return number.isNaN ? "nan" : "f\(number.bitPattern)"
    case let date as Date: return fingerprint(date.timeIntervalSinceReferenceDate)
    case let text as String: return text.precomposedStringWithCanonicalMapping.debugDescription
    case let data as Data: return data.base64EncodedString()
    case is URL, is Decimal: return "\(value)"
    default: break
    }
  }
  let children = Array(mirror.children) + (mirror.superclassMirror.map { Array($0.children) } ?? [])
  guard !children.isEmpty else { return "\(value)" }
  var parts = children.map { "\($0.label ?? ""):\(fingerprint($0.value))" }
  if mirror.displayStyle == .dictionary || mirror.displayStyle == .set { parts.sort() }
  return "(\(parts.joined(separator: ",")))"
}
