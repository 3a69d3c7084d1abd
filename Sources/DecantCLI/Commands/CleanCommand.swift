import DecantChecking
import DecantJSON
import DecantSchema

struct CleanCommand: Command {
  let name = "clean"
  let summary = "Print the JSON as the models see it."
  let usages = ["INPUT... [--schema FILE]"]
  let options = [.schema, .timeZone] + Option.forInputs + Option.forInference
  let discussion = """
    \(Help.inputs)

    Keys are property names, nil is left out, and instants are ISO 8601 in UTC. Each input gives
    one value, or one for each of its lines.
    """
  let examples = ["meals.json", "today.json --schema Meals.decant.json"]

  func run(_ arguments: Arguments) async throws -> ExitCode {
    let source = try await arguments.dataset().masked
    ProgressLine.shared.begin("cleaning")
    let interpreter = Interpreter(source.schema, purpose: .clean)
    for (input, document) in source.readables {
      let report = try input.clean(as: document, with: interpreter, print: Console.print)
      let lines = report.findings.map {
        Check.line(for: $0, in: input.label, isColored: Console.colorsErrors)
      }
      Console.writeError(lines.joined() + Check.line(forOmitted: report.omittedCount))
    }
    return .done
  }
}
