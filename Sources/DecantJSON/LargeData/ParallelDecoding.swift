import Foundation

extension DecantDecoder {
  /// Decodes a large array at the root on all cores, with the values, order, findings and errors of
  /// ``decodeWithReport(_:from:at:sourceName:)``.
  ///
  /// The elements' `init(from:)` runs on several threads, and may run more than once at any
  /// tolerance.
  public func decodeInParallel<Element: Decodable & Sendable>(
    _ type: [Element].Type, from data: Data, sourceName: String? = nil
  ) throws -> Decoded<[Element]> {
    let call = DecodingCall(settings: settings, wantsReport: true, sourceName: sourceName)
    let decoded = call.withSource(data) {
      ParallelDecoding<Element>(call: call, strategies: Strategies(of: self), source: $0).run()
    }
    // Whatever is out of the ordinary, a failure included, is left to one thread to get right.
    return try decoded ?? decodeWithReport(type, from: data, sourceName: sourceName)
  }
}

/// Cuts an array's text after commas, and decodes each piece as an array of its own.
///
/// Finding the true commas takes a scan of the whole text on one thread, so they are first guessed.
/// The first piece starts where the array does. If a piece is a valid array, it ends at a true comma
/// and the next starts at one; so if all are valid, every guess was right.
private struct ParallelDecoding<Element: Decodable & Sendable>: @unchecked Sendable {
  private struct Piece {
    let elements: [Element]
    let journal: Journal
    let lostCount: Int
  }

  private enum Setback: Error { case wrongCut, other }

  private static var pieceSize: Int { 1 << 18 }

  let call: DecodingCall
  let strategies: Strategies
  let source: Source

  func run() -> Decoded<[Element]>? {
    guard source.count >= 2 * Self.pieceSize, !strategies.hasManagedContext,
      let guessed = guessedCuts()
    else { return nil }
    do {
      return try decode(cutAt: guessed)
    } catch Setback.wrongCut {
      return exactCuts().flatMap { try? decode(cutAt: $0) }
    } catch {
      return nil
    }
  }

  /// Looks for the text that leads into the second element, such as `,\n  {"id":`.
  private func guessedCuts() -> [Int]? {
    source.inspecting { lexer in
      guard (try? lexer.peek()) == .openBracket else { return nil }
      lexer.advance()
      guard (try? lexer.skipValue(depth: 1)) != nil, (try? lexer.peek()) == .comma else {
        return nil
      }
      let comma = lexer.position
      lexer.advance()
      if (try? lexer.peek()) == .openBrace {
        lexer.advance()
        if (try? lexer.peek()) == .quote { _ = try? lexer.scanString() }
      } else if lexer.current == .openBracket || lexer.current == .quote {
        lexer.advance()
      }
      let lead = lexer.bytes(since: comma).slice(to: 100)
      var (cuts, offset) = ([Int](), Self.pieceSize)
      while let found = source.bytes.slice(from: offset).firstIndex(of: .comma) {
        offset += found + 1
        if source.bytes.slice(from: offset - 1, to: offset - 1 + lead.count).equals(lead) {
          cuts.append(offset)
          offset += Self.pieceSize
        }
      }
      return cuts
    }
  }

  private func exactCuts() -> [Int]? {
    try? source.inspecting { lexer in
      _ = try lexer.peek()
      lexer.advance()
      var cuts: [Int] = []
      while try lexer.peek() != .closeBracket {
        try lexer.skipValue(depth: 1)
        guard try lexer.peek() == .comma else { break }
        lexer.advance()
        let offset = lexer.index
        if offset - (cuts.last ?? 0) >= Self.pieceSize { cuts.append(offset) }
      }
      return cuts
    }
  }

  private func decode(cutAt cuts: [Int]) throws -> Decoded<[Element]> {
    let ranges = zip([0] + cuts, cuts + [source.count]).map { $0..<$1 }
    var pieces = try [Result<Piece, any Error>](count: ranges.count) { index in
      Result { try decodePiece(ranges[index]) }
    }.map { try $0.get() }

    let journal = Journal(settings: call.settings, isReporting: true)
    for (piece, range) in zip(pieces, ranges) {
      journal.absorb(piece.journal, shiftedBy: max(0, range.lowerBound - 1))
    }
    let lost = pieces.reduce(0) { $0 + $1.lostCount }
    var parts = pieces.map(\.elements)
    // The parts can be emptied without a copy only if nothing else holds them.
    pieces = []
    let elements = [Element](emptying: &parts)
    guard !journal.hasTooManyLosses,
      lost == 0 || journal.excess(lost: lost, ofCollection: lost + elements.count) == nil
    else { throw Setback.other }
    return Decoded(value: elements, report: call.finalReport(of: journal, source))
  }

  private func decodePiece(_ range: Range<Int>) throws -> Piece {
    var bytes: [UInt8] = range.lowerBound == 0 ? [] : [.openBracket]
    bytes.reserveCapacity(range.count + 2)
    bytes.append(source.bytes.slice(from: range.lowerBound, to: range.upperBound))
    if range.upperBound != source.count { bytes.append(.closeBracket) }

    return try bytes.withBytes { bytes in
      let piece = Source(bytes: bytes)
      let journal = Journal(settings: call.settings, isReporting: true)
      journal.isTentative = true
      let session = DropInSession(journal, strategies, workspace: Workspace.Loan())
      let route = session.workspace.route(for: [Element].self)
      do {
        let elements =
          route.isDirect
          ? try ReaderRun.readDocument(piece, journal: journal, route.read)
          : try session.decodeDocument(piece, at: JSONPath(), as: [Element].self) {
            try $0.decodeValue([Element].self)
          }
        // A model that has seen its path has seen its index in the piece, not in the array.
        guard !session.hasShownPath, !journal.hasManagedObjects else { throw Setback.other }
        let hasLosses = journal.notes.contains { $0.outcome == .droppedElement }
        return Piece(
          elements: elements, journal: journal,
          lostCount: hasLosses ? length(of: piece) - elements.count : 0)
      } catch let fault as Fault {
        guard case .syntax = fault.cause else { throw Setback.other }
        throw Setback.wrongCut
      }
    }
  }

  private func length(of array: Source) -> Int {
    array.inspecting { lexer in
      var length = 0
      _ = try? lexer.peek()
      _ = try? lexer.findElement { index, _ in
        length = index + 1
        return false
      }
      return length
    }
  }
}
