// swift-format-ignore-file
// Written by Scripts/embed-text from DecantCodegen/Models/Plain/Copied. Edit the files there.

enum CopiedFiles {
  static let texts: [String: String] = [
    "PlainCalendarDay.swift": ####"""
import Foundation

/// A day with no time and no zone, which is the same day for every reader.
public struct CalendarDay:
  Hashable, Comparable, Sendable, Codable, LosslessStringConvertible
{
  public let year: Int
  public let month: Int
  public let day: Int

  /// Creates a day, or nil if there is no such day.
  public init?(year: Int, month: Int, day: Int) {
    guard (0...9999).contains(year), (1...12).contains(month) else { return nil }
    let isLeap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0)
    let lengths = [31, isLeap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
    guard (1...lengths[month - 1]).contains(day) else { return nil }
    (self.year, self.month, self.day) = (year, month, day)
  }

  /// Reads `1968-12-21` or `1968/12/21`.
  public init?(_ text: String) {
    let parts = text.split { $0 == "-" || $0 == "/" }
    let numbers = parts.compactMap { Int($0) }
    guard text.count == 10, parts.map(\.count) == [4, 2, 2], numbers.count == 3 else {
      return nil
    }
    self.init(year: numbers[0], month: numbers[1], day: numbers[2])
  }

  public var description: String { String(format: "%04ld-%02ld-%02ld", year, month, day) }

  /// The instant at which the day begins in a time zone.
  public func start(in timeZone: TimeZone) -> Date {
    var calendar = Calendar(identifier: .gregorian)
    calendar.timeZone = timeZone
    return calendar.date(from: .init(year: year, month: month, day: day)) ?? .distantPast
  }

  public static func < (left: Self, right: Self) -> Bool {
    (left.year, left.month, left.day) < (right.year, right.month, right.day)
  }

  public init(from decoder: any Decoder) throws {
    let container = try decoder.singleValueContainer()
    guard let day = Self(try container.decode(String.self)) else {
      throw DecodingError.dataCorruptedError(in: container, debugDescription: "Expected a day.")
    }
    self = day
  }

  public func encode(to encoder: any Encoder) throws { try description.encode(to: encoder) }
}

"""####,
    "PlainHelpers.swift": ####"""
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
  // A string or a number, trimmed. A blank, or anything else, is nil.
  fileprivate func text(_ key: Key) -> String? {
    let raw = try? (try? decode(String.self, forKey: key)) ?? "\(decode(Decimal.self, forKey: key))"
    return (raw?.trimmingCharacters(in: .whitespacesAndNewlines)).flatMap { $0.isEmpty ? nil : $0 }
  }

  // MARK: slots, WireKey, text
  // The filled slots of a family of texts, in order.
  fileprivate func slots(_ prefix: String) -> [(Int, String)] where Key == WireKey {
    let numbers = Set(allKeys.compactMap { Int($0.stringValue.dropFirst(prefix.count)) })
    return numbers.sorted().compactMap { slot in text("\(prefix)\(slot)").map { (slot, $0) } }
  }

  // MARK: list, text
  fileprivate func list(_ key: Key, by mark: String) -> [String] {
    let all = text(key)?.components(separatedBy: mark) ?? (try? decode([String].self, forKey: key))
    return all?.map { $0.trimmingCharacters(in: .whitespacesAndNewlines) }.filter { $0 != "" } ?? []
  }

  // MARK: blankRecord, text
  /// Takes `""`, `[]` and `{}` in place of a record for nil. Synthesised code calls this too.
  fileprivate func decodeIfPresent<T: Decodable>(_: T.Type, forKey key: Key) throws -> T? {
    guard contains(key), try !decodeNil(forKey: key) else { return nil }
    do {
      return try decode(T.self, forKey: key)
    } catch {
      let word = (try? decode(String.self, forKey: key)).map { _ in text(key)?.lowercased() ?? "" }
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
    return try (try? value(Decimal.self))?.description ?? value(String.self)
  }

  // MARK: parse, string, refusal
  /// Reads a value out of its text.
  fileprivate func parse<Value>(_ read: (String) -> Value?) throws -> Value {
    let text = try string().trimmingCharacters(in: .whitespacesAndNewlines)
    guard let value = read(text) else { throw refusal("The value is no \(Value.self).") }
    return value
  }

  // MARK: filled, value, refusal
  /// Refuses null and the empty string.
  fileprivate func filled() throws -> Self {
    guard try !singleValueContainer().decodeNil(), (try? value(String.self)) != "" else {
      throw refusal("The value is blank.")
    }
    return self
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

  // MARK: oneOrMany, elements, value
  /// Reads an array, or a lone value as an array of one. `""` and `{}` hold nothing.
  fileprivate func oneOrMany<Value>(_ read: (any Decoder) throws -> Value) throws -> [Value] {
    if (try? unkeyedContainer()) != nil { return try elements(read) }
    if (try? value(String.self)) == "" || (try? value([String: Bool].self)) == [:] { return [] }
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

extension DateFormatter {
  // MARK: day
  /// Reads a day in the formatter's pattern.
  fileprivate func day(from text: String) -> CalendarDay? {
    date(from: text).flatMap { .init(String($0.ISO8601Format().prefix(10))) }
  }

  // MARK: dayText
  /// Writes a day in the formatter's pattern.
  fileprivate func dayText(from day: CalendarDay) -> String {
    string(from: day.start(in: timeZone))
  }
}

// MARK: WireRoot
/// The top of a document that is yet to be read.
private struct WireRoot: Decodable {
  let decoder: any Decoder
  init(from decoder: any Decoder) { self.decoder = decoder }
}

// MARK: readURL
// `URL(string:)` alone would also take a word or a sentence.
private func readURL(_ text: String) -> URL? {
  URL(string: text).flatMap { $0.scheme == nil || text.contains(": ") ? nil : $0 }
}

// MARK: readTime
// Fills in what a day or a time lacks. After a zone of its own, Foundation overlooks the Z.
private func readTime(_ text: String) -> Date? {
  let text = text.replacing(" ", with: "T") + "T00:00:00Z".suffix(max(20 - text.count, 1))
  return try? Date.ISO8601FormatStyle(includingFractionalSeconds: text.contains(".")).parse(text)
}

// MARK: writeTime
private func writeTime(_ date: Date) -> String {
  let rest = Decimal(Calendar.current.component(.nanosecond, from: date)) / 1e9
  return date.ISO8601Format().replacing("T", with: " ").replacing("Z", with: "\(rest)".dropFirst())
}

// MARK: readDate, readTime
/// Reads ISO 8601 and its relatives. A time without a zone is in UTC.
private func readDate(_ text: String) -> Date? {
  var text = text.uppercased().replacing("/", with: "-").replacing(",", with: ".")
  if text.count >= 15, text.prefix(8).allSatisfy(\.isNumber) {
    for (offset, mark) in [(13, ":"), (11, ":"), (6, "-"), (4, "-")] {
      text = String(text.prefix(offset)) + mark + String(text.dropFirst(offset))
    }
  }
  let (day, rest) = (String(text.prefix(10)), text.dropFirst(11).filter { $0 != " " })
  let time = String(rest.prefix { "0123456789:.".contains($0) })
  var zone = String(rest.dropFirst(time.count))
  if zone == "UTC" || zone == "GMT" { zone = "Z" } else if zone.count == 3 { zone += "00" }
  // Foundation would take February 30 for a day in March, and 25:00 for the next day.
  guard readTime(day)?.ISO8601Format().hasPrefix(day) == true,
    time.count >= 5 || text.count == 10, time < "24"
  else { return nil }
  return readTime("\(day)T\(time.prefix(18))\("00:00:00".dropFirst(time.count))\(zone)")
}

// MARK: writeDate, readTime
/// Writes ISO 8601 in UTC, with as many digits of a second as it takes to read back the same.
private func writeDate(_ date: Date) -> String {
  let fraction = date.timeIntervalSinceReferenceDate - floor(date.timeIntervalSinceReferenceDate)
  var text = ""
  for digits in [0, 3, 6, 9] {
    let tail = String(format: "%.\(digits)f", fraction).dropFirst()
    text = "\((date - fraction).ISO8601Format().dropLast())\(tail)Z"
    if readTime(text) == date { break }
  }
  return text
}

// MARK: writeZoneless, writeDate
/// Writes `2012-05-25T21:21:21`, in UTC.
private func writeZoneless(_ date: Date) -> String { String(writeDate(date).dropLast()) }

// MARK: writeSlashed, writeZoneless
/// Writes `2012/05/25 21:21:21`, in UTC.
private func writeSlashed(_ date: Date) -> String {
  writeZoneless(date).replacing("-", with: "/").replacing("T", with: " ")
}

// MARK: writeDay, writeDate
/// Writes `2012-05-25`, and the time only if it is not midnight in UTC.
private func writeDay(_ date: Date) -> String { writeDate(date).replacing("T00:00:00Z", with: "") }

// MARK: wireFormatter
/// A formatter that the device's locale, calendar and zone do not affect.
private func wireFormatter(_ pattern: String) -> DateFormatter {
  let formatter = DateFormatter()
  formatter.locale = Locale(identifier: "en_US_POSIX")
  formatter.timeZone = TimeZone(secondsFromGMT: 0)
  formatter.dateFormat = pattern
  return formatter
}

// MARK: mailDates, wireFormatter
/// The forms with the name of a month. The first is RFC 2822's, and the last is C's.
private let mailDates = [
  "EEE, dd MMM yyyy HH:mm:ss Z", "EEE, d MMM yyyy HH:mm:ss zzz", "EEE, d MMM yyyy HH:mm zzz",
  "EEE, d MMM yyyy HH:mm:ss", "d MMM yyyy HH:mm:ss zzz", "d MMM yyyy HH:mm:ss",
  "EEE MMM d HH:mm:ss yyyy", "EEE MMM dd HH:mm:ss Z yyyy",
].map { wireFormatter($0) }

// MARK: readMailDate, mailDates
/// Reads `Fri, 25 May 2012 21:21:21 +0000` or `Fri May 25 21:21:21 +0000 2012`.
private func readMailDate(_ text: String) -> Date? {
  mailDates.lazy.compactMap { $0.date(from: text) }.first
}

// MARK: writeMailDate, mailDates
/// Writes `Fri, 25 May 2012 21:21:21 +0000`.
private func writeMailDate(_ date: Date) -> String { mailDates[0].string(from: date) }

// MARK: writeCTime, mailDates
/// Writes `Fri May 25 21:21:21 +0000 2012`.
private func writeCTime(_ date: Date) -> String {
  mailDates[mailDates.count - 1].string(from: date)
}

// MARK: readSeconds, readDouble
/// Reads seconds since 1970. A count past the year 9999 is in another unit.
private func readSeconds(_ text: String) -> Date? {
  readDouble(text).flatMap { abs($0) < 2.534e11 ? Date(timeIntervalSince1970: $0) : nil }
}

// MARK: writeSeconds
/// Writes seconds since 1970.
private func writeSeconds(_ date: Date) -> Double { date.timeIntervalSince1970 }

// MARK: readMilliseconds, readDouble
/// Reads milliseconds since 1970. What would be a recent time in seconds is refused.
private func readMilliseconds(_ text: String) -> Date? {
  guard let count = readDouble(text), abs(count) < 2.534e14,
    !(6.3e8...4.1e9).contains(count) || count.truncatingRemainder(dividingBy: 8.64e7) == 0
  else { return nil }
  return Date(timeIntervalSince1970: count / 1000)
}

// MARK: writeMilliseconds
/// Writes milliseconds since 1970, as a whole number if that reads back the same.
private func writeMilliseconds(_ date: Date) -> Double {
  let count = date.timeIntervalSince1970 * 1000
  return Date(timeIntervalSince1970: count.rounded() / 1000) == date ? count.rounded() : count
}

// MARK: readMicroseconds, readDouble
/// Reads microseconds since 1970. What would be a recent time in a larger unit is refused.
private func readMicroseconds(_ text: String) -> Date? {
  guard let count = readDouble(text), abs(count) < 2.534e17, !(6.3e8...4.1e12).contains(count)
  else { return nil }
  return Date(timeIntervalSince1970: count / 1e6)
}

// MARK: writeMicroseconds
/// Writes microseconds since 1970.
private func writeMicroseconds(_ date: Date) -> Double {
  (date.timeIntervalSince1970 * 1e6).rounded()
}

// MARK: readDotNetDate
/// Reads `/Date(1337980881000+0200)/`. The count is in UTC, whatever zone follows it.
private func readDotNetDate(_ text: String) -> Date? {
  guard text.hasPrefix("/Date("), text.hasSuffix(")/"),
    let count = Int64(text.dropFirst(6).prefix(1 + text.dropFirst(7).prefix { $0.isNumber }.count))
  else { return nil }
  return Date(timeIntervalSince1970: Double(count / 1000)) + Double(count % 1000) / 1000
}

// MARK: writeDotNetDate
/// Writes `/Date(1337980881000)/`.
private func writeDotNetDate(_ date: Date) -> String {
  String(format: "/Date(%.0f)/", date.timeIntervalSince1970 * 1000)
}

// MARK: readData
/// Reads Base64, also without its padding or in the alphabet for URLs.
private func readData(_ text: String) -> Data? {
  let standard = text.replacing("-", with: "+").replacing("_", with: "/")
  let padded = standard + String(repeating: "=", count: -text.count & 3)
  return Data(base64Encoded: padded).flatMap { $0.base64EncodedString() == padded ? $0 : nil }
}

// MARK: readDouble
/// Reads a number. `Double` alone would also take `nan`, `inf` and hexadecimals.
private func readDouble(_ text: String) -> Double? {
  Double(text).flatMap { $0.isFinite && !text.lowercased().contains("x") ? $0 : nil }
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

"""####,
    "PlainIndirect.swift": ####"""
import Foundation

/// Stores an optional out of line, so that a struct can contain itself. It stays a value.
@propertyWrapper public struct Indirect<Value> {
  private var storage: [Value] = []

  public init(wrappedValue: Value?) { self.wrappedValue = wrappedValue }

  public var wrappedValue: Value? {
    get { storage.first }
    set { storage = newValue.map { [$0] } ?? [] }
  }
}

extension Indirect: Equatable where Value: Equatable {}
extension Indirect: Hashable where Value: Hashable {}
extension Indirect: Sendable where Value: Sendable {}

"""####,
    "PlainJSONValue.swift": ####"""
import Foundation

/// Any JSON value.
public enum JSONValue: Hashable, Sendable, Codable {
  case null
  case bool(Bool)
  case integer(Int64)
  case number(Double)
  case string(String)
  case array([Self])
  case object([String: Self])

  /// The value for a key, if this is an object.
  public subscript(key: String) -> Self? {
    if case .object(let members) = self { members[key] } else { nil }
  }

  public var boolValue: Bool? { if case .bool(let flag) = self { flag } else { nil } }
  public var stringValue: String? { if case .string(let text) = self { text } else { nil } }
  public var arrayValue: [Self]? { if case .array(let items) = self { items } else { nil } }
  public var intValue: Int? { if case .integer(let n) = self { Int(exactly: n) } else { nil } }
  public var doubleValue: Double? {
    if case .integer(let whole) = self { return Double(whole) }
    return if case .number(let number) = self { number } else { nil }
  }

  public init(from decoder: any Decoder) throws {
    let container = try decoder.singleValueContainer()
    if container.decodeNil() {
      self = .null
    } else if let text = try? container.decode(String.self) {
      self = .string(text)
    } else if let flag = try? container.decode(Bool.self) {
      self = .bool(flag)
    } else if let number = try? container.decode(Double.self) {
      let whole = number.rounded() == number ? try? container.decode(Int64.self) : nil
      self = whole.map(Self.integer) ?? .number(number)
    } else if (try? decoder.unkeyedContainer()) != nil {
      self = .array(try container.decode([Self].self))
    } else {
      self = .object(try container.decode([String: Self].self))
    }
  }

  public func encode(to encoder: any Encoder) throws {
    var container = encoder.singleValueContainer()
    switch self {
    case .null: try container.encodeNil()
    case .bool(let flag): try container.encode(flag)
    case .integer(let whole): try container.encode(whole)
    case .number(let number): try container.encode(number)
    case .string(let text): try container.encode(text)
    case .array(let items): try container.encode(items)
    case .object(let members): try container.encode(members)
    }
  }
}

"""####,
  ]
}
