"""The fields and base classes from which the other schemas are made.

A field's error message is a clause that follows the field's name: "must be true or false".
"""

import difflib
import re
from collections.abc import Callable, Collection, Mapping
from typing import Any, ClassVar

from marshmallow import Schema, ValidationError, fields, pre_load, validate

from ludo_api.engine import COLORS
from ludo_api.service.auth import ID_PATTERN
from ludo_api.text import plain_text, quoted

Field = fields.Field[Any]

_MOST_UNKNOWN = 5
_REQUIRED = {"required": "is required", "null": "must not be null"}


class Request(Schema):
    """A closed object, in which null stands for an absent field."""

    error_messages = {"type": "must be a JSON object"}
    example: ClassVar[Any] = None

    @pre_load
    def _known_fields(self, data: Any, **_: Any) -> Any:
        if not isinstance(data, dict):
            return data
        data = self.tidy(data)
        if unknown := [name for name in data if name not in self.fields]:
            raise ValidationError({name: [self._no_such(name)] for name in unknown[:_MOST_UNKNOWN]})
        return {name: value for name, value in data.items() if value is not None}

    def tidy(self, data: dict[str, Any]) -> dict[str, Any]:
        """The object as it is to be read."""
        return data

    def _no_such(self, name: str) -> str:
        if near := nearest(name, self.fields, 0.6):
            return f"is not a known field. Did you mean {near}?"
        return f"is not a known field. Send {' or '.join(self.fields) or 'no fields'}"


class Nothing(Request):
    """No body is needed."""


class Reply(Schema):
    """An open object. It only describes: replies are built by hand, and tests compare the two."""

    example: ClassVar[Any] = None
    """Stands in for the example that is otherwise put together from those of the fields."""


class Read(fields.String):
    """Text that passes through `read`, which raises ValueError with the message."""

    def __init__(self, read: Callable[[str], Any], **options: Any) -> None:
        super().__init__(**options)
        self._read = read

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        if not isinstance(value, str):
            raise ValidationError("must be a string")
        try:
            return self._read(value)
        except ValueError as error:
            raise ValidationError(str(error)) from None


class StrictBoolean(fields.Boolean):
    def _deserialize(self, value: Any, *_: Any, **__: Any) -> bool:
        if not isinstance(value, bool):
            raise ValidationError("must be true or false")
        return value


class BoundedList(fields.List[Any]):
    """Refuses a list that is too long before it reads any item."""

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        if not isinstance(value, list):
            raise ValidationError("must be a list")
        self._validate(value)
        return super()._deserialize(value, *args, **kwargs)


def nearest(name: str, known: Collection[str], cutoff: float) -> str | None:
    return next(iter(difflib.get_close_matches(name[:64].lower(), known, 1, cutoff)), None)


def about(description: str, example: Any, **options: Any) -> dict[str, Any]:
    """A field's keyword arguments. `spec` holds further keywords for the OpenAPI file."""
    metadata = {"description": description, "example": example, **options.pop("spec", {})}
    messages = _REQUIRED | options.pop("error_messages", {})
    return {"metadata": metadata, "error_messages": messages, **options}


# Fields of requests.


def whole(description: str, example: int, lowest: int, highest: int, **options: Any) -> Field:
    message = f"must be a whole number from {lowest} to {highest}"
    bounds = validate.Range(lowest, highest, error=message)
    messages = {"invalid": message, "too_large": message}
    return fields.Integer(
        strict=True,
        validate=bounds,
        **about(description, example, error_messages=messages, **options),
    )


def flag(description: str, example: bool, **options: Any) -> Field:
    return StrictBoolean(**about(description, example, **options))


def words(description: str, example: str, max_chars: int, **options: Any) -> Field:
    spec = {"minLength": 1, "maxLength": max_chars}
    return Read(
        lambda text: plain_text(text, max_chars),
        **about(description, example, spec=spec, **options),
    )


def matching(description: str, example: str, pattern: str, wanted: str, **options: Any) -> Field:
    def read(text: str) -> str:
        if not re.fullmatch(pattern, text.strip()):
            raise ValueError(f"must be {wanted}")
        return text.strip()

    return Read(read, **about(description, example, spec={"pattern": f"^{pattern}$"}, **options))


def an_id(description: str, example: str, **options: Any) -> Field:
    return matching(description, example, ID_PATTERN, "1 to 64 letters, digits, - or _", **options)


def one_of(description: str, values: Collection[str], **options: Any) -> Field:
    """In any letter case. Only the colors are an enum in the spec: other sets may grow."""

    def read(text: str) -> str:
        if text.strip().lower() not in values:
            raise ValueError(f"must be {' or '.join(values)}, not {quoted(text)}")
        return text.strip().lower()

    example = options.pop("example", next(iter(values)))
    if values is COLORS:
        return Read(read, **about(description, example, spec={"enum": list(COLORS)}, **options))
    return Read(read, **about(_listing(description, values), example, **options))


def several(description: str, item: Field, fewest: int, most: int, **options: Any) -> Field:
    length = validate.Length(fewest, most, error=f"must hold {fewest} to {most} items")
    example = options.pop("example", None)
    return BoundedList(item, validate=length, **about(description, example, **options))


def part(description: str, schema: type[Schema], **options: Any) -> Field:
    return fields.Nested(schema, **about(description, options.pop("example", None), **options))


# Fields of replies. Each is always there, unless it is `optional`.


def _given(description: str, example: Any, options: dict[str, Any]) -> dict[str, Any]:
    presence = {"required": not options.pop("optional", False)}
    return about(description, example, allow_none=options.pop("null", False), **presence, **options)


def string(description: str, example: str | None, **options: Any) -> Field:
    return fields.String(**_given(description, example, options))


def integer(description: str, example: int | None, **options: Any) -> Field:
    return fields.Integer(**_given(description, example, options))


def number(description: str, example: float | None, **options: Any) -> Field:
    return fields.Float(**_given(description, example, options))


def boolean(description: str, example: bool | None, **options: Any) -> Field:
    return fields.Boolean(**_given(description, example, options))


def moment(description: str, example: str | None = "2027-01-01T09:30:00.000Z", **o: Any) -> Field:
    return fields.DateTime(**_given(description, example, o))


def color(description: str, example: str | None = "red", **options: Any) -> Field:
    values = [*COLORS, *([None] if options.get("null") else [])]
    return string(description, example, spec={"enum": values}, **options)


def open_set(description: str, values: Collection[str], **options: Any) -> Field:
    """A string from a set that may grow, so its values are described and not enforced."""
    example = options.pop("example", next(iter(values)))
    spec = {"x-extensible-enum": list(values)}
    return string(_listing(description, values), example, spec=spec, **options)


def nested(description: str, schema: type[Schema], **options: Any) -> Field:
    """A nullable one is null in examples, unless it is given one or `example=...`."""
    return fields.Nested(schema, **_given(description, options.pop("example", None), options))


def array(description: str, item: Field | type[Schema], **options: Any) -> Field:
    inner = fields.Nested(item) if isinstance(item, type) else item
    return fields.List(inner, **_given(description, options.pop("example", None), options))


def integers(description: str, example: list[int], **options: Any) -> Field:
    return array(description, fields.Integer(), example=example, **options)


def _listing(description: str, values: Collection[str]) -> str:
    """`values` may map each value to its meaning."""
    if isinstance(values, Mapping) and all(isinstance(each, str) for each in values.values()):
        lines = "\n".join(f"- `{value}`: {meaning}" for value, meaning in values.items())
        return f"{description} Values so far:\n\n{lines}"
    return f"{description} Values so far: {', '.join(f'`{value}`' for value in values)}."
