"""The OpenAPI document's examples: real requests and replies, which `make spec` records."""

from pathlib import Path
from typing import Any

import orjson
from apispec.ext.marshmallow.common import resolve_schema_instance
from marshmallow import Schema, fields

FILE = Path(__file__).with_suffix(".json")


class Examples:
    """What is not recorded, such as figures that change with the evaluator, is the schema's own."""

    def __init__(self) -> None:
        self._kept: dict[str, dict[str, Any]] = orjson.loads(FILE.read_bytes())

    def add_to_request(self, operation_id: str, body: dict[str, Any]) -> None:
        _fill(body["content"], self._kept["requests"].get(operation_id, {}))

    def add_to_response(self, operation_id: str, status: str, response: dict[str, Any]) -> None:
        recorded = self._kept["answers"].get(operation_id, {}).get(status, {})
        _fill(response.get("content", {}), recorded)

    def refusal(self, operation_id: str, code: str) -> tuple[str, Any]:
        """A name for the problem, and the problem: this operation's, or else the first recorded."""
        problems = self._kept["refusals"][code]
        usual = next(iter(problems.values()))
        problem = problems.get(operation_id, usual)
        first = next(name for name, each in problems.items() if each == problem)
        return code if problem == usual else f"{code}_as_in_{first}", problem

    def notice(self, type_: str) -> Any:
        return self._kept["notices"][type_]


def _fill(content: dict[str, Any], recorded: dict[str, Any]) -> None:
    for media_type, described in content.items():
        if media_type in recorded:
            described["example"] = recorded[media_type]
        elif not isinstance(described["schema"], dict):
            described["example"] = _of_schema(resolve_schema_instance(described["schema"]))


def _of_schema(schema: Schema) -> Any:
    own = vars(type(schema)).get("example")
    return own or {f.data_key or name: _of_field(f) for name, f in schema.fields.items()}


def _of_field(field: fields.Field[Any]) -> Any:
    given = field.metadata.get("example")
    if given not in (None, ...) or (given is None and field.allow_none):
        return given
    if isinstance(field, fields.Nested):
        return _of_schema(field.schema)
    return [_of_field(field.inner)] if isinstance(field, fields.List) else None
