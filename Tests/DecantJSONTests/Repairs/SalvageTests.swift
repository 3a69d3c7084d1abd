import DecantJSON
import Foundation
import Testing

struct SalvageTests {
  struct Tree: Decodable, Equatable {
    let id: Int
    let name: String
  }

  @Test func aBadElementIsDropped() throws {
    let json = #"[{"id":1,"name":"oak"},{"id":"2"},{"id":3,"name":"elm"}]"#
    let decoded = try makeDecoder(.salvage).reported([Tree].self, json)
    #expect(decoded.value.map(\.id) == [1, 3])
    // The repair of `id` went with the element.
    #expect(decoded.report.outline == ["lost [1]"])
    #expect(
      decoded.report.findings[0].message
        == #"[1] has no key "name", which Tree.name needs; the element was dropped"#)
    #expect(try makeDecoder().failure([Tree].self, json).path.description == "[1]")
  }

  @Test func aBadOptionalIsNilAndAnAbsentOneIsNoFinding() throws {
    struct House: Decodable {
      let floors: Int
      let year: Int?
      let wing: String?
    }
    let decoded = try makeDecoder(.salvage).reported(House.self, #"{"floors":"3","year":"soon"}"#)
    #expect(decoded.value.floors == 3 && decoded.value.year == nil)
    #expect(decoded.report.outline == ["repaired floors", "lost year"])
  }

  @Test func theInnermostThingThatCanGoIsWhatGoes() throws {
    enum Mode: String, Decodable, CaseIterable { case tram, ferry }
    let json = #"[{"value":"tram"},{"value":"gondola"}]"#
    let decoded = try makeDecoder(.salvage).reported([OptionalBox<Mode>].self, json)
    #expect(
      decoded.value.map(\.value) == [.tram, nil] && decoded.report.outline == ["lost [1].value"])
    #expect(
      try makeDecoder().failure([OptionalBox<Mode>].self, json).message
        == #"[1].value is "gondola", which is no case of Mode (tram, ferry)"#)
  }

  @Test func badEntriesAreDroppedAndGroupedAcrossKeys() throws {
    let names = try makeDecoder(.salvage).reported([String: Int].self, #"{"a":1,"b":"x","c":"y"}"#)
    #expect(names.value == ["a": 1] && names.report.outline == ["lost b ×2"])
    let numbers = try makeDecoder(.salvage).reported([Int: Int].self, #"{"1":1,"two":2}"#)
    #expect(numbers.value == [1: 1] && numbers.report.outline == ["lost two"])
  }

  @Test func aModelsOwnErrorDropsItsElement() throws {
    struct Even: Decodable {
      struct Odd: Error {}
      init(from decoder: any Decoder) throws { if try Int(from: decoder) % 2 == 1 { throw Odd() } }
    }
    #expect(
      try makeDecoder(.salvage).reported([Even].self, "[2,3,4]").report.outline == ["lost [1]"])
    #expect(throws: Even.Odd.self) { try makeDecoder().decode([Even].self, from: "[2,3]") }
    #expect(try makeDecoder().failure([Even].self, "[2,3]").underlyingError is Even.Odd)
  }

  @Test func losingAWholeCollectionIsAFailure() throws {
    let json = #"{"value":[{"value":"warm"},{"value":"hot"}]}"#
    let error = try makeDecoder(.salvage).failure(OptionalBox<[Box<Double>]>.self, json)
    #expect(error.reason == .lossLimit && error.message == "all 2 elements of value are bad")
    #expect(error.report.outline == ["failed value", "lost value[0].value ×2"])
    #expect(try makeDecoder(.salvage).decode([Int].self, from: #"["x"]"#) == [])
  }

  @Test(arguments: [
    (LossLimit.unlimited, true), (.fraction(0.5), true), (.fraction(0.4), false), (.total(2), true),
    (.total(1), false),
  ])
  func lossLimits(limit: LossLimit, passes: Bool) {
    let decoder = makeDecoder(.salvage) { $0.lossLimit = limit }
    #expect((try? decoder.decode([Int].self, from: #"[1,"x",2,"y"]"#)) == (passes ? [1, 2] : nil))
  }
}
