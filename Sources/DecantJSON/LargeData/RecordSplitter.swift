/// Finds the records in a document that arrives in pieces, one small step at a time.
///
/// A step that runs into the end of the bytes changes nothing, and is taken again when there are
/// more. Whatever surrounds the records is checked and forgotten as it passes, however large.
struct RecordSplitter {
  enum Step {
    case record(Range<Int>)
    /// This many bytes held no record.
    case passed(Int)
    case needsMore
    case end
  }

  private struct Container {
    enum Role { case onPath, records, passing }

    let isObject: Bool
    var role: Role
    var count = 0
    /// The step to the value that is being read.
    var current: JSONPath.Component?
  }

  /// Nil for JSON Lines.
  private let target: [JSONPath.Component]?
  /// It hears of comments and the like between records. Those inside are their readers' business.
  let gapJournal: Journal
  private let silentJournal: Journal
  private var open: [Container] = []
  private var hasBegun = false
  private var searchedCount = 0
  private(set) var recordCount = 0

  init(path: JSONPath?, settings: Settings) {
    target = path?.components
    gapJournal = Journal(settings: settings, isReporting: true)
    silentJournal = Journal(settings: settings, isReporting: false)
  }

  /// The path of the innermost open container.
  var containerPath: [JSONPath.Component] { open.dropLast().compactMap(\.current) }

  /// The path of the record that was found last.
  var recordPath: [JSONPath.Component] { (target ?? []) + [.index(recordCount - 1)] }

  var isReadingLines: Bool { target == nil }
  var isAmongRecords: Bool { open.last?.role == .records }

  mutating func step(in source: Source, isComplete: Bool) throws -> Step {
    gapJournal.startNextRecord()
    guard let target else { return nextLine(in: source, isComplete: isComplete) }
    var lexer = Lexer(source.bytes, journal: gapJournal)
    do {
      return try step(with: &lexer, toward: target, isComplete: isComplete)
    } catch let fault as Fault
      where !isComplete && (fault.cause == .syntax(.cutOff) || source.count - fault.offset < 300)
    {
      // So near the end, it may be only the first half of a word, a comment or a character.
      return .needsMore
    }
  }

  private mutating func nextLine(in source: Source, isComplete: Bool) -> Step {
    guard source.count > 0 else { return isComplete ? .end : .needsMore }
    let newline = source.bytes.slice(from: searchedCount).firstIndex(of: .newline)
    guard newline != nil || isComplete else {
      searchedCount = source.count
      return .needsMore
    }
    let length = newline.map { searchedCount + $0 + 1 } ?? source.count
    searchedCount = 0
    var line = Lexer(source.bytes.slice(to: length), journal: gapJournal)
    if (try? line.peek()) == 0, line.isAtEnd { return .passed(length) }
    gapJournal.startNextRecord()
    recordCount += 1
    return .record(0..<length)
  }

  private mutating func step(
    with lexer: inout Lexer, toward target: [JSONPath.Component], isComplete: Bool
  ) throws -> Step {
    guard var container = open.last else {
      if hasBegun {
        try lexer.expectEnd()
        return isComplete ? .end : .needsMore
      }
      _ = try lexer.peek()
      try enter(&lexer, toward: target)
      hasBegun = true
      return .passed(lexer.index)
    }

    let isFirst = container.count == 0
    guard
      container.isObject
        ? try lexer.nextMember(isFirst: isFirst) : try lexer.nextElement(isFirst: isFirst)
    else {
      guard container.role != .onPath else { throw missing(target[open.count - 1], lexer) }
      open.removeLast()
      return .passed(lexer.index)
    }
    container.current = .index(container.count)
    if container.isObject {
      container.current = .key(try lexer.scanKey().decoded(json5: false).text)
      try lexer.skipColon()
    }
    container.count += 1

    let (level, valueStart) = (open.count - 1, lexer.index)
    if container.role == .onPath, container.current == target[level] {
      try enter(&lexer, toward: target)
      container.role = .passing
    } else if container.role != .records, lexer.current | 0x20 == .openBrace {
      guard open.count < Lexer.depthLimit else { throw lexer.fault(.tooDeep) }
      open.append(Container(isObject: lexer.current == .openBrace, role: .passing))
      lexer.advance()
    } else {
      var skipper = Lexer(lexer.bytes, at: lexer.index, journal: silentJournal)
      let isNumber = !skipper.current.isQuote && skipper.current | 0x20 != .openBrace
      try skipper.skipValue(depth: open.count)
      if isNumber, skipper.isAtEnd, !isComplete { return .needsMore }
      lexer.position = skipper.position
    }
    open[level] = container
    guard container.role == .records else { return .passed(lexer.index) }
    recordCount += 1
    return .record(valueStart..<lexer.index)
  }

  /// Opens the next container on the way to the records.
  private mutating func enter(_ lexer: inout Lexer, toward target: [JSONPath.Component]) throws {
    var isObject = false
    if open.count < target.count, case .key = target[open.count] { isObject = true }
    guard lexer.current == (isObject ? .openBrace : .openBracket) else {
      let offset = lexer.index
      _ = try lexer.scanToken(json5Escapes: false)
      throw Fault(.mismatch(isObject ? .object : .array), offset: offset, category: .wrongType)
    }
    open.append(
      Container(isObject: isObject, role: open.count == target.count ? .records : .onPath))
    lexer.advance()
  }

  private func missing(_ component: JSONPath.Component, _ lexer: Lexer) -> Fault {
    let offset = lexer.index - 1
    guard case .key(let key) = component else { return Fault(.tooFewElements, offset: offset) }
    return Fault(.missingKey(key, nearest: nil), offset: offset)
  }

  /// The path to blame for a fault that `step` threw.
  func path(of fault: Fault) -> [JSONPath.Component] {
    if case .mismatch = fault.cause { return Array((target ?? []).prefix(open.count)) }
    guard case .syntax = fault.cause, let last = open.last, last.role == .records else {
      return containerPath
    }
    return containerPath + [.index(last.count)]
  }
}
