import DecantJSON
import DecantSchema

/// The result of reading inputs against a schema, and its two printed forms.
struct Check {
  static let formatVersion = 1

  private var findings: [(source: String, finding: Finding)] = []
  private var omittedCounts: [Finding.Kind: Int] = [:]
  private let drift: [Drift]

  init(_ source: SchemaSource) throws {
    let interpreter = Interpreter(source.schema, purpose: .check)
    for (input, document) in source.inputs {
      let report = try input.check(as: document, with: interpreter)
      findings += report.findings.map { (input.label, $0) }
      omittedCounts.merge(report.omittedCounts, uniquingKeysWith: +)
    }
    drift = interpreter.drift {
      source.inputs.compactMap { input, document in
        (try? input.firstValue()).map { ($0, document.type) }
      }
    }
  }

  var fits: Bool { count(of: .failed) + count(of: .lost) == 0 }

  func count(of kind: Finding.Kind) -> Int {
    findings.filter { $0.finding.kind == kind }.reduce(omittedCounts[kind] ?? 0) {
      $0 + $1.finding.count
    }
  }

  func text(isColored: Bool) -> String {
    let changes = drift.map { drift in
      let label = drift.kind == .renamedKey ? "renamed:" : drift.kind == .goneKey ? "gone:" : "new:"
      let times =
        drift.count > 1 ? " (\(drift.count) \(drift.kind == .newCase ? "times" : "records"))" : ""
      return "\(label.painted(.cyan, if: isColored)) \(drift.message)\(times)\n"
    }
    var totals = Finding.Kind.byGravity.dropLast().filter { count(of: $0) > 0 }.map {
      "\(count(of: $0)) \($0)"
    }
    if !drift.isEmpty { totals.append("\(drift.count) \(drift.count == 1 ? "change" : "changes")") }
    let verdict = (fits ? "The data fits" : "The data does not fit").painted(
      fits ? .green : .red, if: isColored)
    return text(kinds: Finding.Kind.byGravity, isColored: isColored) + changes.joined() + verdict
      + (totals.isEmpty ? ".\n" : ": \(totals.joined(separator: ", ")).\n")
  }

  func text(kinds: [Finding.Kind], isColored: Bool) -> String {
    kinds.flatMap { kind in findings.filter { $0.finding.kind == kind } }
      .map { Self.line(for: $0.finding, in: $0.source, isColored: isColored) }.joined()
      + Self.line(forOmitted: kinds.compactMap { omittedCounts[$0] }.reduce(0, +))
  }

  static func line(forOmitted count: Int) -> String { count == 0 ? "" : "and \(count) more\n" }

  static func line(for finding: Finding, in source: String, isColored: Bool) -> String {
    let color: Console.Color =
      finding.kind == .failed ? .red : finding.kind == .lost ? .yellow : .blue
    let label = "\(finding.kind.rawValue):"
    let text = finding.description.replacing(
      label, with: label.painted(color, if: isColored), maxReplacements: 1)
    return "\(source.terminalSafe):\(text)\n"
  }

  var json: JSONValue {
    let findings = findings.map { source, finding -> JSONValue in
      [
        "kind": .string(finding.kind.rawValue), "source": .string(source),
        "path": .string(finding.path.description), "line": .count(finding.line),
        "column": .count(finding.column), "count": .count(finding.count),
        "message": .string(finding.message),
      ]
    }
    let changes = drift.map { drift in
      JSONValue.members([
        ("kind", .string(drift.kind.rawValue)), ("type", .string(drift.typeName)),
        ("name", .string(drift.name)), ("formerName", drift.formerName.map(JSONValue.string)),
        ("count", .count(drift.count)), ("example", drift.example),
        ("message", .string(drift.message)),
      ])
    }
    return [
      "version": .count(Self.formatVersion), "fits": .bool(fits), "findings": .array(findings),
      "omitted": .count(omittedCounts.values.reduce(0, +)), "changes": .array(changes),
    ]
  }
}
