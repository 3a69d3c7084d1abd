"""Writes inputs that once cost far more than their size, each in a small and a large form.

    python3 make_inputs.py FOLDER [TOOL]

With the tool, it also prints the CPU time of `generate` on each. The time should grow as the size.
"""

import json
import resource
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

Document = dict[str, object]


def reference(name: str) -> Document:
    return {"$ref": f"#/components/schemas/{name}"}


def spec(schemas: Document, returning: str) -> Document:
    content = {"application/json": {"schema": reference(returning)}}
    operation = {"responses": {"200": {"description": "", "content": content}}}
    return {
        "openapi": "3.1.0",
        "info": {"title": "Growth", "version": "1"},
        "servers": [{"url": "https://example.com"}],
        "paths": {"/things": {"get": operation}},
        "components": {"schemas": schemas},
    }


def ring_of_types(size: int) -> Document:
    schemas: Document = {
        f"Link{index}": {"properties": {"next": reference(f"Link{(index + 1) % size}")}}
        for index in range(size)
    }
    return spec(schemas, "Link0")


def chain_of_references(size: int) -> Document:
    schemas: Document = {f"Alias{index}": reference(f"Alias{index + 1}") for index in range(size)}
    schemas[f"Alias{size}"] = {"properties": {"name": {"type": "string"}}}
    return spec(schemas, "Alias0")


MAKERS: list[tuple[Callable[[int], Document], int, int]] = [
    (ring_of_types, 500, 5_000),
    (chain_of_references, 2_000, 20_000),
]


def cpu_seconds(command: list[str]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main() -> None:
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    for make, *sizes in MAKERS:
        for size in sizes:
            path = folder / f"{make.__name__}-{size}.json"
            path.write_text(json.dumps(make(size)))
            for tool in sys.argv[2:]:
                seconds = cpu_seconds([tool, "generate", str(path)])
                print(f"{path.stem}: {seconds:.2f} s", flush=True)


if __name__ == "__main__":
    main()
