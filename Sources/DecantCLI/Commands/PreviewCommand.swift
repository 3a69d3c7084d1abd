import DecantCodegen
import DecantSchema
import DecantScreens

struct PreviewCommand: Command {
  private static let output = Option.output("DIR", help: "Write index.html and its assets there.")

  let name = "preview"
  let summary = "Write a page for browsing the data, which opens from disk."
  let usages = ["INPUT... [--schema FILE] [--assets DIR] -o DIR"]
  let options = Option.forScreens + [output, OutputFolder.force]
  let discussion = """
    \(Help.inputs)

    The page holds the data. If the schema has no plan of screens, one is made and saved beside
    the page, to edit and pass as --schema.
    """
  let examples = [
    "meals.json -o site", "shop.har -o site",
    "missions.json astronauts.json --assets Images -o site",
  ]

  func run(_ arguments: Arguments) async throws -> ExitCode {
    var output = try OutputFolder(arguments, option: Self.output)
    let source = try await arguments.screens()
    let models = ModelGenerator(source.schema)
    let page = PreviewPage(
      source, declarations: models.declarations,
      signatures: ClientGenerator(models)?.signatures ?? [:])
    output.add(page.html, named: "index.html")
    try output.add(source.assets, in: PreviewPage.assetsFolder)
    output.addSchemaFile(
      of: source, named: source.outline.main?.steps[0].name ?? source.schema.api?.name ?? "")
    try output.write()
    Console.note("wrote \(output.path)\(output.path.hasSuffix("/") ? "" : "/")index.html")
    return .done
  }
}
