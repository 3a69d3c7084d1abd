import DecantJSON
import DecantSchema
import Foundation

/// A schema, read or inferred, and which of its documents each input is.
struct SchemaSource {
  let schema: Schema
  let inputs: [(input: Input, document: Schema.Document)]

  static func isSchemaPath(_ path: String) -> Bool {
    path.lowercased().hasSuffix(SchemaFile.suffix)
  }

  static func read(_ path: String) throws -> (schema: Schema, data: Data) {
    let data = try Input.read(path)
    do {
      return (try SchemaFile.read(data, sourceName: path), data)
    } catch let error as DecantError {
      // A broken schema file is a wrong call: it says nothing about the data.
      throw Failure(.wrongCall, diagnostic: error.diagnostic)
    }
  }

  /// Infers a schema, and says on standard error what it decided.
  static func infer(from inputs: [Input], _ arguments: Arguments) throws -> SchemaSource {
    var groups = DocumentGroups()
    for input in inputs {
      if let name = input.documentName {
        try input.add(to: groups.samples(named: name))
      } else {
        let samples = Samples(name: "")
        try input.add(to: samples)
        groups.add(samples, stem: input.stem, folder: input.folder, isLines: try input.holdsLines())
      }
    }
    let inference = try Inference(
      groups.documents(),
      options: .init(
        isLiteral: arguments.has(.literal), trustsSamples: arguments.has(.trustSamples)))
    let schema = inference.schema
    try schema.validate()
    let source = SchemaSource(
      schema: schema, inputs: zip(inputs, groups.assignments).map { ($0, schema.documents[$1]) })
    for document in schema.documents {
      let own = source.inputs.filter { $0.document == document }.map(\.input)
      guard own.contains(where: { $0.documentName == nil }) else { continue }
      let labels = own.map(\.label).listed
      Console.note(
        own.count > 1
          ? "merged \(labels) into \(document.name)" : "read \(labels) as \(document.name)")
    }
    inference.notes.forEach(Console.note)
    return source
  }

  /// The same inputs, against a later form of the schema.
  func using(_ later: Schema) -> SchemaSource {
    SchemaSource(schema: later, inputs: inputs.map { ($0, later.document(named: $1.name) ?? $1) })
  }
}

extension SchemaSource {
  /// For a command that takes inputs and an optional `--schema`.
  @MainActor init(_ arguments: Arguments) async throws {
    guard let path = arguments.value(of: .schema) else {
      self = try Self.infer(from: await Input.all(in: arguments), arguments)
      return
    }
    try arguments.refuse(Option.forInference, because: "has no effect with --schema")
    try self.init(Self.read(path).schema, inputs: await Input.all(in: arguments))
  }

  /// Matches each input to a document: by the name it was given, its file's name, or its shape.
  init(_ schema: Schema, inputs: [Input]) throws {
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
}
