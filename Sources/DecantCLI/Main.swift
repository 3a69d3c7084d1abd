import DecantSchema
import DecantSources
import Foundation

@main enum Main {
  static let version = "0.3.0"

  /// Every command, in the order of the help.
  static let commands: [any Command] = [
    GenerateCommand(), InferCommand(), CheckCommand(), CleanCommand(), ExportCommand(),
    PreviewCommand(),
    AppCommand(), CompletionsCommand(),
  ]

  // On Apple systems only the main thread has a stack large enough for the deepest document.
  @MainActor static func main() async {
    // A closed pipe or a file size limit then makes `write` fail, instead of killing the process.
    signal(SIGPIPE, SIG_IGN)
    signal(SIGXFSZ, SIG_IGN)
    var code = ExitCode.done
    do {
      code = try await run(Array(CommandLine.arguments.dropFirst()))
    } catch is Console.ClosedPipe {
      // Whoever read the output has all that they wanted.
    } catch {
      let failure = Failure(error)
      Console.report(failure)
      code = failure.code
    }
    ProgressLine.shared.end()
    exit(code.rawValue)
  }

  @MainActor private static func run(_ words: [String]) async throws -> ExitCode {
    switch words.first {
    case nil:
      Console.writeError(Help.overview)
      return .wrongCall
    case "--version":
      try Console.print("decant \(version)\n")
    case "--help", "-h", "help":
      try Console.print(words.count > 1 ? Help.text(for: command(named: words[1])) : Help.overview)
    case let name?:
      let command = try command(named: name)
      let arguments = try Arguments(words.dropFirst(), for: command)
      guard arguments.has(.help) else { return try await command.run(arguments) }
      try Console.print(Help.text(for: command))
    }
    return .done
  }

  private static func command(named name: String) throws -> any Command {
    if let command = commands.first(where: { $0.name == name }) { return command }
    let isFile = FileManager.default.fileExists(atPath: name)
    throw Failure.unknown(
      name.hasPrefix("-") ? "option" : "command", name,
      among: commands.map(\.name) + ["--help", "--version"],
      otherwise: isFile ? "For models, run `decant generate \(name)`." : "See `decant --help`.")
  }
}
