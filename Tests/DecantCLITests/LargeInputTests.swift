import DecantJSON
import DecantSchema
import TestTools
import Testing

/// Input above four megabytes is read record by record, which must change nothing.
struct LargeInputTests {
  private static let note = String(repeating: "word ", count: 4000)

  private func records(_ count: Int) -> String {
    repeated(count) { "\n{\"id\":\($0),\"seats\":\"\($0)\",\"note\":\"\(Self.note)\"}" }
  }

  @Test(arguments: [("", ""), (#"{"meta":{"page":1},"data":{"the trams":"#, "},\n\"total\":3}")])
  func aLargeArrayIsInferredAndCleaned(head: String, tail: String) async throws {
    let text = head + records(230) + tail
    let infer = try await Run.decant("infer", "-", "--name", "Root", input: text)
    let schema = try Schema(inferring: text)
    #expect(try Schema(text: infer.output).types == schema.types)

    let folder = try Scratch(["large.json": text, "S.decant.json": infer.output])
    let clean = try await Run.decant("clean", "large.json", "--schema", "S.decant.json", in: folder)
    let isSame = try clean.output == schema.clean(text).value.formatted() + "\n"
    #expect(isSame, "\(clean.errors)")
  }
}
