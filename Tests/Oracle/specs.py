"""Reads a spec without Decant, as one OpenAPI 3 document that a validator takes."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from ruamel.yaml import YAML
from ruamel.yaml.constructor import SafeConstructor

Node = dict[str, Any]

METHODS = ["get", "put", "post", "delete", "options", "head", "patch", "trace"]
# OpenAPI says that these are no parameters, and the validator does not know it.
IGNORED = [("header", name) for name in ("Accept", "Authorization", "Content-Type")]
SWAGGER_STYLES = {"csv": "form", "multi": "form", "ssv": "spaceDelimited", "pipes": "pipeDelimited"}

# YAML 1.2 has no dates.
SafeConstructor.add_constructor("tag:yaml.org,2002:timestamp", SafeConstructor.construct_scalar)


def read(path: Path) -> Any:
    text = path.read_text()
    if path.suffix == ".json":
        return json.loads(text)
    return json.loads(json.dumps(YAML(typ="safe", pure=True).load(text)))


@dataclass
class Operation:
    method: str
    path: str
    node: Node
    server: str

    def __str__(self) -> str:
        return f"{self.method.upper()} {self.path}"


class Spec:
    """Every file of the spec stands under `x-files`, where all references now lead."""

    def __init__(self, path: Path) -> None:
        self.files: Node = {}
        self._keys: dict[Path, str] = {}
        root = self.files[self._add(path.resolve())]
        self.root: Node = root
        self.version: str = root.get("openapi", "3.0.3")
        self._adapt(self.files)
        self.operations = [
            self._operation(method, path, item)
            for path, node in root.get("paths", {}).items()
            if path.startswith("/")
            for item in [self.follow(node)]
            for method in METHODS
            if method in item
        ]

    def follow(self, node: Any) -> Any:
        while isinstance(node, dict) and "$ref" in node:
            target: Any = {"x-files": self.files}
            for step in unquote(node["$ref"]).split("/")[1:]:
                key = step.replace("~1", "/").replace("~0", "~")
                target = target[int(key) if isinstance(target, list) else key]
            node = target
        return node

    def document(self, operation: Operation) -> Node:
        """The spec with only this operation, so that no other path can be taken for it."""
        components = self.root.get("components", {})
        if "swagger" in self.root:
            schemes = self.root.get("securityDefinitions", {})
            basic = {"type": "http", "scheme": "basic"}
            schemes = {name: basic if s["type"] == "basic" else s for name, s in schemes.items()}
            components = {"securitySchemes": schemes}
        return {
            "openapi": self.version,
            "info": {"title": "", "version": ""},
            "servers": [{"url": "/"}],
            "security": self.root.get("security", []),
            "paths": {re.split("[#?]", operation.path)[0]: {operation.method: operation.node}},
            "components": components,
            "x-files": self.files,
        }

    def _add(self, path: Path) -> str:
        if path not in self._keys:
            key = self._keys[path] = f"file{len(self._keys)}"
            self.files[key] = read(path)
            self._redirect(self.files[key], path)
        return self._keys[path]

    def _redirect(self, node: Any, path: Path) -> None:
        def inside(reference: str) -> str:
            name, _, fragment = reference.partition("#")
            return (
                f"#/x-files/{self._add((path.parent / name).resolve() if name else path)}{fragment}"
            )

        if isinstance(node, dict):
            if isinstance(node.get("$ref"), str):
                node["$ref"] = inside(node["$ref"])
            if isinstance(node.get("mapping"), dict) and "propertyName" in node:
                node["mapping"] = {
                    k: inside(v) if "/" in v else v for k, v in node["mapping"].items()
                }
            node = list(node.values())
        for child in node if isinstance(node, list) else []:
            self._redirect(child, path)

    def _adapt(self, node: Any) -> None:
        if isinstance(node, dict):
            # The validator takes a discriminator's value for a schema's name, even a constant.
            if "mapping" not in node.get("discriminator", {"mapping": None}):
                del node["discriminator"]
            if self.version.startswith("3.1"):
                self._adapt_newer(node)
            node = list(node.values())
        for child in node if isinstance(node, list) else []:
            self._adapt(child)

    @staticmethod
    def _adapt_newer(node: Node) -> None:
        """For 3.1, the validator takes no bytes as a string, and wants what is read-only sent."""
        if node.get("format") == "binary" or "contentMediaType" in node:
            node.pop("type", None)
        if isinstance(node.get("required"), list) and isinstance(node.get("properties"), dict):
            node["x-required"] = node["required"]
            inner = {name: node["properties"].get(name, {}) for name in node["required"]}
            node["required"] = [
                name for name, p in inner.items() if not (p.get("readOnly") or p.get("writeOnly"))
            ]

    def _operation(self, method: str, path: str, item: Node) -> Operation:
        node = dict(self.follow(item[method]))
        listed = map(self.follow, (item.get("parameters") or []) + (node.get("parameters") or []))
        by_key = {(p["in"], p["name"]): p for p in listed}
        node["parameters"] = [p for key, p in by_key.items() if key not in IGNORED]
        if "swagger" in self.root:
            return Operation(method, path, self._converted(node), self.root.get("basePath", ""))
        servers = node.pop("servers", None) or item.get("servers") or self.root.get("servers")
        server = (servers or [{"url": ""}])[0]
        defaults = {name: v["default"] for name, v in server.get("variables", {}).items()}
        return Operation(method, path, node, server["url"].format_map(defaults))

    def _converted(self, node: Node) -> Node:
        """An operation of Swagger 2 in the words of OpenAPI 3."""

        def schema(parameter: Node) -> Node:
            if parameter["type"] == "file":
                return {"type": "string", "format": "binary"}
            return {k: v for k, v in parameter.items() if k not in ("name", "in", "required")}

        def content(setting: str, schema: Node) -> Node:
            types = node.get(setting) or self.root.get(setting) or ["application/json"]
            return {name: {"schema": schema} for name in types}

        converted: Node = node | {"parameters": [], "responses": {}}
        fields = [p for p in node["parameters"] if p["in"] == "formData"]
        for parameter in node["parameters"]:
            head = {"required": parameter.get("required", False)}
            if parameter["in"] == "body":
                converted["requestBody"] = head | {
                    "content": content("consumes", parameter["schema"])
                }
            elif parameter["in"] != "formData":
                head |= {"name": parameter["name"], "in": parameter["in"]}
                if parameter["in"] == "query":
                    form = parameter.get("collectionFormat", "csv")
                    head |= {"style": SWAGGER_STYLES[form], "explode": form == "multi"}
                converted["parameters"].append(head | {"schema": schema(parameter)})
        if fields:
            form = {"type": "object", "properties": {p["name"]: schema(p) for p in fields}}
            required = {"required": [p["name"] for p in fields if p.get("required")]}
            converted["requestBody"] = {"content": content("consumes", form | required)}
        for status, reference in node.get("responses", {}).items():
            body = self.follow(reference).get("schema")
            converted["responses"][status] = {"content": content("produces", body)} if body else {}
        return converted
