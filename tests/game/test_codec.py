"""The events' dataclasses, the codec and the spec's `Event` schema, held together."""

import re
from dataclasses import fields
from typing import get_args

import pytest

from ludo_api.engine import Move, Rules
from ludo_api.engine.rules import OPTION_VALUES
from ludo_api.game import codec
from ludo_api.game import events as ev
from ludo_api.web.app import document
from tests.support.tables import Game

SCHEMAS = document()["components"]["schemas"]
PROPERTIES = SCHEMAS["Event"]["properties"]
MOVE_KEYS = list(codec.encode_move(Move(1, 0, 0, 1, 1)))


def json_keys(kind):
    names = [field.name for field in fields(kind)]
    return [key for name in names for key in (MOVE_KEYS if name == "move" else [name])]


def test_every_event_has_a_name_and_every_field_a_reader():
    assert set(codec.EVENT_TYPES.values()) == set(get_args(ev.Event))
    names = {kind: {field.name for field in fields(kind)} for kind in get_args(ev.Event)}
    assert set().union(*names.values()) == {*codec._READERS, "move", "reason"}
    assert {kind for kind in names if "reason" in names[kind]} == set(codec._REASONS)


def words_of(annotation):
    """The values of a Literal, which may be optional."""
    for each in get_args(annotation):
        yield from [each] if isinstance(each, str) else words_of(each)


def test_every_option_is_a_field_of_the_rules():
    assert [field.name for field in fields(Rules)] == list(OPTION_VALUES)


def test_the_spec_has_the_fields_and_values_that_events_have():
    keys = {key for kind in get_args(ev.Event) for key in json_keys(kind)}
    assert set(PROPERTIES) == {"seq", "type", "at", *keys}
    reasons = [f.type for kind in get_args(ev.Event) for f in fields(kind) if f.name == "reason"]
    for key, values in {
        "type": codec.EVENT_TYPES,
        "by": get_args(ev.Mover),
        "visibility": get_args(ev.Visibility),
        "reason": [value for each in reasons for value in words_of(each)],
    }.items():
        assert set(PROPERTIES[key]["x-extensible-enum"]) == set(values)


@pytest.mark.parametrize(("name", "kind"), codec.EVENT_TYPES.items())
def test_the_spec_lists_each_types_own_fields(name, kind):
    listed = re.search(rf"`{name}`: ((?:`\w+`(?:, )?)+)", PROPERTIES["type"]["description"])
    assert re.findall(r"\w+", listed[1]) == json_keys(kind)


def test_the_spec_requires_of_an_events_rules_only_the_options_that_are_always_written():
    schema = re.search(r"#/components/schemas/(\w+)", str(PROPERTIES["rules"]))[1]
    assert set(SCHEMAS[schema]["required"]) == set(codec.REQUIRED_OPTIONS)


@pytest.mark.parametrize("fault", [lambda r: r.pop("blocks"), lambda r: r.update(block=True)])
def test_rules_that_are_sent_must_give_the_required_options_and_no_unknown_one(fault):
    created = codec.encode(Game().entries[0])
    fault(created["rules"])
    with pytest.raises(codec.MalformedEvent, match="rules must give exactly these options"):
        codec.decode_input(created)
