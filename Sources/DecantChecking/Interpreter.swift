import DecantJSON
import DecantSchema
import Foundation

/// Reads data as the models of a schema would, without compiling them.
///
/// It makes the calls that generated code makes, on the same `Wire.Reader`, by walking a `Reading`.
/// Each struct gets a ``RecordReader``, which runs its plan and counts the keys for ``Drift``.
/// ``Check`` does this for a set of inputs, and gives the verdict.
///
/// It gives the clean form: property names as keys, no nil properties, instants in ISO 8601 and
/// UTC, days as `1968-12-21`, enum cases and references as their raw values. A tuple is an object,
/// and a case of a tagged enum is its struct with the tag first.
package final class Interpreter {
  package enum Purpose {
    /// Builds the clean form, and stops at the first fault as the models do.
    case clean
    /// Builds nothing, goes on after faults, and takes note of drift.
    case check
  }

  package let schema: Schema
  let types: [String: NamedType]
  let purpose: Purpose
  /// The structs that have been met so far.
  private(set) var records: [TypeName: RecordReader] = [:]
  /// By enum: the values that are none of its cases.
  private(set) var newCases: [String: Novelties] = [:]
  /// Inside a guess, a fault is a loss of the whole guess and must reach it.
  private var guessDepth = 0
  /// Inside a set, even a check needs the values, to find those that repeat.
  private var setDepth = 0
  /// When checking a property that has wrappers: whom to tell of their keys.
  var wrapperWatch: WrapperWatch?

  package init(_ schema: Schema, purpose: Purpose) {
    self.schema = schema
    types = schema.typesByName
    self.purpose = purpose
  }

  var keepsValues: Bool { purpose == .clean || setDepth > 0 }

  /// The clean form of a document, and the findings. Throws what its models would throw.
  package static func clean(
    _ data: Data, as document: Schema.Document, of schema: Schema, sourceName: String? = nil
  ) throws -> Decoded<JSONValue> {
    let read = Interpreter(schema, purpose: .clean).reading(document)
    return try DecantDecoder().read(from: data, sourceName: sourceName, read)
  }

  /// A function that reads one value of the document.
  package func reading(_ document: Schema.Document) -> (inout Wire.Reader) throws -> JSONValue {
    reading(Reading(document.wire))
  }

  func reading(_ reading: Reading) -> (inout Wire.Reader) throws -> JSONValue {
    { try self.survey(reading, &$0) ?? .null }
  }

  /// Reads a value. When checking, a fault is recorded instead of thrown.
  func survey(_ reading: Reading, _ reader: inout Wire.Reader) throws -> JSONValue? {
    guard purpose == .check, guessDepth == 0 else { return try read(reading, &reader) }
    return try reader.surveying { try read(reading, &$0) } ?? nil
  }

  /// Nil stands for Swift's nil, as against a `JSONValue` that is null.
  func read(_ reading: Reading, _ reader: inout Wire.Reader) throws -> JSONValue? {
    switch reading {
    case .scalar(let scalar, let epoch): return try read(scalar, epoch: epoch, &reader)
    case .patterned(.day, let pattern): return Wire.value(try reader.day(pattern: pattern))
    case .patterned(_, let pattern):
      return Wire.value(try reader.date(pattern: pattern), form: .iso8601)
    case .trimmedString: return .string(try reader.trimmedString())
    case .urlReference: return Wire.value(try reader.urlReference())
    case .list(let separator):
      return .array(try reader.list(separator: separator).map(JSONValue.string))
    case .model(let name): return try readModel(name, &reader)
    case .optional(let inner): return try reader.optional { try read(inner, &$0) } ?? nil
    case .lenient(let inner):
      guessDepth += 1
      defer { guessDepth -= 1 }
      return try reader.lenient { try read(inner, &$0) } ?? nil
    case .expecting(let inner): return try reader.expecting { try read(inner, &$0) }
    case .embedded(let inner): return try reader.embedded { try read(inner, &$0) }
    case .wrapped(let inner, let key): return try read(inner, under: key, &reader)
    case .set(let array):
      setDepth += 1
      defer { setDepth -= 1 }
      return Wire.set(try reader.set { try read(array, &$0)?.arrayValue ?? [] }) { $0 }
    case .collection(let kind, let element, let isCompacted):
      // An element that cannot be nil is so only where a check has gone past its fault.
      let gap: JSONValue? = isCompacted || !element.isOptional ? nil : .null
      return try read(kind, of: element, nilAs: gap, &reader)
    }
  }

  private func read(_ inner: Reading, under key: String, _ reader: inout Wire.Reader) throws
    -> JSONValue?
  {
    let outer = wrapperWatch
    defer { wrapperWatch = outer }
    wrapperWatch = outer?.entering(key, with: reader)
    return inner.isOptional
      ? try reader.optionalWrapped(in: key) { try read(inner, &$0) }
      : try reader.wrapped(in: key) { try read(inner, &$0) }
  }

  private func read(_ scalar: Scalar, epoch: Wire.DateForm?, _ reader: inout Wire.Reader) throws
    -> JSONValue?
  {
    func kept<Value>(_ value: Value, _ write: (Value) -> JSONValue?) -> JSONValue? {
      keepsValues ? write(value) : .null
    }
    switch scalar {
    case .string: return .string(try reader.string())
    case .int: return kept(try reader.int()) { Wire.value($0) }
    case .int64: return kept(try reader.int64()) { Wire.value($0) }
    case .double: return kept(try reader.double()) { Wire.value($0) }
    case .decimal: return kept(try reader.decimal()) { Wire.value($0) }
    case .bool: return .bool(try reader.bool())
    case .url where !keepsValues:
      try reader.skipURL()
      return .null
    case .url: return Wire.value(try reader.url())
    case .uuid: return kept(try reader.uuid()) { Wire.value($0) }
    case .data: return kept(try reader.data()) { Wire.value($0) }
    case .day: return kept(try reader.day()) { Wire.value($0) }
    case .date: return kept(try reader.date(epoch ?? .iso8601)) { Wire.value($0, form: .iso8601) }
    case .json: return try reader.json()
    }
  }

  private func read(
    _ kind: Reading.Collection, of element: Reading, nilAs gap: JSONValue?,
    _ reader: inout Wire.Reader
  ) throws -> JSONValue? {
    let items: [JSONValue?]
    // A lone value that is no element may yet be a placeholder, so its fault must travel up.
    let isLone = !reader.isAtArray
    switch kind {
    case .array:
      items = try reader.array { try isLone ? read(element, &$0) : survey(element, &$0) }
    case .oneOrMany:
      items = try reader.oneOrMany { try isLone ? read(element, &$0) : survey(element, &$0) }
    case .dictionary:
      var position = 0
      let entries = try reader.dictionary { reader in
        position += 1
        return (position: position, value: try survey(element, &reader))
      }
      guard keepsValues else { return .null }
      let ordered = entries.sorted { $0.value.position < $1.value.position }
      return .members(ordered.map { ($0.key, $0.value.value ?? gap) })
    }
    return keepsValues ? .array(items.compactMap { $0 ?? gap }) : .null
  }

  private func readModel(_ name: TypeName, _ reader: inout Wire.Reader) throws -> JSONValue? {
    if let known = records[name] { return try known.read(&reader, for: self) }
    switch types[name]?.definition {
    case .record(let record):
      records[name] = RecordReader(record, named: name, types: types)
      return try readModel(name, &reader)
    case .vocabulary(let cases):
      let number = cases.rawScalar == .int ? try reader.int() : nil
      let value = try number.map(String.init) ?? reader.string()
      if purpose == .check, !cases.contains(where: { $0.value == value }) {
        newCases[name.base, default: .init()].add(value)
      }
      return number.map(JSONValue.count) ?? .string(value)
    case .external(let external): return try read(Reading(WireType(external.type)), &reader)
    case .union(let union):
      let value =
        try union.isNumeric ? reader.numericTag(union.tag).map(String.init) : reader.tag(union.tag)
      guard let variant = union.variants.first(where: { $0.value == value }) else {
        if purpose == .check, let value { newCases[name.base, default: .init()].add(value) }
        return try reader.json()
      }
      let members = try readModel(variant.type, &reader)?.objectValue ?? [:]
      guard members[union.tag] == nil else { return .object(members) }
      return Wire.tagged(.object(members), key: union.tag, tag: union.wireValue(of: variant))
    case nil: return try reader.json()
    }
  }
}
