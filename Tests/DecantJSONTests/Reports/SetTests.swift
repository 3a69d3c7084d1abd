import DecantJSON
import Foundation
import Testing

struct SetTests {
  @Test(arguments: [Tolerance.strict, .repair, .salvage])
  func aRepeatedElementIsReported(tolerance: Tolerance) throws {
    let json = #"[{"value":[1,2]},{"value":[3,4,3]}]"#
    let decoded = try makeDecoder(tolerance).reported([Box<Set<Int>>].self, json)
    #expect(try decoded.value == JSONDecoder().decode([Box<Set<Int>>].self, from: Data(json.utf8)))
    #expect(
      decoded.report.findings.map(\.description)
        == ["1:27: hint: [1].value has equal elements, of which a Set keeps the first"])
  }

  @Test func soIsOneThatARepairMadeEqual() throws {
    let decoded = try makeDecoder().reported(Set<Int>.self, #"[1,"1"]"#)
    #expect(decoded.report.findings.map(\.kind) == [.hint, .repaired])
  }
}
