import DecantJSON
import Foundation
import Testing

struct ParallelTests {
  /// Enough for several pieces. With `nested`, most commas that look right are inside an element.
  private func document(nested: Bool = false, faults: [Int: String] = [:]) -> Data {
    let padding = String(repeating: "x", count: 500)
    let exits = nested ? Array(repeating: #"{"id":0,"name":"\#(padding)"}"#, count: 5) : []
    let rows = (0..<(nested ? 300 : 1800)).map { index in
      #"{"id":\#(faults[index] ?? "\(index)"),"name":"\#(padding)","exits":[\#(exits.joined(separator: ",\n"))]}"#
    }
    return Data("[\(rows.joined(separator: ",\n"))]".utf8)
  }

  private func compare<Element: Decodable & Sendable>(
    _ type: [Element].Type, _ data: Data, _ decoder: DecantDecoder
  ) throws {
    let (serial, parallel) = (
      try decoder.decodeWithReport(type, from: data), try decoder.decodeInParallel(type, from: data)
    )
    #expect(parallel.report == serial.report && !serial.report.findings.isEmpty)
    #expect(String(describing: parallel.value) == String(describing: serial.value))
  }

  @Test(arguments: [false, true]) func valuesOrderAndFindingsAreTheSame(nested: Bool) throws {
    let data = document(
      nested: nested, faults: [3: #""3""#, 200: "true", 280: #"/**/"280""#, 1700: "null"])
    try compare([Station].self, data, makeDecoder(.salvage))
    try compare([HandWritten.Station].self, data, makeDecoder(.salvage))
  }

  @Test func failuresAreTheSame() throws {
    let data = document(faults: [10: "true", 1700: "true"])
    for decoder in [makeDecoder(), makeDecoder(.salvage) { $0.lossLimit = .total(1) }] {
      let error = try caught(DecantError.self) {
        try decoder.decodeInParallel([Station].self, from: data)
      }
      #expect(try error.report == decoder.failure([Station].self, data).report)
    }
  }

  @Test func aModelSeesItsTrueIndex() throws {
    struct Indexed: Decodable {
      let index: Int?
      init(from decoder: any Decoder) { index = decoder.codingPath.last?.intValue }
    }
    #expect(
      try makeDecoder().decodeInParallel([Indexed].self, from: document()).value.map(\.index)
        == Array(0..<1800))
  }
}
