import DecantChecking
import DecantImporting
import DecantInference
import DecantJSON
import DecantSchema
import DecantScreens
import DecantSources
import Foundation

// What the arguments name, opened by the libraries. Their notes go to standard error.
@MainActor extension Arguments {
  /// - Parameter schema: The one that the inputs will be held to, if there is one.
  func intake(
    skipping count: Int = 0, for schema: Schema? = nil, taking specs: Intake.SpecUse = .none
  )
    async throws -> Intake
  {
    let named = operands.dropFirst(count).map { Operand($0, name: value(of: .name)) }
    guard !named.isEmpty else {
      throw wrongCall("no input was given; name a file, a folder or a URL, or - for standard input")
    }
    guard named.filter({ $0.place == "-" }).count <= 1 else {
      throw wrongCall("standard input can be read only once")
    }
    var options = Intake.Options()
    options.headers = try Input.headers(values(of: .header))
    options.host = value(of: .host)
    options.schema = schema
    options.specUse = specs
    options.kind = value(of: .kind).flatMap(Intake.Kind.init)
    let timeZone = try value(of: .timeZone).map(TimeZone.init(naming:))
    options.prepare = { input in
      input.timeZone = timeZone
      input.progress = { ProgressLine.shared.advance(to: $0) }
    }
    let isTyped = named.contains { $0.place == "-" } && Console.isTerminal(STDIN_FILENO)
    if isTyped { Console.note("paste the input, and then press Control-D") }
    ProgressLine.shared.begin(
      isTyped ? nil : named.contains(where: \.isAddress) ? "loading" : "reading")
    var intake = try await Intake(named, options: options)
    ProgressLine.shared.begin(schema == nil ? "inferring types" : "checking")
    if !intake.hasLoaded { try refuse([.header], because: "has no effect without a URL") }
    if intake.recording == nil { try refuse([.host], because: "has no effect without a recording") }
    if intake.specs.isEmpty { try refuse(Option.forSpecs, because: "has no effect without a spec") }
    intake.recording?.timeZone = timeZone
    intake.recording?.notes.forEach(Console.note)
    return intake
  }

  /// The inputs, each matched to a document or an endpoint of a schema.
  func dataset(skipping count: Int = 0, for schema: Schema) async throws -> Dataset {
    let intake = try await intake(skipping: count, for: schema)
    guard intake.recording == nil || schema.api != nil else {
      throw Failure(
        .wrongCall, "the schema describes no API, so no call can be held to it",
        remedy: "Add one with `decant infer RECORDING --update SCHEMA`.")
    }
    return try Dataset(schema, inputs: intake.inputs, recording: intake.recording)
  }

  func schemaOrSpec(at path: String) throws -> Schema {
    // A pipe can be read only once.
    let isFile = try? URL(fileURLWithPath: path).resourceValues(forKeys: [.isRegularFileKey])
      .isRegularFile
    guard !SchemaFile.isNamed(by: path), isFile == true, let spec = try spec(at: path)
    else { return try schemaFile(at: path).schema }
    return try imported([spec]).schema
  }

  /// Broken JSON is left to be reported as a schema file.
  private func spec(at path: String) throws -> Spec? {
    let input = Input(path: path)
    return try Spec.isYAML(input) ? Spec(input) : try? Spec(input)
  }

  func schemaFile(at path: String) throws -> (schema: Schema, data: Data) {
    let data = try Input(path: path).data()
    do {
      let schema = try SchemaFile.read(data, sourceName: path) { schema throws(SchemaError) in
        try schema.validateScreens()
      }
      return (schema, data)
    } catch let error as DecantError {
      // A broken schema file is a wrong call: it says nothing about the data.
      throw Failure(.wrongCall, diagnostic: error.diagnostic)
    }
  }

  /// The inputs, with the schema that `--schema` names or else an inferred one.
  ///
  /// - Parameter earlier: What an earlier run has made of the same API, perhaps. Its client keeps its
  ///   name, and all that a recording happens to lack.
  func dataset(taking specs: Intake.SpecUse = .none, after earlier: Schema? = nil) async throws
    -> Dataset
  {
    if let path = value(of: .schema) {
      try refuse(Option.forInference + Option.forSpecs, because: "has no effect with --schema")
      let schema = try schemaFile(at: path).schema
      // An app of an API loads all that it shows.
      if specs == .apis, operands.isEmpty, schema.api != nil {
        return Dataset(schema: schema, inputs: [])
      }
      return try await dataset(for: schema)
    }
    var options = Inference.Options(isLiteral: has(.literal), trustsSamples: has(.trustSamples))
    options.timeZone = value(of: .timeZone) ?? options.timeZone
    var intake = try await intake(taking: specs)
    guard intake.specs.isEmpty else {
      try refuse([.literal], because: "has no effect with a spec")
      var schema = try imported(intake.specs).schema
      if let api = earlier?.api, intake.specs.allSatisfy({ $0.input.documentName == nil }),
        schema.typesByName[api.name] == nil
      {
        schema.api?.name = api.name
      }
      guard intake.hasData else { return Dataset(schema: schema, inputs: []) }
      let update = try update(schema, with: intake, leaving: "the spec")
      (update.changes + update.advice).forEach(Console.note)
      return update.dataset
    }
    if let earlier, let api = earlier.api, let recording = intake.recording {
      intake.recording?.name = recording.name ?? api.name
      if Location(api.baseURL)?.host == recording.mainHost, earlier.isLiteral == has(.literal) {
        return try dataset(widening: earlier, with: intake)
      }
      Console.note("made \(api.name) afresh, since the recording's host or --literal has changed")
    }
    let (dataset, notes) = try Inference.dataset(from: intake, options: options)
    notes.forEach(Console.note)
    return dataset
  }

  /// A recording shows only a part of an API, so it adds to what an earlier one has shown.
  private func dataset(widening earlier: Schema, with intake: Intake) throws -> Dataset {
    let update = try update(earlier, with: intake, tightens: has(.trustSamples), leaving: "the app")
    (update.changes + update.advice).forEach(Console.note)
    // The same recording again must not count as more evidence.
    var schema = update.dataset.schema.counting(as: earlier)
    if let name = intake.recording?.name { schema.api?.name = name }
    schema.dropBrokenScreens().forEach(Console.note)
    try schema.validate()
    return update.dataset.using(schema)
  }

  func imported(_ specs: [Spec], into old: Schema? = nil) throws -> Import {
    var picked = SpecRecord()
    (picked.tags, picked.paths) = (values(of: .tag), values(of: .path))
    ProgressLine.shared.begin("importing")
    let imported = try Import(specs, picking: picked, into: old)
    imported.notes.forEach(Console.note)
    return imported
  }

  /// - Parameter source: What messages call the schema.
  func update(_ old: Schema, with intake: Intake, tightens: Bool = false, leaving source: String)
    throws -> Update
  {
    ProgressLine.shared.begin("fitting the types to the data")
    do {
      return try Update(
        old, inputs: intake.inputs, recording: intake.recording,
        options: .init(tightens: tightens, trustsSamples: has(.trustSamples)))
    } catch Update.Refusal.unlike(let document) {
      throw Failure(
        .badData,
        "a sample is unlike \(document.name), which is \(document.type), so \(source) was left as it was",
        remedy: "Leave out error replies. To add another endpoint, name it: Name=INPUT. "
          + "If the API has a new envelope, edit the schema's documents.")
    } catch Update.Refusal.doesNotFit(let check) {
      Console.writeError(check.text(kinds: [.failed], isColored: Console.colorsErrors))
      throw Failure(
        .badData, "the schema cannot be widened to fit, so \(source) was left as it was")
    }
  }

  /// The schema, with a plan of screens if one is asked for and it has none.
  func plannedSchema(of dataset: Dataset) throws -> Schema {
    guard has(.screens) || has(.assets) else { return dataset.schema }
    return try screens(of: dataset, assets: Assets(path: value(of: .assets))).schema
  }

  private func screens(of dataset: Dataset, assets: Assets, growsPlan: Bool = false) throws
    -> ScreenSource
  {
    ProgressLine.shared.begin("making screens")
    let source = try ScreenSource(dataset, assets: assets, growsPlan: growsPlan)
    source.planningNotes.forEach(Console.note)
    return source
  }

  /// For a command that shows the data, and so needs every document.
  ///
  /// - Parameter saved: The schema file that the last run has left in its output.
  func screens(after saved: (path: String, isEdited: Bool)? = nil) async throws -> ScreenSource {
    let earlier = has(.schema) ? nil : try saved.map { try schemaFile(at: $0.path).schema }
    let assets = try Assets(path: value(of: .assets))
    let dataset = try await dataset(taking: .apis, after: earlier)
    for document in dataset.schema.documents where dataset.inputs(of: document).isEmpty {
      throw Failure(
        .wrongCall, "no input was given for the document \(document.name)",
        remedy: "Add \(document.name)=FILE or \(document.name)=URL.")
    }
    let growsPlan = earlier != nil && saved?.isEdited == false
    let source = try screens(of: dataset, assets: assets, growsPlan: growsPlan)
    if let saved, earlier != nil, source.wasPlanned {
      Console.note("used your \(saved.path); `decant infer --update` adds to it what is new")
    }
    for note in source.notes where note.finding.kind == .lost {
      Console.writeError(
        Check.line(for: note.finding, in: note.source, isColored: Console.colorsErrors))
    }
    return source
  }
}
