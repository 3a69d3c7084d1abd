import DecantChecking
import DecantInference
import DecantJSON

extension Check {
  func text(isColored: Bool) -> String {
    let changes = drift.map { drift in
      let label = drift.kind == .renamedKey ? "renamed:" : drift.kind == .goneKey ? "gone:" : "new:"
      let unit =
        switch drift.kind {
        case .newKey, .renamedKey, .goneKey: "records"
        case .newCase: "times"
        case .newEndpoint, .newParameter, .newBody, .newFailure: "calls"
        }
      let times = drift.count > 1 ? " (\(drift.count) \(unit))" : ""
      return "\(label.painted(.cyan, if: isColored)) \(drift.message)\(times)\n"
    }
    var totals = Finding.Kind.byGravity.dropLast().filter { count(of: $0) > 0 }.map {
      "\(count(of: $0)) \($0)"
    }
    if !drift.isEmpty { totals.append(drift.count.counting("change")) }
    let verdict = (fits ? "The data fits" : "The data does not fit").painted(
      fits ? .green : .red, if: isColored)
    let share = replies.unfit == 0 ? "" : " in \(replies.unfit) of \(replies.all) replies"
    return text(kinds: Finding.Kind.byGravity, isColored: isColored) + changes.joined() + verdict
      + share
      + (totals.isEmpty ? ".\n" : ": \(totals.joined(separator: ", ")).\n")
  }

  func text(kinds: [Finding.Kind], isColored: Bool) -> String {
    let all = kinds.flatMap { kind in findings.filter { $0.finding.kind == kind } }
    // One fault of a server is in many of a recording's calls.
    let groups = replies.all == 0 ? all.map { [$0] } : all.grouped(by: \.finding.fault)
    return groups.map { same in
      let others = Set(same.map(\.source)).count - 1
      return Self.line(for: same[0].finding, in: same[0].source, isColored: isColored)
        + (others == 0 ? "" : "  The same is in \(others.counting("more call")).\n")
    }.joined()
      + Self.line(forOmitted: kinds.compactMap { omittedCounts[$0] }.reduce(0, +))
  }

  static func line(forOmitted count: Int) -> String { count == 0 ? "" : "and \(count) more\n" }

  static func line(for finding: Finding, in source: String, isColored: Bool) -> String {
    let color: Console.Color =
      finding.kind == .failed ? .red : finding.kind == .lost ? .yellow : .blue
    let label = "\(finding.kind.rawValue):"
    let text = finding.description.replacing(
      label, with: label.painted(color, if: isColored), maxReplacements: 1)
    return "\(source.terminalSafe):\(text)\n" + (finding.remedy.map { "  \($0)\n" } ?? "")
  }
}

extension Finding {
  /// What is wrong, whatever the position in a list.
  fileprivate var fault: String {
    kind.rawValue + message.replacing(/\[\d+\]/, with: "[]")
  }
}
