import DecantSchema
import Foundation
import TestTools
import Testing

/// The remedy of `check` is followed in the schema file, and the data must then fit.
struct RemedyTests {
  private func schema(_ declaration: String) throws -> Schema {
    try Schema(
      text: """
        {"decant":1,"documents":{"Rows":"[Row]"},"types":{"Row":{"properties":{"v":\(declaration)}}}}
        """)
  }

  @Test(arguments: [
    (#""[Double]?""#, "[1,null]", "Declare Row.v as `[Double?]?`.", #""[Double?]?""#),
    (#""Int?""#, #""soon""#, "Declare it as `String?`, ", #""String?""#),
    (#""Int""#, "2.5", "Declare it as a Double, ", #""Double""#),
    (#""Bool""#, "null", "Declare it as `Bool?`", #""Bool?""#),
    (
      #"{"type":"Date","form":"epochSeconds"}"#, "1700000000123",
      #"If all are so, give it the form "epochMilliseconds""#,
      #"{"type":"Date","form":"epochMilliseconds"}"#
    ),
  ])
  func aRemedyWorks(declared: String, value: String, remedy: String, followed: String) throws {
    let data = Data(#"[{"v":\#(value)}]"#.utf8)
    #expect(
      try schema(declared).check(data).findings.map { $0.remedy?.hasPrefix(remedy) } == [true])
    #expect(try schema(followed).check(data).findings == [])
  }

  @Test func anErrorReplyIsOneFinding() throws {
    let findings = try schema(#""Int""#).check(Data(#"{"error":"Used up"}"#.utf8)).findings
    #expect(findings.map(\.kind) == [.failed])
    #expect(findings[0].message.hasPrefix(#"this looks like an error reply ("Used up")"#))
  }
}
