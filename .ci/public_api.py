"""Prints one line for each public declaration and conformance in folders of symbol graphs."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path


def declarations(graph_file: Path) -> Iterator[str]:
    graph = json.loads(graph_file.read_text(encoding="utf-8"))
    names: dict[str, str] = {}
    for symbol in graph["symbols"]:
        name = ".".join(symbol["pathComponents"])
        names[symbol["identifier"]["precise"]] = name
        text = "".join(part["spelling"] for part in symbol["declarationFragments"])
        yield f"{name}: {' '.join(text.split())}"
        if symbol["accessLevel"] == "open":
            yield f"{name} is open"
    for link in graph["relationships"]:
        if link["kind"] == "conformsTo" and link["source"] in names:
            protocol = names.get(link["target"]) or link.get("targetFallback", link["target"])
            # The compiler adds these, and which it adds depends on its version.
            if not protocol.endswith(("Copyable", "Escapable", "SendableMetatype")):
                yield f"{names[link['source']]} conforms to {protocol}"


def main(folders: list[str]) -> None:
    files = [file for folder in folders for file in Path(folder).glob("*.symbols.json")]
    print("\n".join(sorted({line for file in files for line in declarations(file)})))


if __name__ == "__main__":
    main(sys.argv[1:])
