enum Help {
  static let inputs = """
    An INPUT is a JSON, JSON5 or JSON Lines file, a folder of them, a URL, or - for standard input.
    Name=INPUT says which document it is. A HAR file, a Postman collection or a curl command is a
    recording of an API's calls.
    """

  static let specs = """
    A JSON Schema or an OpenAPI document is imported, and widened to fit any other inputs.
    """

  static var overview: String {
    """
    Messy JSON in, clean Swift out, and a report of what changed on the way.

    USAGE
      decant COMMAND [OPTIONS] INPUT...
      decant --version

    COMMANDS
    \(table(Main.commands.map { ($0.name, $0.summary) }))

    \(inputs)

    EXAMPLES
      decant generate meals.json
      decant generate shop.har -o Sources/Shop
      decant infer meals.json -o Meals.decant.json
      decant check Meals.decant.json today.json

    EXIT CODES
      0  Done.
      1  The data is bad, or does not fit.
      2  The call is wrong, or an input cannot be read.

    Run `decant COMMAND --help` for a command's options.

    """
  }

  static func text(for command: any Command) -> String {
    let options = (command.options + [.help]).map { option in
      let value = option.choices.isEmpty ? option.valueName : option.choices.joined(separator: "|")
      return (
        option.spellings.joined(separator: ", ") + (value.map { " \($0)" } ?? ""), option.help
      )
    }
    func calls(_ rests: [String]) -> String {
      rests.map { "  decant \(command.name) \($0)" }.joined(separator: "\n")
    }
    return """
      \(command.summary)

      USAGE
      \(calls(command.usages))

      OPTIONS
      \(table(options))

      \(command.discussion)

      EXAMPLES
      \(calls(command.examples))

      """
  }

  private static func table(_ rows: [(String, String)]) -> String {
    let width = rows.map(\.0.count).filter { $0 <= 22 }.max() ?? 0
    return rows.map { name, text in
      let gap = name.count <= width ? width - name.count + 2 : width + 4
      return "  " + name + (name.count <= width ? "" : "\n") + String(repeating: " ", count: gap)
        + text
    }.joined(separator: "\n")
  }
}
