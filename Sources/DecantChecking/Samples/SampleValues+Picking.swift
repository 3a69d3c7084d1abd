import DecantJSON
import DecantSchema
import DecantSources
import Foundation

extension SampleValues {
  /// Of a file that is read record by record, so many are looked at.
  private static let recordLimit = 200

  /// ``SamplePicker`` takes the first of each type from the masked data, and shortens it. A type that
  /// the data lacks gets a blank value.
  package init(_ dataset: Dataset) throws {
    var mask = dataset.recording?.mask ?? Mask()
    let values = try dataset.readables.flatMap { input, document in
      try input.head(records: Self.recordLimit).map { (input, document, $0) }
    }
    // A document named Token has lost that word from its keys. An endpoint's name is about the call.
    func name(of document: Schema.Document) -> String {
      dataset.schema.document(named: document.name) == nil ? "" : document.name
    }
    for (_, document, value) in values where !name(of: document).isEmpty {
      mask.learn(value, under: name(of: document))
    }
    let interpreter = Interpreter(dataset.schema, purpose: .clean)
    let documents = try values.map { input, document, value in
      let masked = Data(mask.hiding(value, under: name(of: document)).description.utf8)
      let read = interpreter.reading(document)
      let clean = try DecantDecoder().read(from: masked, sourceName: input.label, read)
      return (clean.value, document.type)
    }
    self.init(documents, of: dataset.schema, maskedCount: mask.count)
  }

  private init(_ documents: [(JSONValue, ValueType)], of schema: Schema, maskedCount: Int) {
    self.init()
    let types = schema.typesByName
    let picker = SamplePicker(documents, types: types)
    values = picker.values
    var (blank, missing) = ([String](), [String]())
    // A preview shows what comes back.
    let unshown = schema.typesOutsideReplies
    for type in schema.concreteTypes {
      if type.isExternal || unshown.contains(type.name) || type.hasCase(named: "sample") {
        values[type.name] = nil
      } else if values[type.name] == nil {
        values[type.name] = Self.blank(.named(type.typeName), types)
        if values[type.name] == nil { missing.append(type.name) } else { blank.append(type.name) }
      }
    }
    blanks = Set(blank)
    if maskedCount > 0 {
      notes.append("masked \(maskedCount.counting("value")) that may be secret or personal")
    }
    if documents.isEmpty {
      notes.append("the samples are blank; for real ones, name some data after the schema file")
    } else if !blank.isEmpty {
      notes.append("the data has no \(blank.listed), so those samples are blank")
    }
    if !missing.isEmpty {
      notes.append("no sample for \(missing.listed), since an external type has no blank value")
    }
  }

  /// The least value of a type, or nil if it needs one of a type that only the user can make.
  private static func blank(_ type: ValueType, _ types: [String: NamedType]) -> JSONValue? {
    switch type {
    case .string, .data: return ""
    case .int, .int64, .double, .decimal: return 0
    case .bool: return false
    case .url: return "https://example.com"
    case .uuid: return "00000000-0000-0000-0000-000000000000"
    case .date: return "1970-01-01T00:00:00Z"
    case .day: return "1970-01-01"
    case .json, .optional: return .null
    case .array, .set, .dictionary: return type.emptyValue
    case .named(let name):
      switch types[name]?.definition {
      case .record(let record) where record.layout == .choice:
        // A struct could hold the choice again.
        let least = record.properties.first { $0.type.leafName == nil || $0.type.element != nil }
        guard let least, let value = blank(least.type.unwrapped, types) else { return nil }
        return [least.name: value]
      case .record(let record):
        var value: JSONValue = [:]
        for property in record.properties where !property.type.isOptional {
          guard let member = property.defaultValue ?? blank(property.type, types) else {
            return nil
          }
          value[property.name] = member
        }
        return value
      case .vocabulary(let cases):
        return cases.first.map { $0.isInteger ? .count(Int($0.value) ?? 0) : .string($0.value) }
          ?? ""
      // Any of its variants could hold the enum again.
      case .union: return [:]
      case .external, nil: return nil
      }
    }
  }
}

extension NamedType {
  fileprivate func hasCase(named name: String) -> Bool {
    switch definition {
    case .vocabulary(let cases): cases.contains { $0.name == name }
    case .union(let union): union.variants.contains { $0.name == name }
    case .record, .external: false
    }
  }
}

extension Input {
  /// Whole documents from the start of the input, so that a large one is never held in memory.
  fileprivate func head(records limit: Int) throws -> [JSONValue] {
    struct Enough: Error {}
    func records(at keys: [String]?) throws -> [JSONValue] {
      var records: [JSONValue] = []
      func keep(_ record: JSONValue) throws {
        records.append(record)
        if records.count == limit { throw Enough() }
      }
      do {
        try forEachRecord(at: keys, reading: { try $0.json() }, keep)
      } catch is Enough {}
      return records
    }
    func filled(_ envelope: JSONValue, at keys: ArraySlice<String>, with array: JSONValue)
      -> JSONValue
    {
      guard let key = keys.first else { return array }
      var envelope = envelope
      envelope[key] = filled(envelope[key] ?? [:], at: keys.dropFirst(), with: array)
      return envelope
    }
    switch try structure() {
    case .whole: return [try json(data())]
    case .lines: return try records(at: nil)
    case .array(let keys):
      let whole = try filled(
        json(envelope(around: keys)), at: keys[...], with: .array(records(at: keys)))
      return [whole]
    }
  }
}
