import DecantSchema
import DecantSources

extension Inference {
  /// The schema of some documents, of a recording's API, or of both.
  package static func dataset(from intake: Intake, options: Options = Options()) throws -> (
    dataset: Dataset, notes: [String]
  ) {
    let plain = intake.inputs.isEmpty ? nil : try dataset(from: intake.inputs, options: options)
    let start =
      plain?.dataset.schema ?? Schema(documents: [], types: [], isLiteral: options.isLiteral)
    guard let recording = intake.recording else {
      return plain ?? (Dataset(schema: start, inputs: []), [])
    }
    let widening = try APIWidening(
      start, with: recording, options: .init(trustsSamples: options.trustsSamples))
    let schema = widening.schema
    try schema.validate()
    let dataset = Dataset(schema: schema, inputs: plain?.dataset.inputs ?? [], recording: recording)
      .using(schema)
    return (
      dataset,
      (schema.api?.highlights ?? []) + widening.advice + schema.caveats(timeZone: options.timeZone)
    )
  }

  /// Sorts inputs into documents and infers their schema. The notes say what was decided.
  package static func dataset(from inputs: [Input], options: Options = Options()) throws -> (
    dataset: Dataset, notes: [String]
  ) {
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
    let inference = try Inference(groups.documents(), options: options)
    let schema = inference.schema
    try schema.validate()
    let dataset = Dataset(
      schema: schema, inputs: zip(inputs, groups.assignments).map { ($0, schema.documents[$1]) })
    let sorting = schema.documents.compactMap { document -> String? in
      let own = dataset.inputs(of: document)
      guard own.contains(where: { $0.documentName == nil }) else { return nil }
      let labels = own.map(\.label).listed
      return own.count > 1
        ? "merged \(labels) into \(document.name)" : "read \(labels) as \(document.name)"
    }
    return (dataset, sorting + inference.notes)
  }
}

extension Input {
  func add(to samples: Samples) throws {
    switch try structure() {
    case .whole:
      samples.add(try json(data()))
    case .lines:
      try forEachRecord(at: nil, reading: { try $0.json() }, samples.add)
    case .array(let keys):
      let add = samples.add(envelope: try json(envelope(around: keys)), around: keys)
      try forEachRecord(at: keys, reading: { try $0.json() }, add)
    }
  }
}
