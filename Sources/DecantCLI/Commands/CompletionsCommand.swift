import DecantSchema
import DecantSources

struct CompletionsCommand: Command {
  private static let shells = ["bash", "zsh", "fish"]

  let name = "completions"
  let summary = "Print a script that completes commands and options in a shell."
  let usages = ["bash|zsh|fish"]
  let options: [Option] = []
  let discussion = "Save the script where your shell looks for completions."
  let examples = [
    "bash > ~/.local/share/bash-completion/completions/decant",
    "zsh > ~/.zsh/completions/_decant", "fish > ~/.config/fish/completions/decant.fish",
  ]

  func run(_ arguments: Arguments) throws -> ExitCode {
    guard arguments.operands.count == 1 else { throw arguments.wrongCall("name one shell") }
    switch arguments.operands[0] {
    case "bash": try Console.print(bash)
    case "zsh": try Console.print(zsh)
    case "fish": try Console.print(fish)
    case let other:
      throw Failure.unknown(
        "shell", other, among: Self.shells, otherwise: "Choose bash, zsh or fish.")
    }
    return .done
  }

  private var bash: String {
    let choices = Main.commands.flatMap(\.options).filter { !$0.choices.isEmpty }.map {
      "    --\($0.name)) words='\($0.choices.joined(separator: " "))' ;;"
    }
    let options = Main.commands.map { command in
      let spellings = (command.options + [.help]).flatMap(\.spellings)
      return "      \(command.name)) words='\(spellings.joined(separator: " "))' ;;"
    }
    return """
      _decant() {
        local current="${COMP_WORDS[COMP_CWORD]}" words=''
        case "${COMP_WORDS[COMP_CWORD-1]}" in
      \(choices.joined(separator: "\n"))
          \(name)) words='\(Self.shells.joined(separator: " "))' ;;
        esac
        if [[ $COMP_CWORD -eq 1 ]]; then
          words='\(Main.commands.map(\.name).joined(separator: " ")) --help --version'
        elif [[ $current == -* ]]; then
          case "${COMP_WORDS[1]}" in
      \(options.joined(separator: "\n"))
          esac
        fi
        COMPREPLY=($(compgen -W "$words" -- "$current"))
      }
      complete -o default -F _decant decant

      """
  }

  private var zsh: String {
    func described(_ text: String) -> String {
      text.filter { !"[]:".contains($0) }.replacing("'", with: "'\\''")
    }
    let cases = Main.commands.map { command in
      let options = (command.options + [.help]).flatMap { option in
        let action =
          option.choices.isEmpty ? "_files" : "(\(option.choices.joined(separator: " ")))"
        let value = option.valueName.map { ":\(described($0)):\(action)" } ?? ""
        return option.spellings.map {
          "'\(option.isRepeatable ? "*" : "")\($0)[\(described(option.help))]\(value)'"
        }
      }
      let operands = command.name == name ? "(\(Self.shells.joined(separator: " ")))" : "_files"
      let all = (options + ["'*:input:\(operands)'"]).joined(separator: " \\\n      ")
      return "  \(command.name))\n    _arguments \\\n      \(all) ;;"
    }
    let commands = Main.commands.map { "    '\($0.name):\(described($0.summary))'" }
    return """
      #compdef decant

      if (( CURRENT == 2 )); then
        local -a subcommands=(
      \(commands.joined(separator: "\n"))
        )
        _describe command subcommands
        return
      fi
      shift words
      (( CURRENT-- ))
      case $words[1] in
      \(cases.joined(separator: "\n"))
      esac

      """
  }

  private var fish: String {
    func quoted(_ text: String) -> String { "'\(text.replacing("'", with: "\\'"))'" }
    let lines = Main.commands.flatMap { command in
      let inside = "complete -c decant -n '__fish_seen_subcommand_from \(command.name)'"
      let options = (command.options + [.help]).map { option in
        let choices = " -x -a \(quoted(option.choices.joined(separator: " ")))"
        let value = option.valueName == nil ? "" : option.choices.isEmpty ? " -r" : choices
        let short = option.short.map { " -s \($0)" } ?? ""
        return "\(inside)\(short) -l \(option.name)\(value) -d \(quoted(option.help))"
      }
      let shells =
        command.name == name ? ["\(inside) -f -a '\(Self.shells.joined(separator: " "))'"] : []
      let own = "complete -c decant -n __fish_use_subcommand -f -a \(command.name)"
      return ["\(own) -d \(quoted(command.summary))"] + options + shells
    }
    return lines.joined(separator: "\n") + "\n"
  }
}
