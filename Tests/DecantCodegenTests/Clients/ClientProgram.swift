import DecantChecking
import DecantCodegen
import DecantSchema
import DecantSources
import Foundation
import TestTools
import Testing

/// Generated clients, compiled together with code that calls them.
final class ClientProgram {
  let folder: Scratch
  private var files: [String] = []

  init() throws { folder = try Scratch() }

  func add(_ dataset: Dataset, options: ModelGenerator.Options = .init(), hasSamples: Bool = false)
    throws
  {
    var options = options
    if hasSamples { options.samples = try SampleValues(dataset) }
    let client = try #require(
      ClientGenerator(
        ModelGenerator(dataset.schema, options: options),
        sample: hasSamples ? ClientSample(dataset) : nil))
    files += try client.files.map { try folder.write($0.text, to: $0.name) }
  }

  /// Compiles in Swift 6 with warnings as errors, and returns the lines that the program prints.
  func run(_ main: String, flags: [String] = [], arguments: [String] = [], lints: Bool = true)
    async throws -> [String]
  {
    let findings = lints ? try await Run.lint(files) : ""
    #expect(findings == "")
    let build = try await Run(
      [
        "swiftc", "-swift-version", "6", "-warnings-as-errors", "-module-name", "Program", "-wmo",
        "-num-threads", "2", "-I", Places.products.appending(path: "Modules").path, "-o", "program",
        try folder.write(main, to: "main.swift"),
      ] + flags + files + ["DecantJSON", "DecantLoading"].flatMap { Places.objects(of: $0) },
      in: folder)
    try #require(build.status == 0, "\(build.errors.prefix(3000))")
    let run = try await Run([folder.path("program")] + arguments)
    try #require(run.status == 0, "\(run.errors.prefix(3000))")
    return run.output.split(separator: "\n").map(String.init)
  }
}
