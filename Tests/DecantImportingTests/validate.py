"""Holds exports, and the samples that they came from, to independent validators.

Standard input has an array of cases, each with a name, an export, and samples. A sample is a
value with the keys that lead to its schema in the export. Each fault is printed on a line.
"""

import json
import sys
from typing import Any
from urllib.parse import quote

from jsonschema import Draft202012Validator
from openapi_spec_validator import OpenAPIV31SpecValidator


def faults(export: dict[str, Any], samples: list[dict[str, Any]]) -> list[str]:
    if "openapi" in export:
        errors = list(OpenAPIV31SpecValidator(export).iter_errors())
    else:
        errors = list(Draft202012Validator(Draft202012Validator.META_SCHEMA).iter_errors(export))
    for sample in samples:
        steps = (quote(key.replace("~", "~0").replace("/", "~1")) for key in sample["keys"])
        schema = export | {"$ref": "#/" + "/".join(steps)} if sample["keys"] else export
        errors += Draft202012Validator(schema).iter_errors(sample["value"])
    return [f"{error.json_path}: {error.message[:200]}" for error in errors]


if __name__ == "__main__":
    for case in json.load(sys.stdin):
        for fault in faults(case["export"], case["samples"])[:3]:
            print(f"{case['name']}: {fault}")
