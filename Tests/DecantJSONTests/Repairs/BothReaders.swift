import DecantJSON
import Foundation
import Testing

/// One property, as a hand-written model declares it and as a generated one reads it.
struct Property<Value: Decodable & Equatable> {
  var configure: (DecantDecoder) -> Void = { _ in }
  let read: (inout Wire.Reader) throws -> Value

  /// What each of the two makes of `{"value": json}`.
  func results(_ json: String, _ tolerance: Tolerance) -> [(value: Value, report: Report)?] {
    let (data, decoder) = (Data(#"{"value":\#(json)}"#.utf8), makeDecoder(tolerance, configure))
    let dropIn = try? decoder.decodeWithReport(Box<Value>.self, from: data)
    let generated = try? decoder.read(from: data) { reader in
      var value: Value?
      var object = try reader.beginObject(boxKeys)
      while try reader.nextField(in: &object) != nil { value = try read(&reader) }
      return try reader.required(value)
    }
    return [dropIn.map { ($0.value.value, $0.report) }, generated.map { ($0.value, $0.report) }]
  }

  /// Checks that both read `json` as `expected` and say so, and that `.strict` refuses it.
  func repairs(
    _ json: String, to expected: Value, findings: [String] = ["repaired value"],
    sourceLocation: SourceLocation = #_sourceLocation
  ) {
    for (reader, result) in zip(["drop-in", "generated"], results(json, .repair)) {
      #expect(
        result?.value == .some(expected), "\(reader): \(json)", sourceLocation: sourceLocation)
      #expect(
        result?.report.outline == findings, "\(reader): \(json)", sourceLocation: sourceLocation)
    }
    refuses(json, under: .strict, sourceLocation: sourceLocation)
  }

  func refuses(
    _ documents: String..., under tolerance: Tolerance = .repair,
    sourceLocation: SourceLocation = #_sourceLocation
  ) {
    for json in documents {
      let values = results(json, tolerance).map { $0.map(\.value) }
      #expect(values == [nil, nil], "\(json)", sourceLocation: sourceLocation)
    }
  }

  var optional: Property<Value?> {
    Property<Value?>(configure: configure) { try $0.optional(read) }
  }

  var array: Property<[Value]> { Property<[Value]>(configure: configure) { try $0.array(read) } }

  var dictionary: Property<[String: Value]> {
    Property<[String: Value]>(configure: configure) { try $0.dictionary(read) }
  }
}

private let boxKeys = Wire.Keys("Box", [.required("value")])

enum Properties {
  static var int: Property<Int> { Property { try $0.int() } }
  static var double: Property<Double> { Property { try $0.double() } }
  static var text: Property<String> { Property { try $0.string() } }
  static var flag: Property<Bool> { Property { try $0.bool() } }
  static var url: Property<URL> { Property { try $0.url() } }
  static var day: Property<CalendarDay> { Property { try $0.day() } }
  static var date: Property<Date> {
    Property(configure: { $0.dateDecodingStrategy = .iso8601 }, read: { try $0.date() })
  }
  static var seconds: Property<Date> {
    Property(
      configure: { $0.dateDecodingStrategy = .secondsSince1970 },
      read: { try $0.date(.epochSeconds) })
  }

  /// A record with a required `id`.
  static var item: Property<Item> {
    Property { reader in
      var id: Int?
      var object = try reader.beginObject(itemKeys)
      while try reader.nextField(in: &object) != nil { id = try reader.int() }
      return Item(id: try reader.required(id))
    }
  }

  /// A record that takes any object.
  static var note: Property<Note> {
    Property { reader in
      var title: String?
      var object = try reader.beginObject(noteKeys)
      while try reader.nextField(in: &object) != nil {
        title = try reader.optional { try $0.string() }
      }
      return Note(title: title)
    }
  }

  private static let itemKeys = Wire.Keys("Item", [.required("id")])
  private static let noteKeys = Wire.Keys("Note", [.optional("title")])
}

struct Item: Decodable, Hashable { let id: Int }

struct Note: Decodable, Equatable { let title: String? }

/// The wrapper that people write so that one bad element does not cost the array.
struct Failable<Value: Decodable>: Decodable {
  let value: Value?

  init(from decoder: any Decoder) { value = try? Value(from: decoder) }
}
