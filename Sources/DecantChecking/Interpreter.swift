import DecantJSON
import DecantSchema
import Foundation

/// Reads data as the models of a schema would, without compiling them.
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
  let plan: ReadingPlan
  let purpose: Purpose
  /// By enum: the values that are none of its cases.
  var newCases: [String: Novelties] = [:]
  /// Inside a guess, a fault is a loss of the whole guess and must reach it.
  private var guessDepth = 0

  package init(_ schema: Schema, purpose: Purpose) {
    self.schema = schema
    plan = ReadingPlan(schema)
    self.purpose = purpose
  }

  /// The clean form of a document, and the findings. Throws what its models would throw.
  package static func clean(
    _ data: Data, as document: Schema.Document, of schema: Schema, sourceName: String? = nil
  ) throws -> Decoded<JSONValue> {
    let read = Interpreter(schema, purpose: .clean).reading(document.type)
    return try DecantDecoder().read(from: data, sourceName: sourceName, read)
  }

  /// A function that reads one value of the type.
  package func reading(_ type: ValueType) -> (inout Wire.Reader) throws -> JSONValue {
    reading(Reading(type))
  }

  package func reading(_ reading: Reading) -> (inout Wire.Reader) throws -> JSONValue {
    let step = plan.step(reading)
    return { try self.survey(step, &$0) ?? .null }
  }

  /// Reads a value. When checking, a fault is recorded instead of thrown.
  func survey(_ step: Step, _ reader: inout Wire.Reader) throws -> JSONValue? {
    guard purpose == .check, guessDepth == 0 else { return try read(step, &reader) }
    return try reader.surveying { try read(step, &$0) } ?? nil
  }

  /// Nil stands for Swift's nil, as against a `JSONValue` that is null.
  func read(_ step: Step, _ reader: inout Wire.Reader) throws -> JSONValue? {
    switch step {
    case .model(let index): return try readModel(index, &reader)
    case .optional(let inner): return try reader.optional { try read(inner, &$0) } ?? nil
    case .lenient(let inner):
      guessDepth += 1
      defer { guessDepth -= 1 }
      return try reader.lenient { try read(inner, &$0) } ?? nil
    case .expecting(let inner): return try reader.expecting { try read(inner, &$0) }
    case .embedded(let inner): return try reader.embedded { try read(inner, &$0) }
    case .compacted(let inner): return try readCollection(inner, &reader, keepsNil: false)
    case .array, .oneOrMany, .dictionary: return try readCollection(step, &reader, keepsNil: true)
    default: return try readScalar(step, &reader)
    }
  }

  private func readScalar(_ step: Step, _ reader: inout Wire.Reader) throws -> JSONValue? {
    func kept<Value>(_ value: Value, _ write: (Value) -> JSONValue?) -> JSONValue? {
      purpose == .clean ? write(value) : .null
    }
    switch step {
    case .string: return .string(try reader.string())
    case .trimmedString: return .string(try reader.trimmedString())
    case .int: return kept(try reader.int()) { Wire.value($0) }
    case .double: return kept(try reader.double()) { Wire.value($0) }
    case .decimal: return kept(try reader.decimal()) { Wire.value($0) }
    case .bool: return .bool(try reader.bool())
    case .url: return kept(try reader.url()) { Wire.value($0) }
    case .day: return kept(try reader.day()) { Wire.value($0) }
    case .date(let form): return kept(try reader.date(form)) { Wire.value($0, form: .iso8601) }
    case .list(let separator):
      return kept(try reader.list(separator: separator)) { .array($0.map(JSONValue.string)) }
    default: return try reader.json()
    }
  }

  private func readCollection(_ step: Step, _ reader: inout Wire.Reader, keepsNil: Bool) throws
    -> JSONValue?
  {
    let items: [JSONValue?]
    // A lone value that is no element may yet be a placeholder, so its fault must travel up.
    let isLone = !reader.isAtArray
    switch step {
    case .array(let element):
      items = try reader.array { try isLone ? read(element, &$0) : survey(element, &$0) }
    case .oneOrMany(let element):
      items = try reader.oneOrMany { try isLone ? read(element, &$0) : survey(element, &$0) }
    case .dictionary(let element):
      var position = 0
      let entries = try reader.dictionary { reader in
        position += 1
        return (position: position, value: try survey(element, &reader))
      }
      guard purpose == .clean else { return .null }
      let ordered = entries.sorted { $0.value.position < $1.value.position }
      return .members(ordered.map { ($0.key, $0.value.value ?? (keepsNil ? .null : nil)) })
    default: return try read(step, &reader)
    }
    guard purpose == .clean else { return .null }
    return .array(items.compactMap { $0 ?? (keepsNil ? .null : nil) })
  }

  private func readModel(_ index: Int, _ reader: inout Wire.Reader) throws -> JSONValue? {
    switch plan.types[index] {
    case .record(let record):
      return record.record.layout == .tuple
        ? try readTuple(record, &reader) : try readObject(record, &reader)
    case .vocabulary(let name, let values):
      let value = try reader.string()
      if purpose == .check, !values.contains(value) { newCases[name, default: .init()].add(value) }
      return .string(value)
    case .union(let name, let tag, let variants):
      let value = try reader.tag(tag)
      guard let value, let variant = variants[value] else {
        if purpose == .check, let value { newCases[name, default: .init()].add(value) }
        return try reader.json()
      }
      let members = try readModel(variant, &reader)?.objectValue ?? [:]
      guard members[tag] == nil else { return .object(members) }
      return .members([(tag, .string(value))] + members.map { ($0.key, $0.value) })
    }
  }
}
