import DecantSchema
import DecantSources

/// A command of the tool. Help and shell completions are made from this description.
///
/// `Main` finds the command and has ``Arguments`` check the words against its options. `run` hands
/// them to the libraries, and prints or writes what comes back. A thrown `Failure` becomes a message
/// and an exit code.
///
/// To add one, write a type in `Commands` and list it in `Main.commands`.
protocol Command: Sendable {
  var name: String { get }
  var summary: String { get }
  /// Each way of calling it, without `decant` and the name.
  var usages: [String] { get }
  var options: [Option] { get }
  /// What the help says after the options.
  var discussion: String { get }
  /// Whole calls, without `decant` and the name.
  var examples: [String] { get }

  @MainActor func run(_ arguments: Arguments) async throws -> ExitCode
}

/// A flag, or an option with a value.
struct Option: Hashable, Sendable {
  var name: String
  var short: Character?
  /// What the help calls its value. A flag has none.
  var valueName: String?
  var choices: [String] = []
  var isRepeatable = false
  var help: String

  var spellings: [String] { (short.map { ["-\($0)"] } ?? []) + ["--\(name)"] }

  static let help = Option(name: "help", short: "h", help: "Show this help.")
  static let name = Option(
    name: "name", valueName: "NAME",
    help: "Name the one document that all inputs are, or the client.")
  static let kind = Option(
    name: "as", valueName: "KIND", choices: Intake.Kind.allCases.map(\.rawValue),
    help: "Take each URL as a call to an API, or a recording or a spec as plain JSON.")
  static let host = Option(
    name: "host", valueName: "HOST",
    help: "Take a recording's calls to this host, not to its main one.")
  static let tag = Option(
    name: "tag", valueName: "TAG", isRepeatable: true,
    help: "Take a spec's operations with this tag. Repeat it for more.")
  static let path = Option(
    name: "path", valueName: "PATH", isRepeatable: true,
    help: "Take a spec's operations under this path. Repeat it for more.")
  static let literal = Option(
    name: "literal", help: "Keep the wire's shapes and scalar types; only clean the names.")
  static let trustSamples = Option(
    name: "trust-samples", help: "Take the samples as complete: require what they always have.")
  static let schema = Option(
    name: "schema", valueName: "FILE", help: "Use this schema file instead of inferring one.")
  static let header = Option(
    name: "header", short: "H", valueName: "HEADER", isRepeatable: true,
    help: "Send this \"Name: value\" to each URL. Repeat it for more.")
  static let timeZone = Option(
    name: "time-zone", valueName: "ZONE",
    help: "Read times that have no zone in this one, such as Europe/Paris.")
  static let assets = Option(
    name: "assets", valueName: "DIR", help: "Match the pictures and sounds in there to records.")
  static let screens = Option(name: "screens", help: "Add a plan of screens, for preview and app.")

  static func force(help: String) -> Option { Option(name: "force", help: help) }

  static func output(_ valueName: String, help: String) -> Option {
    Option(name: "output", short: "o", valueName: valueName, help: help)
  }

  /// What every command that reads inputs takes.
  static let forInputs: [Option] = [.name, .header, .kind, .host]
  /// What every command that may infer a schema takes.
  static let forInference: [Option] = [.literal, .trustSamples]
  /// What every command that imports a spec takes.
  static let forSpecs: [Option] = [.tag, .path]
  /// What every command that shows the data takes.
  static let forScreens: [Option] =
    [.schema, .assets, .timeZone] + forInputs + forSpecs + forInference
}
