// Lists and mappings that are told by their indentation.
extension YAMLReader {
  /// What stands before a value.
  enum Opening {
    case start, dash, key
    /// The `?` or the `:` of a member whose key is written as a block.
    case explicitMark

    /// Whether a list or a mapping may start on the same line.
    var sharesLine: Bool { self == .dash || self == .explicitMark }
    /// Whether the dashes of a list may stand right under it.
    var alignsWithList: Bool { self == .key || self == .explicitMark }
  }

  /// Reads a value to the end of its last line.
  ///
  /// - Parameter parent: The indentation of the list or mapping around it.
  mutating func block(under parent: Int, after opening: Opening) throws(YAMLFault) -> YAMLNode {
    var properties = Properties()
    var sharesLine = opening.sharesLine
    while true {
      skipToContent()
      let isFirst = isFirstOnLine
      let least = opening.alignsWithList && isAt(indicator: "-") ? parent : parent + 1
      if isAtDocumentEnd || isFirst && indentation < least {
        return finish(emptyNode, with: properties)
      }
      if isFirst || sharesLine {
        if isAt(indicator: "-") { return finish(try list(), with: properties) }
        if isAt(indicator: "?") || isAtKey() { return finish(try mapping(), with: properties) }
      }
      guard isAtProperty else { break }
      try readProperty(into: &properties)
      sharesLine = false
    }
    if current == "|" || current == ">" {
      return finish(try blockScalar(under: parent), with: properties)
    }
    let node = try content(with: properties, in: .block(parent: parent))
    skipBlanks()
    if current == ":", node.spelling == nil { throw .collectionAsKey(at: node.offset) }
    try endLine()
    return node
  }

  private mutating func list() throws(YAMLFault) -> YAMLNode {
    let start = index
    let column = index - lineStart
    var elements: [YAMLNode] = []
    try descend()
    repeat {
      try refuseTabs()
      index += 1
      elements.append(try block(under: column, after: .dash))
    } while try goesOn(at: column) && isAt(indicator: "-")
    ascend()
    return YAMLNode(elements: elements, at: start)
  }

  private mutating func mapping() throws(YAMLFault) -> YAMLNode {
    let start = index
    let column = index - lineStart
    var members = YAMLMembers()
    try descend()
    repeat {
      try refuseTabs()
      if isAt(indicator: "?") {
        try readExplicitMember(at: column, into: &members)
      } else {
        let isPlain = current == "<"
        let key = try key()
        try members.add(block(under: column, after: .key), for: key, isPlain: isPlain)
      }
    } while try goesOn(at: column)
    ascend()
    return members.node(at: start)
  }

  private mutating func readExplicitMember(at column: Int, into members: inout YAMLMembers)
    throws(YAMLFault)
  {
    index += 1
    let key = try block(under: column, after: .explicitMark)
    var value = emptyNode
    if try goesOn(at: column), isAt(indicator: ":") {
      try refuseTabs()
      index += 1
      value = try block(under: column, after: .explicitMark)
    }
    try members.add(value, for: key, isPlain: false)
  }

  /// Goes to the next line with content, and says whether that starts in this column.
  private mutating func goesOn(at column: Int) throws(YAMLFault) -> Bool {
    skipToContent()
    guard !isAtDocumentEnd else { return false }
    guard indentation <= column else { throw misplacedLine() }
    return indentation == column
  }

  func misplacedLine() -> YAMLFault {
    isAfterTab
      ? tabFault
      : fault("this line is indented like no list or mapping that it could belong to")
  }

  private func refuseTabs() throws(YAMLFault) { if isAfterTab { throw tabFault } }

  private var isAfterTab: Bool {
    bytes[lineStart..<index].reversed().prefix(while: \.isBlank).contains(UInt8(ascii: "\t"))
  }

  private var tabFault: YAMLFault { fault("a tab indents this", "YAML is indented with spaces.") }

  // MARK: Keys

  /// Whether a scalar and a colon follow on this line.
  private mutating func isAtKey() -> Bool {
    let start = index
    defer { index = start }
    while isAtProperty {
      skipName()
      skipBlanks()
    }
    switch current {
    case "[", "{", "#": return false
    case "*": skipName()
    case "\"", "'": skipQuotedOnLine()
    default: skipPlainOnLine(inFlow: false)
    }
    skipBlanks()
    return isAt(indicator: ":")
  }

  /// Reads a key and its colon.
  private mutating func key() throws(YAMLFault) -> YAMLNode {
    if isAt(indicator: "-") { throw fault("an item of a list stands among the keys of a mapping") }
    if current == "[" || current == "{" { throw .collectionAsKey(at: index) }
    guard isAtKey() else {
      throw fault(
        "a key is expected here, with a colon and a space after it",
        "If the line belongs to the text above it, indent it further.")
    }
    var properties = Properties()
    while isAtProperty {
      try readProperty(into: &properties)
      skipBlanks()
    }
    let key =
      isAt(indicator: ":")
      ? finish(emptyNode, with: properties) : try content(with: properties, in: .key)
    skipBlanks()
    index += 1
    return key
  }
}
