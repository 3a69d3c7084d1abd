import DecantJSON

/// Format 1's spelling of a ``WireType``: a Swift type, and flat settings beside it.
///
/// This is the one place that knows which of those settings go together.
struct WireSpelling {
  enum Packing: String, CaseIterable {
    case list, oneOrMany, embedded, numbered
  }

  private let type: ValueType
  private var form: Scalar.Form?
  private var packing: Packing?
  private var separator = ","
  private var first = 1
  private var isLenient = false

  init(_ wire: WireType) {
    type = wire.type
    for node in wire.nodes {
      switch node {
      case .scalar(_, let form): self.form = form
      case .lenient: isLenient = true
      case .list(let separator): (packing, self.separator) = (.list, String(separator))
      case .oneOrMany: packing = .oneOrMany
      case .embedded: packing = .embedded
      case .numbered(_, let first): (packing, self.first) = (.numbered, first)
      case .named, .optional, .array, .dictionary: break
      }
    }
  }

  init(_ node: SchemaNode) throws(SchemaError) {
    type = try ValueType(node.required("type"))
    form = try node["form"]?.choice("a form")
    packing = try node["packing"]?.choice("a packing")
    for (setting, owner) in [("separator", Packing.list), ("from", .numbered)] {
      guard let stray = node[setting], packing != owner else { continue }
      throw stray.mistake(
        "\"\(setting)\" has no effect here", suggestion: "Add \"packing\": \"\(owner)\".")
    }
    separator = try node["separator"]?.string() ?? separator
    first = try node["from"]?.count() ?? first
    isLenient = try node["lenient"]?.bool() ?? false
  }

  var members: [(String, JSONValue?)] {
    [
      ("type", .string(type.description)),
      ("form", form.map { .string($0.rawValue) }),
      ("packing", packing.map { .string($0.rawValue) }),
      ("separator", separator == "," ? nil : .string(separator)),
      ("from", first == 1 ? nil : .count(first)),
      ("lenient", isLenient ? .bool(true) : nil),
    ]
  }

  func wire(at place: [String], typeNames: Set<String>) throws(SchemaError) -> WireType {
    let plain = WireType(type, form: form)
    // A misspelled type is the mistake to report, and the validator does that.
    if let name = type.leafName, !typeNames.contains(name) { return plain }
    let fitting = Scalar.Form.allCases.filter { $0.scalars.map(\.type).contains(type.leaf) }
    if let form, !fitting.contains(form) {
      let choices = fitting.map(\.rawValue).joined(separator: ", ")
      throw SchemaError(
        at: place + ["form"], "\(type.leaf) cannot be read from the form \"\(form)\"",
        suggestion: "Remove \"form\"" + (fitting.isEmpty ? "." : ", or choose from \(choices)."))
    }
    var core = plain.unwrapped
    switch packing {
    case .list:
      guard core == .array(.scalar(.string)), !isLenient else {
        throw .packing(at: place, needs: "a plain [String]")
      }
      guard separator.count == 1 else {
        throw .packing(at: place, needs: "a separator of one character")
      }
      core = .list(separator: Character(separator))
    case .oneOrMany:
      guard case .array(let element) = core else { throw .packing(at: place, needs: "an array") }
      core = .oneOrMany(element)
    case .numbered:
      guard case .array(let element) = plain, !element.isOptional else {
        throw .packing(at: place, needs: Self.bareArray)
      }
      core = .numbered(element, from: first)
    case .embedded: core = .embedded(core)
    case nil: break
    }
    if isLenient { core = core.madeLenient }
    return plain.isOptional ? .optional(core) : core
  }

  static let bareArray = "an array that has no \"?\" and no default"
}

extension SchemaError {
  static func packing(at place: [String], needs wanted: String) -> SchemaError {
    SchemaError(
      at: place + ["packing"], "this packing needs \(wanted)",
      suggestion: "Change the property, or remove \"packing\".")
  }
}
