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


def call(path: str, reply: object, body: object = None) -> Document:
    request: Document = {"method": "GET", "url": f"https://example.com{path}"}
    if body is not None:
        request["method"] = "POST"
        request["postData"] = {"mimeType": "application/json", "text": json.dumps(body)}
    content = {"mimeType": "application/json", "text": json.dumps(reply)}
    return {"request": request, "response": {"status": 200, "content": content}}


def archive(calls: list[Document]) -> Document:
    return {"log": {"version": "1.2", "entries": calls}}


def graphql_operations(size: int) -> Document:
    def operation(index: int) -> Document:
        field = f"shelf{index}"
        query = f"query Q{index}($at: Spot) {{ {field}(at: $at, by: NAME, first: 5) {{ id }} }}"
        record = {"id": index, f"width{index}": 1.5}
        body = {"query": query, "variables": {"at": {"row": index}}}
        return call("/graphql", {"data": {field: record}}, body)

    return archive([operation(index) for index in range(size)])


def records_with_sessions(size: int) -> Document:
    records = [
        {
            "id": index,
            "session_start": f"2025-03-04T09:00:00.{index:06}Z",
            "session_token": f"session{index:09}",
        }
        for index in range(size)
    ]
    return archive([call("/talks", records)])


def batch_of_calls(size: int) -> Document:
    body = [{"jsonrpc": "2.0", "id": n, "method": "add", "params": [n, 1]} for n in range(size)]
    reply = [{"jsonrpc": "2.0", "id": n, "result": n + 1} for n in reversed(range(size))]
    return archive([call("/rpc", reply, body)])


def signed_addresses(size: int) -> Document:
    links = [f"https://example.com/{n}.png?Expires=5&Signature=s{n:012}" for n in range(size)]
    return archive([call("/page", {"id": 1, "text": " ".join(links)})])


def type_full_of_itself(size: int) -> Document:
    properties = {f"part{index}": reference("Knot") for index in range(size)}
    return spec({"Knot": {"properties": properties}}, "Knot")


MAKERS: list[tuple[Callable[[int], Document], int, int]] = [
    (ring_of_types, 500, 5_000),
    (chain_of_references, 2_000, 20_000),
    (graphql_operations, 200, 1_000),
    (records_with_sessions, 500, 5_000),
    (batch_of_calls, 500, 5_000),
    (signed_addresses, 300, 3_000),
    (type_full_of_itself, 40, 80),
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
            document = make(size)
            path.write_text(json.dumps(document))
            for tool in sys.argv[2:]:
                # Samples are where a recording is masked.
                options = ["--samples"] if "log" in document else []
                seconds = cpu_seconds([tool, "generate", str(path), *options])
                print(f"{path.stem}: {seconds:.2f} s", flush=True)


if __name__ == "__main__":
    main()
