/// Turns journals into a report: it places each event, groups repeats, and stays bounded.
struct ReportBuilder {
  private static let limitPerKind = 100
  private static let laterPathLimit = 2

  private struct Group: Hashable {
    let pattern: Int
    let cause: Cause
    let outcome: Outcome
  }

  private(set) var report = Report()

  private var indices: [Group: Int] = [:]
  private var kindCounts: [Finding.Kind: Int] = [:]

  mutating func add(_ journal: Journal, source: Source) {
    guard !journal.events.isEmpty || !journal.extensions.isEmpty else { return }
    var notes = journal.notes
    var events = journal.events
    for (form, first) in journal.extensions {
      events.append(Journal.Event(offset: first.offset, note: notes.count))
      notes.append(.init(.repaired, Fault(.json5(form), offset: first.offset)))
    }
    events.sort { $0.offset < $1.offset }

    let settings = journal.settings
    var (position, positionOffset) = (source.origin, 0)
    let offsets = events.map(\.offset)
    Locator.visit(offsets, in: source, dictionaryOffsets: journal.dictionaryOffsets) {
      index, locator in
      let offset = offsets[index]
      let note = notes[events[index].note]
      var group = Group(pattern: 0, cause: note.cause.withoutParticulars, outcome: note.outcome)
      var count = 1
      if case .json5(let form) = note.cause {
        if events[index].note >= journal.notes.count {
          count = journal.extensions[form]?.count ?? 1
        }
      } else {
        group = Group(pattern: locator.pattern(), cause: group.cause, outcome: group.outcome)
      }
      if let existing = indices[group] {
        report.findings[existing].count += count
        if note.outcome.kind == .failed || note.outcome.kind == .lost,
          report.findings[existing].laterPaths.count < Self.laterPathLimit
        {
          let path = locator.path(hidingDataKeys: settings.redactsValues)
          report.findings[existing].laterPaths.append(Wording.subject(path))
        }
        return
      }
      append(group, count: count) {
        position.advance(over: source.bytes.slice(from: positionOffset, to: offset))
        positionOffset = offset
        let wording = Wording(note, offset: offset, in: source, at: locator, settings: settings)
        return Finding(
          kind: note.outcome.kind, path: wording.path, line: position.line,
          column: position.column, count: count, message: wording.message,
          remedy: wording.remedy)
      }
    }
  }

  /// The guard stands before the text that is read, so no journal has an offset for it.
  mutating func addScriptGuard() {
    report.findings.append(
      Finding(
        kind: .repaired, path: JSONPath(), line: 1, column: 1, count: 1,
        message: "\(Wording.scriptGuard); it was skipped", remedy: nil))
  }

  private mutating func append(_ group: Group, count: Int, finding: () -> Finding) {
    let kind = group.outcome.kind
    guard kindCounts[kind, default: 0] < Self.limitPerKind else {
      report.omittedCounts[kind, default: 0] += count
      return
    }
    kindCounts[kind, default: 0] += 1
    indices[group] = report.findings.count
    report.findings.append(finding())
  }
}

extension Cause {
  /// The cause without what varies from one occurrence to the next.
  fileprivate var withoutParticulars: Cause {
    switch self {
    case .missingKey(let key, _): .missingKey(key, nearest: nil)
    case .rejected: .rejected("")
    case .collectionLost(_, _, let isInner): .collectionLost(lost: 0, count: 0, isInner: isInner)
    default: self
    }
  }
}
