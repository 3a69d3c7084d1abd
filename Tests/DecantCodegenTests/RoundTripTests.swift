import DecantCodegen
import DecantJSON
import DecantSchema
import Foundation
import TestTools
import Testing

@Suite(.enabled(if: Run.startsCompilers))
struct RoundTripTests {
  private static let visit = #"""
    {"start":"2024-07-01 12:00:00","stops":{"a":["24.12.2024 23:30"]},"day":"2024-07-01","tags":[1]}
    """#
  private static let repeated = #"{"start":"2024-07-01 12:00:00","stops":{},"tags":[2,1,2]}"#

  private static let program = Task {
    let program = try ModelProgram()
    let visits = #"""
      {"decant":2,"documents":{"Visit":"Visit"},"types":{"Visit":{"properties":{
        "start":{"type":"Date","form":"spaced"},
        "stops":{"type":"[String: [Date]]","pattern":"dd.MM.yyyy HH:mm"},
        "day":{"type":"Date?","form":"day"},"tags":"Set<Int>"}}}}
      """#
    try program.add(
      SchemaFile.read(Data(visits.utf8)), inputs: [("repeated", Data(repeated.utf8))])

    // 8 KB, which would take 1 MB if each field had a copy of it.
    let fields = (1..<128).map { #""p\#($0)":"String?""# }.joined(separator: ",")
    let parts = ["p0", "a", "b"].map { #""\#($0)":"Part?""# }.joined(separator: ",")
    let wide = #"""
      {"decant":2,"documents":{"Wide":"Wide"},"types":{
        "Wide":{"properties":{\#(parts),\#(fields)}},"Part":{"properties":{\#(fields)}}}}
      """#
    try program.add(SchemaFile.read(Data(wide.utf8)))
    let path = try program.folder.write(visit, to: "visit.json")
    try await program.run(
      fixtures: ["RoundTrips"], calling: [#"try sendBack("\#(path)")"#, "roundTripOnSmallStack()"])
    return program
  }

  @Test(arguments: ["decant", "foundation", "made"])
  func aTimeWithoutAZoneGoesBackAsItCame(label: String) async throws {
    let program = try await Self.program.value
    #expect(try program[label] == json(Self.visit))
    #expect(program["isEqual"] == true)
  }

  @Test func aRepeatedElementIsReportedByModelsAndTheTool() async throws {
    let program = try await Self.program.value
    #expect(program["repeated"]["findings"]?.arrayValue?.count == 1)
    try program.expectConsistency(of: program.trials[0])
  }

  @Test(arguments: ["DecantEncoder", "JSONEncoder"])
  func aWideModelFitsASmallStack(encoder: String) async throws {
    #expect(try await Self.program.value[encoder] == #"{"p0":{"p1":"a"}}"#)
  }

  @Test func theModelsPassTheLinter() async throws { try await Self.program.value.lint() }
}
