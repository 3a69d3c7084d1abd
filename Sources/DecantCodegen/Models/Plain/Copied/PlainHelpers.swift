// What plain models may call. `HelperFile` copies the parts that a set of models uses.
//
// A part starts at its MARK, which gives its name and then the parts that it calls. Documentation
// comments are copied with it, and comments like this one are not. The parts without documentation
// are those of the commonest models, and stand close together to keep these short.

import Foundation

// MARK: WireKey
private struct WireKey: CodingKey, ExpressibleByStringInterpolation {
  let stringValue: String
  var intValue: Int? { nil }
  init(stringValue: String) { self.stringValue = stringValue }
  init(stringLiteral text: String) { stringValue = text }
  init?(intValue: Int) { nil }
}

extension KeyedDecodingContainer {
  // MARK: emptyArray
  // Swift's own `init(from:)` finds this before the general one, so most structs need no code.
  fileprivate func decode<Item: Decodable>(_: [Item].Type, forKey key: Key) throws -> [Item] {
    try decodeIfPresent([Item].self, forKey: key) ?? []  // Synthesised code calls this too.
  }

  // MARK: emptyDictionary
  fileprivate func decode<T: Decodable>(_: [String: T].Type, forKey key: Key) throws -> [String: T]
  {
    try decodeIfPresent([String: T].self, forKey: key) ?? [:]  // Synthesised code calls this too.
  }

  // MARK: text
  // A string or a number, trimmed. A blank is nil.
  fileprivate func text(_ key: Key) throws -> String? {
    do {
      let text = try decodeIfPresent(String.self, forKey: key)
      let trimmed = text?.trimmingCharacters(in: .whitespacesAndNewlines)
      return trimmed == "" ? nil : trimmed
    } catch {
      guard let number = try? decode(Double.self, forKey: key) else { throw error }
      return (try? decode(Decimal.self, forKey: key))?.description ?? number.description
    }
  }

  // MARK: convert, text
  // A value whose type is a guess, so that one which does not convert is nil.
  fileprivate func convert<Value>(_ key: Key, _ read: (String) -> Value?) -> Value? {
    (try? text(key)).flatMap(read)
  }

  // MARK: slots, WireKey, text
  // The filled slots of a family of texts, in order.
  fileprivate func slots(_ prefix: String) throws -> [(Int, String)] where Key == WireKey {
    let keys = allKeys.filter { $0.stringValue.hasPrefix(prefix) }
    let slots = try keys.compactMap { key -> (Int, String)? in
      let digits = key.stringValue.dropFirst(prefix.count)
      guard digits.first?.isNumber == true, let number = Int(digits) else { return nil }
      return try text(key).map { (number, $0) }
    }
    return slots.sorted { $0.0 < $1.0 }
  }

  // MARK: list, text
  fileprivate func list(_ key: Key, by mark: String) throws -> [String] {
    if let items = try? decodeIfPresent([String].self, forKey: key) { return items }
    let parts = try text(key)?.components(separatedBy: mark) ?? []
    return parts.map { $0.trimmingCharacters(in: .whitespacesAndNewlines) }.filter { !$0.isEmpty }
  }

  // MARK: blankRecord
  /// Takes `""`, `[]` and `{}` in place of a record for nil. Synthesised code calls this too.
  fileprivate func decodeIfPresent<T: Decodable>(_: T.Type, forKey key: Key) throws -> T? {
    guard contains(key), try !decodeNil(forKey: key) else { return nil }
    do {
      return try decode(T.self, forKey: key)
    } catch {
      let text = try? decode(String.self, forKey: key)
      let word = text?.trimmingCharacters(in: .whitespacesAndNewlines).lowercased()
      guard
        ["", "-", "n/a", "none", "null"].contains(word)
          || (try? nestedUnkeyedContainer(forKey: key))?.isAtEnd == true
          || (try? decode([Int: Bool].self, forKey: key))?.isEmpty == true
      else { throw error }
      return nil
    }
  }

  // MARK: decode
  /// Reads the value of a key that must be there.
  fileprivate func decode<Value>(_ key: Key, _ read: (any Decoder) throws -> Value) throws -> Value
  {
    guard contains(key) else {
      let message = "No value for the key \(key.stringValue)."
      throw DecodingError.keyNotFound(key, .init(codingPath: codingPath, debugDescription: message))
    }
    return try read(superDecoder(forKey: key))
  }

  // MARK: decodeIfPresent
  /// Reads a value that may be absent or null.
  fileprivate func decodeIfPresent<Value>(
    _ key: Key, _ read: (any Decoder) throws -> Value?
  ) throws -> Value? {
    try contains(key) && !decodeNil(forKey: key) ? read(superDecoder(forKey: key)) : nil
  }

  // MARK: family, decodeIfPresent
  /// The values of keys such as `part1` and `part2`, by their numbers. Blanks are left out.
  fileprivate func family<Value>(
    _ prefix: String, suffix: String = "", _ read: (any Decoder) throws -> Value?
  ) throws -> [Int: Value] {
    try allKeys.reduce(into: [:]) { values, key in
      let name = key.stringValue.utf8
      let digits = String(name.dropFirst(prefix.utf8.count).dropLast(suffix.utf8.count)) ?? ""
      guard key.stringValue == prefix + digits + suffix, digits.first?.isNumber == true,
        let number = Int(digits),
        (try? decode(String.self, forKey: key))?.allSatisfy(\.isWhitespace) != true
      else { return }
      values[number] = try decodeIfPresent(key, read)
    }
  }
}

extension KeyedEncodingContainer where Key == WireKey {
  // MARK: encode, WireKey
  /// Writes a value into objects that other values may share.
  fileprivate mutating func encode(_ value: (some Encodable)?, under path: [WireKey]) throws {
    guard let value else { return }
    guard path.count > 1 else { return try encode(value, forKey: path[0]) }
    var inner = nestedContainer(keyedBy: WireKey.self, forKey: path[0])
    try inner.encode(value, under: Array(path.dropFirst()))
  }
}

extension UnkeyedDecodingContainer {
  // MARK: next
  /// Reads the next position.
  fileprivate mutating func next<Value>(_ read: (any Decoder) throws -> Value) throws -> Value {
    try read(superDecoder())
  }

  // MARK: nextIfPresent
  /// Reads the next position, which may be null or past the end.
  fileprivate mutating func nextIfPresent<Value>(
    _ read: (any Decoder) throws -> Value?
  ) throws -> Value? {
    try isAtEnd || decodeNil() ? nil : read(superDecoder())
  }
}

extension Decoder {
  // MARK: value
  /// Reads a value that is written in the ordinary way.
  fileprivate func value<Value: Decodable>(_ type: Value.Type) throws -> Value {
    try singleValueContainer().decode(type)
  }

  // MARK: string, value
  /// Reads text, which may come as a number or a flag.
  fileprivate func string() throws -> String {
    if let text = try? value(String.self) { return text }
    if let flag = try? value(Bool.self) { return String(flag) }
    guard let number = try? value(Double.self) else { return try value(String.self) }
    return (try? value(Decimal.self))?.description ?? number.description
  }

  // MARK: parse, string, refusal
  /// Reads a value out of its text.
  fileprivate func parse<Value>(_ read: (String) -> Value?) throws -> Value {
    let text = try string().trimmingCharacters(in: .whitespacesAndNewlines)
    guard let value = read(text) else { throw refusal("The value is no \(Value.self).") }
    return value
  }

  // MARK: address, parse, readURL
  /// Reads an address, which may be relative or in any scheme.
  fileprivate func address() throws -> URL {
    try parse { text in
      let isValid = URL(string: text, encodingInvalidCharacters: false) != nil
      guard isValid || !text.contains("%") else { return readURL(text) }
      return text.isEmpty ? URLComponents().url : URL(string: text)
    }
  }

  // MARK: optionalAddress, address, string
  /// The same, but a blank is nil.
  fileprivate func optionalAddress() throws -> URL? {
    let word = try string().trimmingCharacters(in: .whitespacesAndNewlines).lowercased()
    return ["", "-", "n/a", "none", "null"].contains(word) ? nil : try address()
  }

  // MARK: filled, value, refusal
  /// Refuses null and the empty string.
  fileprivate func filled() throws -> Self {
    guard try !singleValueContainer().decodeNil(), (try? value(String.self)) != "" else {
      throw refusal("The value is blank.")
    }
    return self
  }

  // MARK: guess, value, WireKey
  /// Reads a record or a collection whose type is a guess. It is nil if it is blank or lacks
  /// what it needs. Any other fault is an error, since nil might lose a value that is only
  /// written oddly.
  fileprivate func guess<Value>(isRecord: Bool, _ read: (any Decoder) throws -> Value) throws
    -> Value?
  {
    let text = (try? value(String.self))?.trimmingCharacters(in: .whitespacesAndNewlines)
    if try singleValueContainer().decodeNil() || text == "" { return nil }
    let keys = (try? container(keyedBy: WireKey.self))?.allKeys
    func folded(_ key: any CodingKey) -> String {
      key.stringValue.lowercased().filter { $0 != "_" && $0 != "-" }
    }
    do {
      return try read(self)
    } catch DecodingError.keyNotFound(let key, let context)
      where isRecord && context.codingPath.count == codingPath.count
      && keys?.contains(where: { folded($0) == folded(key) }) == false
    {
      return nil
    } catch DecodingError.valueNotFound(let type, _)
      where isRecord && type != [Any].self && type != [String: Any].self
    {
      return nil
    } catch  where isRecord && keys == nil {
      let isFilledArray = (try? unkeyedContainer())?.isAtEnd == false
      if isFilledArray || text?.first == "{" || text?.first == "[" { throw error }
      return nil
    }
  }

  // MARK: refusal
  /// An error at this place.
  fileprivate func refusal(_ message: String) -> DecodingError {
    .dataCorrupted(.init(codingPath: codingPath, debugDescription: message))
  }

  // MARK: optional
  /// Reads a value that may be null.
  fileprivate func optional<Value>(_ read: (any Decoder) throws -> Value) throws -> Value? {
    try singleValueContainer().decodeNil() ? nil : read(self)
  }

  // MARK: elements
  /// Reads an array.
  fileprivate func elements<Value>(_ read: (any Decoder) throws -> Value) throws -> [Value] {
    var (container, values) = (try unkeyedContainer(), [Value]())
    while !container.isAtEnd { values.append(try read(container.superDecoder())) }
    return values
  }

  // MARK: oneOrMany, elements, value, refusal, WireKey
  /// Reads an array, or a lone value as an array of one. `""` and `{}` hold nothing.
  fileprivate func oneOrMany<Value>(_ read: (any Decoder) throws -> Value) throws -> [Value] {
    if (try? unkeyedContainer()) != nil { return try elements(read) }
    let text = try? value(String.self)
    let keys = (try? container(keyedBy: WireKey.self))?.allKeys.map(\.stringValue)
    if text == "" || keys == [] { return [] }
    let isQuotedArray = text?.hasPrefix("[") == true && text?.hasSuffix("]") == true
    guard !isQuotedArray, keys?.contains("0") != true else {
      throw refusal("The value may be a list in another form.")
    }
    return [try read(self)]
  }

  // MARK: entries, WireKey
  /// Reads an object whose keys are data.
  fileprivate func entries<Value>(_ read: (any Decoder) throws -> Value) throws -> [String: Value] {
    let container = try container(keyedBy: WireKey.self)
    return try container.allKeys.reduce(into: [:]) { values, key in
      values.updateValue(try read(container.superDecoder(forKey: key)), forKey: key.stringValue)
    }
  }

  // MARK: wrapped, WireKey, decode
  /// Reads the value under one key of an object.
  fileprivate func wrapped<T>(in key: WireKey, _ read: (any Decoder) throws -> T) throws -> T {
    try container(keyedBy: WireKey.self).decode(key, read)
  }

  // MARK: wrappedIfPresent, WireKey, decodeIfPresent
  /// Reads the value under one key of an object. It is nil if the object is null or lacks the key.
  fileprivate func wrappedIfPresent<Value>(
    in key: WireKey, _ read: (any Decoder) throws -> Value?
  ) throws -> Value? {
    if try singleValueContainer().decodeNil() { return nil }
    return try container(keyedBy: WireKey.self).decodeIfPresent(key, read)
  }

  // MARK: items, string, value
  /// Reads the trimmed parts of a string, such as `"Pasta, Curry"`, or an array of strings.
  fileprivate func items(by mark: String) throws -> [String] {
    guard let text = try? string() else { return try value([String].self) }
    return text.components(separatedBy: mark)
      .map { $0.trimmingCharacters(in: .whitespacesAndNewlines) }.filter { !$0.isEmpty }
  }

  // MARK: embedded, value, WireRoot
  /// Reads JSON inside a string. Plain JSON is read too.
  fileprivate func embedded<Value>(_ read: (any Decoder) throws -> Value) throws -> Value {
    guard let text = try? value(String.self) else { return try read(self) }
    return try read(JSONDecoder().decode(WireRoot.self, from: Data(text.utf8)).decoder)
  }
}

// MARK: WireRoot
/// The top of a document that is yet to be read.
private struct WireRoot: Decodable {
  let decoder: any Decoder
  init(from decoder: any Decoder) { self.decoder = decoder }
}

// MARK: WireList
/// Items in one string, or in an array if they would not come back from a string unchanged.
private struct WireList: Encodable {
  let items: [String]
  let mark: String

  func encode(to encoder: any Encoder) throws {
    let survives = items.allSatisfy {
      !$0.isEmpty && !$0.contains(mark) && $0 == $0.trimmingCharacters(in: .whitespacesAndNewlines)
    }
    try survives ? items.joined(separator: mark).encode(to: encoder) : items.encode(to: encoder)
  }
}

// MARK: wireGroups
/// What an expression and each of its groups match. A group that takes no part is empty.
private func wireGroups(_ expression: NSRegularExpression?, in text: String) -> [String]? {
  let whole = NSRange(location: 0, length: text.utf16.count)
  guard let match = expression?.firstMatch(in: text, range: whole) else { return nil }
  let ranges = (0..<match.numberOfRanges).map { Range(match.range(at: $0), in: text) }
  return ranges.map { range in range.map { String(text[$0]) } ?? "" }
}

// MARK: urlForm
/// A scheme with its host, and the rest.
private let urlForm = try? NSRegularExpression(
  pattern: #"^([A-Za-z][A-Za-z0-9+.-]*://[^/?#\x00-\x1F]+|file://|"#
    + #"(?:mailto|tel|sms|data|urn|magnet):(?=[^ ]))([^\x00-\x1F]*)$"#)

// MARK: readURL, urlForm, wireGroups
/// Reads an absolute URL. Beside an invalid character, `URL` alone would escape its escapes again.
private func readURL(_ text: String) -> URL? {
  guard let parts = wireGroups(urlForm, in: text) else { return nil }
  guard text.contains("%") else { return URL(string: text) }
  let rest = parts[2].replacingOccurrences(
    of: "%(?![0-9A-Fa-f]{2})", with: "%25", options: .regularExpression)
  let allowed = CharacterSet.urlQueryAllowed.union(CharacterSet(charactersIn: "%"))
  let halves = rest.split(separator: "#", maxSplits: 1, omittingEmptySubsequences: false)
  let escaped = halves.compactMap { $0.addingPercentEncoding(withAllowedCharacters: allowed) }
  return URL(string: parts[1] + escaped.joined(separator: "#"))
}

// MARK: wireEra
/// Foundation's calendar is Julian before 1582, so it is asked about a day four cycles later.
private let wireEra = (years: 1600, seconds: 4 * 146_097 * 86_400.0)

// MARK: zoneForm
/// A zone's name, and the sign, hours and minutes of an offset. A remark may follow.
private let zoneForm = try? NSRegularExpression(
  pattern: #"^ ?([A-Za-z]*)(?:([+-])([01][0-9]|2[0-3])(?::?([0-5][0-9]))?(?: [A-Za-z]{3,5})?)?"#
    + #"(?: \(.*\))?$"#)

// MARK: readOffset, zoneForm, wireGroups
/// Reads a zone as seconds east of Greenwich. No zone is UTC, and CST may be China's or Chicago's.
private func readOffset(_ text: String) -> Int? {
  guard let parts = wireGroups(zoneForm, in: text) else { return nil }
  let name = parts[1].uppercased()
  guard ["", "Z", "UT", "UTC", "GMT"].contains(name) else {
    let hours = ["EDT": 4, "EST": 5, "CDT": 5, "MDT": 6, "MST": 7, "PDT": 7, "PST": 8][name]
    return parts[2].isEmpty ? hours.map { $0 * -3600 } : nil
  }
  let seconds = (Int(parts[3]) ?? 0) * 3600 + (Int(parts[4]) ?? 0) * 60
  return parts[2] == "-" ? -seconds : seconds
}

// MARK: isoForm
/// Year, mark, month and day; hour, colon, minute, second and fraction; and the zone.
private let isoForm = try? NSRegularExpression(
  pattern: #"^([0-9]{4})([-/]?)([0-9]{2})\2([0-9]{2})(?:[Tt ]([01][0-9]|2[0-3])(:?)([0-5][0-9])"#
    + #"(?:\6([0-5][0-9]|60)(?:[.,]([0-9]+))?)?(.*))?$"#)

// MARK: readISODate, isoForm, wireGroups, wireEra, readOffset
/// Reads ISO 8601 and its relatives. Foundation would take February 30 for a day in March.
private func readISODate(_ text: String) -> Date? {
  guard let parts = wireGroups(isoForm, in: text), let offset = readOffset(parts[10]) else {
    return nil
  }
  let isCompact = parts[2].isEmpty
  guard parts[5].isEmpty ? !isCompact : parts[6].isEmpty == isCompact else { return nil }
  let numbers = parts.map { Int($0) ?? 0 }
  let day = DateComponents(
    calendar: Calendar(identifier: .gregorian), timeZone: .gmt,
    year: numbers[1] + wireEra.years, month: numbers[3], day: numbers[4])
  guard day.isValidDate, let midnight = day.date else { return nil }
  let seconds = numbers[5] * 3600 + numbers[7] * 60 + numbers[8] - offset
  let nanoseconds = Double((parts[9] + "000000000").prefix(9)) ?? 0
  return midnight.addingTimeInterval(Double(seconds) - wireEra.seconds) + nanoseconds / 1e9
}

// MARK: wireNames
/// The English names of months and weekdays.
private let wireNames = (
  months: "January February March April May June July August September October November December"
    .components(separatedBy: " "),
  weekdays: "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".components(separatedBy: " ")
)

// MARK: readName
/// The number, from 1, of a name that is written whole or with three letters.
private func readName(_ text: some StringProtocol, among names: [String]) -> Int? {
  let index = names.firstIndex {
    [$0.lowercased(), $0.prefix(3).lowercased()].contains(text.lowercased())
  }
  return index.map { $0 + 1 }
}

// MARK: numericDate, wireNames, readName
/// Spells `Fri, 25 May 2012 …`, `May 25, 2012 …` or `Fri May 25 … 2012` as `2012-05-25 …`.
private func numericDate(_ text: String) -> String? {
  let lead = text.prefix(while: \.isLetter)
  let hasWeekday = readName(lead, among: wireNames.weekdays) != nil
  var words = text.dropFirst(hasWeekday ? lead.count : 0).trimmingPrefix(",").split(separator: " ")
  guard let first = words.first else { return nil }
  if first.contains("-") {
    words.replaceSubrange(0...0, with: first.split(separator: "-"))
  } else if first.first?.isNumber == true {
    // The dates of email define this name.
    words = words.map { $0.uppercased() == "CST" ? "-0600" : $0 }
  } else if words.count > 2 {
    words.replaceSubrange(0...1, with: [words[1].prefix { $0 != "," }, first])
    if words[2].contains(":") { words.insert(words.removeLast(), at: 2) }
  }
  guard words.count > 2, words[0].count <= 2, let day = Int(words[0]),
    let month = readName(words[1], among: wireNames.months)
  else { return nil }
  let start = words[2] + String(format: "-%02ld-%02ld", month, day)
  return ([start] + words.dropFirst(3)).joined(separator: " ")
}

// MARK: readDay, numericDate
/// Reads a day in any form that has only one meaning.
private func readDay(_ text: String) -> CalendarDay? {
  CalendarDay(text) ?? numericDate(text).flatMap { CalendarDay($0) }
}

// MARK: dotNetForm
/// `/Date(1337980881000+0200)/`. The count is in UTC, whatever zone follows it.
private let dotNetForm = try? NSRegularExpression(
  pattern: #"(?i)^/Date\((-?[0-9]+)(?:[+-][0-9]{2}(?::?[0-9]{2})?)?\)/$"#)

// MARK: readDate, readISODate, numericDate, dotNetForm, wireGroups
/// Reads an instant in any form that has only one meaning. A time without a zone is in UTC.
private func readDate(_ text: String) -> Date? {
  if let date = readISODate(text) ?? numericDate(text).flatMap({ readISODate($0) }) { return date }
  if let parts = wireGroups(dotNetForm, in: text), let count = Double(parts[1]) {
    guard (-62_135_683_200_000..<253_402_300_800_000).contains(count) else { return nil }
    let seconds = (count / 1000).rounded(.down)
    return Date(timeIntervalSince1970: seconds) + (count - seconds * 1000) / 1000
  }
  // The years 1990 to 2100 in microseconds, which are believable in no other unit.
  guard let count = Double(text), (631_152e9...4_102_444.8e9).contains(count) else { return nil }
  return Date(timeIntervalSince1970: count / 1e6)
}

// MARK: wireParts, wireEra
/// An instant in UTC, and the fewest digits of a second that read back the same.
private func wireParts(_ date: Date) -> (clock: DateComponents, fraction: String) {
  let whole = Date(timeIntervalSinceReferenceDate: floor(date.timeIntervalSinceReferenceDate))
  var clock = Calendar(identifier: .gregorian).dateComponents(
    in: .gmt, from: whole + wireEra.seconds)
  clock.year = clock.year.map { $0 - wireEra.years }
  let rest = min(date.timeIntervalSince(whole), 0.999_999_999)
  let spellings = [0, 3, 6, 9].map { String(String(format: "%.\($0)f", rest).dropFirst()) }
  return (clock, spellings.first { whole + (Double("0" + $0) ?? 0) == date } ?? spellings[3])
}

// MARK: writeSpaced, wireParts
/// Writes `2012-05-25 21:21:21`, in UTC.
private func writeSpaced(_ date: Date) -> String {
  let (clock, fraction) = wireParts(date)
  let numbers = [clock.year, clock.month, clock.day, clock.hour, clock.minute, clock.second]
  let form = "%04ld-%02ld-%02ld %02ld:%02ld:%02ld"
  return String(format: form, arguments: numbers.map { $0 ?? 0 }) + fraction
}

// MARK: writeZoneless, writeSpaced
/// Writes `2012-05-25T21:21:21`, in UTC.
private func writeZoneless(_ date: Date) -> String { writeSpaced(date).replacing(" ", with: "T") }

// MARK: writeDate, writeZoneless
/// Writes ISO 8601, in UTC.
private func writeDate(_ date: Date) -> String { writeZoneless(date) + "Z" }

// MARK: writeSlashed, writeSpaced
/// Writes `2012/05/25 21:21:21`, in UTC.
private func writeSlashed(_ date: Date) -> String { writeSpaced(date).replacing("-", with: "/") }

// MARK: writeDay, writeDate
/// Writes `2012-05-25`, and the time only if it is not midnight in UTC.
private func writeDay(_ date: Date) -> String { writeDate(date).replacing("T00:00:00Z", with: "") }

// MARK: writeNamed, wireParts, writeSpaced, wireNames
/// Writes the weekday, the day, the month, the year and the time of an instant in UTC.
private func writeNamed(_ date: Date) -> [String] {
  let clock = wireParts(date).clock
  let numbers = writeSpaced(date).split { $0 == "-" || $0 == " " }.map(String.init)
  let weekday = String(wireNames.weekdays[(clock.weekday ?? 1) - 1].prefix(3))
  let month = String(wireNames.months[(clock.month ?? 1) - 1].prefix(3))
  return [weekday, numbers[2], month, numbers[0], numbers[3]]
}

// MARK: writeMailDate, writeNamed
/// Writes `Fri, 25 May 2012 21:21:21 +0000`.
private func writeMailDate(_ date: Date) -> String {
  let words = writeNamed(date)
  return "\(words[0]), \(words.dropFirst().joined(separator: " ")) +0000"
}

// MARK: writeCTime, writeNamed
/// Writes `Fri May 25 21:21:21 +0000 2012`.
private func writeCTime(_ date: Date) -> String {
  let words = writeNamed(date)
  return "\(words[0]) \(words[2]) \(words[1]) \(words[4]) +0000 \(words[3])"
}

// MARK: WirePattern, readISODate, readName, wireNames, wireParts, writeDate, writePadded
/// A form such as `dd/MM/yyyy`. A `DateFormatter` would take `1/2/25` for it, in the year 25.
private struct WirePattern {
  /// A width of zero stands for the character itself.
  private var pieces: [(letter: Character, width: Int)] = []

  private var hasTime: Bool { pieces.contains { $0.width > 0 && "Hh".contains($0.letter) } }

  init(_ pattern: String) {
    var rest = pattern[...]
    var isQuoted = false
    while let letter = rest.popFirst() {
      if letter == "'", rest.first != "'" {
        isQuoted.toggle()
      } else if isQuoted || !letter.isASCII || !letter.isLetter {
        if letter == "'" { rest.removeFirst() }
        pieces.append((letter, 0))
      } else {
        let width = 1 + rest.prefix { $0 == letter }.count
        rest.removeFirst(width - 1)
        pieces.append((letter, width))
      }
    }
  }

  func date(from text: String) -> Date? {
    // An instant that the pattern cannot hold is written as ISO 8601.
    numeric(text).flatMap { readISODate($0) }
      ?? (!hasTime && text.hasSuffix("Z") ? readISODate(text) : nil)
  }

  /// Spells the text as ISO 8601, if it is in the pattern.
  func numeric(_ text: String) -> String? {
    var rest = text[...]
    var numbers: [Character: Int] = [:]
    var (fraction, zone) = ("0", "")
    for (letter, width) in pieces {
      guard let field = take(letter, width: width, from: &rest) else { return nil }
      switch letter {
      case _ where width == 0: continue
      case "S": fraction = field
      case "X", "x", "Z": zone = field
      case "a": numbers[letter] = readName(field, among: ["AM", "PM"]) ?? 99
      case "E": numbers[letter] = readName(field, among: wireNames.weekdays) ?? 99
      default: numbers[letter] = Int(field) ?? readName(field, among: wireNames.months) ?? 99
      }
    }
    if let hour = numbers["h"], let half = numbers["a"] {
      numbers["H"] = (1...12).contains(hour) ? hour % 12 + (half - 1) * 12 : 99
    }
    let day = String(format: "%04ld-%02ld-%02ld", arguments: "yMd".map { numbers[$0] ?? 0 })
    let time = String(format: "%02ld:%02ld:%02ld", arguments: "Hms".map { numbers[$0] ?? 0 })
    guard rest.isEmpty, let midnight = readISODate(day),
      numbers["E"] == nil || numbers["E"] == wireParts(midnight).clock.weekday
    else { return nil }
    return "\(day)T\(time).\(fraction)\(zone)"
  }

  private func take(_ letter: Character, width: Int, from rest: inout Substring) -> String? {
    guard width > 0 else { return rest.popFirst() == letter ? "" : nil }
    var field = rest.prefix { $0.isASCII && $0.isLetter }
    if "XxZ".contains(letter) {
      let form = "^(Z|[+-][0-9]{2}(:?[0-9]{2})?)"
      let text = String(rest)
      field = text.range(of: form, options: .regularExpression).map { text[$0] } ?? ""
    } else if !"Ea".contains(letter), letter != "M" || width < 3 {
      field = rest.prefix(width == 1 && letter != "S" ? 2 : width).prefix(while: \.isNumber)
      guard field.count >= width, Int(field) != nil else { return nil }
    }
    rest.removeFirst(field.count)
    return field.isEmpty ? nil : String(field)
  }

  func string(from date: Date) -> String {
    guard hasTime || writeDate(date).hasSuffix("T00:00:00Z") else { return writeDate(date) }
    let (clock, fraction) = wireParts(date)
    let hour = clock.hour ?? 0
    let numbers: [Character: Int?] = [
      "y": clock.year, "M": clock.month, "d": clock.day, "E": clock.weekday, "H": hour,
      "h": (hour + 11) % 12 + 1, "m": clock.minute, "s": clock.second,
    ]
    let fields = pieces.map { letter, width -> String in
      let number = numbers[letter, default: 0] ?? 0
      let length = width == 3 ? 3 : Int.max
      return switch letter {
      case _ where width == 0: String(letter)
      case "M" where width > 2: String(wireNames.months[number - 1].prefix(length))
      case "E": String(wireNames.weekdays[number - 1].prefix(length))
      case "a": hour < 12 ? "AM" : "PM"
      case "S": String((fraction + ".000000000").filter(\.isNumber).prefix(width))
      case "X": "Z"
      case "Z": width == 5 ? "Z" : "+0000"
      case "x": ["+00", "+0000", "+00:00"][width - 1]
      default: writePadded(number, width)
      }
    }
    return fields.joined()
  }
}

extension WirePattern {
  // MARK: day, WirePattern
  /// Reads a day in the pattern.
  fileprivate func day(from text: String) -> CalendarDay? {
    numeric(text).flatMap { CalendarDay(String($0.prefix(10))) }
  }

  // MARK: dayText, WirePattern
  /// Writes a day in the pattern.
  fileprivate func dayText(from day: CalendarDay) -> String {
    string(from: day.start(in: .gmt))
  }
}

// MARK: readCount, readDouble, readDate
/// Reads a count of time since 1970. One that is `suspect` belongs to another unit.
private func readCount(_ text: String, perSecond: Double, suspect: (Double) -> Bool) -> Date? {
  if let date = readDate(text) { return date }
  guard let count = readDouble(text), !suspect(count),
    (-62_135_683_200...253_402_387_200).contains(count / perSecond)
  else { return nil }
  let isDay = (1900_00_00..<2100_00_00).contains(count) && readDate(text + "T0000") != nil
  return isDay ? nil : Date(timeIntervalSince1970: count / perSecond)
}

// MARK: isRecentTime
/// Whether a count of seconds falls in the years 1990 to 2100.
private func isRecentTime(_ seconds: Double) -> Bool {
  (631_152_000...4_102_444_800).contains(seconds)
}

// MARK: readSeconds, readCount
/// Reads seconds since 1970.
private func readSeconds(_ text: String) -> Date? { readCount(text, perSecond: 1) { _ in false } }

// MARK: writeSeconds
/// Writes seconds since 1970.
private func writeSeconds(_ date: Date) -> Double { date.timeIntervalSince1970 }

// MARK: readMilliseconds, readCount, isRecentTime
/// Reads milliseconds since 1970. What would be a recent time in seconds is refused.
private func readMilliseconds(_ text: String) -> Date? {
  readCount(text, perSecond: 1e3) {
    isRecentTime($0) && $0.truncatingRemainder(dividingBy: 86_400_000) != 0
  }
}

// MARK: writeMilliseconds
/// Writes milliseconds since 1970, as a whole number if that reads back the same.
private func writeMilliseconds(_ date: Date) -> Double {
  let count = date.timeIntervalSince1970 * 1000
  return Date(timeIntervalSince1970: count.rounded() / 1000) == date ? count.rounded() : count
}

// MARK: readMicroseconds, readCount, isRecentTime
/// Reads microseconds since 1970. What would be a recent time in a larger unit is refused.
private func readMicroseconds(_ text: String) -> Date? {
  readCount(text, perSecond: 1e6) { isRecentTime($0) || isRecentTime($0 / 1e3) }
}

// MARK: writeMicroseconds
/// Writes microseconds since 1970, as a whole number if that reads back the same.
private func writeMicroseconds(_ date: Date) -> Double {
  let count = date.timeIntervalSince1970 * 1e6
  return Date(timeIntervalSince1970: count.rounded() / 1e6) == date ? count.rounded() : count
}

// MARK: writeDotNetDate
/// Writes `/Date(1337980881000)/`.
private func writeDotNetDate(_ date: Date) -> String {
  String(format: "/Date(%.0f)/", date.timeIntervalSince1970 * 1000)
}

// MARK: readData
/// Reads Base64, also without its padding or in the alphabet for URLs.
private func readData(_ text: String) -> Data? {
  if let data = Data(base64Encoded: text) { return data }
  guard !["-", "n/a"].contains(text.lowercased()) else { return nil }
  let isStandard = text.contains("+") || text.contains("/")
  let standard = isStandard ? text : text.replacing("-", with: "+").replacing("_", with: "/")
  let padded = standard + String(repeating: "=", count: -text.count & 3)
  return Data(base64Encoded: padded).flatMap { $0.base64EncodedString() == padded ? $0 : nil }
}

// MARK: readUUID
/// Reads a UUID, also without its hyphens.
private func readUUID(_ text: String) -> UUID? {
  var characters = Array(text)
  if characters.count == 32 { for index in [20, 16, 12, 8] { characters.insert("-", at: index) } }
  return UUID(uuidString: String(characters))
}

// MARK: readInt, readInt64
/// Reads a whole number.
private func readInt(_ text: String) -> Int? { readInt64(text).flatMap { Int(exactly: $0) } }

// MARK: readInt64, readDecimal
/// Reads a whole number, also as `4.0` or `1e3`. But `1.000` is a thousand in much of the world.
private func readInt64(_ text: String) -> Int64? {
  if let plain = Int64(text) { return plain }
  let thousands = #"^[+-]?[1-9][0-9]{0,2}\.[0-9]{3}$"#
  guard text.range(of: thousands, options: .regularExpression) == nil else { return nil }
  return readDecimal(text).flatMap { Int64($0.description) }
}

// MARK: readDouble
/// Reads a number. `Double` alone would also take `nan`, `inf` and hexadecimals.
private func readDouble(_ text: String) -> Double? {
  guard let number = Double(text), number.isFinite, !text.lowercased().contains("x") else {
    return nil
  }
  let isZero = text.prefix { $0 != "e" && $0 != "E" }.allSatisfy { "+-0.".contains($0) }
  return number == 0 && !isZero ? nil : number
}

// MARK: writeDouble
/// Writes a number, without the `.0` of a whole one.
private func writeDouble(_ number: Double) -> String {
  Int64(exactly: number)?.description ?? number.description
}

// MARK: readDecimal, readDouble
/// Reads a number with all its digits. `Decimal` alone would take `12 kg` for 12.
private func readDecimal(_ text: String) -> Decimal? {
  readDouble(text) == nil ? nil : Decimal(string: text)
}

// MARK: readFlag
/// Reads a flag in any of its usual spellings.
private func readFlag(_ text: String) -> Bool? {
  ["true": true, "yes": true, "1": true, "false": false, "no": false, "0": false][text.lowercased()]
}

// MARK: writeJSON
/// Writes JSON to go inside a string.
private func writeJSON(_ value: some Encodable) throws -> String {
  let encoder = JSONEncoder()
  encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
  return String(decoding: try encoder.encode(value), as: UTF8.self)
}

// MARK: writePadded
/// Writes a number with leading zeros.
private func writePadded(_ number: Int, _ width: Int) -> String {
  String(repeating: "0", count: max(0, width - String(number).count)) + String(number)
}
