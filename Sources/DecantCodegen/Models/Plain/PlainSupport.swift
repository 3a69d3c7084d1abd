import DecantSchema

/// What a set of plain models brings along in place of the library, and under which names.
///
/// The helpers are private to their file. The stand-ins appear in the models' API, so they are nested
/// in a ``home`` that keeps them apart from another set's, as in `Mission.CalendarDay`.
struct PlainSupport {
  enum StandIn: String, CaseIterable {
    case json = "JSONValue"
    case day = "CalendarDay"
    case box = "Indirect"

    fileprivate var source: String { CopiedFiles.texts["Plain\(rawValue).swift", default: ""] }
  }

  /// The types that copied code names and a schema may name too.
  private static let hideable: KeyValuePairs = [
    "Foundation": """
    Calendar CharacterSet Data DateComponents JSONDecoder JSONEncoder NSRange NSRegularExpression \
    TimeZone
    """,
    "Swift": """
    CodingKey Comparable DecodingError ExpressibleByStringInterpolation KeyedDecodingContainer \
    KeyedEncodingContainer LosslessStringConvertible Set UnkeyedDecodingContainer Character \
    Range SingleValueDecodingContainer StringProtocol Substring
    """,
  ]

  /// The namespace, or else the first type that can hold others. Without either, the stand-ins have
  /// the first document's name before their own.
  let home: String?
  /// The words of copied code that these models must spell otherwise.
  private(set) var names: [String: String] = [:]
  /// Whether an overload of `decode` may make absent collections empty, which spares most structs an
  /// initialiser. It applies to the whole file, so one required collection rules it out.
  let emptiesCollections: Bool
  /// Whether the parameters of generic structs must be `Hashable`, since one is in a set.
  let hashesParameters: Bool
  private var standIns: Set<StandIn> = []

  init(_ schema: Schema, namespace: String?, recursion: Recursion) {
    home =
      namespace
      ?? schema.types.first { $0.ownerName == nil && $0.parameters.isEmpty && !$0.isExternal }?.name
    let records = schema.types.compactMap { type in type.record.map { (type.name, $0) } }
    let properties = records.flatMap(\.1.properties)
    emptiesCollections = !properties.contains { $0.isRequired && $0.type.element != nil }

    hashesParameters = schema.types.contains { type in
      type.wires.contains { wire in
        wire.type.hasSet
          && wire.type.names.contains(where: type.parameters.contains)
      }
    }

    // A type that is only the argument of a generic struct shows in the uses of that.
    let wires =
      (schema.types + schema.concreteTypes).flatMap(\.wires) + schema.rootWires
      + (records.contains { $1.keepsOtherKeys } ? [.scalar(.json)] : [])
    let leaves = Set(wires.map(\.type.leaf))
    if leaves.contains(.json) || schema.types.contains(where: { $0.union != nil || $0.isChoice }) {
      standIns.insert(.json)
    }
    if leaves.contains(.day) { standIns.insert(.day) }
    for (name, record) in records
    where record.layout != .choice
      && record.properties.contains(where: { recursion.isBoxed($0, of: name) })
    {
      standIns.insert(.box)
    }

    let taken = Set(
      schema.types.map(\.simpleName) + schema.documents.map(\.name) + properties.map(\.name)
        + [namespace ?? ""])
    var free = LocalNames(reserving: taken)
    for name in HelperFile.shared.globalNames where taken.contains(name) {
      names[name] = free.make(name)
    }
    let prefix = home == nil ? schema.rootNames.first ?? "" : ""
    for name in StandIn.allCases.map(\.rawValue) { names[name] = free.make(prefix + name) }
    for (module, types) in Self.hideable {
      for name in Set(words: types).intersection(taken) { names[name] = "\(module).\(name)" }
    }
  }

  subscript(name: String) -> String { names[name] ?? name }

  func fullName(of standIn: String) -> String { (home.map { $0 + "." } ?? "") + self[standIn] }

  /// What stands for the library's types, inside the home or outside it.
  func standInNames(isAtHome: Bool) -> [String: String] {
    [StandIn.json.rawValue, StandIn.day.rawValue].reduce(into: [:]) {
      $0[$1] = isAtHome ? self[$1] : fullName(of: $1)
    }
  }

  func writeStandIns(access: String, to writer: inout SourceWriter) {
    let lines = StandIn.allCases.filter(standIns.contains).flatMap {
      $0.source.replacing("public ", with: access)
        .split(separator: "\n", omittingEmptySubsequences: false).map(String.init)
    }
    func writeTypes(to writer: inout SourceWriter) {
      for line in lines where !line.hasPrefix("import ") && !line.hasPrefix("extension ") {
        writer.copied(line, renaming: names)
      }
    }
    writer.blankLine()
    if let home, !lines.isEmpty {
      writer.block("extension \(home)", writeTypes(to:))
    } else {
      writeTypes(to: &writer)
    }
    writer.blankLine()
    for line in lines where line.hasPrefix("extension ") {
      writer.copied(line, renaming: ["Indirect": fullName(of: "Indirect")])
    }
  }
}
