import Foundation

extension Workload {
  /// Times the contenders in shuffled, interleaved rounds, so that noise falls on all alike, and
  /// returns a row of the table.
  func measure(rounds: Int) throws -> String {
    // Each sample lasts about 20 ms, far above the clock's resolution.
    let repeats = try contenders.map { contender in
      _ = try contender.run()
      return max(1, Int(0.02 / (try seconds(of: contender, repeats: 1))))
    }
    var times = contenders.map { _ in [Double]() }
    for _ in 0..<rounds {
      for index in contenders.indices.shuffled() {
        times[index].append(try seconds(of: contenders[index], repeats: repeats[index]))
      }
    }
    let speed = Double(byteCount) / quartiles(times[0]).median / 1e6
    let ratios = contenders.indices.dropFirst().map { index in
      let ratio = quartiles(zip(times[0], times[index]).map(/))
      return String(
        format: "%@ %.2f× (%.2f–%.2f)", contenders[index].name, ratio.median, ratio.low, ratio.high)
    }
    let baseline = String(format: "%@ %.0f MB/s", contenders[0].name, speed)
    return "| \(name) | \(baseline) | \(ratios.joined(separator: ", ")) |"
  }

  private func seconds(of contender: Contender, repeats: Int) throws -> Double {
    func now() -> Double {
      var time = timespec()
      clock_gettime(clock, &time)
      return Double(time.tv_sec) + Double(time.tv_nsec) / 1e9
    }
    var kept: [Any] = []
    let start = now()
    for _ in 0..<repeats {
      let result = try contender.run()
      if !countsFreeing { kept.append(result) }
    }
    return withExtendedLifetime(kept) { max(now() - start, 1e-9) / Double(repeats) }
  }

  private func quartiles(_ values: [Double]) -> (low: Double, median: Double, high: Double) {
    let sorted = values.sorted()
    return (sorted[sorted.count / 4], sorted[sorted.count / 2], sorted[sorted.count * 3 / 4])
  }
}
