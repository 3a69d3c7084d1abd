import DecantChecking
import DecantSchema
import DecantSources

/// A schema widened for new inputs, and shown to read them.
package struct Update {
  /// Why the schema must stay as it was.
  package enum Refusal: Error {
    /// An input would fit only if this document gave up its shape, as for an error reply.
    case unlike(Schema.Document)
    /// An input fits no widening. The check has its faults.
    case doesNotFit(Check)
  }

  /// The inputs, with the wider schema.
  package let dataset: Dataset
  /// One line for each thing that changed.
  package let changes: [String]
  /// What the user could act on, such as a key that seems renamed.
  package let advice: [String]
  /// What the wider schema makes of the inputs. Nothing fails, but a value may still be lost.
  package let check: Check

  /// An input with a name that no document has is added as one.
  package init(
    _ old: Schema, inputs: [Input], recording: Recording? = nil, options: Widening.Options = .init()
  ) throws {
    var schema = old
    let newNames = inputs.compactMap(\.documentName).filter { old.document(named: $0) == nil }
    let matched = try Dataset(
      old, inputs: inputs.filter { !newNames.contains($0.documentName ?? "") })
    var named = matched.inputs.map { (input: $0.input, name: $0.document.name) }
    for input in inputs {
      guard let name = input.documentName, old.document(named: name) == nil else { continue }
      named.append((input, name))
      // `Account=me.json` is one of the schema's accounts.
      if schema.document(named: name) == nil, old.types.contains(where: { $0.name == name }) {
        guard
          Schema.likeness(
            of: try input.firstValue(), to: .named(name), in: old.typesByName, depth: 1) >= 0.25
        else {
          throw Failure(
            .wrongCall, "\(name) is already a type, and \(input.label) is not one of those",
            remedy: "Give the document another name: \(name)Response=\(input.label).")
        }
        schema.documents.append(.init(name: name, wire: .named(name)))
      }
    }

    let widening = try Widening.reusingTypes(of: old, from: schema, options: options) {
      try Self.samples(named, for: $0)
    }
    let api = try recording.map { try APIWidening(widening.schema, with: $0, options: options) }
    let hints =
      (widening.renames + (api?.renames ?? [])).map {
        "\($0.message); if so, give the old property that key, and remove the new one"
      } + (api?.advice ?? [])
    schema = api?.schema ?? widening.schema
    schema.explainDepartures(from: old)
    try schema.validate()
    dataset = Dataset(
      schema: schema,
      inputs: named.compactMap { input, name in schema.document(named: name).map { (input, $0) } },
      recording: recording)
    check = try Check(dataset)
    guard check.count(of: .failed) == 0 else { throw Refusal.doesNotFit(check) }
    changes = schema.changes(since: old)
    advice =
      hints
      + check.drift.filter { $0.kind == .newCase }.map(\.typeName).distinct.map {
        "\($0) has more new cases than one update adds; update again, or make it a String"
      }
  }

  private static func samples(_ inputs: [(input: Input, name: String)], for schema: Schema) throws
    -> [Samples]
  {
    var samples: [Samples] = []
    for (input, name) in inputs {
      let own = samples.first { $0.name == name } ?? Samples(name: name, for: schema)
      if !samples.contains(where: { $0 === own }) { samples.append(own) }
      own.isNameFlexible =
        own.isNameFlexible
        || (input.documentName == nil && DocumentName.make(stem: input.stem) != name)
      try input.add(to: own)
    }
    return samples
  }
}

extension Schema {
  /// The schema with the counts of an earlier one, so that samples can be given again.
  package func counting(as old: Schema) -> Schema {
    let earlier = Dictionary(keepingFirst: old.types.map { ($0.name, $0.record?.seen ?? 0) })
    var schema = self
    for (index, type) in types.enumerated() {
      guard var record = type.record, record.layout != .slots else { continue }
      record.seen = earlier[type.name] ?? 0
      schema.types[index].definition = .record(record)
    }
    return schema
  }
}
