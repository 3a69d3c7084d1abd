extension JSONValue: CustomStringConvertible {
  /// The value as JSON on one line.
  public var description: String { printed(isIndented: false) }

  /// The value as JSON with a line for each member and element.
  public func formatted() -> String { printed(isIndented: true) }

  // A list of open containers stands in for recursion, which deep values could overflow.
  private func printed(isIndented: Bool) -> String {
    var output: [UInt8] = []
    var open: [(container: JSONValue, count: Int, next: Int)] = []

    func breakLine() {
      guard isIndented else { return }
      output.append(.newline)
      output += repeatElement(.space, count: open.count * 2)
    }

    func begin(_ value: JSONValue) {
      switch value {
      case .null: output += "null".utf8
      case .bool(let flag): output += (flag ? "true" : "false").utf8
      case .number(let number): output += number.description.utf8
      case .string(let text): output.appendQuoted(text)
      case .array(let elements):
        output.append(.openBracket)
        open.append((value, elements.count, 0))
      case .object(let members):
        output.append(.openBrace)
        open.append((value, members.count, 0))
      }
    }

    begin(self)
    while let (container, count, next) = open.last {
      guard next < count else {
        open.removeLast()
        if count > 0 { breakLine() }
        output.append(container.objectValue == nil ? .closeBracket : .closeBrace)
        continue
      }
      open[open.count - 1].next += 1
      if next > 0 { output.append(.comma) }
      breakLine()
      if case .object(let members) = container {
        output.appendQuoted(members[next].key)
        output.append(.colon)
        if isIndented { output.append(.space) }
        begin(members[next].value)
      } else if case .array(let elements) = container {
        begin(elements[next])
      }
    }
    return String(decoding: output, as: UTF8.self)
  }
}

extension [UInt8] {
  /// Appends a JSON string. Delete and the C1 controls are escaped too, since terminals obey them.
  fileprivate mutating func appendQuoted(_ text: String) {
    append(.quote)
    text.withBytes { bytes in
      var rest = bytes
      while rest.count > 0 {
        var length = 0
        while rest[length].isPrintedAsItIs(before: rest[length + 1]) { length += 1 }
        append(rest.slice(to: length))
        guard length < rest.count else { break }
        if rest[length] == 0xC2 { length += 1 }
        self += Unicode.Scalar(rest[length]).jsonEscape.utf8
        rest = rest.slice(from: length + 1)
      }
    }
    append(.quote)
  }
}

extension UInt8 {
  @inline(__always) fileprivate func isPrintedAsItIs(before next: UInt8) -> Bool {
    self >= .space && self != .quote && self != .backslash && self != 0x7F
      && (self != 0xC2 || next >= 0xA0)
  }
}

extension Unicode.Scalar {
  /// The scalar as an escape in a JSON string. It must be in the basic plane.
  var jsonEscape: String {
    switch self {
    case "\"": #"\""#
    case "\\": #"\\"#
    case "\n": #"\n"#
    case "\r": #"\r"#
    case "\t": #"\t"#
    default: #"\u"# + String(value | 0x10000, radix: 16).dropFirst()
    }
  }
}
