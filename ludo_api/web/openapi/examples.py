"""The OpenAPI document's examples: real requests and replies, which `make spec` records."""

from pathlib import Path
from typing import Any

import orjson
from marshmallow import Schema, fields

from ludo_api.web.operations import Media

FILE = Path(__file__).with_suffix(".json")

Body = type[Schema] | Media


class Examples:
    """What is not recorded, such as figures that change with the evaluator, is the schema's own."""

    def __init__(self) -> None:
        self._kept: dict[str, dict[str, Any]] = orjson.loads(FILE.read_bytes())

    def request(self, operation_id: str, body: Body) -> Any:
        return _recorded_or_own(self._kept["requests"].get(operation_id, {}), body)

    def answer(self, operation_id: str, status: int, body: Body) -> Any:
        answers = self._kept["answers"].get(operation_id, {})
        return _recorded_or_own(answers.get(str(status), {}), body)

    def refusal(self, operation_id: str, code: str) -> tuple[str, Any]:
        """A name for the problem, and the problem: this operation's, or else the first recorded."""
        problems = self._kept["refusals"][code]
        usual = next(iter(problems.values()))
        problem = problems.get(operation_id, usual)
        first = next(name for name, each in problems.items() if each == problem)
        return code if problem == usual else f"{code}_as_in_{first}", problem

    def notice(self, type_: str) -> Any:
        return self._kept["notices"][type_]


def media_type(body: Body) -> str:
    return body.type if isinstance(body, Media) else "application/json"


def _recorded_or_own(recorded: dict[str, Any], body: Body) -> Any:
    if media_type(body) in recorded:
        return recorded[media_type(body)]
    return body.example if isinstance(body, Media) else _of_schema(body)


def _of_schema(schema: type[Schema]) -> Any:
    own = vars(schema).get("example")
    return own or {f.data_key or name: _of_field(f) for name, f in schema().fields.items()}


def _of_field(field: fields.Field[Any]) -> Any:
    given = field.metadata.get("example")
    if given not in (None, ...) or (given is None and field.allow_none):
        return given
    if isinstance(field, fields.Nested):
        return _of_schema(type(field.schema))
    return [_of_field(field.inner)] if isinstance(field, fields.List) else None
