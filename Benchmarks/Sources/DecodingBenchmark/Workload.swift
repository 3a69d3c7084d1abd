import Foundation

/// One job, and the ways of doing it that are compared. The first is the baseline.
struct Workload {
  struct Contender {
    let name: String
    let run: () throws -> Any

    init(_ name: String, _ run: @escaping () throws -> Any) { (self.name, self.run) = (name, run) }
  }

  let name: String
  let byteCount: Int
  /// Work on several cores is timed by the wall, and all else by the thread's own CPU time.
  var clock = CLOCK_THREAD_CPUTIME_ID
  /// Whether freeing the result is part of the job.
  var countsFreeing = true
  var contenders: [Contender]
}

struct BenchmarkError: Error, CustomStringConvertible {
  let description: String
}

/// A ratio means nothing unless both sides build the same values.
func requireAgreement(_ agrees: Bool, _ what: String) throws {
  if !agrees { throw BenchmarkError(description: "The values differ: \(what)") }
}

/// The data files, which belong to other people and so are not in the project.
func sharedData(_ path: String) throws -> Data {
  guard let folder = ProcessInfo.processInfo.environment["DECANT_SHARED"] else {
    throw BenchmarkError(
      description: "Set DECANT_SHARED to the folder that holds benchmark/ and corpus/.")
  }
  return try Data(contentsOf: URL(fileURLWithPath: folder).appending(path: path))
}
