import DecantJSON
import Foundation

/// A model made at random, which uses an encoder in every way that Foundation allows.
indirect enum Script: Encodable {
  struct Key: CodingKey {
    let stringValue: String
    var intValue: Int? { nil }

    init(stringValue: String) { self.stringValue = stringValue }
    init?(intValue: Int) { nil }
  }

  struct Refusal: Error {}

  /// Each acts on one of the containers that are open, which is not always the newest.
  enum Step {
    case value(Script)
    /// The error is caught, and encoding goes on.
    case attempt(Script)
    case scalar(Script.Scalar)
    case openObject, openArray
    /// Writes a whole object, and then adds to it.
    case extend([String: Int])
    case inherited(Script)
  }

  enum Scalar {
    case null
    case text(String)
    case whole(Int64)
    case huge(UInt64)
    case double(Double)
    case float(Float)
    case flag(Bool)
  }

  case standard(any Encodable)
  case single(Script)
  case containers(isObject: Bool, [(container: Int, key: String, step: Step)])
  /// Two models in one object.
  case both([String: Script], Script)
  case nothing, refusal

  func encode(to encoder: any Encoder) throws {
    switch self {
    case .standard(let value):
      var container = encoder.singleValueContainer()
      try container.encode(value)
    case .single(let inner):
      var container = encoder.singleValueContainer()
      try container.encode(inner)
    case .containers(let isObject, let steps):
      var open = [
        isObject
          ? Open.object(encoder.container(keyedBy: Key.self)) : .array(encoder.unkeyedContainer())
      ]
      for (container, key, step) in steps {
        open += try open[container % open.count].run(step, key)
      }
    case .both(let first, let second):
      try first.encode(to: encoder)
      try second.encode(to: encoder)
    case .nothing: break
    case .refusal: throw Refusal()
    }
  }

  private enum Open {
    case object(KeyedEncodingContainer<Key>)
    case array(any UnkeyedEncodingContainer)

    /// Foundation traps if a key changes its kind of container, so each kind has keys of its own.
    func run(_ step: Step, _ name: String) throws -> [Open] {
      guard case .object(var object) = self else { return try runInArray(step) }
      let key = Key(stringValue: name)
      switch step {
      case .value(let script): try object.encode(script, forKey: key)
      case .attempt(let script): try? object.encode(script, forKey: key)
      case .scalar(.null): try object.encodeNil(forKey: key)
      case .scalar(.text(let value)): try object.encode(value, forKey: key)
      case .scalar(.whole(let value)): try object.encode(value, forKey: key)
      case .scalar(.huge(let value)): try object.encode(value, forKey: key)
      case .scalar(.double(let value)): try object.encode(value, forKey: key)
      case .scalar(.float(let value)): try object.encode(value, forKey: key)
      case .scalar(.flag(let value)): try object.encode(value, forKey: key)
      case .openArray:
        return [.array(object.nestedUnkeyedContainer(forKey: Key(stringValue: "1" + name)))]
      case .inherited(let script):
        try script.encode(
          to: name.count < 2 ? object.superEncoder() : object.superEncoder(forKey: key))
      case .extend(let entries):
        let members = JSONValue.Object(entries.map { ($0, .number(.init($1))) })
        try object.encode(JSONValue.object(members), forKey: Key(stringValue: "2" + name))
        fallthrough
      case .openObject:
        return [
          .object(object.nestedContainer(keyedBy: Key.self, forKey: Key(stringValue: "2" + name)))
        ]
      }
      return []
    }

    private func runInArray(_ step: Step) throws -> [Open] {
      guard case .array(var array) = self else { return [] }
      switch step {
      case .value(let script): try array.encode(script)
      case .attempt(let script): try? array.encode(script)
      case .scalar(.null): try array.encodeNil()
      case .scalar(.text(let value)): try array.encode(value)
      case .scalar(.whole(let value)): try array.encode(value)
      case .scalar(.huge(let value)): try array.encode(value)
      case .scalar(.double(let value)): try array.encode(value)
      case .scalar(.float(let value)): try array.encode(value)
      case .scalar(.flag(let value)): try array.encode(value)
      case .openObject: return [.object(array.nestedContainer(keyedBy: Key.self))]
      case .openArray: return [.array(array.nestedUnkeyedContainer())]
      case .extend: try array.encode(array.count)
      case .inherited(let script): try script.encode(to: array.superEncoder())
      }
      return []
    }
  }
}

extension SeededRandom {
  mutating func text() -> String {
    let pieces = [
      "a", "B", "userID", "myURLValue", "_", "/", "\"", "\\", "\n", "\u{8}", "\u{C}", "\u{1}",
      "\u{1F}", "\u{7F}",
      "\u{85}", "é", "日本", "🍵", "\u{2028}", "0123456789abcde", " ", "!", "#", ",", "}", ":",
    ]
    return (0..<(oneIn(8) ? below(40) : below(3))).map { _ in pick(pieces) }.joined()
  }

  mutating func double() -> Double {
    switch below(8) {
    case 0: Double(bitPattern: next())
    case 1:
      pick([
        0, -0.0, 0.001, 0.0001, 1e15, 1e16, 0x1p53, 0x1p53 - 1, 0.5, .leastNonzeroMagnitude, 1e21,
      ])
    case 2: Double(below(2_000_000) - 1_000_000) / pick([1, 10, 100, 1000, 1e5, 1e8, 8, 1024])
    case 3: Double(Int64(truncatingIfNeeded: next()) >> below(64))
    default:
      Double(
        sign: oneIn(2) ? .plus : .minus, exponent: below(68) - 64, significand: Double(next() >> 11)
      )
    }
  }

  mutating func script(depth: Int = 0) -> Script {
    switch below(depth > 3 ? 4 : 10) {
    case 0...3:
      return oneIn(12) ? pick([.nothing, .nothing, .refusal]) : .standard(standard(depth: depth))
    case 4: return .single(script(depth: depth + 1))
    case 5:
      return .both([text(): script(depth: depth + 2)], containers(isObject: true, depth: depth))
    default: return containers(isObject: !oneIn(3), depth: depth)
    }
  }

  private mutating func containers(isObject: Bool, depth: Int) -> Script {
    let isWide = oneIn(30)
    let steps = (0..<below(isWide ? 200 : 7)).map { _ in
      let step: Script.Step =
        switch below(isWide ? 100 : 12) {
        case 0, 1: .value(script(depth: depth + 1))
        // After an error inside a container, Foundation leaves its members to the next value.
        case 2:
          .attempt(
            pick([.refusal, .standard(Double.nan), .standard(1)]))
        case 3: .openObject
        case 4: .openArray
        case 5:
          oneIn(2)
            ? .inherited(script(depth: depth + 1)) : .extend(oneIn(3) ? [:] : [text(): 1, "z": 2])
        default: .scalar(scalar())
        }
      return (isWide ? 0 : below(4), isWide ? "k\(below(150))" : "k" + text(), step)
    }
    return .containers(isObject: isObject, steps)
  }

  private mutating func scalar() -> Script.Scalar {
    switch below(9) {
    case 0: .null
    case 1: .flag(oneIn(2))
    case 2: .whole(Int64(truncatingIfNeeded: next()) >> below(64))
    case 3: .huge(next())
    case 4, 5: .double(oneIn(40) ? pick([.nan, .infinity, -.infinity]) : double())
    case 6: .float(Float(below(100_000)) / pick([1, 10, 3e7]))
    default: .text(text())
    }
  }

  private mutating func standard(depth: Int) -> any Encodable {
    switch below(13) {
    case 0: Date(timeIntervalSince1970: Double(below(4_000_000_000_000)) / 1000)
    case 1: Data(text().utf8)
    case 2: URL(string: "https://example.com/a/\(below(9))?b=c")
    case 3: Decimal(below(100_000)) / 100
    case 4: (0..<below(4)).map { _ in [double(), oneIn(20) ? .nan : double()] }
    case 5: (0..<below(4)).map { _ in oneIn(3) ? nil : text() }
    case 6: [text(): script(depth: depth + 2), "someKey": .standard(Int8.min)]
    case 7: (0..<below(3)).map { _ in script(depth: depth + 2) }
    case 8: [below(9): [Int.min, below(9)]]
    case 9:
      [
        text(): [1.5, .null, "a/b", ["x": 1e3], Wire.value(Decimal(below(999)) / 10) ?? .null]
          as JSONValue
      ]
    case 10: Int?.none
    case 11: double()
    default: text()
    }
  }

  /// The same settings for both encoders, always with sorted keys.
  mutating func configure(_ encoders: JSONEncoder...) {
    let choices = (0..<7).map { _ in below(60) }
    for encoder in encoders {
      encoder.outputFormatting = .sortedKeys
      if choices[0] < 20 { encoder.outputFormatting.insert(.prettyPrinted) }
      if choices[1] < 20 { encoder.outputFormatting.insert(.withoutEscapingSlashes) }
      let dates: [JSONEncoder.DateEncodingStrategy] = [
        .deferredToDate, .iso8601, .secondsSince1970, .millisecondsSince1970, .custom { _, _ in },
        .custom { try ["at": $0.timeIntervalSince1970].encode(to: $1) },
      ]
      encoder.dateEncodingStrategy = dates[choices[2] % dates.count]
      let data: [JSONEncoder.DataEncodingStrategy] = [
        .base64, .deferredToData, .custom { try $0.count.encode(to: $1) },
      ]
      encoder.dataEncodingStrategy = data[choices[3] % data.count]
      if choices[4] < 30 {
        encoder.nonConformingFloatEncodingStrategy = .convertToString(
          positiveInfinity: "+∞", negativeInfinity: "-∞", nan: "n/a")
      }
      if choices[5] < 15 { encoder.keyEncodingStrategy = .convertToSnakeCase }
      if choices[5] > 50 {
        encoder.keyEncodingStrategy = .custom {
          Script.Key(stringValue: $0[$0.count - 1].stringValue.uppercased())
        }
      }
    }
  }

  /// How the two encoders differ on a script, if they do.
  mutating func encodingDifference() -> String? {
    let (script, foundation, decant) = (script(), JSONEncoder(), DecantEncoder())
    configure(foundation, decant)
    func outcome(_ encoder: JSONEncoder) -> Result<Data, any Error> {
      Result { try encoder.encode(script) }
    }
    func summary(_ outcome: Result<Data, any Error>) -> [UInt8] {
      switch outcome {
      case .success(let data): Array(data)
      case .failure(let error): Array("\(type(of: error))".utf8)
      }
    }
    let (wanted, sorted) = (outcome(foundation), outcome(decant))
    guard summary(wanted) == summary(sorted) else {
      return [wanted, sorted].map { String(decoding: summary($0), as: UTF8.self) }.joined(
        separator: "\n")
    }
    decant.outputFormatting.subtract([.sortedKeys, .prettyPrinted])
    let trees = [wanted, outcome(decant)].map {
      try? DecantDecoder().decodeWithReport(JSONValue.self, from: $0.get())
    }
    let agrees = trees[0]?.value == trees[1]?.value && trees[1]?.report.findings.isEmpty != false
    return agrees ? nil : "Unsorted: \(trees.map { $0?.value })"
  }
}
