import Foundation

// Each function passes nil through, so that one statement writes a property, optional or not.
extension Wire {
  public static func value(_ text: String?) -> JSONValue? { text.map(JSONValue.string) }
  public static func value(_ number: Int?) -> JSONValue? { number.map { .number(.init($0)) } }
  public static func value(_ number: Int64?) -> JSONValue? { number.map { .number(.init($0)) } }
  public static func value(_ number: Decimal?) -> JSONValue? {
    number.flatMap { JSONValue.Number($0) }.map(JSONValue.number)
  }
  public static func value(_ flag: Bool?) -> JSONValue? { flag.map(JSONValue.bool) }
  public static func value(_ url: URL?) -> JSONValue? { value(url?.absoluteString) }
  public static func value(_ day: CalendarDay?) -> JSONValue? { value(day?.description) }
  public static func value(_ data: Data?) -> JSONValue? { value(data?.base64EncodedString()) }

  /// A UUID, by default in lower case as its standard says.
  public static func value(_ id: UUID?, uppercase: Bool = false) -> JSONValue? {
    value(uppercase ? id?.uuidString : id?.uuidString.lowercased())
  }

  public static func value(_ number: Double?) -> JSONValue? {
    number.map { .number(.init(anyDouble: $0)) }
  }

  /// An instant, in UTC if the form names its zone. One that the form cannot hold whole is written
  /// as ISO 8601.
  public static func value(_ date: Date?, form: DateForm, in zone: Zone = Zone()) -> JSONValue? {
    guard let date else { return nil }
    return switch form {
    case .epochSeconds: epochValue(date, unitsPerSecond: 1)
    case .epochMilliseconds: epochValue(date, unitsPerSecond: 1000)
    case .epochMicroseconds: epochValue(date, unitsPerSecond: 1_000_000)
    case .zoneless, .spaced, .slashed, .day:
      .string(DateText.string(from: date, form: form, in: zone.timeZone))
    case .iso8601: .string(DateText.string(from: date, isExact: true))
    case .rfc2822, .ctime, .dotNet: .string(DateText.string(from: date, form: form))
    }
  }

  /// An instant in a pattern such as `dd/MM/yyyy HH:mm`, in UTC if the pattern names its zone.
  public static func value(_ date: Date?, pattern: String, in zone: Zone = Zone()) -> JSONValue? {
    value(date.flatMap { try? DatePattern(pattern).string(from: $0, in: zone.timeZone) })
  }

  /// A day in a pattern such as `dd/MM/yyyy`.
  public static func value(_ day: CalendarDay?, pattern: String) -> JSONValue? {
    value(day.flatMap { try? DatePattern(pattern).string(from: .init(day: $0, form: .day)) })
  }

  /// A flag that is not written as `true` or `false`.
  public static func flag(_ flag: Bool?, yes: JSONValue, no: JSONValue) -> JSONValue? {
    flag.map { $0 ? yes : no }
  }

  /// A number, a flag or a whole document inside a string.
  public static func quoted(_ value: JSONValue?) -> JSONValue? {
    value.map { .string($0.description) }
  }

  /// Items in one string, or in an array if they would not come back from a string unchanged.
  public static func list(_ items: [String]?, separator: Character) -> JSONValue? {
    guard let items else { return nil }
    let text = items.joined(separator: String(separator))
    let survives = text.split(separator: separator).map { String($0).trimmed } == items
    return survives && !items.contains("") ? .string(text) : .array(items.map(JSONValue.string))
  }

  /// A sorted array, so that equal sets give equal bytes.
  package static func set<Element>(_ elements: Set<Element>?, _ write: (Element) -> JSONValue?)
    -> JSONValue?
  {
    elements.map { elements in
      let keyed = elements.map { element in
        let value = write(element) ?? .null
        return (value: value, order: (value.doubleValue ?? .infinity, value.description))
      }
      return .array(keyed.sorted { $0.order < $1.order }.map(\.value))
    }
  }

  /// An object with its keys sorted, so that equal dictionaries give equal bytes.
  package static func dictionary<Value>(_ entries: [String: Value]?, _ write: (Value) -> JSONValue?)
    -> JSONValue?
  {
    entries.map { entries in
      let sorted = entries.sorted { $0.key < $1.key }
      return .object(JSONValue.Object(sorted.map { ($0.key, write($0.value) ?? .null) }))
    }
  }

  /// An object with the tag that says which kind of record it is.
  package static func tagged(_ record: JSONValue, key: String, tag: JSONValue) -> JSONValue {
    let members = (record.objectValue ?? [:]).filter { $0.key != key }.map { ($0.key, $0.value) }
    return .object(JSONValue.Object([(key, tag)] + members))
  }

  /// A slot's number with leading zeros.
  public static func padded(_ number: Int, to digits: Int) -> String {
    number.padded(digits)
  }

  private static func epochValue(_ date: Date, unitsPerSecond: Double) -> JSONValue? {
    let units = date.timeIntervalSince1970 * unitsPerSecond
    if let whole = Int64(exactly: units.rounded()),
      Date(timeIntervalSince1970: Double(whole) / unitsPerSecond) == date
    {
      return .number(.init(whole))
    }
    // Scaling can round, and a neighbour may be the number that reads back as this instant.
    let exact = [units, units.nextUp, units.nextDown].first {
      Date(timeIntervalSince1970: $0 / unitsPerSecond) == date
    }
    return value(exact ?? units)
  }
}
