import Foundation
import TestTools
import Testing

struct GenerateTests {
  @Test func modelsGoToOutputAndDecisionsToErrors() async throws {
    let run = try await Run.decant("generate", Places.recipes.path, "--name=Book")
    #expect(run.status == 0)
    #expect(
      run.output.contains(
        "struct Book: Hashable, Sendable, Wire.Model {\n  let recipes: [Recipe]\n}"))
    #expect(run.errors.hasPrefix("folded 10 keys into ingredients\n"))
    let piped = try await Run.decant(
      "generate", "--name", "Book", "--", "-",
      input: String(contentsOf: Places.recipes, encoding: .utf8))
    #expect(piped.output == run.output)
  }

  @Test func aSchemaFileGivesTheModelsOfItsSamples() async throws {
    let folder = try Scratch()
    _ = try await Run.decant("infer", Places.recipes.path, "-o", "Book.decant.json", in: folder)
    let direct = try await Run.decant("generate", Places.recipes.path)
    #expect(
      try await Run.decant("generate", "Book.decant.json", in: folder).output == direct.output)
    let run = try await Run.decant(
      "generate", "Book.decant.json", "--access", "public", "--var", "-o", "Models", in: folder)
    #expect(run.errors == "wrote Models/Book.swift and Models/Book+Wire.swift\n")
    #expect(try folder.read("Models/Book.swift").contains("  public var recipes: [Recipe]\n"))
    #expect(try !folder.read("Models/Book.swift").contains("reader"))
  }

  @Test func inputsAreMergedByShapeOrNamed() async throws {
    let folder = try Scratch([
      "in/page-1.json": #"{"trams":[{"id":1}]}"#,
      "in/page-2.JSON5": "{trams:[{id:2,wifi:true},]} // two",
      "in/stops.json": #"[{"name":"Pier"}]"#, "in/notes.txt": "stray", "in/.hidden.json": "{",
    ])
    let merged = try await Run.decant("generate", "in", in: folder)
    #expect(
      merged.errors.hasPrefix(
        "merged in/page-1.json and in/page-2.JSON5 into Page\nread in/stops.json as Stops\n"))
    #expect(
      merged.output.contains("typealias Stops = [Stop]")
        && merged.output.contains("var wifi: Bool?"))
    let named = try await Run.decant(
      "generate", "One=in/page-1.json", "Halts=in/stops.json", in: folder)
    #expect(
      named.output.contains("struct One:") && named.output.contains("typealias Halts = [Halt]"))
  }

  @Test(arguments: [
    ("", "bad.json:1:1: error:", "empty"), ("{\"a\": [1,\n 2", "bad.json:2:", "cut off"),
    ("<html>down</html>", "bad.json:1:1: error:", "HTML"),
  ])
  func badDataIsNamedAndNothingIsWritten(text: String, place: String, cause: String) async throws {
    let folder = try Scratch(["bad.json": text])
    let run = try await Run.decant("generate", "bad.json", "-o", "out", in: folder)
    #expect(run.status == 1 && run.output.isEmpty)
    #expect(run.errors.hasPrefix(place) && run.errors.contains(cause), "\(run.errors)")
    #expect(folder.contents == ["bad.json"])
  }

  @Test func onlyItsOwnFilesAreReplaced() async throws {
    let folder = try Scratch([
      "a.json": #"{"a":1}"#, "b.json": #"{"b":1}"#, "out/A+Wire.swift": "mine",
    ])
    let refused = try await Run.decant("generate", "a.json", "-o", "out", in: folder)
    #expect(refused.status == 2 && refused.errors.contains("--force"))
    #expect(folder.contents == ["a.json", "b.json", "out", "out/A+Wire.swift"])
    #expect(
      try await Run.decant("generate", "a.json", "-o", "out", "--force", in: folder).status == 0)
    #expect(try await Run.decant("generate", "A=b.json", "-o", "out", in: folder).status == 0)
    #expect(try folder.read("out/A.swift").contains("var b: Int?"))

    #expect(try await Run.decant("infer", "a.json", "-o", "s.decant.json", in: folder).status == 0)
    let second = try await Run.decant("infer", "b.json", "-o", "s.decant.json", in: folder)
    #expect(second.status == 2 && second.errors.contains("--update"))
  }

  @Test func aFailedWriteLeavesTheOldFilesWhole() async throws {
    let folder = try Scratch(["a.json": #"{"a":1}"#])
    _ = try await Run.decant("generate", "a.json", "-o", "out", in: folder)
    let (before, listing) = (try folder.read("out/A.swift"), folder.contents)
    // The limit lets the declarations be written, but not the longer second file.
    let script = #"trap '' XFSZ; ulimit -f 2; "$0" generate "A=$1" -o out 2>&1 | tail -1"#
    let run = try await Run(
      ["bash", "-c", script, Places.tool.path, Places.recipes.path], in: folder)
    #expect(run.output.hasPrefix("error: cannot write out/A+Wire.swift"), "\(run.output)")
    #expect(try folder.read("out/A.swift") == before && folder.contents == listing)
  }

  @Test func dataStaysText() async throws {
    let hostile =
      #"{"../../up\u001b[2J":{"\u009b\u202e":"\u001b]0;x\u0007\u009b"},"tag\u001b1":1,"tag\u001b2":1,"tag\u001b3":1}"#
    let folder = try Scratch([
      "in/\u{1B}[31m.json": hostile, "other.json": #"{"\u001b[2J":"\u009b"}"#,
    ])
    let runs = [
      try await Run.decant("generate", "in", "-o", "out", in: folder),
      try await Run.decant("generate", "in", in: folder),
      try await Run.decant("infer", "in", in: folder),
      try await Run.decant("clean", "in", in: folder),
      try await Run.decant("infer", "in", "-o", "s.decant.json", in: folder),
      try await Run.decant("check", "s.decant.json", "other.json", in: folder),
      try await Run.decant("check", "s.decant.json", "other.json", "--format", "json", in: folder),
    ]
    for run in runs {
      #expect(run.status != 2)
      #expect(
        !(run.output + run.errors).unicodeScalars.contains {
          "\u{1B}\u{7}\u{9B}\u{202E}".unicodeScalars.contains($0)
        })
    }
    #expect(
      folder.contents.filter { $0.hasSuffix(".swift") }.map { $0.prefix(4) } == ["out/", "out/"])
  }

  @Test(arguments: [("[", "]"), (#"{"a":"#, "}")])
  func deepNestingIsReadUpToTheLimit(opening: String, closing: String) async throws {
    func nested(_ depth: Int) -> String {
      String(repeating: opening, count: depth) + "1" + String(repeating: closing, count: depth)
    }
    #expect(try await Run.decant("clean", "-", input: nested(512)).status == 0)
    let run = try await Run.decant("generate", "-", input: nested(100_000))
    #expect(run.status == 1 && run.errors.contains("512"))
  }

  @Test func aDocumentUnderANameForLinesIsStillADocument() async throws {
    let folder = try Scratch(["a.jsonl": "[\n{\"id\":1},\n{\"id\":2}\n]\n"])
    let run = try await Run.decant("clean", "a.jsonl", in: folder)
    #expect(try json(run.output) == [["id": 1], ["id": 2]])
  }

  @Test func pythonsNaNLeavesANumberANumber() async throws {
    let run = try await Run.decant("generate", "-", input: #"[{"price":NaN},{"price":1.5}]"#)
    #expect(run.output.contains(" price: Double"))
  }

  @Test func namesAndDoubtsOfATickerReadWell() async throws {
    let sample = #"{"o":1.5,"O":7,"iconUrl60":"a","sent":"2024/10/08 16:00:00"}"#
    let run = try await Run.decant("generate", "-", input: sample)
    #expect(run.output.contains(" upperO: Int") && run.output.contains(" iconURL60:"))
    #expect(run.errors.contains("without a zone as UTC in Response.sent"))
  }
}
