extension Source {
  private static var columnsBefore: Int { 40 }
  private static var columnsAfter: Int { 48 }

  /// The line around an offset, clipped and safe to print, with a caret under the value.
  func excerpt(at offset: Int, line: Int) -> String {
    func endsLine(_ byte: UInt8) -> Bool { byte == .newline || byte == .carriageReturn }
    // Four bytes for each column are enough to fill the window, however long the line is.
    var (first, last) = (offset, offset)
    while first > 0, !endsLine(bytes[first - 1]), offset - first < Self.columnsBefore * 4 + 8 {
      first -= 1
    }
    while last < count, !endsLine(bytes[last]), last - offset < Self.columnsAfter * 4 + 8 {
      last += 1
    }

    let tokenEnd = min(last, offset + token(at: offset).length)
    let before = cells(first, offset).reversed().fitting(Self.columnsBefore)
    let marked = cells(offset, tokenEnd)
    let after = (marked + cells(tokenEnd, last)).fitting(Self.columnsAfter)

    let left = (before.isClipped ? "…" : "") + before.cells.reversed().joined()
    let right = after.cells.joined() + (after.isClipped ? "…" : "")
    let underlined = after.cells.prefix(marked.count).joined().displayWidth
    let gutter = String(repeating: " ", count: String(line).count)
    return """
        \(line) | \(left)\(right)
        \(gutter) | \(String(repeating: " ", count: left.displayWidth))^\
      \(String(repeating: "~", count: max(0, underlined - 1)))
      """
  }

  /// Each character as it will be printed.
  private func cells(_ start: Int, _ end: Int) -> [String] {
    bytes.slice(from: start, to: end).text.map { $0 == "\t" ? "  " : String($0).terminalSafe }
  }
}

extension Collection<String> {
  fileprivate func fitting(_ columns: Int) -> (cells: [String], isClipped: Bool) {
    var used = 0
    let cells = prefix {
      used += Swift.max(1, $0.displayWidth)
      return used <= columns
    }
    return (Array(cells), cells.count < count)
  }
}
