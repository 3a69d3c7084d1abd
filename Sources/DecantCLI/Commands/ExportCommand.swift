import DecantImporting
import DecantSchema

struct ExportCommand: Command {
  private static let output = Option.output("FILE", help: "Write the document there.")
  private static let force = Option.force(help: "Replace an existing file.")

  let name = "export"
  let summary = "Describe the wire as a JSON Schema, or an API as an OpenAPI document."
  let usages = ["SCHEMA [-o FILE]"]
  let options = [output, force]
  let discussion = """
    A SCHEMA with an api gives OpenAPI 3.1, and any other gives JSON Schema 2020-12.
    """
  let examples = ["Meals.decant.json", "Shop.decant.json -o openapi.json"]

  func run(_ arguments: Arguments) async throws -> ExitCode {
    guard arguments.operands.count == 1 else {
      throw arguments.wrongCall("export needs one schema file")
    }
    let export = Export(try arguments.schemaFile(at: arguments.operands[0]).schema)
    export.notes.forEach(Console.note)
    try OutputFiles.deliver(
      export.value.printable, to: arguments.value(of: Self.output), force: arguments.has(Self.force)
    ) { _ in "Pass --force to replace it." }
    return .done
  }
}
