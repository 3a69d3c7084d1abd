import DecantJSON
import DecantSchema
import Foundation

/// A schema, and inputs of which each is known to be one of its documents.
package final class Dataset {
  package let schema: Schema
  package let inputs: [(input: Input, document: Schema.Document)]

  package let recording: Recording?
  /// Each call of the recording that the schema does not ignore, with its endpoint if it has one.
  package private(set) var calls: [(call: RecordedCall, endpoint: Endpoint?)] = []

  package init(
    schema: Schema, inputs: [(input: Input, document: Schema.Document)], recording: Recording? = nil
  ) {
    self.schema = schema
    self.inputs = inputs
    self.recording = recording
    let router = Router(schema, recording: recording)
    let success = schema.api?.success ?? [:]
    for var call in recording?.calls ?? [] where !router.ignores(call) {
      if !success.isEmpty { call.judge(by: success) }
      calls.append((call, router.endpoint(of: call)))
    }
  }

  /// The same with its recording masked, to be shown. A plain input is the user's own, and stays.
  package var masked: Dataset {
    Dataset(schema: schema, inputs: inputs, recording: recording?.masked)
  }

  /// The inputs, and then the reply of each call that succeeded, as a document named for its endpoint.
  package var readables: [(input: Input, document: Schema.Document)] {
    inputs
      + calls.compactMap { call, endpoint in
        call.hasSucceeded ? endpoint.flatMap { reply(to: call, of: $0) } : nil
      }
  }

  /// A call's reply as a document named for its endpoint. Nil if the endpoint returns nothing.
  package func reply(to call: RecordedCall, of endpoint: Endpoint) -> (
    input: Input, document: Schema.Document
  )? {
    let events = call.json == nil ? nil : endpoint.reply.eventType.map { WireType(.array($0)) }
    guard let wire = endpoint.reply.wire ?? events else { return nil }
    // A client cannot decode nothing, unless what it returns is optional.
    var input =
      call.input ?? Input(Data((wire.isOptional ? "null" : "").utf8), label: call.label)
    input.timeZone = recording?.timeZone
    return (input, .init(name: endpoint.name, wire: wire))
  }

  /// Matches each input to a document: by the name it was given, its file's name, or its shape.
  package convenience init(_ schema: Schema, inputs: [Input], recording: Recording? = nil) throws {
    let names = schema.documents.map(\.name)
    func document(for input: Input) throws -> Schema.Document {
      if let name = input.documentName {
        if let document = schema.document(named: name) { return document }
        throw Failure.unknown(
          "document", name, among: names, otherwise: "The schema has \(names.listed).")
      }
      guard let first = schema.documents.first else {
        throw Failure(
          .wrongCall, "the schema describes an API, and has no document for \(input.label)")
      }
      guard names.count > 1 else { return first }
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
    self.init(
      schema: schema, inputs: try inputs.map { ($0, try document(for: $0)) }, recording: recording)
  }

  package func inputs(of document: Schema.Document) -> [Input] {
    inputs.filter { $0.document == document }.map(\.input)
  }

  /// The same inputs, against a later form of the schema.
  package func using(_ later: Schema) -> Dataset {
    Dataset(
      schema: later, inputs: inputs.map { ($0, later.document(named: $1.name) ?? $1) },
      recording: recording)
  }
}
