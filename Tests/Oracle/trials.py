"""One call of one operation: what it is given, what it is answered, and whether it was right."""

import base64
import json
import re
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

from client import options
from jsonschema_path import SchemaPath
from openapi_core import V30RequestValidator, V31RequestValidator
from openapi_core.templating.paths.finders import APICallPathFinder
from openapi_core.testing import MockRequest
from specs import Node, Operation, Spec
from values import TEXT, Maker
from werkzeug.datastructures import ImmutableMultiDict
from werkzeug.http import parse_cookie

EVENT_TYPES = re.compile("event-stream|ndjson|jsonl|json-seq")
BODY_TYPES = {"json": r"json|\*/\*", "form": "urlencoded", "multipart": "multipart", "text": ""}


def media(content: Node, pattern: str) -> tuple[str, Node]:
    """The media type that fits best, and its schema."""
    fitting = [name for name in content if re.search(pattern, name)] or list(content)
    name = "application/json" if "application/json" in fitting else fitting[0]
    return name, content[name].get("itemSchema", content[name].get("schema", {}))


def is_kept(given: Any, sent: Any) -> bool:
    if isinstance(given, dict):
        return isinstance(sent, dict) and all(is_kept(v, sent.get(k)) for k, v in given.items())
    if isinstance(given, list):
        return isinstance(sent, list) and len(sent) == len(given) and all(map(is_kept, given, sent))
    # Where one value or a list of them will do, the client sends a list.
    return sent in (given, [given]) or (isinstance(sent, str) and sent.lower() == given)


class PathFinder(APICallPathFinder):
    """Also gives each value the names under which the label and matrix styles look for it."""

    def find(self, method: str, name: str) -> Any:
        found = super().find(method, name)
        values = found.path_result.variables or {}
        values |= {mark + key: unquote(v) for key, v in values.items() for mark in ("", ".", ";")}
        return found


class Trial:
    def __init__(
        self, spec: Spec, operation: Operation, name: str, endpoint: Node, is_full: bool
    ) -> None:
        self.spec = spec
        self.operation = operation
        self.endpoint = endpoint
        self.is_full = is_full
        self.given: set[tuple[str, str]] = set()
        self.order: Node = {"endpoint": name, "arguments": self._arguments()} | self._reply()

    def _arguments(self) -> Node:
        maker = Maker(self.spec, self.is_full, is_request=True)
        declared = {(p["in"], p["name"]): p for p in self.operation.node["parameters"]}
        # The properties of an object that explodes are parameters of their own.
        for parameter in self.operation.node["parameters"]:
            inner = self.spec.follow(parameter.get("schema", {})).get("properties", {})
            declared = {
                ("query", key): {"schema": schema} for key, schema in inner.items()
            } | declared
        keys = [("path", key) for key in re.findall(r"\{(.*?)\}", self.operation.path)]
        labels = dict(zip(re.findall(r"\{(.*?)\}", self.endpoint["path"]), keys, strict=True))
        settings = {
            k: v for s in self.endpoint.values() if isinstance(s, dict) for k, v in s.items()
        }
        arguments: Node = {}
        for label, key in (labels | options(self.endpoint)).items():
            parameter = declared.get(key, {"required": True})
            setting = settings.get(label)
            if self.is_full or parameter.get("required"):
                content = parameter.get("content")
                arguments[label] = maker.valid(
                    media(content, "")[1] if content else parameter.get("schema", {})
                )
                # An object may arrive under the names of its properties.
                if not isinstance(arguments[label], dict) and arguments[label] not in ([], None):
                    self.given.add(key)
            elif isinstance(setting, dict) and "default" in setting:
                arguments[label] = setting["default"]
        body = self.spec.follow(self.operation.node.get("requestBody", {}))
        encoding = self.endpoint.get("encoding", "json")
        if encoding not in BODY_TYPES:
            name = next(iter(body["content"])).replace("*", "png")
            return arguments | {"": TEXT, "contentType": name}
        if "body" in self.endpoint and (self.is_full or not self.endpoint["body"].endswith("?")):
            arguments[""] = maker.valid(media(body["content"], BODY_TYPES[encoding])[1])
        return arguments

    def _reply(self) -> Node:
        responses = self.operation.node.get("responses", {})
        successes = sorted(status for status in responses if status.startswith("2"))
        contents = {
            status: self.spec.follow(responses[status]).get("content") for status in successes
        }
        kind = self.endpoint.get("reply", "json")
        pattern = {"events": EVENT_TYPES.pattern, "json": r"json(;|$)|\*/\*"}.get(kind, "")
        offers = [
            s
            for s, content in contents.items()
            if any(re.search(pattern, n) for n in content or {})
        ]
        status = (offers or successes or ["200"])[0]
        code = int(status.replace("XX", "00"))
        if not contents.get(status):
            # A spec that declares no success has said nothing of its reply.
            return {"status": code, "mediaType": "text/plain", "reply": "" if successes else "{}"}
        name, schema = media(contents[status], pattern)
        reply = TEXT
        if pattern:
            reply = json.dumps(Maker(self.spec, self.is_full, is_request=False).valid(schema))
        if kind == "events":
            reply = f"data: {reply}\n\n" if "event-stream" in name else reply + "\n"
        return {
            "status": code,
            "mediaType": name.replace("*/*", "application/json"),
            "reply": reply,
        }

    def fault(self, outcome: Node) -> tuple[str, str] | None:
        """What went wrong, as a kind and a cause."""
        if "url" not in outcome:
            return "refused", "nothing was sent: " + outcome["error"]
        try:
            if cause := self._refusal(outcome):
                return "refused", cause
        except Exception as error:
            return "not tried", f"the validator failed: {error!r}"
        return ("not decoded", outcome["error"]) if "error" in outcome else None

    def _refusal(self, outcome: Node) -> str | None:
        url, server = urlsplit(outcome["url"]), urlsplit(self.operation.server.rstrip("/"))
        if server.netloc not in ("", url.netloc) or not url.path.startswith(server.path):
            return f"{outcome['url']} is not on {self.operation.server}"
        headers = {name.lower(): value for name, value in outcome["headers"].items()}
        body = base64.b64decode(outcome["body"]) if "body" in outcome else None
        content_type = headers.get("content-type", "")
        request = MockRequest(
            "http://127.0.0.1",
            outcome["method"].lower(),
            url.path.removeprefix(server.path),
            args=ImmutableMultiDict(parse_qsl(url.query, keep_blank_values=True)),
            headers=headers,
            cookies=parse_cookie(headers.get("cookie", "")),
            data=body,
            content_type=content_type,
        )
        is_json = "json" in content_type
        is_older = self.spec.version.startswith("3.0")
        readers: Node = {content_type: json.loads} if is_json else {}
        if self.endpoint.get("encoding") == "file" and not is_older:
            readers = {content_type: lambda data: data.decode("latin-1")}
        kind = V30RequestValidator if is_older else V31RequestValidator
        errors = kind(
            SchemaPath.from_dict(self.spec.document(self.operation)),
            path_finder_cls=PathFinder,
            extra_media_type_deserializers=readers,
        ).iter_errors(request)
        for error in errors:
            return f"{error}: {error.__cause__}" if len(str(error)) < 80 else str(error)
        for place, key in sorted(self.given):
            if place != "path" and key not in getattr(request.parameters, place):
                return f"the {place} parameter {key} did not arrive"
        given = self.order["arguments"].get("")
        if isinstance(given, dict):
            given = given | self.endpoint.get("set", {})
        if (
            is_json
            and body
            and "encoding" not in self.endpoint
            and not is_kept(given, json.loads(body))
        ):
            return f"the body was {body.decode()}, and not {json.dumps(given)}"
        return None
