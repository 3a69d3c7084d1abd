"""Generates a spec's client with Decant, and compiles it with a call of each method."""

import json
import os
import re
import subprocess
from pathlib import Path
from typing import Any

from specs import Node

HERE = Path(__file__).parent
PRODUCTS = Path(os.environ.get("DECANT", HERE / "../../.build/debug/decant")).resolve().parent
PLACES = {"query": "query", "headerParameters": "header", "cookies": "cookie"}
CREDENTIAL = '"ann:secret"'


def run(*command: str | Path) -> str:
    """What a program says on standard error."""
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode != 0:
        errors = [line for line in done.stderr.splitlines() if "error" in line]
        said = "\n".join(errors[:20]) or done.stderr[-2000:]
        raise RuntimeError(f"{command[0]} failed:\n{said}")
    return done.stderr


def objects_of(module: str) -> list[Path]:
    folder = PRODUCTS / f"{module}.build"
    return [folder / f"{Path(s).name}.o" for s in (folder / "sources").read_text().splitlines()]


def compile_program(sources: list[Path], program: Path) -> str:
    """Builds with the libraries of the tool's own build, and returns the compiler's warnings."""
    flags = [
        "-swift-version",
        "6",
        "-wmo",
        "-num-threads",
        "2",
        "-parse-as-library",
        "-module-name",
        "Program",
    ]
    objects = objects_of("DecantJSON") + objects_of("DecantLoading")
    return run("swiftc", *flags, "-I", PRODUCTS / "Modules", *sources, *objects, "-o", program)


def options(endpoint: Node) -> dict[str, tuple[str, str]]:
    """By label: the place and the key of what a method takes after its path and its body."""
    return {
        label: (place, setting.get("key", label) if isinstance(setting, dict) else label)
        for section, place in PLACES.items()
        for label, setting in endpoint.get(section, {}).items()
        if not (isinstance(setting, dict) and "constant" in setting)
    }


class Client:
    def __init__(self, spec: Path, folder: Path) -> None:
        self.folder = folder
        schema = folder / "Oracle.decant.json"
        self.notes = run(PRODUCTS / "decant", "infer", spec, "-o", schema)
        run(PRODUCTS / "decant", "generate", schema, "-o", folder / "Client")
        self.api: Node = json.loads(schema.read_text())["api"]
        self.endpoints: dict[str, Node] = self.api["endpoints"]
        self.warnings: list[str] = []

    def outcomes(self, trials: list[Node]) -> Any:
        calls = self.folder / "Calls.swift"
        calls.write_text(self._calls())
        sources = [*(self.folder / "Client").glob("*.swift"), calls, HERE / "Driver.swift"]
        program = self.folder / "driver"
        said = compile_program(sources, program)
        self.warnings = re.findall(r"^\S*/Client/(.*: warning: .*)", said, re.MULTILINE)
        (self.folder / "trials.json").write_text(json.dumps(trials))
        run(program, self.folder / "trials.json", self.folder / "outcomes.json")
        return json.loads((self.folder / "outcomes.json").read_text())

    def _calls(self) -> str:
        name = self.api["name"]
        code = (self.folder / "Client" / f"{name}.swift").read_text()
        several = re.search(r"struct Credentials\d*: Sendable \{(.*?)\n  \}", code, re.DOTALL)
        credential = f", credential: {CREDENTIAL}" if self.api.get("authentication") else ""
        if several:
            members = re.findall(r"var (\S+): String\?", several[1])
            credential = f", credentials: .init({', '.join(f'{m}: {CREDENTIAL}' for m in members)})"
        lines = [
            "import DecantLoading",
            f"typealias OracleCall = @Sendable ({name}, OracleTrial) async throws -> Void",
            f"func oracleClient(_ loader: DecantLoading.Loader) -> {name} {{",
            f"  {name}(loader: loader{credential})",
            "}",
            "let oracleCalls: [String: OracleCall] = [",
            *(f'  "{method}": oracleCall{index},' for index, method in enumerate(self.endpoints)),
            "]",
        ]
        for index, method in enumerate(self.endpoints):
            lines += [
                f"func oracleCall{index}(_ client: {name}, _ trial: OracleTrial) async throws {{",
                f"  {self._call(method)}",
                "}",
            ]
        return "\n".join(lines)

    def _call(self, method: str) -> str:
        endpoint = self.endpoints[method]

        def labelled(labels: Any) -> list[str]:
            return [f'`{label}`: trial.value("{label}")' for label in labels]

        arguments = labelled(re.findall(r"\{(.*?)\}", endpoint["path"]))
        if endpoint.get("encoding") == "data":
            arguments += ['trial.value("")', 'contentType: trial.value("contentType")']
        elif "body" in endpoint:
            arguments.append('trial.value("")')
        call = f"client.`{method}`({', '.join(arguments + labelled(options(endpoint)))})"
        if endpoint.get("reply") == "events":
            return f"for try await _ in try {call} {{}}"
        is_lazy = endpoint.get("reply") == "bytes" and endpoint["method"] == "GET"
        return f"_ = try await {call}{'.data()' if is_lazy else ''}"
