import Foundation
import TestServer

/// A program that has run to its end.
package struct Run: Sendable {
  /// The program was ended, because its time was up or its test was cancelled.
  package struct Overdue: Error, CustomStringConvertible {
    package let description: String
  }

  /// Whether to run the second tier of tests: those that start compilers, and so take minutes.
  package static let startsCompilers =
    ProcessInfo.processInfo.environment["DECANT_COMPILER_TESTS"] == "1"

  package let status: Int32
  package let output: String
  package let errors: String

  /// Runs a program from the search path. Its streams are files, so none can fill up and stall it.
  package init(
    _ arguments: [String], in folder: Scratch? = nil, input: String = "",
    environment: [String: String] = [:], timeLimit: Duration = .seconds(600)
  ) async throws {
    try await waitForFewOpenFiles()
    let streams = try Scratch(["in": input, "out": "", "err": ""])
    let process = Process()
    process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
    process.arguments = arguments
    process.currentDirectoryURL = (folder ?? streams).url
    process.environment = ProcessInfo.processInfo.environment.merging(environment) { $1 }
    let handles = [
      FileHandle(forReadingAtPath: streams.path("in")),
      FileHandle(forWritingAtPath: streams.path("out")),
      FileHandle(forWritingAtPath: streams.path("err")),
    ]
    // On Linux a finished process can keep these alive, and hundreds would stay open.
    defer { for handle in handles { try? handle?.close() } }
    process.standardInput = handles[0]
    process.standardOutput = handles[1]
    process.standardError = handles[2]
    let (ending, end) = AsyncStream.makeStream(of: Int32.self)
    process.terminationHandler = { end.yield($0.terminationStatus) }
    try process.run()
    let timer = Task {
      try await Task.sleep(for: timeLimit)
      end.finish()
    }
    defer { timer.cancel() }
    guard let status = await ending.first(where: { _ in true }) else {
      // A process leads a group of its own, so this also ends what it has started.
      kill(-process.processIdentifier, SIGKILL)
      let errors = (try? streams.read("err"))?.suffix(2000) ?? ""
      throw Overdue(description: "\(arguments.prefix(4)) did not end in time.\n\(errors)")
    }
    self.status = status
    (output, errors) = (try streams.read("out"), try streams.read("err"))
  }

  /// Runs the tool.
  package static func decant(_ arguments: String..., in folder: Scratch? = nil, input: String = "")
    async throws -> Run
  {
    try await Run([Places.tool.path] + arguments, in: folder, input: input)
  }
}
