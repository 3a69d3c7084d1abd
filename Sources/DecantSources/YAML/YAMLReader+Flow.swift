// Values that need no indentation: lists and mappings in brackets, and what stands in them.
extension YAMLReader {
  /// What decides where a plain scalar ends.
  enum Context: Equatable {
    case block(parent: Int)
    case key
    case flow
  }

  /// Reads an alias, a value in brackets or in quotes, or a plain scalar.
  mutating func content(with properties: Properties, in context: Context) throws(YAMLFault)
    -> YAMLNode
  {
    switch current {
    case "*":
      guard properties.anchor == nil, properties.tag == nil else {
        throw fault("an alias can have no anchor or tag")
      }
      return try alias()
    case "[": return finish(try flowList(), with: properties)
    case "{": return finish(try flowMapping(), with: properties)
    case "\"", "'": return finish(try quotedScalar(), with: properties)
    default: return finish(try plainScalar(in: context), with: properties)
    }
  }

  private mutating func flowList() throws(YAMLFault) -> YAMLNode {
    let start = index
    var elements: [YAMLNode] = []
    try descend()
    index += 1
    while try hasEntry(before: "]", openedAt: start) {
      let line = lineStart
      let isExplicit = isAt(indicator: "?")
      let first = try flowKey()
      guard isExplicit || current == ":" && line == lineStart else {
        elements.append(first)
        try endEntry(before: "]")
        continue
      }
      // `[a: b]` holds a mapping of one member.
      var pair = YAMLMembers()
      try descend()
      try pair.add(flowValue(), for: first, isPlain: false)
      ascend()
      elements.append(pair.node(at: first.offset))
      try endEntry(before: "]")
    }
    ascend()
    return YAMLNode(elements: elements, at: start)
  }

  private mutating func flowMapping() throws(YAMLFault) -> YAMLNode {
    let start = index
    var members = YAMLMembers()
    try descend()
    index += 1
    while try hasEntry(before: "}", openedAt: start) {
      let isPlain = current == "<"
      let key = try flowKey()
      try members.add(flowValue(), for: key, isPlain: isPlain)
      try endEntry(before: "}")
    }
    ascend()
    return members.node(at: start)
  }

  /// Goes to the next entry, or past the closing bracket.
  private mutating func hasEntry(before closing: Unicode.Scalar, openedAt start: Int)
    throws(YAMLFault) -> Bool
  {
    skipToContent()
    guard !isAtDocumentEnd else { throw .unclosed(bytes[start], at: start) }
    if current == closing {
      index += 1
      return false
    }
    guard !current.endsFlowEntry else { throw fault("a value or \(closing) is expected here") }
    return true
  }

  private mutating func endEntry(before closing: Unicode.Scalar) throws(YAMLFault) {
    if current == "," {
      index += 1
    } else if current != closing, !isAtDocumentEnd {
      throw fault("a comma or \(closing) is expected here")
    }
  }

  private mutating func flowKey() throws(YAMLFault) -> YAMLNode {
    if isAt(indicator: "?") { index += 1 }
    return try flowNode()
  }

  /// The value after a key, which is null if no colon follows.
  private mutating func flowValue() throws(YAMLFault) -> YAMLNode {
    guard current == ":" else { return emptyNode }
    index += 1
    return try flowNode()
  }

  /// Reads a value, which may be left out, and goes to what follows it.
  private mutating func flowNode() throws(YAMLFault) -> YAMLNode {
    var properties = Properties()
    skipToContent()
    while isAtProperty {
      try readProperty(into: &properties)
      skipToContent()
    }
    if isAtDocumentEnd || current.endsFlowEntry || isAtColon(inFlow: true) {
      return finish(emptyNode, with: properties)
    }
    let node = try content(with: properties, in: .flow)
    skipToContent()
    return node
  }
}
