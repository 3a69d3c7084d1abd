import DecantInference
import DecantSchema
import DecantSources
import Foundation

struct InferCommand: Command {
  private static let output = Option.output("FILE", help: "Write the schema there.")
  private static let update = Option(
    name: "update", valueName: "FILE",
    help: "Widen this schema file to fit the inputs too. A new Name=INPUT is added.")
  private static let force = Option.force(
    help: "Replace an existing file; with --update, drop its comments.")
  private static let tighten = Option(
    name: "tighten", help: "With --update, also require what the samples have always had.")
  private static let prune = Option(
    name: "prune", help: "With --update, drop the types that nothing uses.")

  let name = "infer"
  let summary = "Write a schema file for samples or a spec, or widen one to fit more."
  let usages = [
    "INPUT... [--name NAME] [--literal] [-o FILE]", "INPUT... --update FILE [--tighten] [--prune]",
  ]
  let options =
    Option.forInputs + Option.forSpecs + Option.forInference + [
      .timeZone, .screens, .assets, output, update, tighten, prune, force,
    ]
  let discussion = """
    \(Help.inputs)
    \(Help.specs)

    The schema file holds each decision with its reason. Edit it, then run `decant generate` on
    it. --update keeps your edits.
    """
  let examples = [
    "meals.json -o Meals.decant.json", "responses/ --update Meals.decant.json --tighten",
    "openapi.json --tag Albums -o Music.decant.json",
  ]

  func run(_ arguments: Arguments) async throws -> ExitCode {
    if let path = arguments.value(of: Self.update) { return try await update(path, arguments) }
    try arguments.refuse([Self.tighten, Self.prune], because: "needs --update")
    let text = SchemaFile.text(
      of: try arguments.plannedSchema(of: await arguments.dataset(taking: .all)))
    try OutputFiles.deliver(
      text, to: arguments.value(of: Self.output), force: arguments.has(Self.force)
    ) {
      "Pass --update \($0) to keep its edits, or --force to replace it."
    }
    return .done
  }

  @MainActor private func update(_ path: String, _ arguments: Arguments) async throws -> ExitCode {
    try arguments.refuse([Self.output, .literal], because: "cannot be used with --update")
    let (old, data) = try arguments.schemaFile(at: path)
    guard arguments.has(Self.force) || !SchemaFile.hasComments(data) else {
      throw Failure(
        .wrongCall, "\(path) has comments, which an update would drop",
        remedy: "Move them into \"why\" entries, or pass --force.")
    }
    let intake = try await arguments.intake(for: old, taking: .all)
    let imported = intake.specs.isEmpty ? nil : try arguments.imported(intake.specs, into: old)
    let update = try arguments.update(
      imported?.schema ?? old, with: intake, tightens: arguments.has(Self.tighten), leaving: path)
    var widened = update.dataset.schema
    let dropped = arguments.has(Self.prune) ? widened.dropUnusedTypes() : []
    let changes = (imported?.changes ?? []) + update.changes + dropped + widened.dropBrokenScreens()
    let schema = try arguments.plannedSchema(of: update.dataset.using(widened))
    var files = OutputFiles(force: true) { _, _ in true }
    files.add(SchemaFile.text(of: schema), at: path)
    try files.write()
    (changes + update.advice).forEach(Console.note)
    Console.writeError(update.check.text(kinds: [.lost], isColored: Console.colorsErrors))
    Console.note(
      changes.isEmpty && schema == widened
        ? "\(path) already fits" + (intake.hasData ? "; counted the samples" : "") : "wrote \(path)"
    )
    return .done
  }
}
