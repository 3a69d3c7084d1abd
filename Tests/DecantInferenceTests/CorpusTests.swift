import DecantInference
import DecantSchema
import DecantSources
import Foundation
import TestTools
import Testing

/// How well inference does on responses of public APIs. It prints the figures that the manual gives.
@Suite(.enabled(if: Corpus.isAvailable, "DECANT_SHARED is not set"))
struct CorpusTests {
  @Test func fewPropertiesAreUntypedAndNotAllOptional() throws {
    let paths = Corpus.paths(in: "wild").filter { !$0.contains("synthetic-") }
    let properties = try paths.flatMap { try Schema(inferring: [json(Corpus.data($0))]).properties }
    let untyped = properties.filter { $0.type.leaf == .json }.count
    print(
      "\(untyped) of the \(properties.count) properties of \(paths.count) responses hold JSONValue")
    let optionals = properties.count(where: \.type.isOptional)
    print("\(optionals) are optional")
    #expect(untyped * 100 < properties.count * 6 && optionals * 100 < properties.count * 70)
  }

  @Test func laterResponsesDecodeAndAllFitAfterAnUpdate() throws {
    var (decoded, losses, optionals, properties) = (0, 0, 0, 0)
    for paths in Corpus.paths(in: "pairs").map(Corpus.paths) {
      let all = try paths.map(Corpus.data)
      let schema = try Schema(inferring: [json(all[0])])
      properties += schema.properties.count
      optionals += schema.properties.filter(\.type.isOptional).count
      for (path, data) in zip(paths, all).dropFirst() {
        let findings = try schema.check(data).findings
        decoded += findings.count(of: .failed) == 0 ? 1 : 0
        losses += findings.count(of: .lost)
        for fault in findings where [.failed, .lost].contains(fault.kind) {
          print("\(path):\(fault)")
        }
      }
      let widened = try schema.widened(with: all.dropFirst().map(json)).schema
      try widened.validate()
      for (path, data) in zip(paths, all) {
        #expect(try widened.clean(data).report.findings.count(of: .lost) == 0, "\(path)")
      }
    }
    print("\(decoded) of 36 later responses decode, with \(losses) losses")
    print("\(optionals) of \(properties) properties are optional")
    #expect(decoded >= 35 && losses <= 3)
    #expect(optionals * 100 < properties * 75)
  }

  @Test func twoAPIsTogetherHaveOneTypeForEachThing() throws {
    let wild = Corpus.paths(in: "wild").filter { $0.contains("mastodon-") || $0.contains("tmdb-") }
    let inputs = try (wild + Corpus.paths(in: "pairs/mastodon-status")).enumerated().map {
      Input(text: String(decoding: try Corpus.data($1), as: UTF8.self), as: "Reply\($0)")
    }
    let types = try Inference.dataset(from: inputs).dataset.schema.types
    func count(having keys: Set<String>) -> Int {
      types.count { keys.isSubset(of: $0.record?.properties.map(\.key) ?? []) }
    }
    #expect(count(having: ["spoiler_text"]) == 1 && count(having: ["acct", "display_name"]) == 1)
    #expect(count(having: ["gender"]) > 0 && count(having: ["gender", "overview"]) == 0)
  }

  @Test func checkPointsOutARename() throws {
    let schema = try Schema(inferring: [json(Corpus.data("apps/meals/search-25.json"))])
    let meals = try Corpus.data("apps/meals/all-302-meals-merged-array.json")
    let drift = try schema.check(Data(#"{"meals":"#.utf8) + meals + Data("}".utf8)).drift
    #expect(
      drift.map(\.message) == [
        #"in Meal, "strDrinkAlternate" seems to have become "strMealAlternate""#
      ])
  }
}
