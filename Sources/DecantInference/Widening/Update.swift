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
  /// One line for each key that seems renamed.
  package let advice: [String]
  /// What the wider schema makes of the inputs. Nothing fails, but a value may still be lost.
  package let check: Check

  package init(_ old: Dataset, options: Widening.Options = .init()) throws {
    let samples = try old.schema.documents.compactMap { document -> Samples? in
      let inputs = old.inputs(of: document)
      let samples = Samples(name: document.name, for: old.schema)
      for input in inputs { try input.add(to: samples) }
      return inputs.isEmpty ? nil : samples
    }
    let widening = Widening(old.schema, with: samples, options: options)
    try widening.schema.validate()
    if let document = widening.spoiledDocuments.first { throw Refusal.unlike(document) }
    dataset = old.using(widening.schema)
    check = try Check(dataset)
    guard check.count(of: .failed) == 0 else { throw Refusal.doesNotFit(check) }
    changes = widening.changes
    advice = widening.renames.map {
      "\($0.message); if so, give the old property that key, and remove the new one"
    }
  }
}
