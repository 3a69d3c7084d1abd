import Foundation
import TestTools
import Testing

struct GenerateOptionTests {
  private let tram = #"{"id":7,"name":"Pier","token":"hunter"}"#

  @Test func plainModelsAreOneFileAndReplaceBoth() async throws {
    let folder = try Scratch(["tram.json": tram])
    _ = try await Run.decant("generate", "tram.json", "-o", "out", in: folder)
    let run = try await Run.decant("generate", "tram.json", "--plain", "-o", "out", in: folder)
    #expect(run.status == 0 && run.errors.contains("wrote out/Tram.swift\n"))
    #expect(run.errors.contains("removed Tram+Wire.swift"))
    #expect(try !folder.read("out/Tram.swift").contains("DecantJSON"))
  }

  @Test func plainModelsComeWithAWarningIfTheDataNeedsARepair() async throws {
    let folder = try Scratch(["trams.json": #"[{"stops":[1]},{"stops":{}}]"#])
    let run = try await Run.decant("generate", "trams.json", "--plain", in: folder)
    #expect(run.status == 0 && run.errors.contains("repaired: [1].stops"))
    #expect(run.errors.contains("plain models repair only"))
  }

  @Test func twoNamespacesShareAFolder() async throws {
    let folder = try Scratch(["tram.json": tram])
    for name in ["North", "South"] {
      let run = try await Run.decant(
        "generate", "tram.json", "--namespace", name, "-o", "out", in: folder)
      #expect(run.errors.hasSuffix("wrote out/\(name).swift and out/\(name)+Wire.swift\n"))
    }
    #expect(try folder.read("out/South.swift").contains("enum South {\n  struct Tram:"))
    let bad = try await Run.decant("generate", "tram.json", "--namespace", "a b", in: folder)
    #expect(bad.status == 2 && bad.output.isEmpty)
  }

  @Test func aSchemaFileTakesItsSamplesFromTheDataAfterIt() async throws {
    let folder = try Scratch(["tram.json": tram])
    _ = try await Run.decant("infer", "tram.json", "-o", "T.decant.json", in: folder)
    let real = try await Run.decant(
      "generate", "T.decant.json", "tram.json", "--samples", in: folder)
    #expect(real.output.contains(#"sample = Tram(id: 7, name: "Pier", token: "redacted1")"#))
    #expect(real.errors == "masked 1 value that may be secret or personal\n")
    let blank = try await Run.decant("generate", "T.decant.json", "--samples", in: folder)
    #expect(blank.output.contains(#"sample = Tram(id: 0, name: "")"#))
    #expect(blank.errors.hasPrefix("the samples are blank"))
    #expect(try await Run.decant("generate", "T.decant.json", "tram.json", in: folder).status == 2)
  }

  @Test func samplesComeFromTheStartOfALargeInput() async throws {
    let rows = (1...15_000).map {
      #"{"id":\#($0),"name":"\#(String(repeating: "n", count: 300))"}"#
    }
    let folder = try Scratch([
      "rows.jsonl": rows.prefix(300).joined(separator: "\n"),
      "line.json": #"{"stops":[\#(rows.joined(separator: ","))],"title":"Last"}"#,
    ])
    let lines = try await Run.decant("generate", "rows.jsonl", "--samples", in: folder)
    #expect(lines.output.contains("id: 1,"))
    let array = try await Run.decant("generate", "line.json", "--samples", in: folder)
    #expect(array.output.contains("id: 3,") && array.output.contains(#"title: "Last""#))
  }
}
