import DecantJSON

/// Makes documents with awkward keys and values. A seed always gives the same ones.
package struct RandomDocuments {
  private typealias Maker = (inout RandomDocuments) -> JSONValue

  private static let keys = [
    "id", "name", "type", "kind", "data", "self", "init", "Type", "class", "default", "in", "e",
    "E",
    "+1", "-1", "", " ", "_", "$0", "a\"b", "\\(x)", "*/", "line\nbreak", "`tick`", "中文名", "é", "ß",
    "😀", "2fa", "reader", "object", "field", "json", "wireValue", "hashValue", "description",
    "rawValue", "unknown", "any", "await", "String", "Wire", "url", "created_at", "price",
    "is_open",
    "tags", "children", "items", "error", "a_b", "aB", "a-b", "{n}", "\u{1B}[31m", "\u{202E}rtl",
    "<#hole#>", "slot", "key", "items_list",
    "a_rather_long_key_that_goes_on_and_on_for_well_over_sixty_letters",
  ]
  private static let scalars: [[JSONValue]] = [
    [1, 2, -7, 9_007_199_254_740_993], [0.5, 2, 1e-7], [true, false], [0, 1], ["0", "1"],
    ["12", " 7", "-3"], ["1.50", "2"], ["yes", "No"], [1_700_000_000, 1_650_000_000],
    ["https://example.com/a b", "https://example.com/%41"], ["2024-02-29", "1999-12-31"],
    ["2024-02-29T10:00:00.25+01:00", "2020-01-01 00:00:00"], ["red,green", "blue"],
    ["open", "closed", "unknown", "self"], ["plain", "\"\\(x)\n*/", "007"],
    [0.5, 9_007_199_254_740_993], ["1.1", "1.10"], ["1.250", "980"], ["Smith, J", "a;b", "c,,d"],
    [#"{"a":1}"#, #"{"a":2,"b":[]}"#],
  ]
  private static let nothings: [JSONValue] = [.null, .null, "", " ", "N/A", [], [:]]

  private var state: UInt64
  private var maker: Maker?

  package init(seed: Int) { state = UInt64(seed) &* 0x9E37_79B9_7F4A_7C15 }

  /// Another response of one imaginary endpoint.
  package mutating func next() -> JSONValue {
    let maker = maker ?? (below(3) == 0 ? array(of: record(depth: 3)) : record(depth: 3))
    self.maker = maker
    return maker(&self)
  }

  private mutating func below(_ limit: Int) -> Int {
    state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
    return Int(state >> 33) % limit
  }

  mutating func pick<Item>(_ items: [Item]) -> Item { items[below(items.count)] }

  private mutating func value(depth: Int) -> Maker {
    switch depth == 0 ? 0 : below(16) {
    case 8, 9: return record(depth: depth - 1)
    case 10: return array(of: value(depth: depth - 1))
    case 11: return array(of: record(depth: depth - 1))
    case 12:
      let entry = value(depth: depth - 1)
      return { random in
        .object(.init((0..<random.below(4)).map { _ in ("\(random.below(900))", entry(&random)) }))
      }
    case 13:
      let items = [value(depth: 0), value(depth: depth - 1), value(depth: 0)]
      return array { random in .array(items.map { $0(&random) }) }
    case 14:
      let variants = (0..<3).map { _ in (pick(Self.keys), record(depth: depth - 1)) }
      return array { random in
        let (tag, make) = random.pick(variants)
        var record = make(&random)
        record["kind"] = .string(tag)
        return record
      }
    case 15:
      let one = value(depth: depth - 1)
      let choices = [one, below(2) == 0 ? array(of: one) : value(depth: depth - 1)]
      return { $0.pick(choices)(&$0) }
    default:
      let choices = pick(Self.scalars)
      return { $0.pick(choices) }
    }
  }

  private func array(of element: @escaping Maker) -> Maker {
    { random in .array((0..<random.pick([0, 1, 2, 3, 12])).map { _ in element(&random) }) }
  }

  private mutating func record(depth: Int) -> Maker {
    var fields = (0...below(5)).map { _ in
      (key: pick(Self.keys), make: value(depth: depth), gaps: below(3))
    }
    if below(3) == 0 {
      for (prefix, make) in (0...below(2)).map({ _ in (pick(Self.keys), value(depth: 0)) }) {
        let (gaps, padding) = (below(3), pick([["", "", ""], ["0", "0", "0"], ["0", "0", ""]]))
        fields += (1...3).map { ("\(prefix)\(padding[$0 - 1])\($0)", make, gaps) }
      }
    }
    let link = below(8) == 0 ? pick(["parent", "next", "reply"]) : nil
    func make(_ random: inout RandomDocuments) -> JSONValue {
      var record: JSONValue = [:]
      for field in fields {
        let isGap = field.gaps > 0 && random.below(6) == 0
        record[field.key] =
          !isGap ? field.make(&random) : field.gaps == 1 ? nil : random.pick(Self.nothings)
      }
      if let link, random.below(3) == 0 { record[link] = make(&random) }
      return record
    }
    return make
  }
}
