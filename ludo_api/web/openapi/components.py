"""Making a component of each part that the document would otherwise repeat."""

from collections import Counter
from typing import Any

import orjson

from ludo_api.web.problems import PROBLEM_TYPE

Json = dict[str, Any]
NAME = "x-name"
"""Marks a part that may be shared, with the name that it would get."""


Place = tuple[Any, Any, str]
"""A part of the document: its container, its key there, and its name if it becomes a component."""


def share_repeats(document: Json) -> None:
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
        (container, key, part.pop(NAME))
        for container in containers
        for key, part in container.items()
        if NAME in part
    ]


def _share(document: Json, kind: str, places: list[Place]) -> None:
    """A part that stands in several places becomes a component, if its name is still free."""
    components = document["components"].setdefault(kind, {})
    uses = Counter(orjson.dumps(container[key]) for container, key, _ in places)
    for container, key, name in places:
        part = container[key]
        if uses[orjson.dumps(part)] > 1 and components.setdefault(name, part) == part:
            container[key] = {"$ref": f"#/components/{kind}/{name}"}
