extension JSONValue: CustomStringConvertible {
  /// The value as JSON on one line.
  public var description: String { printed(indentation: nil) }

  /// The value as JSON with a line for each member and element.
  public func formatted() -> String { printed(indentation: 0) }

  /// Numbers keep their spelling.
  ///
  /// - Parameter indentation: How many levels deep its first line is, or nil for one line.
  package func printed(indentation: Int?, escaping: Escaping = .controls) -> String {
    var printer = Printer(escaping: escaping)
    printer.print(self, indentation: indentation)
    return printer.output.run.slice(to: printer.output.count - 1).checkedText().text
  }
}

/// Like `Wire.Writer`, it puts a comma after each value.
private struct Printer: ~Copyable {
  let escaping: Escaping
  var output = OutputBuffer()
  var stack = StackBudget.ofThisThread

  mutating func print(_ value: JSONValue, indentation: Int?) {
    let inner = indentation.map { $0 + 1 }
    switch value {
    case .null: output.append("null,")
    case .bool(let flag): output.append(flag ? "true," : "false,")
    case .number(let number):
      number.description.withBytes { output.append($0) }
      output.append(.comma)
    case .string(let text): print(text, then: .comma)
    case _ where stack.isSpent(): printOnLargeStack(value, indentation: indentation)
    case .array(let elements):
      output.append(.openBracket)
      for element in elements {
        output.breakLine(indentation: inner)
        print(element, indentation: inner)
      }
      close(with: "],", indentation: indentation)
    case .object(let members):
      output.append(.openBrace)
      for (key, member) in members {
        output.breakLine(indentation: inner)
        print(key, then: .colon)
        if inner != nil { output.append(.space) }
        print(member, indentation: inner)
      }
      close(with: "},", indentation: indentation)
    }
  }

  private mutating func print(_ text: String, then after: UInt8) {
    text.withBytes { output.append(quoting: $0, escaping, then: after) }
  }

  private mutating func close(with bracket: StaticString, indentation: Int?) {
    if output.last == .comma {
      output.truncate(to: output.count - 1)
      output.breakLine(indentation: indentation)
    }
    output.append(bracket)
  }

  @inline(never) private mutating func printOnLargeStack(_ value: JSONValue, indentation: Int?) {
    let own = stack
    try? StackBudget.onLargeStack {
      stack = .ofThisThread
      print(value, indentation: indentation)
    }
    stack = own
  }
}

extension OutputBuffer {
  /// Does nothing without an indentation.
  @inline(__always) mutating func breakLine(indentation: Int?) {
    guard let indentation else { return }
    append(.newline)
    append(.space, count: indentation * 2)
  }
}
