import DecantJSON
import DecantSchema

/// A ``Reading`` with its names resolved, so that running it needs no look-ups.
indirect enum Step {
  case string, trimmedString, int, double, decimal, bool, url, day, json
  case date(Wire.DateForm)
  case list(separator: Character)
  /// An index into ``ReadingPlan/types``.
  case model(Int)
  case optional(Step)
  case lenient(Step)
  case expecting(Step)
  case embedded(Step)
  case array(Step)
  case oneOrMany(Step)
  case dictionary(Step)
  case compacted(Step)
}

/// A schema's types, prepared for reading.
struct ReadingPlan {
  enum Model {
    case record(RecordPlan)
    case vocabulary(name: String, values: Set<String>)
    case union(name: String, tag: String, variants: [String: Int])
  }

  private(set) var types: [Model] = []
  private let indices: [String: Int]

  init(_ schema: Schema) {
    indices = Dictionary(schema.types.enumerated().map { ($1.name, $0) }) { first, _ in first }
    let byName = schema.typesByName
    types = schema.types.map { type in
      switch type.definition {
      case .record(let record):
        return .record(RecordPlan(type.name, record, types: byName, step: step))
      case .vocabulary(let cases):
        return .vocabulary(name: type.name, values: Set(cases.map(\.value)))
      case .union(let union):
        let variants = union.variants.compactMap { variant in
          indices[variant.typeName].map { (variant.value, $0) }
        }
        return .union(name: type.name, tag: union.tag, variants: Dictionary(variants) { $1 })
      }
    }
  }

  func step(_ reading: Reading) -> Step {
    switch reading {
    case .scalar(.string, _): .string
    case .scalar(.int, _): .int
    case .scalar(.double, _): .double
    case .scalar(.decimal, _): .decimal
    case .scalar(.bool, _): .bool
    case .scalar(.url, _): .url
    case .scalar(.day, _): .day
    case .scalar(.date, let epoch):
      .date(epoch.flatMap { .init(rawValue: $0.rawValue) } ?? .iso8601)
    case .scalar: .json
    case .trimmedString: .trimmedString
    case .list(let separator): .list(separator: separator.first ?? ",")
    case .model(let name): indices[name].map(Step.model) ?? .json
    case .optional(let inner): .optional(step(inner))
    case .lenient(let inner): .lenient(step(inner))
    case .expecting(let inner): .expecting(step(inner))
    case .embedded(let inner): .embedded(step(inner))
    case .array(let inner): .array(step(inner))
    case .oneOrMany(let inner): .oneOrMany(step(inner))
    case .dictionary(let inner): .dictionary(step(inner))
    case .compacted(let inner): .compacted(step(inner))
    }
  }
}

/// One struct, prepared for reading, and the count of what was met while reading it.
final class RecordPlan {
  let name: String
  let record: Record
  let fields: [WireField]
  let keys: Wire.Keys
  let steps: [Step]
  /// For each field, its number among the families of numbered keys, if it is one.
  let familyIndices: [Int?]
  let familyCount: Int
  /// For each property, its fields, and the slots record that they make.
  let sources: [(fields: [Int], slots: Record?)]

  var objectCount = 0
  var fieldCounts: [Int]
  var newKeys = Novelties()

  init(_ name: String, _ record: Record, types: [String: NamedType], step: (Reading) -> Step) {
    let fields = record.wireFields(types: types)
    (self.name, self.record, self.fields) = (name, record, fields)
    fieldCounts = fields.map { _ in 0 }
    steps = fields.map {
      step($0.role == .single ? Reading($0.property) : Reading(slotOf: $0.property))
    }
    var families = 0
    familyIndices = fields.map {
      guard case .family = $0.role else { return nil }
      families += 1
      return families - 1
    }
    familyCount = families
    let byOwner = Dictionary(grouping: fields.indices.filter { fields[$0].role != .ignored }) {
      fields[$0].owner
    }
    sources = record.properties.map { (byOwner[$0.name] ?? [], $0.slotsRecord(in: types)) }
    keys = Wire.Keys(
      name,
      fields.map { field in
        let key = field.property.key
        return switch field.role {
        case .single where field.property.isRequired: .required(key, as: field.owner)
        case .single: .optional(key, as: field.owner)
        case .family(let pattern):
          .numbered(pattern.prefix, suffix: pattern.suffix, as: field.owner)
        case .ignored: .ignored(key)
        }
      })
  }
}
