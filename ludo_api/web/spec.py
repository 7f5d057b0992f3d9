"""The OpenAPI document, made from the operations and their schemas."""

import inspect
import re
from collections.abc import Sequence
from typing import Any

import yaml
from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from marshmallow import Schema, fields

from ludo_api import __version__
from ludo_api.errors import KINDS
from ludo_api.web import spec_words as words
from ludo_api.web.operations import Access, Answer, Media, Operation, Resource
from ludo_api.web.replies import PROBLEM_TYPE
from ludo_api.web.schemas import webhooks
from ludo_api.web.schemas.kit import Nothing, Request
from ludo_api.web.schemas.problems import Problem

Json = dict[str, Any]

_TOKEN: list[Json] = [{"playerToken": []}, {"applicationKey": []}]
_SECURITY = {
    Access.ANYBODY: [{}, *_TOKEN],
    Access.READER: [{}, *_TOKEN],
    Access.PLAYER: _TOKEN,
    Access.OWNER: _TOKEN,
}
_SHARED_REFUSALS = (
    "malformed_request",
    "unauthenticated",
    "forbidden",
    "not_found",
    "too_large",
    "unsupported_media_type",
    "invalid_request",
    "rate_limited",
    "unavailable",
)


def build(resources: Sequence[Resource]) -> Json:
    plugin = MarshmallowPlugin(schema_name_resolver=lambda schema: _class_of(schema).__name__)
    spec = APISpec("Ludo API", __version__, "3.1.0", plugins=[plugin], **words.HEAD)
    plugin.converter.add_attribute_function(_field_keywords)  # type: ignore[union-attr]
    _add_components(spec)
    for resource in resources:
        spec.tag({"name": resource.name, "description": resource.description})
        for operation in resource.operations:
            spec.path(
                operation.path,
                operations={operation.method.lower(): _operation(resource, operation)},
            )
    document = spec.to_dict() | {"webhooks": {type_: _webhook(type_) for type_ in webhooks.TYPES}}
    for each in _schema_classes():
        _finish_schema(document["components"]["schemas"].get(each.__name__, {}), each)
    first = ("openapi", "info", "servers", "tags", "paths", "webhooks", "components")
    return {name: _tidied(document[name]) for name in first}


def to_yaml(document: Json) -> str:
    return yaml.safe_dump(document, sort_keys=False, allow_unicode=True, width=100)


def example_of(schema: type[Schema]) -> Any:
    """The schema's own example, or else one put together from its fields'."""
    own = vars(schema).get("example")
    return own or {f.data_key or name: _field_example(f) for name, f in schema().fields.items()}


def _field_example(field: fields.Field[Any]) -> Any:
    given = field.metadata.get("example")
    if given not in (None, ...) or (given is None and field.allow_none):
        return given
    if isinstance(field, fields.Nested):
        return example_of(type(field.schema))
    return [_field_example(field.inner)] if isinstance(field, fields.List) else None


def _class_of(schema: Any) -> type:
    return schema if isinstance(schema, type) else type(schema)


def _schema_classes(base: type[Schema] = Schema) -> list[type[Schema]]:
    ours = [each for each in base.__subclasses__() if each.__module__.startswith("ludo_api")]
    return [found for each in ours for found in (each, *_schema_classes(each))]


def _field_keywords(self: object, field: fields.Field[Any], **_: Any) -> Json:
    """apispec passes on only some of a field's metadata."""
    return {name: value for name, value in field.metadata.items() if name != "example"}


def _finish_schema(described: Json, schema: type[Schema]) -> None:
    if doc := vars(schema).get("__doc__"):
        described["description"] = " ".join(doc.split())
    described.pop("additionalProperties", None)
    if issubclass(schema, Request):
        described["additionalProperties"] = False


def _tidied(value: Any, in_schema: bool = False) -> Any:
    """A copy with no shared parts, which YAML would alias, and no examples inside schemas."""
    if isinstance(value, dict):
        return {
            str(name): _tidied(inner, in_schema or name in ("schema", "schemas"))
            for name, inner in value.items()
            if not (in_schema and name == "example")
        }
    return (
        [_tidied(each, in_schema) for each in value] if isinstance(value, list | tuple) else value
    )


def _add_components(spec: APISpec) -> None:
    for name, scheme in words.SECURITY_SCHEMES.items():
        spec.components.security_scheme(name, scheme)
    for name, (description, type_) in words.HEADERS.items():
        spec.components.header(name, {"description": description, "schema": {"type": type_}})
    for name, (description, schema) in words.PARAMETERS.items():
        parameter = {"name": name, "description": description, "schema": schema}
        spec.components.parameter(name, "header", parameter)
    for code in KINDS:
        if code not in ("method_not_allowed", "internal_error"):
            spec.components.example(code, {"value": words.problem_example(code)})
    spec.components.schema("Problem", schema=Problem)
    for code in _SHARED_REFUSALS:
        spec.components.response(code, _refusal([code]))


def _operation(resource: Resource, operation: Operation) -> Json:
    summary, _, description = inspect.cleandoc(operation.view.__doc__ or "").partition("\n\n")
    described = {
        "operationId": operation.view.__name__,
        "tags": [resource.name],
        "summary": summary.rstrip("."),
        "description": re.sub(r"(?<!\n)\n(?!\n)", " ", description),
        "security": _SECURITY[operation.access] if operation.cost else [{}],
        "parameters": _parameters(operation),
        "responses": _answers(operation) | _refusals(operation),
    }
    if operation.raw_body:
        described["requestBody"] = {"required": True, "content": _content(operation.raw_body)}
    elif operation.body and operation.body is not Nothing:
        required = any(field.required for field in operation.body().fields.values())
        described["requestBody"] = {"required": required, "content": _content([operation.body])}
    return described


def _parameters(operation: Operation) -> list[Any]:
    in_path = [
        {"name": name, "in": "path", "required": True, **words.path_parameter(name)}
        for name in re.findall(r"{(\w+)}", operation.path)
    ]
    in_query = [{"in": "query", "schema": operation.query}] if operation.query().fields else []
    headers = [
        *(["Ludo-Player"] if operation.access is not Access.ANYBODY else []),
        *(["Idempotency-Key"] if operation.keyed else []),
        *(["If-None-Match"] if operation.tagged else []),
    ]
    return [*in_path, *in_query, *headers, *operation.request_headers]


def _content(bodies: Sequence[type[Schema] | Media]) -> Json:
    return {
        body.type if isinstance(body, Media) else "application/json": (
            {"schema": {"type": "string"}, "example": body.example}
            if isinstance(body, Media)
            else {"schema": body, "example": example_of(body)}
        )
        for body in bodies
    }


def _answers(operation: Operation) -> Json:
    answers = dict(operation.answers)
    if operation.tagged:
        answers[304] = Answer("Nothing has changed since the tag in `If-None-Match`.")
    shared = ["ETag"] * operation.tagged + ["Idempotent-Replayed"] * operation.keyed
    return {
        str(status): {
            "description": each.description,
            "headers": {name: name for name in (*each.headers, *shared, "X-Request-Id")},
            **({"content": _content(each.bodies)} if each.bodies else {}),
        }
        for status, each in answers.items()
    }


def _refusal_codes(operation: Operation) -> set[str]:
    has_body = bool(operation.body or operation.raw_body)
    implied = {
        "malformed_request": has_body,
        "too_large": has_body,
        "unsupported_media_type": has_body,
        "invalid_request": has_body or bool(operation.query().fields),
        "unauthenticated": operation.access is not Access.ANYBODY,
        "forbidden": operation.access is not Access.ANYBODY,
        "not_found": "{" in operation.path,
        "idempotency_key_reused": operation.keyed,
        "rate_limited": operation.cost > 0,
        "unavailable": operation.cost > 0,
    }
    return {code for code, applies in implied.items() if applies} | set(operation.refusals)


def _refusals(operation: Operation) -> Json:
    by_status: dict[int, list[str]] = {}
    for code in filter(_refusal_codes(operation).__contains__, KINDS):
        by_status.setdefault(KINDS[code].status, []).append(code)
    return {
        str(status): codes[0] if codes[0] in _SHARED_REFUSALS and not codes[1:] else _refusal(codes)
        for status, codes in by_status.items()
    }


def _refusal(codes: list[str]) -> Json:
    waits = KINDS[codes[0]].status in (429, 503)
    return {
        "description": " ".join(f"`{code}`: {KINDS[code].title}." for code in codes),
        **({"headers": {"Retry-After": "Retry-After"}} if waits else {}),
        "content": {PROBLEM_TYPE: {"schema": "Problem", "examples": {c: c for c in codes}}},
    }


def _webhook(type_: str) -> Json:
    body = {
        "schema": {"$ref": "#/components/schemas/Notice"},
        "example": example_of(webhooks.Notice) | {"type": type_},
    }
    return {
        "post": {
            "operationId": f"on_{type_.replace('.', '_')}",
            "tags": ["Webhooks"],
            "summary": webhooks.TYPES[type_],
            "description": words.DELIVERY,
            "security": [{}],
            "parameters": [{"$ref": f"#/components/parameters/{name}"} for name in words.SIGNED],
            "requestBody": {"required": True, "content": {"application/json": body}},
            "responses": {status: {"description": text} for status, text in words.RECEIVER.items()},
        }
    }
