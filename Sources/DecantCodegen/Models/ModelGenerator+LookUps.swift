import DecantSchema

/// The function that follows a reference: `crewMember.astronaut(in: astronauts)`.
package struct LookUp {
  package let name: String
  package let property: Property
  package let target: RecordCollection

  /// The look-ups of a struct. Each takes a dictionary; `Target.byID(_:)` makes one of an array.
  package static func all(of record: Record, in schema: Schema) -> [LookUp] {
    var names = LocalNames(reserving: [])
    return record.properties.compactMap { property in
      guard let target = schema.target(of: property) else { return nil }
      let wish = property.lookUp ?? target.lookUpName(for: property)
      return LookUp(name: names.make(wish), property: property, target: target)
    }
  }
}

extension ModelGenerator {
  func writeLookUps(to writer: inout SourceWriter) {
    var indexed: [RecordCollection] = []
    for type in schema.types {
      let lookUps = type.record.map { LookUp.all(of: $0, in: schema) } ?? []
      guard !lookUps.isEmpty else { continue }
      writer.blankLine()
      writer.block(extensionHead(of: type)) { writer in
        for lookUp in lookUps { write(lookUp, to: &writer) }
      }
      for target in lookUps.map(\.target)
      where !target.isDictionary && !indexed.contains(where: { $0.typeName == target.typeName }) {
        indexed.append(target)
      }
    }
    for target in indexed {
      writer.blankLine()
      writer.block("extension \(spelling(.named(target.type), in: nil))") { writer in
        writer.documentation("The records by id, for look-ups. Of a repeated id, the first counts.")
        writer.function(
          "\(access)static func byID", ["_ records: some Sequence<Self>"],
          tail: " -> [ID: Self]"
        ) { $0.line("Dictionary(records.lazy.map { ($0.id, $0) }) { first, _ in first }") }
      }
    }
  }

  private func write(_ lookUp: LookUp, to writer: inout SourceWriter) {
    let property = lookUp.property
    let target = lookUp.target
    let keyType = target.keyType ?? .string
    let key = spelling(keyType, in: nil)
    let record = spelling(.named(target.type), in: nil)
    func find(_ id: String) -> String {
      "records[\(property.type.leaf == keyType ? id : "String(\(id))")]"
    }
    let value = "self.\(property.name)"
    let isMany = property.type.element != nil
    let body: Expression =
      switch (isMany, property.type.isOptional) {
      case (false, false): .text(find(value))
      case (false, true): .call("\(value).flatMap", closure: .text(find("$0")))
      case (true, false): .call("\(value).map", closure: .text(find("$0")))
      case (true, true): .call("(\(value) ?? []).map", closure: .text(find("$0")))
      }
    writer.blankLine()
    writer.documentation("What \(property.name.inCodeVoice) refers to. A dangling id gives nil.")
    writer.function(
      "\(access)func \(lookUp.name)", ["in records: [\(key): \(record)]"],
      tail: isMany ? " -> [\(record)?]" : " -> \(record)?"
    ) { $0.write(body) }
  }
}
