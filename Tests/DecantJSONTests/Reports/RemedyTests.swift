import DecantJSON
import Foundation
import Testing

/// Each remedy is followed, and must then give a value.
struct RemedyTests {
  /// The decoding that a remedy asks for.
  struct Cure {
    let decode: (String) throws -> Void

    init(
      _ type: (some Decodable).Type, _ tolerance: Tolerance = .repair,
      _ configure: @escaping (DecantDecoder) -> Void = { _ in }
    ) {
      decode = { _ = try makeDecoder(tolerance, configure).decode(type, from: $0) }
    }
  }

  private func expect(
    _ value: String, as type: (some Decodable).Type, by decoder: DecantDecoder = makeDecoder(),
    says remedy: String, _ cures: Cure..., sourceLocation: SourceLocation = #_sourceLocation
  ) throws {
    let json = #"{"value":\#(value)}"#
    #expect(try decoder.failure(type, json).remedy == remedy, sourceLocation: sourceLocation)
    for cure in cures {
      #expect(throws: Never.self, sourceLocation: sourceLocation) { try cure.decode(json) }
    }
  }

  @Test func theTypeThatIsNamedHoldsTheOtherValuesToo() throws {
    try expect(
      "[1,2.5]", as: Box<[Int]>.self,
      says: "Declare Box<Array<Int>>.value as `[Double]`, or decode with .salvage to drop it.",
      Cure(Box<[Double]>.self), Cure(Box<[Int]>.self, .salvage))
    try expect(
      "[1,true]", as: Box<[Int]>.self,
      says: "Declare Box<Array<Int>>.value as `[String]`, or decode with .salvage to drop it.",
      Cure(Box<[String]>.self))
    try expect(
      "300", as: Box<UInt8>.self,
      says: "Declare it as an Int, or make it optional and decode with .salvage.",
      Cure(Box<Int>.self), Cure(OptionalBox<UInt8>.self, .salvage))
    try expect(
      "12345678901234567890123", as: Box<Int>.self,
      says: "Declare it as a Decimal, or make it optional and decode with .salvage.",
      Cure(Box<Decimal>.self))
    try expect(
      #"{"a":1}"#, as: Box<Int>.self,
      says: "Declare it as a JSONValue, or make it optional and decode with .salvage.",
      Cure(Box<JSONValue>.self))
    try expect(
      #"[{"id":1},{"id":2}]"#, as: Box<Item>.self,
      says: "If it is a list of such records, declare it as `[Item]`, or make it optional and "
        + "decode with .salvage.", Cure(Box<[Item]>.self), Cure(OptionalBox<Item>.self, .salvage))
  }

  @Test func whatIsOptionalIsNotToBeMadeOptional() throws {
    try expect(
      #""soon""#, as: OptionalBox<Int>.self,
      says: "Declare it as `String?`, or decode with .salvage to read it as nil.",
      Cure(OptionalBox<String>.self), Cure(OptionalBox<Int>.self, .salvage))
  }

  @Test func aNullIsGivenRoomWhereItStands() throws {
    try expect(
      "[1.5,null]", as: OptionalBox<[Double]>.self,
      says: "Declare OptionalBox<Array<Double>>.value as `[Double?]?`.",
      Cure(OptionalBox<[Double?]>.self))
    try expect(
      #"{"a":[null]}"#, as: Box<[String: [Item]]>.self,
      says: "Declare Box<Dictionary<String, Array<Item>>>.value as `[String: [Item?]]`.",
      Cure(Box<[String: [Item?]]>.self))
    try expect(
      #""N/A""#, as: Box<Int>.self, by: makeDecoder(.strict),
      says: "Declare it as `Int?` and decode with .repair.", Cure(OptionalBox<Int>.self))
  }

  @Test func aSettingThatWouldReadTheValueIsNamed() throws {
    let otherwise = ", or make it optional and decode with .salvage."
    try expect(
      "1700000000123", as: Box<Date>.self, by: makeDecoder { $0.dateDecodingStrategy = .iso8601 },
      says: "Set dateDecodingStrategy to .millisecondsSince1970" + otherwise,
      Cure(Box<Date>.self) { $0.dateDecodingStrategy = .millisecondsSince1970 })
    try expect(
      #""1700000000""#, as: Box<Date>.self,
      says: "Set dateDecodingStrategy to .secondsSince1970" + otherwise,
      Cure(Box<Date>.self) { $0.dateDecodingStrategy = .secondsSince1970 })
    try expect(
      #""NaN""#, as: Box<Double>.self,
      says: "Set nonConformingFloatDecodingStrategy to .convertFromString" + otherwise,
      Cure(Box<Double>.self) {
        $0.nonConformingFloatDecodingStrategy = .convertFromString(
          positiveInfinity: "Infinity", negativeInfinity: "-Infinity", nan: "NaN")
      })
    try expect(
      "[1,2]", as: Box<Data>.self, says: "Set dataDecodingStrategy to .deferredToData" + otherwise,
      Cure(Box<Data>.self) { $0.dataDecodingStrategy = .deferredToData })
  }

  /// Whatever the value and the type, a remedy that names a tolerance alone must be right.
  @Test func aToleranceThatIsNamedIsEnough() {
    let values =
      DocumentWriter.oddNumbers + DocumentWriter.texts.map { "\"\($0)\"" }
      + ["null", "true", "false", "[]", "{}", "[1]", "[null]", #"{"0":1}"#, #"[{"id":"1"}]"#]
    let types: [any Decodable.Type] = [
      Box<Int>.self, OptionalBox<Int>.self, Box<[Double]>.self, OptionalBox<[String]>.self,
      Box<Item>.self, OptionalBox<Item>.self, OptionalBox<Date>.self, Box<[String: Bool]>.self,
    ]
    var followed = 0
    for type in types {
      for json in values.map({ #"{"value":\#($0)}"# }) {
        for tolerance in [Tolerance.strict, .repair] {
          guard (try? makeDecoder(tolerance).decode(type, from: json)) == nil,
            let remedy = try? makeDecoder(tolerance).failure(type, json).remedy
          else { continue }
          let next: Tolerance? =
            remedy.hasPrefix("Decode with .repair")
            ? .repair : remedy.contains("ecode with .salvage to") ? .salvage : nil
          guard let next else { continue }
          followed += 1
          #expect(throws: Never.self, "\(type), \(json): \(remedy)") {
            try makeDecoder(next).decode(type, from: json)
          }
        }
      }
    }
    #expect(followed > 200)
  }
}
