import DecantJSON
import Foundation

/// Reads a YAML document from its start to its end. This file has what all forms share: the place in
/// the text, the frame of the document, anchors and tags.
struct YAMLReader {
  /// The anchor and the tag before a value.
  struct Properties {
    var anchor: String?
    var tag: String?
  }

  /// Published specs stay under 40 levels. Each level takes a few frames of a 512 KB stack.
  static let depthLimit = 128
  /// Aliases may add this many bytes to any document, and then a multiple of its own size.
  private static let aliasAllowance = 4 << 20
  private static let aliasFactor = 50

  let bytes: [UInt8]
  var index = 0
  var lineStart = 0
  private var depth = 0
  private var anchors: [String: YAMLNode] = [:]
  private var aliasBudget: Int

  /// - Parameter bytes: Text whose lines end with line feeds.
  init(_ bytes: [UInt8]) {
    self.bytes = bytes
    aliasBudget = Self.aliasAllowance + Self.aliasFactor * bytes.count
  }

  // MARK: The document

  mutating func document() throws(YAMLFault) -> YAMLNode {
    try checkCharacters()
    skipToContent()
    try skipDirectives()
    if isAtMarker("-") { index += Self.markerLength }
    let root = try block(under: -1, after: .start)
    skipToContent()
    guard isAtDocumentEnd else { throw misplacedLine() }
    while isAtMarker(".") {
      index += Self.markerLength
      try endLine()
      skipToContent()
    }
    guard isAtEnd else {
      throw fault(
        "a second document starts here, and a spec is one", "Give each a file of its own.")
    }
    return root
  }

  /// Directives name the version and abbreviate tags, which changes no value here.
  private mutating func skipDirectives() throws(YAMLFault) {
    guard current == "%" else { return }
    var hasVersion = false
    while current == "%", index == lineStart {
      let start = index
      skipPlainOnLine(inFlow: false)
      let words = text(from: start).split { $0.isWhitespace }
      if words[0] == "%YAML" {
        guard !hasVersion, words.count == 2, Double(words[1]) != nil else {
          throw YAMLFault("%YAML stands once, before a version such as 1.2", at: start)
        }
        hasVersion = true
      }
      skipRestOfLine()
      skipToContent()
    }
    guard isAtMarker("-") else { throw fault("a line of --- must follow the directives") }
  }

  /// After this, a zero can stand for the end of the text.
  private func checkCharacters() throws(YAMLFault) {
    guard !bytes.starts(with: [0x1F, 0x8B]) else {
      throw YAMLFault("the document is compressed with gzip", at: 0, remedy: "Decompress it first.")
    }
    var valid = String(decoding: bytes, as: UTF8.self).utf8.makeIterator()
    for (offset, byte) in bytes.enumerated() {
      guard byte == valid.next() else {
        throw YAMLFault("this is not UTF-8", at: offset, remedy: "Save the file as UTF-8.")
      }
      guard byte != 0 else { throw YAMLFault("a zero byte is no text", at: offset) }
    }
  }

  func fault(_ cause: String, _ remedy: String? = nil) -> YAMLFault {
    YAMLFault(cause, at: index, remedy: remedy)
  }

  // MARK: The place in the text

  /// Of `---` and `...`.
  private static let markerLength = 3

  /// A byte, as a scalar so that it compares with literals. It is zero past the end.
  subscript(offset: Int) -> Unicode.Scalar {
    offset < bytes.count ? Unicode.Scalar(bytes[offset]) : "\0"
  }

  var current: Unicode.Scalar { self[index] }
  var isAtEnd: Bool { index >= bytes.count }
  var isAtDocumentEnd: Bool { isAtEnd || isAtMarker("-") || isAtMarker(".") }
  var isAtComment: Bool { current == "#" && (index == lineStart || self[index - 1].isBlank) }
  var isFirstOnLine: Bool { bytes[lineStart..<index].reversed().allSatisfy(\.isBlank) }

  /// The spaces at the start of this line.
  var indentation: Int {
    var end = lineStart
    while self[end] == " " { end += 1 }
    return end - lineStart
  }

  /// Whether a mark such as `-` stands here by itself, and does not start a word.
  func isAt(indicator: Unicode.Scalar) -> Bool { current == indicator && self[index + 1].endsWord }

  private func isAtMarker(_ mark: Unicode.Scalar) -> Bool {
    index == lineStart && current == mark && self[index + 1] == mark && self[index + 2] == mark
      && self[index + Self.markerLength].endsWord
  }

  func text(from start: Int) -> String { String(decoding: bytes[start..<index], as: UTF8.self) }

  mutating func skipBlanks() { while current.isBlank { index += 1 } }
  mutating func skipRestOfLine() { while !current.endsLine { index += 1 } }

  mutating func passLineFeed() {
    index += 1
    lineStart = index
  }

  /// Passes blanks, comments and the ends of lines.
  mutating func skipToContent() {
    while true {
      skipBlanks()
      if isAtComment { skipRestOfLine() }
      guard current == "\n" else { return }
      passLineFeed()
    }
  }

  /// Goes to the end of a line that may have no more than a comment.
  mutating func endLine() throws(YAMLFault) {
    skipBlanks()
    if isAtComment { skipRestOfLine() }
    guard !current.endsLine else { return }
    guard current == ":" else {
      throw fault("the line goes on after its value", "If all of it is text, put it in quotes.")
    }
    throw fault(
      "a colon makes a key here, where none can stand",
      "If it belongs to the text, put that in quotes. Otherwise check the line's indentation.")
  }

  // MARK: Nesting

  mutating func descend() throws(YAMLFault) {
    depth += 1
    try checkDepth(adding: 0)
  }

  mutating func ascend() { depth -= 1 }

  private func checkDepth(adding levels: Int) throws(YAMLFault) {
    guard depth + levels > Self.depthLimit else { return }
    throw fault("this is nested more than \(Self.depthLimit) levels deep")
  }

  // MARK: Anchors and tags

  var isAtProperty: Bool { current == "&" || current == "!" }

  mutating func readProperty(into properties: inout Properties) throws(YAMLFault) {
    let isAnchor = current == "&"
    guard (isAnchor ? properties.anchor : properties.tag) == nil else {
      throw fault("a value can have only one \(isAnchor ? "anchor" : "tag")")
    }
    let start = index
    skipName()
    guard current.endsWord || current.endsFlowEntry else {
      throw fault("a space must follow an anchor or a tag")
    }
    if isAnchor {
      let name = text(from: start + 1)
      guard !name.isEmpty else { throw fault("an anchor needs a name") }
      properties.anchor = name
      // An alias inside the value must not find an earlier value of that name.
      anchors[name] = nil
    } else {
      properties.tag = text(from: start)
    }
  }

  /// Passes an anchor, an alias or a tag.
  mutating func skipName() {
    let isVerbatimTag = current == "!" && self[index + 1] == "<"
    while isVerbatimTag, !current.endsWord, current != ">" { index += 1 }
    while !current.endsWord, !current.isFlowIndicator { index += 1 }
  }

  mutating func finish(_ node: YAMLNode, with properties: Properties) -> YAMLNode {
    var node = node
    if let tag = properties.tag { node.apply(tag: tag) }
    if let anchor = properties.anchor { anchors[anchor] = node }
    return node
  }

  /// A value that is left out, which is null.
  var emptyNode: YAMLNode { YAMLNode(text: "", isPlain: true, at: index) }

  mutating func alias() throws(YAMLFault) -> YAMLNode {
    let start = index
    skipName()
    guard var node = anchors[text(from: start + 1)] else {
      throw YAMLFault(
        "\(text(from: start).clipped()) is the alias of no value that ends before it", at: start,
        remedy: "If it is text, put it in quotes. A schema that holds itself needs a $ref.")
    }
    try checkDepth(adding: node.depth)
    aliasBudget -= node.size
    guard aliasBudget >= 0 else {
      throw YAMLFault(
        "aliases make the document more than \(Self.aliasFactor) times as large", at: start,
        remedy: "Refer to what is repeated with a $ref.")
    }
    node.offset = start
    return node
  }
}

extension UInt8 {
  static var lineFeed: UInt8 { UInt8(ascii: "\n") }
  var isBlank: Bool { Unicode.Scalar(self).isBlank }
}

extension Unicode.Scalar {
  var isBlank: Bool { self == " " || self == "\t" }
  var endsLine: Bool { self == "\n" || self == "\0" }
  var endsWord: Bool { isBlank || endsLine }
  var endsFlowEntry: Bool { self == "," || self == "]" || self == "}" }
  var isFlowIndicator: Bool { endsFlowEntry || self == "[" || self == "{" }
}
