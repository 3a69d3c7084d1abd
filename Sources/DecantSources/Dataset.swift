import DecantJSON
import DecantSchema
import Foundation

/// A schema, and inputs of which each is known to be one of its documents.
package struct Dataset {
  package let schema: Schema
  package let inputs: [(input: Input, document: Schema.Document)]

  package init(schema: Schema, inputs: [(input: Input, document: Schema.Document)]) {
    (self.schema, self.inputs) = (schema, inputs)
  }

  /// Matches each input to a document: by the name it was given, its file's name, or its shape.
  package init(_ schema: Schema, inputs: [Input]) throws {
    let names = schema.documents.map(\.name)
    func document(for input: Input) throws -> Schema.Document {
      if let name = input.documentName {
        if let document = schema.document(named: name) { return document }
        throw Failure.unknown(
          "document", name, among: names, otherwise: "The schema has \(names.listed).")
      }
      guard names.count > 1 else { return schema.documents[0] }
      let own = DocumentName.make(
        stem: input.stem, folder: input.folder, isLines: try input.holdsLines())
      if let document = try schema.document(named: own)
        ?? schema.document(resembling: input.firstValue())
      {
        return document
      }
      throw Failure(
        .wrongCall, "cannot tell which document \(input.label) is",
        remedy: "Write \(names[0])=\(input.label). The schema has \(names.listed).")
    }
    self.init(schema: schema, inputs: try inputs.map { ($0, try document(for: $0)) })
  }

  package func inputs(of document: Schema.Document) -> [Input] {
    inputs.filter { $0.document == document }.map(\.input)
  }

  /// The same inputs, against a later form of the schema.
  package func using(_ later: Schema) -> Dataset {
    Dataset(schema: later, inputs: inputs.map { ($0, later.document(named: $1.name) ?? $1) })
  }
}
