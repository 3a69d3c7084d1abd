import DecantJSON

/// The file's spelling of a ``WireType``: a Swift type, and flat settings beside it.
///
/// This is the one place that knows which of those settings go together. The wrappers around the
/// whole value are spelled in the key, which is the property's business.
struct WireSpelling {
  enum Packing: String, CaseIterable {
    case list, oneOrMany, embedded, numbered
  }

  private let type: ValueType
  private var form: Scalar.Form?
  private var pattern: DatePattern?
  /// For each collection from the outside in, the keys of the wrappers around its elements.
  private var elementKeys: [[String]] = []
  private var packing: Packing?
  private var separator = ","
  private var first = 1
  private var isLenient = false

  init(_ wire: WireType) {
    type = wire.type
    for node in wire.nodes {
      if node.holdsElements { elementKeys.append(node.inner?.wrapperKeys ?? []) }
      switch node {
      case .scalar(_, let form): self.form = form
      case .patterned(_, let pattern): self.pattern = pattern
      case .lenient: isLenient = true
      case .list(let separator): (packing, self.separator) = (.list, String(separator))
      case .oneOrMany: packing = .oneOrMany
      case .embedded: packing = .embedded
      case .numbered(_, let first): (packing, self.first) = (.numbered, first)
      case .named, .optional, .array, .dictionary, .wrapper, .set: break
      }
    }
    while elementKeys.last == [] { elementKeys.removeLast() }
  }

  init(_ node: SchemaNode, typeNames: Set<String>) throws(SchemaError) {
    type = try ValueType(node.required("type"), typeNames: typeNames)
    pattern = try node["pattern"].map(DatePattern.init)
    if let keys = node["elementKey"] {
      let isByLevel = keys.value.arrayValue?.first?.arrayValue != nil
      for level in isByLevel ? try keys.items() : [keys] { elementKeys.append(try level.strings()) }
    }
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
    let levels = elementKeys.map { JSONValue.array($0.map(JSONValue.string)) }
    return [
      ("elementKey", levels.count > 1 ? .array(levels) : elementKeys.first.map(JSONValue.keys)),
      ("type", .string(type.description)),
      ("form", form.map { .string($0.rawValue) }),
      ("pattern", pattern.map { .string($0.text) }),
      ("packing", packing.map { .string($0.rawValue) }),
      ("separator", separator == "," ? nil : .string(separator)),
      ("from", first == 1 ? nil : .count(first)),
      ("lenient", isLenient ? .bool(true) : nil),
    ]
  }

  func wire(at place: [String], typeNames: Set<String>) throws(SchemaError) -> WireType {
    var plain = WireType(type, form: form)
    // A misspelled type is the mistake to report, and the validator does that.
    if let name = type.leafType, !typeNames.contains(name.base) {
      return plain
    }
    let fitting = Scalar.Form.allCases.filter { $0.scalars.map(\.type).contains(type.leaf) }
    if let form, !fitting.contains(form) {
      let choices = fitting.map(\.rawValue).joined(separator: ", ")
      throw SchemaError(
        at: place + ["form"], "\(type.leaf) cannot be read from the form \"\(form)\"",
        suggestion: "Remove \"form\"" + (fitting.isEmpty ? "." : ", or choose from \(choices)."))
    }
    if let pattern { plain = plain.replacingLeaf(with: try leaf(in: pattern, at: place)) }
    guard elementKeys.count <= type.depth else {
      throw SchemaError(
        at: place + ["elementKey"], "\(type) has no elements there to have a wrapper",
        suggestion: "For a wrapper around the whole value, make \"key\" a list of keys.")
    }
    plain = Self.wrappingElements(of: plain, in: elementKeys[...])
    var core = plain.unwrapped
    let isSet = if case .set = core { packing != .embedded } else { false }
    if isSet { core = core.inner ?? core }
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
    if isSet { core = .set(core) }
    if isLenient { core = core.madeLenient }
    return plain.isOptional ? .optional(core) : core
  }

  private func leaf(in pattern: DatePattern, at place: [String]) throws(SchemaError) -> WireType {
    let place = place + ["pattern"]
    guard form == nil else {
      throw SchemaError(
        at: place, "a value has a form or a pattern, not both", suggestion: "Remove \"form\".")
    }
    guard type.leaf == .date || type.leaf == .day else {
      throw SchemaError(
        at: place, "\(type.leaf) cannot be read from a pattern",
        suggestion: "Make it a \(pattern.hasTime ? "Date" : "CalendarDay"), or remove \"pattern\".")
    }
    guard type.leaf == .date || !pattern.hasTime else {
      throw SchemaError(
        at: place, "a CalendarDay would lose the time in this pattern",
        suggestion: "Make it a Date."
      )
    }
    return .patterned(type.leaf == .date ? .date : .day, pattern)
  }

  private static func wrappingElements(of wire: WireType, in keys: ArraySlice<[String]>) -> WireType
  {
    guard let own = keys.first else { return wire }
    return wire.mapInner {
      wire.holdsElements
        ? wrappingElements(of: $0, in: keys.dropFirst()).wrapped(in: own)
        : wrappingElements(of: $0, in: keys)
    }
  }

  static let bareArray = "an array that has no \"?\" and no default"
}

extension DatePattern {
  fileprivate init(_ node: SchemaNode) throws(SchemaError) {
    let text = try node.string()
    do throws(Mistake) {
      try self.init(text)
      try validate()
    } catch {
      throw node.mistake("\"\(text)\" is not a pattern: \(error.message)", suggestion: error.remedy)
    }
  }
}

extension SchemaError {
  static func packing(at place: [String], needs wanted: String) -> SchemaError {
    SchemaError(
      at: place + ["packing"], "this packing needs \(wanted)",
      suggestion: "Change the property, or remove \"packing\".")
  }
}
