import Foundation
import TestTools
import Testing

struct SpecReferenceTests {
  private func folder(referringTo target: String, repository: String? = nil) throws -> Scratch {
    let money = #"{"type":"object","properties":{"cents":{"type":"integer"}}}"#
    let folder = try Scratch([
      "team/specs/api/order.json":
        #"{"type":"object","properties":{"id":{"type":"integer"},"price":{"$ref":"\#(target)"}}}"#,
      "team/specs/common/money.json": money, "team/money.json": money, "money.json": money,
    ])
    try FileManager.default.createSymbolicLink(
      atPath: folder.path("team/specs/api/link.json"), withDestinationPath: "../../../money.json")
    if let repository { try folder.write("", to: "\(repository)/.git/HEAD") }
    return folder
  }

  @Test(arguments: [
    ("../common/money.json", nil, true), ("../../money.json", nil, false),
    ("../../money.json", "team", true), ("../../../money.json", "team", false),
    ("../common/money.json", "team/specs/api", false), ("link.json", "team", false),
  ])
  func aReferenceStaysInsideItsRepositoryFromAnyWorkingDirectory(
    target: String, repository: String?, isFollowed: Bool
  ) async throws {
    let folder = try folder(referringTo: target, repository: repository)
    for (directory, path) in [(".", "team/specs/api/order.json"), ("team/specs/api", "order.json")]
    {
      let script = #"cd "$1" && exec "$0" generate "$2""#
      let run = try await Run(["sh", "-c", script, Places.tool.path, directory, path], in: folder)
      #expect(run.output.contains("cents") == isFollowed, "\(run.errors)")
      #expect(run.errors.contains("is outside") != isFollowed)
    }
  }

  @Test func aLongChainOfAliasesLeadsToItsType() async throws {
    let aliases = (0..<6000).map { ##""A\##($0)":{"$ref":"#/$defs/A\##($0 + 1)"}"## }
    let folder = try Scratch([
      "chain.json": ##"""
      {"type":"object","properties":{"id":{"type":"integer"},"first":{"$ref":"#/$defs/A0"}},
       "$defs":{\##(aliases.joined(separator: ",")),"A6000":{"type":"boolean"}}}
      """##
    ])
    #expect(try await Run.decant("generate", "chain.json", in: folder).output.contains("Bool?"))
  }
}
