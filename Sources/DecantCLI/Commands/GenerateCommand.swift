import DecantChecking
import DecantCodegen
import DecantSchema
import DecantSources
import Foundation

struct GenerateCommand: Command {
  private static let output = Option.output(
    "DIR", help: "Write the files there, or just one if the path ends in .swift.")
  private static let access = Option(
    name: "access", valueName: "LEVEL", choices: ModelGenerator.Access.allCases.map(\.rawValue),
    help: "The models' access level. The default is internal.")
  private static let force = Option.force(help: "Replace files that Decant did not write.")
  private static let mutable = Option(name: "var", help: "Declare properties with var.")
  private static let plain = Option(
    name: "plain", help: "Write ordinary Codable models that import only Foundation.")
  private static let namespace = Option(
    name: "namespace", valueName: "NAME", help: "Nest all types in an enum of this name.")
  private static let samples = Option(
    name: "samples",
    help: "Give each type and the client a sample from the data, without credentials.")

  let name = "generate"
  let summary = "Write Swift models for samples, or a client for recorded traffic or a spec."
  let usages = [
    "INPUT... [--name NAME] [--literal] [-o DIR]", "SCHEMA [-o DIR]",
    "SCHEMA INPUT... --samples [-o DIR]",
  ]
  let options =
    Option.forInputs + Option.forSpecs + Option.forInference + [
      plain, access, mutable, namespace, samples, output, force,
    ]
  let discussion = """
    \(Help.inputs)
    \(Help.specs)

    Inputs of one shape are merged, and the rest are named after their files. A SCHEMA is a file
    whose name ends in \(SchemaFile.suffix).
    """
  let examples = [
    "meals.json", "Missions=missions.json Astronauts=astronauts.json -o Sources/Models",
    "shop.har --name Shop --samples -o Sources/Shop",
    "Meals.decant.json --access public -o Sources/Models",
    "meals.json --plain --samples --namespace MealDB",
  ]

  func run(_ arguments: Arguments) async throws -> ExitCode {
    let schemaPath = arguments.operands.first(where: SchemaFile.isNamed)
    let dataset = try await dataset(arguments, schemaPath: schemaPath)
    let schema = dataset.schema
    ProgressLine.shared.begin("writing Swift")
    var options = ModelGenerator.Options(
      access: arguments.value(of: Self.access).flatMap(ModelGenerator.Access.init) ?? .internal,
      isMutable: arguments.has(Self.mutable), isPlain: arguments.has(Self.plain),
      namespace: arguments.value(of: Self.namespace))
    try options.check(against: schema)
    if arguments.has(Self.samples) { options.samples = try SampleValues(dataset) }
    options.samples?.notes.forEach(Console.note)
    if options.isPlain { try warnOfRepairs(in: dataset) }
    let generator = ModelGenerator(schema, options: options)
    let sample = arguments.has(Self.samples) && !options.isPlain ? ClientSample(dataset) : nil
    let client = ClientGenerator(generator, sample: sample)
    (sample?.notes ?? []).forEach(Console.note)
    if client == nil, schema.api != nil {
      Console.note("--plain gives the models alone, since a client needs DecantLoading")
    }

    guard let output = arguments.value(of: Self.output), output != "-" else {
      try Console.print(client?.singleFile ?? generator.singleFile)
      return .done
    }
    let force = arguments.has(Self.force)
    guard !output.hasSuffix(".swift") else {
      try GeneratedFiles.write(client?.singleFile ?? generator.singleFile, at: output, force: force)
      return .done
    }
    let stem = schemaPath.map {
      String(URL(fileURLWithPath: $0).lastPathComponent.dropLast(SchemaFile.suffix.count))
    }
    let own = schema.rootNames.count == 1 ? schema.rootNames[0] : "Models"
    let name = options.namespace ?? stem ?? own
    var files = GeneratedFiles(
      files: client?.files ?? generator.files(named: name), folder: output, force: force)
    files.possibleNames = client?.possibleFileNames ?? ["\(name)+Wire.swift"]
    try files.write()
    return .done
  }

  /// The schema, with the data that it was inferred from or that was named for its samples.
  @MainActor private func dataset(_ arguments: Arguments, schemaPath: String?) async throws
    -> Dataset
  {
    guard let path = schemaPath else {
      let dataset = try await arguments.dataset(taking: .all)
      if dataset.schema.hasDecisionsToReview {
        Console.note("to change a decision, edit the schema file that `decant infer` writes")
      }
      return dataset
    }
    let hasData = arguments.operands.count > 1
    guard !hasData || arguments.has(Self.samples) else {
      throw Failure(
        .wrongCall, "a schema file must be the only input",
        remedy: "To fit it to more samples, run `decant infer INPUT --update \(path)`.")
    }
    guard !arguments.operands.dropFirst().contains(where: SchemaFile.isNamed) else {
      throw arguments.wrongCall("name one schema file first, and then the data for its samples")
    }
    try arguments.refuse(
      (hasData ? [] : Option.forInputs) + Option.forSpecs + Option.forInference,
      because: "is for samples, not for a schema file; edit the file instead")
    let schema = try arguments.schemaFile(at: path).schema
    return hasData
      ? try await arguments.dataset(skipping: 1, for: schema) : Dataset(schema: schema, inputs: [])
  }

  /// The schema does not say what the usual models repair, so plain ones may fail on their own sample.
  private func warnOfRepairs(in dataset: Dataset) throws {
    let repairs = try Check(dataset).findings.filter { $0.finding.kind == .repaired }
    guard let (source, finding) = repairs.first else { return }
    Console.writeError(Check.line(for: finding, in: source, isColored: Console.colorsErrors))
    Console.note(
      "plain models repair only a blank in place of a struct; `decant check` lists what the data needs"
    )
  }
}
