"""Makes up values that a validator accepts for a schema."""

import math
import random
import re
from typing import Any

from openapi_schema_validator import OAS30ReadValidator, OAS30WriteValidator, OAS31Validator
from rstr.xeger import Xeger
from specs import Node, Spec

# Base64 too, which is how a file is given to the client.
TEXT = "text"
FORMATS = {
    "date": "2024-02-29",
    "date-time": "2024-02-29T10:30:00Z",
    "duration": "PT1H",
    "email": "ann@example.com",
    "ipv4": "192.0.2.1",
    "time": "10:30:00",
    "uri": "https://example.com/a",
    "uri-reference": "/a",
    "url": "https://example.com/a",
    "uuid": "3f2504e0-4f89-41d3-9a0c-0305e82c3301",
}
ATTEMPTS = 12
# Below this, a value has only what is required, or a type that holds itself would never end.
FULL_DEPTH = 4
DEEPEST = 24


class NoValue(Exception):
    """No attempt gave a value that the schema accepts."""


class Maker:
    def __init__(self, spec: Spec, is_full: bool, is_request: bool) -> None:
        self.spec = spec
        self.is_full = is_full
        self.is_request = is_request
        self.random = random.Random(0)
        self.attempt = 0

    def valid(self, schema: Node) -> Any:
        older = OAS30WriteValidator if self.is_request else OAS30ReadValidator
        kind = older if self.spec.version.startswith("3.0") else OAS31Validator
        parts = {"x-files": self.spec.files, "components": self.spec.root.get("components", {})}
        validator = kind({"allOf": [schema]} | parts)
        for attempt in range(ATTEMPTS):
            self.attempt = attempt
            self.random.seed(attempt)
            value = self._make(schema, 0)
            error = next(validator.iter_errors(value), None)
            if error is None:
                return value
        raise NoValue(error.message[-120:] if error else "")

    def _pick(self, choices: list[Any]) -> Any:
        if self.attempt == 0:
            return choices[-1 if self.is_full else 0]
        return self.random.choice(choices)

    def _flat(self, schema: Any, depth: int = 0) -> Node:
        """One schema for all that must hold, with one of each set of alternatives chosen."""
        if not isinstance(schema, dict) or depth > DEEPEST:
            return {}
        own = dict(schema)
        own["required"] = own.pop("x-required", own.get("required"))
        parts = list(own.pop("allOf", []))
        if "$ref" in own:
            parts.append(self.spec.follow({"$ref": own.pop("$ref")}))
        for key in ("oneOf", "anyOf"):
            choices = own.pop(key, [])
            if choices:
                chosen = self._pick([c for c in choices if c.get("type") != "null"] or choices)
                parts += [chosen, self._tag(own.get("discriminator"), chosen)]
        merged: Node = {}
        for part in [self._flat(part, depth + 1) for part in parts] + [own]:
            properties = dict(merged.get("properties", {}))
            for name, inner in part.get("properties", {}).items():
                properties[name] = (
                    {"allOf": [properties[name], inner]} if name in properties else inner
                )
            required = part.get("required") if isinstance(part.get("required"), list) else []
            required = merged.get("required", []) + required
            if "enum" in merged and "const" in part and part["const"] not in merged["enum"]:
                continue
            if "enum" in part and "const" in merged and merged["const"] not in part["enum"]:
                del merged["const"]
            merged |= (
                part | ({"properties": properties} if properties else {}) | {"required": required}
            )
        return merged

    @staticmethod
    def _tag(discriminator: Node | None, chosen: Node) -> Node:
        mapping = (discriminator or {}).get("mapping", {})
        tags = [tag for tag, target in mapping.items() if target == chosen.get("$ref")]
        if not discriminator or not tags:
            return {}
        name = discriminator["propertyName"]
        return {"required": [name], "properties": {name: {"x-tag": tags[0]}}}

    def _make(self, given: Any, depth: int) -> Any:
        schema = self._flat(given)
        types = schema.get("type", [])
        kinds = [k for k in ([types] if isinstance(types, str) else types) if k != "null"]
        if "const" in schema:
            return schema["const"]
        if "x-tag" in schema and kinds in ([], ["string"]):
            return schema["x-tag"]
        if schema.get("enum"):
            return self._pick([v for v in schema["enum"] if v not in (None, "")] or schema["enum"])
        if types == "null" or depth > DEEPEST:
            return None
        is_object = "properties" in schema or "additionalProperties" in schema
        usual = "object" if is_object else "array" if "items" in schema else "string"
        match self._pick(kinds or [usual]):
            case "object":
                return self._object(schema, depth)
            case "array":
                return self._array(schema, depth)
            case "boolean":
                return True
            case "integer":
                return self._integer(schema)
            case "number":
                return self._integer(schema) if "maximum" in schema else self._integer(schema) + 0.5
            case _:
                return self._text(schema)

    def _wants_all(self, depth: int) -> bool:
        return self.is_full and depth < FULL_DEPTH

    def _object(self, schema: Node, depth: int) -> Node:
        properties = schema.get("properties", {})
        wants_all = self._wants_all(depth) or schema.get("minProperties")
        names = list(properties) if wants_all else []
        hidden = "readOnly" if self.is_request else "writeOnly"
        value = {
            name: self._make(properties.get(name, {}), depth + 1)
            for name in dict.fromkeys(names + schema["required"])
            if not self._flat(properties.get(name)).get(hidden)
        }
        others = schema.get("additionalProperties")
        if isinstance(others, dict) and wants_all and not properties:
            value[str(self._make(schema.get("propertyNames", {}), depth))] = self._make(
                others, depth + 1
            )
        return value

    def _array(self, schema: Node, depth: int) -> list[Any]:
        # An empty list has no spelling in a path or a query.
        count = max(schema.get("minItems", 0), int(depth == 0 or self._wants_all(depth)))
        first = schema.get("prefixItems", [])
        items = first + [schema.get("items", {})] * (count - len(first))
        return [self._make(item, depth + 1) for item in items[: schema.get("maxItems")]]

    def _integer(self, schema: Node) -> int:
        def bound(name: str, step: int) -> list[float]:
            beyond = schema.get("exclusive" + name.capitalize(), False)
            if not isinstance(beyond, bool):
                return [beyond + step]
            return [schema[name] + step * beyond] if name in schema else []

        usual = schema.get("multipleOf", 1) * (
            2 if self.attempt == 0 else self.random.randint(1, 9)
        )
        return math.floor(
            min([math.ceil(max([usual, *bound("minimum", 1)])), *bound("maximum", -1)])
        )

    def _text(self, schema: Node) -> str:
        text = FORMATS.get(str(schema.get("format")).replace("uuid4", "uuid"), TEXT)
        text = text.ljust(schema.get("minLength", 0), "a")[: schema.get("maxLength")]
        if "pattern" not in schema or re.search(schema["pattern"], text):
            return text
        return str(Xeger(self.random).xeger(schema["pattern"]))
