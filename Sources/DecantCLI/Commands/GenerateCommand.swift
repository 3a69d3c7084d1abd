import DecantCodegen
import DecantSchema
import DecantSources
import Foundation

struct GenerateCommand: Command {
  private static let output = Option.output(
    "DIR", help: "Write two files there, or one if the path ends in .swift.")
  private static let access = Option(
    name: "access", valueName: "LEVEL", choices: ModelGenerator.Access.allCases.map(\.rawValue),
    help: "The models' access level. The default is internal.")
  private static let force = Option.force(help: "Replace files that Decant did not write.")
  private static let mutable = Option(name: "var", help: "Declare properties with var.")

  let name = "generate"
  let summary = "Write Swift models for samples or for a schema file."
  let usages = ["INPUT... [--name NAME] [--literal] [-o DIR]", "SCHEMA [-o DIR]"]
  let options = Option.forInputs + Option.forInference + [access, mutable, output, force]
  let discussion = """
    \(Help.inputs) Inputs of one shape are merged, and the rest are
    named after their files. A SCHEMA is a file whose name ends in \(SchemaFile.suffix).
    """
  let examples = [
    "meals.json", "Missions=missions.json Astronauts=astronauts.json -o Sources/Models",
    "Meals.decant.json --access public -o Sources/Models",
  ]

  func run(_ arguments: Arguments) async throws -> ExitCode {
    let schema: Schema
    var fileName: String?
    if let path = arguments.operands.first(where: SchemaFile.isNamed) {
      guard arguments.operands.count == 1 else {
        throw Failure(
          .wrongCall, "a schema file must be the only input",
          remedy: "To fit it to more samples, run `decant infer INPUT --update \(path)`.")
      }
      try arguments.refuse(
        Option.forInputs + Option.forInference, because: "is for samples, not for a schema file")
      schema = try arguments.schemaFile(at: path).schema
      fileName = String(
        URL(fileURLWithPath: path).lastPathComponent.dropLast(SchemaFile.suffix.count))
    } else {
      schema = try await arguments.dataset().schema
    }
    let access = arguments.value(of: Self.access).flatMap(ModelGenerator.Access.init) ?? .internal
    let generator = ModelGenerator(
      schema, options: .init(access: access, isMutable: arguments.has(Self.mutable)))

    guard let output = arguments.value(of: Self.output), output != "-" else {
      try Console.print(generator.singleFile)
      return .done
    }
    var files = OutputFiles(force: arguments.has(Self.force)) {
      $0.starts(with: ModelGenerator.marker.utf8)
    }
    if output.hasSuffix(".swift") {
      files.add(generator.singleFile, at: output)
    } else {
      let name = fileName ?? (schema.documents.count == 1 ? schema.documents[0].name : "Models")
      for file in generator.files(named: name) {
        try files.add(file.text, named: file.name, in: output)
      }
    }
    let written = try files.write()
    Console.note("wrote \(written.listed)")
    warnOfDuplicates(of: schema, beside: written)
    return .done
  }

  /// After a rename, the files of the earlier name stay, and the module no longer compiles.
  private func warnOfDuplicates(of schema: Schema, beside written: [String]) {
    let files = written.map { URL(fileURLWithPath: $0) }
    let folder = files[0].deletingLastPathComponent()
    let own = Set(schema.types.map(\.name) + schema.documents.map(\.name))
    let names = (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []
    for name in names.sorted()
    where name.hasSuffix(".swift") && !files.contains(where: { $0.lastPathComponent == name }) {
      let text = try? String(contentsOf: folder.appendingPathComponent(name), encoding: .utf8)
      let shared = ModelGenerator.topLevelNames(in: text ?? "").filter(own.contains)
      guard !shared.isEmpty else { continue }
      Console.note("\(name) also declares \(shared.listed); remove it, or rename those types")
    }
  }
}
