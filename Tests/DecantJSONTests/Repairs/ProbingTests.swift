import DecantJSON
import Foundation
import Testing

/// A model that catches an error must see it, even beside a field that needs a repair.
struct ProbingTests {
  enum Either<First: Decodable & Equatable, Second: Decodable & Equatable>: Decodable, Equatable {
    case first(First)
    case second(Second)

    init(from decoder: any Decoder) throws {
      let container = try decoder.singleValueContainer()
      do { self = .first(try container.decode(First.self)) } catch {
        self = .second(try container.decode(Second.self))
      }
    }
  }

  struct Row<Probe: Decodable & Equatable>: Decodable, Equatable {
    let probe: Probe
    let plain: Box<Int>
  }

  @Test(arguments: [Tolerance.repair, .salvage])
  func scalarProbes(tolerance: Tolerance) throws {
    let row = #"{"probe":"007","plain":{"value":"3"}}"#
    let decoded = try makeDecoder(tolerance).reported(
      [Row<Either<Int, String>>].self, "[\(row),\(row)]")
    #expect(
      decoded.value == Array(repeating: Row(probe: .second("007"), plain: Box(value: 3)), count: 2))
    #expect(decoded.report.outline == ["repaired [0].plain.value ×2"])
  }

  @Test(arguments: [Tolerance.repair, .salvage])
  func aProbedTypeStaysStrictWhereItIsProbed(tolerance: Tolerance) throws {
    let json =
      #"[{"probe":{"value":1},"plain":{"value":"3"}},{"probe":{"value":"007"},"plain":{"value":"3"}}]"#
    let rows = try makeDecoder(tolerance).decode(
      [Row<Either<Box<Int>, Box<String>>>].self, from: json)
    #expect(rows.map(\.probe) == [.first(Box(value: 1)), .second(Box(value: "007"))])
  }

  @Test func theLastAlternativeIsRepaired() throws {
    #expect(try makeDecoder().decode(Either<[Int], Int>.self, from: #""4""#) == .second(4))
  }

  @Test func aProbeForAContainerIsNotGivenALoneElement() throws {
    let json = #"{"probe":5,"plain":{"value":"3"}}"#
    #expect(try makeDecoder().decode(Row<Either<[Int], Int>>.self, from: json).probe == .second(5))
  }

  @Test func aRethrownErrorIsStillRepaired() throws {
    struct Logging: Decodable {
      let count: Int
      init(from decoder: any Decoder) throws {
        do { count = try Box<Int>(from: decoder).value } catch let error as DecodingError {
          throw error
        }
      }
    }
    #expect(try makeDecoder().decode(Logging.self, from: #"{"value":"3"}"#).count == 3)
  }

  @Test func aPlaceThatIsProbedInSomeRecordsIsRepairedOnlyInTheOthers() throws {
    struct Field: Decodable {
      let value: String
      init(from decoder: any Decoder) throws {
        let container = try decoder.container(keyedBy: AnyKey.self)
        func number() throws -> String { "#\(try container.decode(Int.self, forKey: AnyKey("v")))" }
        value =
          container.contains(AnyKey("count"))
          ? try number() : try (try? number()) ?? container.decode(String.self, forKey: AnyKey("v"))
      }
    }
    let json = "[" + String(repeating: #"{"v":"007"},{"v":"3","count":1},"#, count: 100) + "]"
    let values = try makeDecoder().decode([Field].self, from: json).map(\.value)
    #expect(values == Array(repeatElement(["007", "#3"], count: 100).joined()))
  }

  @Test func anErrorThatIsThrownAfterASecondTryIsRepaired() throws {
    #expect(try makeDecoder().decode([CGFloat].self, from: #"["1.5", 2, "3"]"#) == [1.5, 2, 3])
  }

  final class Counter: @unchecked Sendable { var runs = 0 }

  /// Counts its initialisations, and reads every key that it finds.
  struct Counted: Decodable {
    static var key: CodingUserInfoKey { CodingUserInfoKey(rawValue: "counter").unsafelyUnwrapped }

    init(from decoder: any Decoder) throws {
      (decoder.userInfo[Self.key] as? Counter)?.runs += 1
      let container = try decoder.container(keyedBy: AnyKey.self)
      _ = try container.decodeIfPresent([Counted].self, forKey: AnyKey("inner"))
      for key in container.allKeys where key.stringValue != "inner" {
        _ = try container.decode(Int.self, forKey: key)
      }
    }
  }

  private func runs(_ json: String, _ tolerance: Tolerance = .repair) -> (
    count: Int, succeeded: Bool
  ) {
    let counter = Counter()
    let decoder = makeDecoder(tolerance) { $0.userInfo[Counted.key] = counter }
    let result = try? decoder.reported([Counted].self, json)
    return (counter.runs, result != nil)
  }

  @Test func strictRunsAnInitOnce() { #expect(runs(#"[{"a":"1"}]"#, .strict) == (1, false)) }

  @Test func repeatsAreBoundedByTheModelNotTheData() {
    let records = runs("[" + String(repeating: #"{"a":"1","b":"2"},"#, count: 500) + "]")
    #expect(records.succeeded && records.count <= 502)
    let keys = runs("[{" + (0..<600).map { "\"k\($0)\":\"1\"" }.joined(separator: ",") + "}]")
    #expect(keys.succeeded && keys.count <= 66)
    let depth = 200
    let nested = runs(
      String(repeating: #"[{"inner":"#, count: depth) + "[]"
        + String(repeating: #","a":"1"}]"#, count: depth))
    #expect(nested.succeeded && nested.count <= depth * 3)
  }

  struct File: Decodable, Equatable { let size: Int }
  struct Link: Decodable, Equatable { let target: String }

  @Test func whenEveryAlternativeFailsEachMayBeRepaired() throws {
    let json = #"[{"size":"768"},{"size":"1","target":"a"}]"#
    #expect(
      try makeDecoder().decode([Either<File, Link>].self, from: json) == [
        .first(File(size: 768)), .second(Link(target: "a")),
      ])
  }

  @Test func whenNoAlternativeFitsEachOnesFaultIsListed() throws {
    let message = try makeDecoder().failure(Either<File, Link>.self, #"{"size":"big"}"#).message
    #expect(message.contains(#"no key "target""#) && message.contains(#"size is "big""#))
  }
}
