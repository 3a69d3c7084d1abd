/// A recipe for random documents that mostly fit a model.
indirect enum Shape {
  case integer, number, text, flag, date, url, base64, any
  case word([String])
  case array(Shape)
  case tuple([Shape])
  case map(keys: [String], Shape)
  /// A key that ends in `?` is sometimes absent or null.
  case object(KeyValuePairs<String, Shape>)
  case either([Shape])
}

/// Writes documents from shapes, with a fault now and then.
struct DocumentWriter {
  var random: SeededRandom
  /// One value in this many is of the wrong kind or oddly spelled.
  var faultOdds: Int
  var usesJSON5 = false
  var writesDatesAsText = false

  static let oddNumbers = [
    "1.0", "1e2", "-0", "-0.0", "1.5", "01", "1.", "-", "1e", "1.2.3", "1-2", "-.5", "1.e2", "1E+2",
    "9007199254740993.0", "1.0000000000000000001", "1e-400", "1e400", "0e-400", "4.9e-324",
    "9223372036854775807", "9223372036854775808", "-9223372036854775808", "-9223372036854775809",
    "18446744073709551615", "18446744073709551616", "9223372036854775807.0", "255", "256", "-129",
    "1e200", "1e-129", "3.4028236e38", "1e-46", "16777217", "1e19", "100e-2", "-01", "1e+", "0.0",
    "170141183460469231731687303715884105727", "0.1234567890123456789012345678901234567890123",
    "123456789012345678901234567890123456789012345", "1.00000005960464477539062500001", "00", "1+",
  ]
  static let json5Numbers = [
    "0x1F", "-0xff", "+1", ".5", "5.", "+.5e1", "Infinity", "-Infinity", "NaN", "+Infinity", "0X0",
    "0xFFFFFFFFFFFFFFFF", "-0x0", "+0x10",
  ]
  static let texts = [
    "", "oak", "15", " 7 ", "007", "yes", "N/A", "null", "inf", "-inf", "nan", "2.5", "café",
    "cafe\u{301}", "中文", #"a\nb"#, #"\u00e9\/"#, #"\ud83d\ude00"#, "[1]", #"{\"id\":1}"#,
    #"\u0000"#,
    "a longer piece of text that passes sixteen and thirty-two bytes", #"\\"#, "\u{7F}",
  ]
  static let oddTexts = [
    #"\q"#, #"\ud800"#, #"\udc00x"#, "a\tb", "a\nb", #"\u12"#, #"\x41"#, #"\'"#, #"\0"#, #"\v"#,
    #"\uZZZZ"#, #"\ud800\u0041"#, "a\\\nb",
  ]
  static let oddDates = [
    "2021-02-30T00:00:00Z", "2020-1-2T3:4:5Z", "2016-12-31T23:59:60Z", "2020-01-01T00:00:00Zx",
    "2020-01-01T00:00:00", "2020-01-01", "2020-01-01 00:00:00Z", "2020-01-01t00:00:00z",
    "1500-03-01T00:00:00Z", "2020-01-01T24:00:00Z", "2020-01-01T00:00:00+23:00",
    "2020-01-01T00:00:00,5Z", "2020-01-01T00:00:00.1234567891Z", "2020-01-01T00:00:00 Z",
    "2020-01-01T00:00:00GMT+01:00", "0000-00-00T00:00:00Z", "2020-01-01T00:00Z",
  ]

  static let errorReplies = [
    #"{"error":"slow down"}"#, #"{"message":"Bad credentials"}"#, #"[{"error":{"code":429}}]"#,
    #"{"id":7,"errors":[{"message":"No access"}]}"#, #""Service unavailable""#, "false", "null",
  ]

  mutating func write(_ shape: Shape, depth: Int = 0) -> String {
    if random.oneIn(faultOdds) { return fault(depth: depth) }
    switch shape {
    case .integer: return String(random.oneIn(6) ? random.below(1 << 40) - 5000 : random.below(120))
    case .number: return number()
    case .text: return quoted(random.pick(Self.texts))
    case .flag: return random.pick(["true", "false"])
    case .date: return writesDatesAsText ? quoted(date()) : number()
    case .url:
      return quoted(random.pick([#"https:\/\/a.test\/b"#, "a b", "N/A", "http://é.test/%20["]))
    case .base64: return random.pick([#""aGk=""#, #""""#, #""aGk""#, #""\/w==""#, "[1,255]"])
    case .word(let words): return quoted(random.pick(words))
    case .any: return write(anyShape(depth: depth), depth: depth + 1)
    case .either(let shapes): return write(random.pick(shapes), depth: depth)
    case .array(let element):
      return list("[", (0..<random.below(4)).map { _ in write(element, depth: depth + 1) }, "]")
    case .tuple(let shapes): return list("[", shapes.map { write($0, depth: depth + 1) }, "]")
    case .map(let keys, let value):
      return object(keys.filter { _ in random.oneIn(2) }.map { ($0, value) }, depth: depth)
    case .object(let members): return object(members.map { ($0, $1) }, depth: depth)
    }
  }

  private mutating func object(_ members: [(String, Shape)], depth: Int) -> String {
    var parts: [String] = []
    for (declared, shape) in members {
      let isOptional = declared.hasSuffix("?")
      let name = isOptional ? String(declared.dropLast()) : declared
      if random.oneIn(isOptional ? 4 : faultOdds * 3) { continue }
      let value = isOptional && random.oneIn(5) ? "null" : write(shape, depth: depth + 1)
      parts.append("\(key(name))\(random.pick([":", ": ", " :\n"]))\(value)")
      if random.oneIn(30) { parts.append("\(key(name)):\(write(shape, depth: depth + 1))") }
    }
    if random.oneIn(6) {
      parts.append("\(key(random.pick(["extra", "é", "_"]))):\(fault(depth: depth))")
    }
    if random.oneIn(3) { parts.shuffle(using: &random) }
    return list("{", parts, "}")
  }

  private mutating func key(_ name: String) -> String {
    if random.oneIn(faultOdds * 3) {
      return quoted(random.pick([name.uppercased(), name + #"\q"#]))
    }
    if usesJSON5, random.oneIn(3), name.first?.isLetter == true, name.allSatisfy(\.isASCII) {
      return name
    }
    guard random.oneIn(25), let first = name.unicodeScalars.first else { return quoted(name) }
    let escape = #"\u"# + String(first.value | 0x10000, radix: 16).dropFirst()
    return quoted(escape + String(name.unicodeScalars.dropFirst()))
  }

  private mutating func list(_ open: String, _ parts: [String], _ close: String) -> String {
    let gaps =
      ["", " ", "\n                    ", "\r\n\t"] + (usesJSON5 ? ["/* c */", "// c\n"] : [])
    let trailing = !parts.isEmpty && random.oneIn(20) ? "," : ""
    return open + random.pick(gaps) + parts.joined(separator: "," + random.pick(gaps)) + trailing
      + close
  }

  private mutating func quoted(_ text: String) -> String {
    usesJSON5 && random.oneIn(4) ? "'\(text)'" : "\"\(text)\""
  }

  private mutating func number() -> String {
    switch random.below(4) {
    case 0: String(random.below(2_000_000_000))
    case 1: "\(random.below(200) - 100).\(random.next())".prefix(3 + random.below(20)) + "1"
    case 2: "\(random.below(1000)).\(random.below(100))e\(random.below(60) - 30)"
    default: "\(random.below(100)).\(random.below(100))"
    }
  }

  private mutating func date() -> String {
    if random.oneIn(6) { return random.pick(Self.oddDates) }
    func two(_ limit: Int, from: Int = 0) -> String {
      String(String(100 + from + random.below(limit)).dropFirst())
    }
    let day = "\(1600 + random.below(800))-\(two(12, from: 1))-\(two(28, from: 1))"
    let time = "\(two(24)):\(two(60)):\(two(60))"
    let fraction = random.oneIn(2) ? "" : "." + String(random.next()).suffix(1 + random.below(9))
    let zones = ["Z", "Z", "+\(two(14)):\(two(60))", "-\(two(12))\(two(60))", "+\(two(12))"]
    return "\(day)T\(time)\(fraction)\(random.pick(zones))"
  }

  private mutating func anyShape(depth: Int) -> Shape {
    let scalars: [Shape] = [.integer, .number, .text, .flag]
    return random.pick(
      depth > 5 ? scalars : scalars + [.array(.any), .map(keys: ["a", "b_c"], .any)])
  }

  private mutating func fault(depth: Int) -> String {
    switch random.below(8) {
    case 0, 1: random.pick(Self.oddNumbers + (usesJSON5 ? Self.json5Numbers : []))
    case 2: quoted(random.pick(Self.oddTexts))
    case 3: random.pick(["null", "[]", "{}", #""""#])
    default: write(anyShape(depth: depth + 3), depth: depth + 3)
    }
  }

  /// Damages a byte or two, as a bad disk or a careless edit would.
  mutating func mutate(_ bytes: inout [UInt8]) {
    for _ in 0...random.below(2) where !bytes.isEmpty {
      let index = random.below(bytes.count)
      let byte = random.pick(Array(#"{}[]",:\/*'0-+.eEx tnu"#.utf8) + [0, 0x0A, 0xE9, 0xFF])
      switch random.below(4) {
      case 0: bytes.remove(at: index)
      case 1: bytes.insert(byte, at: index)
      case 2: bytes[index] = byte
      default: bytes.removeLast(min(bytes.count, random.below(3)))
      }
    }
  }
}
