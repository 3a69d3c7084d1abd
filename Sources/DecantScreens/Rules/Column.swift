import DecantJSON
import DecantSchema

/// The values that the sampled records of a type have at one path, as the screens' rules see them.
struct Column {
  let route: Route
  let words: Set<String>
  /// The values that are not blank, as text.
  let texts: [String]
  /// The share of the records that have a value.
  let fill: Double
  /// The share of the values that differ from each other.
  let variety: Double
  /// The median length, with a character of Chinese, Japanese or Korean counted as two.
  let length: Int

  init(_ route: Route, in records: [JSONValue]) {
    self.route = route
    words = Self.words(of: route.last)
    texts = records.compactMap { record in
      let value = route.steps.reduce(record) { Self.first(of: $0)[$1.name] ?? .null }
      return Self.text(of: value)
    }
    fill = Double(texts.count) / Double(max(records.count, 1))
    variety = Double(Set(texts).count) / Double(max(texts.count, 1))
    let lengths = texts.map { $0.unicodeScalars.reduce(0) { $0 + ($1.isWide ? 2 : 1) } }
    length = lengths.isEmpty ? 0 : lengths.sorted()[lengths.count / 2]
  }

  var property: Property { route.last }
  var type: ValueType { property.type.leaf }
  var placeholder: String { "{\(route.path)}" }
  var isList: Bool { property.type.element != nil }
  var isTime: Bool { type == .date || type == .day }
  var isNumber: Bool { [.int, .int64, .double, .decimal].contains(type) }
  var isConstant: Bool { texts.count > 2 && texts.allSatisfy { $0 == texts[0] } }
  /// Whether nine values in ten are the same, so that it hardly tells records apart.
  var isMonotonous: Bool {
    texts.count > 2
      && Dictionary(grouping: texts) { $0 }.values.contains {
        $0.count.isNearlyAll(of: texts.count)
      }
  }
  var isAddress: Bool { mostly { $0.hasPrefix("http://") || $0.hasPrefix("https://") } }

  /// Whether people can read it: words, as against addresses, numbers, paths, hashes and codes.
  var isWording: Bool {
    (type == .string || property.type.leafName != nil) && !isAddress
      && mostly { $0.contains(where: \.isLetter) && !Self.isOpaque($0) }
  }

  func isNamed(_ hints: ScreenWords) -> Bool { hints.matches(words, name: property.name) }

  func isUsed(in templates: [String]) -> Bool {
    templates.contains { $0.contains(placeholder) || $0.contains("{\(route.path)|") }
  }

  /// `artistName` is about an artist, but `authorAssociation` is not about an author.
  func ends(with hints: ScreenWords) -> Bool {
    let last = Words(property.name).all.last { $0 != "name" }
    return hints.matches(Set([last ?? ""].map(Inflection.singular)), name: property.name)
  }

  /// Whether seven values in ten pass.
  func mostly(_ test: (String) -> Bool) -> Bool {
    let sample = texts.prefix(40)
    return !sample.isEmpty && sample.filter(test).count * 10 >= sample.count * 7
  }

  /// The words of a property's name, without the digits that end them.
  static func words(of property: Property) -> Set<String> {
    Set(Words(property.name).all.map { String($0.prefix { !$0.isNumber }) })
  }

  private static func isOpaque(_ text: String) -> Bool {
    guard !text.utf8.contains(where: { $0 == UInt8(ascii: " ") || $0 >= 0x80 }) else {
      return false
    }
    let digits = text.utf8.filter(\.isDigit).count
    return text.hasPrefix("/") || text.count > 40 || (text.count >= 8 && digits * 4 >= text.count)
      || (text.count >= 16 && digits > 0 && text.allSatisfy { !"-_.".contains($0) })
  }

  private static func first(of value: JSONValue) -> JSONValue {
    value.arrayValue.map { $0.first ?? .null } ?? value
  }

  private static func text(of value: JSONValue) -> String? {
    switch value {
    case .string(let text):
      let start = String(text.unicodeScalars.prefix(300)).trimmed
      return start.isEmpty ? nil : start
    case .array(let items):
      let texts = items.prefix(30).compactMap { $0.arrayValue == nil ? text(of: $0) : nil }
      return texts.isEmpty ? nil : texts.joined(separator: ", ")
    case .number, .bool: return value.description
    case .null, .object: return nil
    }
  }
}

extension Unicode.Scalar {
  var isWide: Bool { (0x2E80...0xD7AF).contains(value) }
}
