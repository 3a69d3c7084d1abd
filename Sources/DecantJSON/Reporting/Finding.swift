/// Something that a decoder changed, dropped, doubted or failed on.
///
/// Repeats at one place in the model, such as `[0].count` and `[1].count`, are one finding.
public struct Finding: Hashable, Sendable {
  /// How much a finding matters.
  public enum Kind: String, Hashable, Sendable, CaseIterable {
    /// A value was changed, and no information was lost.
    case repaired
    /// A value was dropped or made nil.
    case lost
    /// Nothing was changed, but something looks wrong.
    case hint
    /// A value kept the document from decoding.
    case failed

    /// The gravest first.
    package static let byGravity: [Kind] = [.failed, .lost, .repaired, .hint]
  }

  public let kind: Kind
  /// Where it first happened.
  public let path: JSONPath
  /// The line on which it first happened, from 1.
  public let line: Int
  /// The column at which it first happened, from 1, in Unicode scalars.
  public let column: Int
  /// How often it happened.
  public internal(set) var count: Int
  /// What was found and what was done, in a line that is safe to print.
  public let message: String

  /// What to do about a failure or a loss.
  package let remedy: String?

  /// The next few places where it happened.
  var laterPaths: [String] = []
}

extension Finding {
  /// A loss by something that a document lacks, which is therefore on no line of it.
  package init(losing path: JSONPath, _ message: String, remedy: String) {
    self.init(
      kind: .lost, path: path, line: 1, column: 1, count: 1, message: message, remedy: remedy)
  }
}

extension Finding: CustomStringConvertible {
  public var description: String {
    let head = "\(line):\(column): \(kind.rawValue): \(message)"
    guard count > 1 else { return head }
    guard !laterPaths.isEmpty else { return "\(head) (\(count) times)" }
    let more = count > laterPaths.count + 1 ? ", …" : ""
    return "\(head) (\(count) times; also at \(laterPaths.joined(separator: ", "))\(more))"
  }
}

/// Everything that happened while a document was decoded.
///
/// Printed, it is a short summary to paste into a bug report.
public struct Report: Hashable, Sendable {
  /// The findings in document order: at most 100 of each kind.
  public internal(set) var findings: [Finding] = []
  /// How many occurrences belong to findings past that limit.
  public var omittedCount: Int { omittedCounts.values.reduce(0, +) }

  package var omittedCounts: [Finding.Kind: Int] = [:]
  /// Whether the document decoded only because the model overlooks that it is an error reply.
  package var isErrorReply = false

  /// Creates a report with no findings.
  public init() {}

  /// One report of two parts of a document.
  package static func + (first: Report, second: Report) -> Report {
    var sum = first
    sum.findings += second.findings
    sum.omittedCounts.merge(second.omittedCounts, uniquingKeysWith: +)
    return sum
  }
}

extension Report: CustomStringConvertible {
  public var description: String {
    guard !findings.isEmpty else { return "No findings." }
    let groups = Finding.Kind.byGravity.map { kind in findings.filter { $0.kind == kind } }.filter {
      !$0.isEmpty
    }
    let totals = groups.map { group in
      let total = group.reduce(omittedCounts[group[0].kind] ?? 0) { $0 + $1.count }
      return "\(total) \(group[0].kind.rawValue)\(group[0].kind == .hint && total > 1 ? "s" : "")"
    }
    let shown = groups.joined().prefix(20)
    let hidden = groups.joined().dropFirst(20).reduce(omittedCount) { $0 + $1.count }
    let lines = shown.map { "  \($0)" } + (hidden > 0 ? ["  and \(hidden) more"] : [])
    return ([totals.joined(separator: ", ") + ":"] + lines).joined(separator: "\n")
  }
}

/// A decoded value, and the report of what changed on the way.
public struct Decoded<Value> {
  public let value: Value
  public let report: Report

  package init(value: Value, report: Report) { (self.value, self.report) = (value, report) }
}

extension Decoded: Sendable where Value: Sendable {}
