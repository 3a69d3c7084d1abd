import DecantChecking
import DecantInference
import DecantSchema
import DecantSources

struct CheckCommand: Command {
  private static let format = Option(
    name: "format", valueName: "FORMAT", choices: ["text", "json"], help: "How to print the result."
  )

  let name = "check"
  let summary = "Tell what would fail, be lost or be repaired, and what is new or gone."
  let usages = ["SCHEMA INPUT... [--format json]"]
  let options = Option.forInputs + [.timeZone, format]
  let discussion = """
    \(Help.inputs)

    SCHEMA is a schema file, a JSON Schema or an OpenAPI document.

    The exit code is 1 if anything would fail or be lost. Repairs, new keys and new cases leave
    it at 0.
    """
  let examples = [
    "Meals.decant.json today.json", "openapi.json shop.har",
    "Meals.decant.json responses/ --format json",
  ]

  func run(_ arguments: Arguments) async throws -> ExitCode {
    guard let path = arguments.operands.first else {
      throw arguments.wrongCall("check needs a schema file and an input")
    }
    let schema = try arguments.schemaOrSpec(at: path)
    let check = try Check(findingEndpoints: await arguments.dataset(skipping: 1, for: schema))
    let isJSON = arguments.value(of: Self.format) == "json"
    do {
      try Console.print(isJSON ? check.json.printable : check.text(isColored: Console.colorsOutput))
    } catch is Console.ClosedPipe {
      // The verdict stands, whether or not anyone reads the details.
    }
    return check.fits ? .done : .badData
  }
}
