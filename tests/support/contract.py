"""Holding every reply to the OpenAPI document, more strictly than it holds clients.

Here objects are closed and value sets are fixed, so a field or value that the document does not
describe fails the test that met it.
"""

import re
from functools import cache, lru_cache

import jsonschema_rs

from ludo_api.web.app import document

_UNDOCUMENTED = {404: "not_found", 405: "method_not_allowed"}


def check(response):
    request, status = response.request, response.status_code
    found = _operation(request.method, request.url.path)
    assert response.headers["X-Request-Id"]
    if found is None:
        if status >= 400:
            assert response.json()["code"] == _UNDOCUMENTED[status]
        return
    where = f"{found['operationId']} answered {status}"
    assert str(status) in found["responses"], f"{where}, which is not in the spec: {response.text}"
    described = resolved(found["responses"][str(status)])
    for header in ("ETag", "Location", "Retry-After", "Idempotent-Replayed"):
        assert header in described.get("headers", {}) or header not in response.headers, where
    if "content" not in described:
        assert not response.content, where
        return
    media_type = response.headers["Content-Type"].partition(";")[0]
    content = described["content"][media_type]
    if media_type in ("application/json", "application/problem+json"):
        validate(content["schema"], response.json())
    if "x-exactly" in described:
        validate({"$ref": f"#/components/schemas/{described['x-exactly']}"}, response.json())
    if status >= 400:
        assert response.json()["code"] in content["examples"], f"{where}: {response.text}"
        assert response.json()["status"] == status


def validate(schema, value):
    _validator(schema["$ref"]).validate(value)


def resolved(part):
    if "$ref" not in part:
        return part
    _, _, kind, name = part["$ref"].split("/")
    return document()["components"][kind][name]


@cache
def _validator(ref):
    schemas = _strict(document()["components"]["schemas"])
    schema = {"$ref": ref, "components": {"schemas": schemas}}
    return jsonschema_rs.Draft202012Validator(schema, validate_formats=True)


def _strict(schema):
    if isinstance(schema, list):
        return [_strict(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    strict = {name: _strict(value) for name, value in schema.items()}
    if "properties" in schema:
        strict["additionalProperties"] = False
    if "x-extensible-enum" in schema:
        strict["enum"] = [*schema["x-extensible-enum"], None]
    return strict


@cache
def _routes():
    return [
        (method.upper(), re.compile(re.sub(r"{\w+}", "[^/]+", path)), operation)
        for path, item in document()["paths"].items()
        for method, operation in item.items()
    ]


@lru_cache(maxsize=256)
def _operation(method, path):
    matching = (found for m, pattern, found in _routes() if m == method and pattern.fullmatch(path))
    return next(matching, None)
