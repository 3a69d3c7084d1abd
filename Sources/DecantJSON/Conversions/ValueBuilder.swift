extension ScalarReader {
  /// Reads a value of any kind, which stands inside `depth` containers.
  mutating func anyValue(depth: Int) throws -> JSONValue {
    var builder = ValueBuilder(
      reader: ScalarReader(
        lexer: lexer, tolerance: tolerance, site: site, declaration: Declaration(isGenerated: true))
    )
    try lexer.walk(&builder, depth: depth)
    return builder.result
  }
}

extension Lexer {
  /// The value at the position, if it can be read. Nothing is recorded.
  var value: JSONValue? {
    Lexer.silently(over: rest, settings: journal.settings) { lexer in
      var reader = ScalarReader(lexer: lexer, tolerance: .repair, site: nil)
      return try? reader.anyValue(depth: 0)
    }
  }
}

private struct ValueBuilder: Visitor {
  /// It judges strings and numbers, as it does for typed values.
  let reader: ScalarReader
  var result = JSONValue.null
  private var arrays: [[JSONValue]] = []
  private var objects: [(members: JSONValue.Object, key: String, keyStart: Mark)] = []
  /// For each open object, a bit for each digest of its keys, and whether its last key is surely new.
  private var sieves: [(digests: SIMD4<UInt64>, isNew: Bool)] = []
  private var isInObject: [Bool] = []

  init(reader: ScalarReader) { self.reader = reader }

  mutating func open(at start: Mark, isObject: Bool) {
    isInObject.append(isObject)
    if isObject { sieves.append((.zero, false)) }
    if isObject { objects.append((JSONValue.Object(), "", start)) } else { arrays.append([]) }
  }

  mutating func close() {
    let isObject = isInObject.removeLast()
    if isObject { sieves.removeLast() }
    add(isObject ? .object(objects.removeLast().members) : .array(arrays.removeLast()))
  }

  mutating func key(_ span: TextSpan, at start: Mark) throws {
    let key = try reader.text(of: span, at: start)
    objects[objects.count - 1].key = key
    objects[objects.count - 1].keyStart = start
    let last = sieves.count - 1
    let digest = span.bytes.digest
    let (lane, bit) = (Int(digest >> 6), 1 << UInt64(digest & 63) as UInt64)
    // A key with escapes or other scripts may equal one that has other bytes.
    if !span.isPlain { sieves[last].digests = .init(repeating: .max) }
    sieves[last].isNew = sieves[last].digests[lane] & bit == 0
    sieves[last].digests[lane] |= bit
  }

  mutating func string(_ span: TextSpan, at start: Mark) throws {
    add(.string(try reader.text(of: span, at: start)))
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
      if sieves[last].isNew {
        objects[last].members.append(new: key, value)
      } else if !objects[last].members.appendIfNew(key, value) {
        reader.record(.hint, .duplicateKey, at: objects[last].keyStart)
      }
    }
  }
}
