import DecantCodegen
import DecantJSON
import DecantSchema
import Foundation
import TestTools
import Testing

/// Holds plain models to the usual ones on values that no sample had. They give the same value or an
/// error, and nil only where the usual ones do.
@Suite(.enabled(if: Run.startsCompilers))
struct PlainOddValueTests {
  private static let forms = [
    "iso8601", "zoneless", "spaced", "slashed", "day", "rfc2822", "ctime", "dotNet", "epochSeconds",
    "epochMilliseconds", "epochMicroseconds",
  ]
  /// The properties in the last four forms. Their values are seen only after encoding has rounded them.
  private static let counts = forms.indices.suffix(4).map { "p\($0)" }
  private static let patterns = [
    "dd/MM/yyyy", "d MMM yyyy 'at' h:mm a", "EEEE yyyyMMdd HH:mm:ss.SSSSSS XXX",
  ]

  /// The settings of properties that are guesses, each of which meets every scalar.
  private static let guesses =
    forms.map { #""type":"Date?","form":"\#($0)""# }
    + patterns.map { #""type":"Date?","pattern":"\#($0)""# }
    + ["CalendarDay", "URL", "UUID", "Int", "Int64", "Double", "Decimal", "Bool"].map {
      #""type":"\#($0)?""#
    } + [#""type":"CalendarDay?","pattern":"d.M.yyyy""#]

  private static let texts = """
    2025-02-30 08:15:00|2025-02-28 24:00:00|2024-02-29 08:15:60|0001-01-01|0001-01-01 00:00:00|\
    1582-10-10T01:02:03Z|9999-12-31T23:59:59.999Z|0000-00-00 00:00:00|2025-03-01 08:15:00+02:00|\
    2025-03-01 08:15:00 -0330|2025-03-01t08:15z|2025-03-01T08:15:00,5+02|2025/03/01 08:15|\
    2025-03-01T08:15:00.1234567891|2025-03-01 08:15:00.123|20250301T081500Z|20250301|2025-03/01|\
    2025-03-01 08:15:00 +0000 UTC|2025-03-01 08:15:00 PDT|2025-03-01 08:15:00 CST|+025-03-01|\
    2025-03-01 08:15:00 soon|2025-03-01Z|2025-3-1|Sat, 01 Mar 2025 08:15:00 CST|1-Mar-2025|\
    Sat, 1 Mar 2025 08:15 -0700 (PDT)|30 Feb 2025 08:15:00 GMT|1 Mar 25 08:15:00 GMT|March 2025|\
    Sat Mar 01 08:15:00.25 +0100 2025|Sat Mar  1 08:15:00 2025|April 11, 1986|11 Apr 1486|\
    Sat Mar 01 2025 08:15:00 GMT+0100 (Central European Time)|/Date(1740816900123+0200)/|\
    /Date(-1500)/|/Date(12x)/|01/03/2025|1/3/25|30/02/2025|01-03-2025|01/01/0001|3.4.2025|03.04.2025|\
    3 Apr 2025 at 12:05 am|03 April 2025 at 1:05 PM|3 Apr 2025 at 13:05 PM|\
    Saturday 20250301 08:15:00.123456 +05:30|Monday 20250301 08:15:00.123456 Z|\
    https://a.example/?f[a]=x%2By|https://a.example/a b?q=100%|https://a.example/%20#a#b|\
    https://a.example/é%2F|https://a.example/?t=a: b|mailto:a@b.example|note:this|https://|/path|\
    data:,a b%2Bc|4.0|4.5|1e3|+4|007|.5|5.|1.000|1,5|0x10|nan|1e-400|1e400|9223372036854775808|\
    1740816900|1740816900123|1740816900123456|YES|0|N/A|| 12 |0f8fad5bd9cb469fa16570867728950e
    """.components(separatedBy: "|")

  private static let scalars =
    texts.map { JSONValue.string($0).description }
    + ["1", "4.0", "-2.5", "1e200", "1740816900.5", "1740816900123", "true", "[]", "{}", "null"]

  /// Properties that may refuse a value, each with values of its own.
  private static let others: [(settings: String, values: [String])] = [
    (#""type":"URL?""#, [#""https://a.example/?f[a]=x%2By""#, #""soon""#, #""N/A""#]),
    (#""type":"Date?","form":"spaced""#, [#""2025-02-30 08:15:00""#, #""0001-01-01""#]),
    (
      #""type":"[String]","packing":"list","default":[]"#,
      ["[1,2]", #"["a,b"," c",""]"#, #"" a, b,""#, "7", "true", #"{"a":1}"#, "null"]
    ),
    (
      #""type":"JSONValue?""#,
      [
        "18446744073709551615", "[-9223372036854775809,9007199254740993]", "1.0000000000000000001",
        "[1e300,0.1,1e40,1e-300,0.30000000000000004]", "1" + String(repeating: "23", count: 25),
      ]
    ),
    (
      #""type":"Spot?","lenient":true"#,
      [
        #"{"lat":"1.5"}"#, #"{"Lat":1.5}"#, #"{"lon":1}"#, #"{"lat":null}"#, #"[{"lat":1}]"#,
        #""{\"lat\":1}""#, #""soon""#, "false", "[]",
      ]
    ),
    (#""type":"[String]?","packing":"oneOrMany""#, [#""[\"a\"]""#, #"{"0":"a"}"#, #""a""#]),
    (#""type":"Data?","lenient":true"#, [#""QQ""#, #""a-_w""#, #""N/A""#, #""soon!""#]),
  ]

  private func schema(_ name: String, _ settings: [String]) throws -> Schema {
    let properties = settings.enumerated().map { #""p\#($0)":{\#($1)}"# }.joined(separator: ",")
    let spot = name == "Others" ? #","Spot":{"properties":{"lat":"Double"}}"# : ""
    let text = #"""
      {"decant":2,"documents":{"\#(name)":"\#(name)"},
       "types":{"\#(name)":{"properties":{\#(properties)}}\#(spot)}}
      """#
    return try SchemaFile.read(Data(text.utf8))
  }

  private func areClose(_ first: JSONValue?, _ second: JSONValue?) -> Bool {
    let dates = [first, second].compactMap { $0?.stringValue.flatMap { DateText.parse($0)?.date } }
    return dates.count == 2 && abs(dates[0].timeIntervalSince(dates[1])) < 0.001
  }

  @Test func theyGiveTheUsualValueOrAnError() async throws {
    let program = try ModelProgram(isPlain: true)
    let everywhere = Self.scalars.map { value in
      let members = Self.guesses.indices.map { #""p\#($0)":\#(value)"# }
      return ("guess \(value)", Data("{\(members.joined(separator: ","))}".utf8))
    }
    let guesses = try schema("Guesses", Self.guesses.map { $0 + #","lenient":true"# })
    try program.add(guesses, inputs: everywhere)
    let documents = Self.others.enumerated().flatMap { index, property in
      property.values.map { #"{"p\#(index)":\#($0)}"# }
    }
    let others = try schema("Others", Self.others.map(\.settings))
    try program.add(others, inputs: documents.map { ($0, Data($0.utf8)) })
    try await program.run()

    var refusalCount = 0
    for trial in program.trials {
      let result = program[trial.name]
      guard let encoded = result["encoded"] else {
        #expect(trial.schema != guesses, "A guess has cost the response: \(trial.name) \(result)")
        refusalCount += 1
        continue
      }
      let usual = try trial.schema.clean(trial.data).value
      let plain = try trial.schema.clean(encoded.description).value
      for key in Self.guesses.indices.map({ "p\($0)" }) where usual[key] != plain[key] {
        let isRounded = Self.counts.contains(key) && areClose(usual[key], plain[key])
        #expect(
          isRounded, "\(trial.name): \(key) is \(plain[key] ?? .null), not \(usual[key] ?? .null)")
      }
    }
    #expect(refusalCount <= documents.count / 2)
    try await program.lint()
  }
}
