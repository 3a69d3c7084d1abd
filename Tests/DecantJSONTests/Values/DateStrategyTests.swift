import DecantJSON
import Foundation
import Testing

struct DateStrategyTests {
  /// The seconds since 1970, which both decoders must agree on, and Decant find nothing about.
  private func seconds(_ json: String, _ strategy: JSONDecoder.DateDecodingStrategy) throws
    -> Double?
  {
    let (foundation, decant) = (JSONDecoder(), DecantDecoder())
    (foundation.dateDecodingStrategy, decant.dateDecodingStrategy) = (strategy, strategy)
    decant.tolerance = .strict
    let decoded = try? decant.decodeWithReport(Date.self, from: Data(json.utf8))
    #expect(decoded?.value == (try? foundation.decode(Date.self, from: Data(json.utf8))))
    #expect(decoded?.report.findings.isEmpty != false)
    return decoded?.value.timeIntervalSince1970
  }

  @Test(arguments: [
    #""2012-05-25T21:21:21Z""#, #""2012-05-25T23:21:21.000+02:00""#, #""2012-05-25 21:21:21""#,
    #""2012\/05\/25 21:21:21""#, #""Fri, 25 May 2012 21:21:21 GMT""#,
    #""Fri May 25 21:21:21 +0000 2012""#,
    #""\/Date(1337980881000)\/""#, "1337980881", "1337980881000", #""1337980881""#,
  ])
  func anyFormatReadsWhatHasOneMeaning(json: String) throws {
    #expect(try seconds(json, .anyFormat) == 1_337_980_881)
  }

  @Test(arguments: [#""05/06/2012""#, "2012", "20120525", #""2012-02-30""#, "true", "[]", #""""#])
  func anyFormatGuessesNothing(json: String) throws {
    #expect(try seconds(json, .anyFormat) == nil)
  }

  @Test func aPatternHasItsZoneAndNamesItsMistake() throws {
    let zone = TimeZone(secondsFromGMT: 3600)
    #expect(
      try seconds(#""02/01/1970 01:00""#, .pattern("dd/MM/yyyy HH:mm", timeZone: zone)) == 86400)
    #expect(try seconds(#""13/13/1970""#, .pattern("dd/MM/yyyy")) == nil)
    let decoder = DecantDecoder()
    decoder.dateDecodingStrategy = .pattern("dd/MM/YYYY")
    let outcome = Result { try decoder.decode(Date.self, from: #""02/01/1970""#) }
    #expect("\(outcome)".contains("Write the year as yyyy"))
  }

  @Test func textWithoutAZoneIsInTheDecoders() throws {
    let decoder = DecantDecoder()
    (decoder.dateDecodingStrategy, decoder.timeZone) = (
      .anyFormat, try #require(TimeZone(secondsFromGMT: 7200))
    )
    #expect(
      try decoder.decode(Date.self, from: #""1970-01-01 02:00:00""#).timeIntervalSince1970 == 0)
  }
}
