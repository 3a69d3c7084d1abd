import Foundation

// Usage: DecodingBenchmark [ROUNDS] [WORKLOAD [CONTENDER]]
//        DecodingBenchmark memory
// A name may be cut short. One contender by itself is for running under a profiler.
let arguments = CommandLine.arguments.dropFirst()
let rounds = max(1, arguments.lazy.compactMap { Int($0) }.first ?? 21)
let names = arguments.filter { Int($0) == nil }

do {
  if names.first == "memory" {
    try measurePeakMemory(only: Array(names.dropFirst()))
    exit(0)
  }
  print(
    "Speed as a multiple of the baseline's: the median of \(rounds) rounds, and its quartiles.\n")
  print("| Work | Baseline | Speed |\n|---|---|---|")
  let comparisons = try workloadsAgainstFoundation() + appWorkloads() + encodingWorkloads()
  for makeWorkload in comparisons + costWorkloads() + largeDataWorkloads() {
    var workload = try makeWorkload()
    guard workload.name.hasPrefix(names.first ?? "") else { continue }
    if names.count > 1 { workload.contenders.removeAll { !$0.name.hasPrefix(names[1]) } }
    guard !workload.contenders.isEmpty else { continue }
    print(try workload.measure(rounds: rounds))
    if workload.name == names.first { break }
  }
} catch {
  FileHandle.standardError.write(Data("\(error)\n".utf8))
  exit(1)
}
