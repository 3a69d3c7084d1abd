import DecantJSON
import DecantSchema
import DecantSources

/// The verdict on some inputs: what their models would make of them, and how they have drifted.
package struct Check: Sendable {
  static let formatVersion = 1

  package private(set) var findings: [(source: String, finding: Finding)] = []
  package private(set) var omittedCounts: [Finding.Kind: Int] = [:]
  package let drift: [Drift]
  /// How many replies of recorded calls were read, and in how many something failed or was lost.
  package private(set) var replies = (all: 0, unfit: 0)

  /// - Parameter newEndpoints: What the calls without an endpoint come to, and how many each has.
  package init(_ source: Dataset, newEndpoints: [(label: String, count: Int)] = []) throws {
    let interpreter = Interpreter(source.schema, purpose: .check)
    // The other counts what it reads, and so must see each reply only once.
    let rereader = Interpreter(source.schema, purpose: .check)
    let readables = source.readables
    let mask = source.recording?.mask ?? Mask()
    for (index, (input, document)) in readables.enumerated() {
      let report = try input.check(as: document, with: interpreter)
      var own = report.findings
      if index >= source.inputs.count {
        own = try input.withholdingSecrets(from: own, as: document, with: rereader, by: mask)
        replies.all += 1
        if report.findings.contains(where: { $0.kind == .failed || $0.kind == .lost }) {
          replies.unfit += 1
        }
      }
      findings += own.map { (input.label, $0) }
      omittedCounts.merge(report.omittedCounts, uniquingKeysWith: +)
    }
    findings += source.pagingFindings()
    let quoting =
      interpreter.drift {
        readables.compactMap { input, document in
          (try? input.firstValue()).map {
            (document.wire.wrapperKeys.reduce($0) { $0[$1] ?? .null }, document.type)
          }
        }
      } + (try source.requestDrift())
      + newEndpoints.map {
        Drift(kind: .newEndpoint, typeName: source.schema.api?.name ?? "", name: $0, count: $1)
      }
    drift = Self.hidingSecrets(in: quoting, by: mask)
  }

  private static func hidingSecrets(in drift: [Drift], by known: Mask) -> [Drift] {
    // It has not seen the plain inputs.
    var mask = known
    return drift.map { change in
      var masked = change
      mask.learn(.string(change.name))
      masked.name = mask.hiding(in: change.name)
      guard let example = change.example else { return masked }
      mask.learn(example, under: change.name)
      masked.example = mask.hiding(quoted: example, under: change.name)
      return masked
    }
  }

  package var fits: Bool { count(of: .failed) + count(of: .lost) == 0 }

  package func count(of kind: Finding.Kind) -> Int {
    findings.filter { $0.finding.kind == kind }.reduce(omittedCounts[kind] ?? 0) {
      $0 + $1.finding.count
    }
  }

  /// The form that scripts read.
  package var json: JSONValue {
    let findings = findings.map { source, finding -> JSONValue in
      .members([
        ("kind", .string(finding.kind.rawValue)), ("source", .string(source)),
        ("path", .string(finding.path.description)), ("line", .count(finding.line)),
        ("column", .count(finding.column)), ("count", .count(finding.count)),
        ("message", .string(finding.message)), ("remedy", finding.remedy.map(JSONValue.string)),
      ])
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
