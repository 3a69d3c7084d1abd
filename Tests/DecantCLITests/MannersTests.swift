import TestTools
import Testing

struct MannersTests {
  @Test(arguments: [
    ("genrate a.json", "Did you mean generate?"),
    ("generate a.json --litteral", "Did you mean --literal?"),
    ("generate a.json --access publik", "Did you mean public?"), ("generate", "no input was given"),
    ("generate a.json --name", "--name needs a NAME"),
    ("generate a.json --literal=no", "takes no value"),
    ("generate a.json --name my-api", "Try MyAPI."), ("generate b.json", "no such file"),
    ("generate a.jsn", "Did you mean a.json?"), ("generate a.json -o x -o y", "given twice"),
    ("infer a.json --tighten", "needs --update"), ("check a.json a.json", "not a schema file"),
    ("a.json", "decant generate a.json"), ("generate empty", "holds no JSON"),
  ])
  func aWrongCallSaysWhatToDo(call: String, advice: String) async throws {
    let folder = try Scratch(["a.json": "{}", "empty/notes.txt": ""])
    let run = try await Run(
      [Places.tool.path] + call.split(separator: " ").map(String.init), in: folder)
    #expect(run.status == 2 && run.output.isEmpty)
    #expect(run.errors.contains(advice), "\(run.errors)")
  }

  @Test func helpAndVersion() async throws {
    #expect(
      try await Run.decant("--version").output.wholeMatch(of: /decant \d+\.\d+\.\d+\n/) != nil)
    let overview = try await Run.decant("--help").output
    for command in ["generate", "infer", "check", "clean"] {
      let help = try await Run.decant(command, "-h")
      #expect(overview.contains("\n  \(command) "))
      #expect(help.status == 0 && help.output.contains("EXAMPLES\n  decant \(command) "))
      #expect(help.output.split(separator: "\n").allSatisfy { $0.count <= 100 })
    }
  }

  @Test func aClosedPipeEndsItQuietly() async throws {
    let folder = try Scratch(["a.json": repeated(20_000) { #"{"id":\#($0)}"# }])
    let script = #"set -o pipefail; "$0" clean a.json --name A | head -1"#
    let run = try await Run(["bash", "-c", script, Places.tool.path], in: folder)
    #expect(run.status == 0 && run.output == "[\n" && run.errors.isEmpty)
  }

  @Test func bashCompletesCommandsOptionsAndChoices() async throws {
    let script = """
      eval "$("$0" completions bash)"
      try() { COMP_WORDS=(decant "$@"); COMP_CWORD=$#; _decant; echo "${COMPREPLY[*]}"; }
      try gen; try infer --up; try check --format j
      """
    #expect(
      try await Run(["bash", "-c", script, Places.tool.path]).output == "generate\n--update\njson\n"
    )
  }

  @Test(arguments: ["zsh", "fish"]) func otherShellsGetEveryOption(shell: String) async throws {
    let script = try await Run.decant("completions", shell).output
    #expect(["generate", "trust-samples", "tighten", "text json"].allSatisfy(script.contains))
  }

  #if os(Linux)
    @Test(arguments: [("", true), ("1", false)])
    func colourNeedsATerminalAndNoObjection(noColor: String, isColored: Bool) async throws {
      let run = try await Run(
        ["script", "-qc", #""$TOOL" nonsense"#, "/dev/null"],
        environment: ["TOOL": Places.tool.path, "NO_COLOR": noColor, "TERM": "xterm"])
      #expect(run.output.contains("error:") && run.output.contains("\u{1B}[") == isColored)
    }

    /// The input comes only once the terminal has shown that the tool waits for it.
    @Test(.timeLimit(.minutes(10))) func slowWorkShowsProgressAndErasesIt() async throws {
      let script = """
        mkfifo slow; touch screen
        (until grep -q 'reading… (' screen; do sleep 0.1; done; echo '{"id": 1}' >slow) &
        script -qfc '"$TOOL" generate slow --name Slow -o out' screen
        """
      let run = try await Run(
        ["bash", "-c", script], in: Scratch(),
        environment: ["TOOL": Places.tool.path, "TERM": "xterm"])
      #expect(run.output.hasPrefix("\r\u{1B}[Kreading… ("))
      #expect(run.output.hasSuffix(" s)\r\u{1B}[Kwrote out/Slow.swift and out/Slow+Wire.swift\r\n"))
    }
  #endif

  @Test func aWriteThatFailsHalfwayLeavesTheOldOutputWhole() async throws {
    let folder = try Scratch(["a.json": #"{"id":1}"#])
    _ = try await Run.decant("generate", "a.json", "-o", "out", in: folder)
    let before = try (folder.contents, folder.read("out/A.swift"), folder.read("out/A+Wire.swift"))
    // The first file is under the limit, and the second is not.
    let script = #"ulimit -f 2; "$0" generate "$1" --name A -o out"#
    let run = try await Run(
      ["bash", "-c", script, Places.tool.path, Places.recipes.path], in: folder)
    #expect(run.status == 2 && run.errors.contains("cannot write out/A+Wire.swift"))
    #expect(
      try before == (folder.contents, folder.read("out/A.swift"), folder.read("out/A+Wire.swift")))
  }
}
