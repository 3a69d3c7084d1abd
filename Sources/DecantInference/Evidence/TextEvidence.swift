import DecantJSON
import DecantSchema
import DecantSources
import Foundation

/// What the strings of one field have in common.
///
/// Each reading is tried only while every string so far has allowed it, so ordinary text costs
/// almost nothing after its first value.
struct TextEvidence {
  struct Readings: OptionSet {
    let rawValue: UInt8
    static let number = Readings(rawValue: 1 << 0)
    static let flag = Readings(rawValue: 1 << 1)
    static let url = Readings(rawValue: 1 << 2)
    static let day = Readings(rawValue: 1 << 3)
    static let date = Readings(rawValue: 1 << 4)
    static let json = Readings(rawValue: 1 << 5)
    /// Short items between separators, or one such item.
    static let list = Readings(rawValue: 1 << 6)
    /// Whatever the models read as a URL, such as `mailto:` too.
    static let anyURL = Readings(rawValue: 1 << 7)
  }

  private(set) var count = 0
  /// Empty or white space only.
  private(set) var blanks = 0
  /// Blanks, and the likes of "N/A".
  private(set) var placeholders = 0
  /// The readings that every string but the placeholders allows.
  private(set) var readings = Readings(rawValue: .max)
  private(set) var numbers = NumberEvidence()
  private(set) var points = PointEvidence()
  /// Whether any number was written as only a code is: `007`, `+49`, `1e5` or very long.
  private(set) var hasCodeSpelling = false
  private(set) var hasTemplate = false
  private(set) var dateForm: Scalar.Form?
  private(set) var list = ListEvidence()
  private(set) var example: String?

  /// How many strings were no placeholder.
  var filled: Int { count - placeholders }

  var onlyPlaceholders: TextEvidence {
    var rest = TextEvidence()
    rest.count = placeholders
    rest.blanks = blanks
    rest.placeholders = placeholders
    return rest
  }

  func allAre(_ reading: Readings) -> Bool { filled > 0 && readings.contains(reading) }

  /// Adds a string, and returns the JSON inside it while all strings have held some.
  mutating func add(_ text: String) -> JSONValue? {
    count += 1
    if Conversion.isPlaceholder(text) {
      placeholders += 1
      if text.allSatisfy(\.isWhitespace) { blanks += 1 }
      return nil
    }
    if example == nil { example = String(text.prefix(200)) }
    keep(.number) { $0.addNumber(text) }
    keep(.flag) { _ in Conversion.bool(fromText: text) != nil }
    keep(.url) { $0.addURL(text) }
    keep(.anyURL) { $0.readings.contains(.url) || Conversion.url(fromText: text) != nil }
    keep(.day) { _ in DateText.recognize(text)?.form == .day && Int(text.trimmed) == nil }
    keep(.date) { $0.addDate(text) }
    keep(.list) { $0.list.add(text) }
    var inner: JSONValue?
    keep(.json) { _ in
      inner = Self.json(in: text)
      return inner != nil
    }
    return inner
  }

  mutating func merge(_ other: TextEvidence) {
    count += other.count
    blanks += other.blanks
    placeholders += other.placeholders
    readings.formIntersection(other.readings)
    numbers.merge(other.numbers)
    points.merge(other.points)
    hasCodeSpelling = hasCodeSpelling || other.hasCodeSpelling
    hasTemplate = hasTemplate || other.hasTemplate
    if dateForm == nil || dateForm == .day { dateForm = other.dateForm ?? dateForm }
    if !list.merge(other.list) { readings.remove(.list) }
    example = example ?? other.example
  }

  private mutating func keep(_ reading: Readings, if allows: (inout Self) -> Bool) {
    if readings.contains(reading), !allows(&self) { readings.remove(reading) }
  }

  private mutating func addNumber(_ text: String) -> Bool {
    guard Conversion.double(fromText: text)?.isFinite == true else { return false }
    let spelling = text.trimmed
    let digits = spelling.utf8.drop { $0 == UInt8(ascii: "-") }
    let whole = digits.prefix(while: \.isDigit)
    let isPadded = whole.count > 1 && whole.first == UInt8(ascii: "0")
    let looksHexadecimal = !digits.contains(UInt8(ascii: ".")) && whole.count < digits.count
    if isPadded || looksHexadecimal || whole.count > 15 || spelling.hasPrefix("+") {
      hasCodeSpelling = true
    }
    numbers.add(spelling)
    points.add(digits)
    return true
  }

  private mutating func addURL(_ text: String) -> Bool {
    let afterScheme = text.utf8.drop { $0 != UInt8(ascii: ":") }
    // Parsing is slow, and nothing in the most usual kind of address can be wrong.
    guard !Conversion.isEverydayURL(text) else { return true }
    guard afterScheme.starts(with: "://".utf8), Conversion.url(fromText: text) != nil else {
      return false
    }
    hasTemplate = hasTemplate || afterScheme.contains(UInt8(ascii: "{"))
    return true
  }

  private mutating func addDate(_ text: String) -> Bool {
    guard let parsed = DateText.recognize(text) else { return false }
    if dateForm == nil || dateForm == .day {
      dateForm = DateText.isDotNet(text) ? .dotNet : Scalar.Form(rawValue: parsed.form.rawValue)
    }
    return true
  }

  private static func json(in text: String) -> JSONValue? {
    guard text.hasPrefix("{") || text.hasPrefix("[") else { return nil }
    let decoder = DecantDecoder()
    decoder.tolerance = .strict
    return try? decoder.decode(JSONValue.self, from: Data(text.utf8))
  }
}
