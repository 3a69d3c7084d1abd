extension Wire.Reader {
  /// Reads any value.
  public mutating func json() throws -> JSONValue {
    if lexer.skipNull() { return .null }
    if lone?.hasRival == true, lone?.start == lexer.position {
      throw fault(.mismatch(.array), at: lexer.position, category: .wrongType)
    }
    var walker = lexer
    var builder = ValueBuilder(
      reader: Wire.Reader(
        lexer, tolerance: tolerance, site: context.site?.site))
    try walker.walk(&builder, depth: context.depth)
    lexer.position = walker.position
    context.eventCount = lexer.journal.events.count
    return builder.result
  }
}

private struct ValueBuilder: ~Copyable, Visitor {
  /// It judges strings and numbers, as it does for typed values.
  var reader: Wire.Reader
  var result = JSONValue.null
  private var arrays: [[JSONValue]] = []
  private var objects: [(members: JSONValue.Object, key: String, keyStart: Mark)] = []
  private var isInObject: [Bool] = []

  init(reader: consuming Wire.Reader) { self.reader = reader }

  mutating func open(at start: Mark, isObject: Bool) {
    isInObject.append(isObject)
    if isObject { objects.append((JSONValue.Object(), "", start)) } else { arrays.append([]) }
  }

  mutating func close() {
    let isObject = isInObject.removeLast()
    add(isObject ? .object(objects.removeLast().members) : .array(arrays.removeLast()))
  }

  mutating func key(_ span: TextSpan, at start: Mark) throws {
    let key = try text(of: span, at: start)
    objects[objects.count - 1].key = key
    objects[objects.count - 1].keyStart = start
  }

  mutating func string(_ span: TextSpan, at start: Mark) throws {
    add(.string(try text(of: span, at: start)))
  }

  private mutating func text(of span: TextSpan, at start: Mark) throws -> String {
    try reader.lexer.plainText(of: span) ?? reader.text(of: span, at: start)
  }

  mutating func number(_ bytes: ByteRun, at start: Mark) throws {
    var spelling = bytes.text
    if bytes.plainDouble == nil, NumberText(spelling, grammar: .json) == nil {
      spelling = try reader.numberText(bytes, at: start).spelling
    }
    add(.number(JSONValue.Number(spelling: spelling)))
  }

  mutating func literal(_ value: Bool?, at start: Mark) { add(value.map(JSONValue.bool) ?? .null) }

  private mutating func add(_ value: JSONValue) {
    switch isInObject.last {
    case nil: result = value
    case false?: arrays[arrays.count - 1].append(value)
    case true?:
      let last = objects.count - 1
      let key = objects[last].key
      if !objects[last].members.appendIfNew(key, value) {
        reader.record(.hint, .duplicateKey, at: objects[last].keyStart)
      }
    }
  }
}
