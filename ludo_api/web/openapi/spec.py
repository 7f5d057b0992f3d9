"""The OpenAPI document, made from the operations, their schemas and the recorded examples."""

import inspect
import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import orjson
from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from marshmallow import Schema, fields

from ludo_api import __version__
from ludo_api.errors import KINDS
from ludo_api.web.openapi import words
from ludo_api.web.openapi.examples import Body, Examples, media_type
from ludo_api.web.operations import Access, Answer, Media, Operation, Resource
from ludo_api.web.replies import PROBLEM_TYPE
from ludo_api.web.schemas import webhooks
from ludo_api.web.schemas.kit import Nothing, Request
from ludo_api.web.schemas.problems import Problem

Json = dict[str, Any]
Place = tuple[Any, Any, str]
"""A part of the document: its container, its key there, and its name if it becomes a component."""

_TOKEN: list[Json] = [{"playerToken": []}, {"applicationKey": []}]
_ORDER = ("openapi", "info", "servers", "tags", "paths", "webhooks", "components")
_NAME = "x-name"  # Marks a part that may be shared, until it is known whether it is.


def build(resources: Sequence[Resource]) -> Json:
    plugin = MarshmallowPlugin(schema_name_resolver=lambda schema: _class_of(schema).__name__)
    spec = APISpec(words.TITLE, __version__, "3.1.0", plugins=[plugin], **words.HEAD)
    plugin.converter.add_attribute_function(_field_keywords)  # type: ignore[union-attr]
    _add_components(spec)
    examples = Examples()
    for resource in resources:
        spec.tag({"name": resource.name, "description": resource.description})
        for operation in resource.operations:
            described = _operation(resource, operation, examples)
            spec.path(operation.path, operations={operation.method.lower(): described})
    notices = {type_: _webhook(type_, examples) for type_ in webhooks.TYPES}
    # Through JSON, so that no two places hold the same object.
    document = orjson.loads(orjson.dumps(spec.to_dict() | {"webhooks": notices}))
    for each in _schema_classes():
        _finish_schema(document["components"]["schemas"].get(each.__name__, {}), each)
    _share_repeats(document)
    document["info"] = {"title": words.TITLE, "version": __version__} | document["info"]
    return {name: document[name] for name in _ORDER}


def _add_components(spec: APISpec) -> None:
    for name, scheme in words.SECURITY_SCHEMES.items():
        spec.components.security_scheme(name, scheme)
    for name, (description, type_) in words.HEADERS.items():
        spec.components.header(name, {"description": description, "schema": {"type": type_}})
    for name, (description, schema) in words.PARAMETERS.items():
        parameter = {"name": name, "description": description, "schema": schema}
        spec.components.parameter(name, "header", parameter)
    spec.components.schema("Problem", schema=Problem)


# Schemas.


def _class_of(schema: Any) -> type:
    return schema if isinstance(schema, type) else type(schema)


def _schema_classes(base: type[Schema] = Schema) -> list[type[Schema]]:
    ours = [each for each in base.__subclasses__() if each.__module__.startswith("ludo_api")]
    return [found for each in ours for found in (each, *_schema_classes(each))]


def _field_keywords(self: object, field: fields.Field[Any], ret: Json, **_: Any) -> Json:
    """apispec passes on only some of a field's metadata, and an example under its old keyword."""
    ret.pop("example", None)
    keywords = dict(field.metadata)
    example = keywords.pop("example", None)
    is_whole_object = isinstance(getattr(field, "inner", field), fields.Nested)
    return keywords if example is None or is_whole_object else keywords | {"examples": [example]}


def _finish_schema(described: Json, schema: type[Schema]) -> None:
    if doc := vars(schema).get("__doc__"):
        described["description"] = " ".join(doc.split())
    if example := vars(schema).get("example"):
        described["examples"] = [example]
    described.pop("additionalProperties", None)
    if issubclass(schema, Request):
        described["additionalProperties"] = False
        # In words only: given the keyword, openapi-typescript makes the field a required one.
        for field in described.get("properties", {}).values():
            if (default := field.pop("default", [])) != []:
                shown = default if isinstance(default, str) else orjson.dumps(default).decode()
                first, *rest = field["description"].partition(" Values so far:")
                field["description"] = f"{first} By default `{shown}`.{''.join(rest)}"


# Operations.


def _operation(resource: Resource, operation: Operation, examples: Examples) -> Json:
    name = operation.view.__name__
    summary, _, description = inspect.cleandoc(operation.view.__doc__ or "").partition("\n\n")
    described = {
        "operationId": name,
        "tags": [resource.name],
        "summary": summary.rstrip("."),
        "description": re.sub(r"(?<!\n)\n(?!\n)", " ", description),
        "security": _security(operation),
        "parameters": _parameters(operation),
        "requestBody": _request_body(operation, partial(examples.request, name)),
        "responses": _answers(operation, examples) | _refusals(operation, examples),
    }
    return {part: value for part, value in described.items() if value}


def _security(operation: Operation) -> list[Json]:
    if not operation.cost:
        return [{}, {"metricsToken": []}] if "unauthenticated" in operation.refusals else [{}]
    return _TOKEN if operation.access in (Access.PLAYER, Access.OWNER) else [{}, *_TOKEN]


def _parameters(operation: Operation) -> list[Any]:
    in_path = [words.path_parameter(name) for name in re.findall(r"{(\w+)}", operation.path)]
    in_query = [{"in": "query", "schema": operation.query}] if operation.query().fields else []
    acts_for_player = operation.access is not Access.ANYBODY and operation.as_player
    headers = [
        *(["Ludo-Player"] if acts_for_player else []),
        *(["Idempotency-Key"] if operation.keyed else []),
        *(["If-None-Match"] if operation.tagged else []),
    ]
    return [*in_path, *in_query, *headers, *operation.request_headers]


def _request_body(operation: Operation, example: Callable[[Body], Any]) -> Json | None:
    if operation.raw_body:
        return {"required": True, "content": _content(operation.raw_body, example)}
    if operation.body is None or operation.body is Nothing:
        return None
    required = any(field.required for field in operation.body().fields.values())
    return {"required": required, "content": _content([operation.body], example)}


def _content(bodies: Sequence[Body], example: Callable[[Body], Any]) -> Json:
    return {media_type(b): {"schema": _schema(b), "example": example(b)} for b in bodies}


def _schema(body: Body) -> Any:
    if not isinstance(body, Media):
        return body
    # Some tools hold a stream's schema to its whole text and others to each message: so no type.
    return {"description": words.STREAM} if body.type == "text/event-stream" else {"type": "string"}


def _answers(operation: Operation, examples: Examples) -> Json:
    answers, described = dict(operation.answers), {}
    if operation.tagged:
        answers[304] = Answer("Nothing has changed since the tag in `If-None-Match`.")
    shared = ["ETag"] * operation.tagged + ["Idempotent-Replayed"] * operation.keyed
    for status, each in answers.items():
        content = _content(each.bodies, partial(examples.answer, operation.view.__name__, status))
        described[str(status)] = {
            "description": each.description,
            "headers": {name: name for name in (*each.headers, *shared, "X-Request-Id")},
            **({"content": content} if content else {}),
            **({_NAME: "not_modified"} if status == 304 else {}),
        }
    return described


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


def _refusals(operation: Operation, examples: Examples) -> Json:
    by_status: dict[int, Json] = {}
    for code in filter(_refusal_codes(operation).__contains__, KINDS):
        name, problem = examples.refusal(operation.view.__name__, code)
        by_status.setdefault(KINDS[code].status, {})[code] = {"value": problem, _NAME: name}
    return {
        str(status): {
            "description": " ".join(f"`{code}`: {KINDS[code].title}." for code in by_code),
            **({"headers": {"Retry-After": "Retry-After"}} if status in (429, 503) else {}),
            "content": {PROBLEM_TYPE: {"schema": "Problem", "examples": by_code}},
            _NAME: "_or_".join(example[_NAME] for example in by_code.values()),
        }
        for status, by_code in by_status.items()
    }


def _webhook(type_: str, examples: Examples) -> Json:
    body = {"schema": {"$ref": "#/components/schemas/Notice"}, "example": examples.notice(type_)}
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


# Saying each thing once.


def _share_repeats(document: Json) -> None:
    operations = [each for item in document["paths"].values() for each in item.values()]
    lists = [each.get("parameters", []) for each in operations]
    parameters = [(its, at, p["name"]) for its in lists for at, p in enumerate(its) if "name" in p]
    _share(document, "parameters", parameters)
    _share(document, "responses", _marked([each["responses"] for each in operations]))
    groups = [document["components"]["responses"], *(each["responses"] for each in operations)]
    contents = [response.get("content", {}) for group in groups for response in group.values()]
    problems = [each[PROBLEM_TYPE]["examples"] for each in contents if PROBLEM_TYPE in each]
    _share(document, "examples", _marked(problems))


def _marked(containers: list[Json]) -> list[Place]:
    return [
        (container, key, part.pop(_NAME))
        for container in containers
        for key, part in container.items()
        if _NAME in part
    ]


def _share(document: Json, kind: str, places: list[Place]) -> None:
    """A part that stands in several places becomes a component, if its name is still free."""
    components = document["components"].setdefault(kind, {})
    uses = Counter(orjson.dumps(container[key]) for container, key, _ in places)
    for container, key, name in places:
        part = container[key]
        if uses[orjson.dumps(part)] > 1 and components.setdefault(name, part) == part:
            container[key] = {"$ref": f"#/components/{kind}/{name}"}
