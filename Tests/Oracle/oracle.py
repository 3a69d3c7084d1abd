"""Holds generated clients to openapi-core, a validator that we did not write.

Usage: oracle.py SPEC_OR_FOLDER...

Each method is called twice with made-up arguments: only what is required, and then everything. The
validator judges the request, and the client must decode a reply that is valid by the spec. A
folder stands for the JSON and YAML files in it and in the folders directly below it.
The exit code is 1 if any operation is left out, refused or not decoded.
"""

import re
import sys
import tempfile
import warnings
from collections import Counter
from pathlib import Path

from client import Client
from specs import Operation, Spec
from trials import Trial
from values import NoValue

KINDS = ["left out", "refused", "not decoded", "not tried"]


def shape(method: str, path: str) -> tuple[str, str]:
    return method.upper(), re.sub(r"\{.*?\}", "{}", path.partition("#")[0]).rstrip("/")


def examine(path: Path, folder: Path) -> Counter[str]:
    spec, client = Spec(path), Client(path, folder)
    methods: dict[tuple[str, str], list[str]] = {}
    for name, endpoint in client.endpoints.items():
        methods.setdefault(shape(endpoint["method"], endpoint["path"]), []).append(name)

    faults: dict[str, tuple[str, str]] = {}
    trials: list[Trial] = []

    def prepare(operation: Operation) -> None:
        names = methods.get(shape(operation.method, operation.path), [])
        # Paths that differ only after a # are told apart by a variant, which the first may lack.
        variants = {name: client.endpoints[name].get("variant", "") for name in names}
        own = [name for name in names if variants[name] == operation.path]
        names = own or [name for name in names if "#" not in variants[name]]
        if not names:
            faults[str(operation)] = ("left out", "it has no method")
        for name in names:
            for is_full in (False, True):
                try:
                    trials.append(Trial(spec, operation, name, client.endpoints[name], is_full))
                except (NoValue, re.error) as error:
                    faults[str(operation)] = ("not tried", f"no valid value was found: {error}")

    for operation in spec.operations:
        prepare(operation)
    for trial, outcome in zip(trials, client.outcomes([t.order for t in trials]), strict=True):
        if fault := trial.fault(outcome):
            faults[str(trial.operation)] = fault

    for label, (kind, cause) in faults.items():
        print(f"  {kind}: {label}: {' '.join(cause.split())[:400]}")
    for warning in client.warnings:
        print(f"  {warning}")
    counts = Counter(kind for kind, _ in faults.values())
    return counts + Counter(operations=len(spec.operations), warnings=len(client.warnings))


def summary(counts: Counter[str]) -> str:
    return ", ".join(f"{counts[kind]} {kind}" for kind in ["operations", *KINDS, "warnings"])


def specs(path: Path) -> list[Path]:
    if path.is_file():
        return [path]
    files = [*path.glob("*"), *path.glob("*/*")]
    return sorted(file for file in files if file.suffix in (".json", ".yaml", ".yml"))


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    total: Counter[str] = Counter()
    for file in [file for argument in sys.argv[1:] for file in specs(Path(argument))]:
        with tempfile.TemporaryDirectory() as scratch:
            found = examine(file, Path(scratch))
        print(f"{file}: {summary(found)}", flush=True)
        total += found
    print(f"In all: {summary(total)}")
    sys.exit(any(total[kind] for kind in [*KINDS, "warnings"]) or not total["operations"])
