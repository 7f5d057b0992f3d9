"""Stored games as records and pictures, and records as stored games."""

from contextlib import nullcontext
from itertools import chain
from typing import NamedTuple

import orjson

from ludo_api import limits
from ludo_api.engine import Color
from ludo_api.errors import Refusal
from ludo_api.game import codec
from ludo_api.game.events import Entry
from ludo_api.house import HOUSE_PLAYERS
from ludo_api.records import InvalidRecord, Record, RecordTooLarge, imports, json_form
from ludo_api.records.notation.writer import write_notation
from ludo_api.records.parse import Checked, read_record
from ludo_api.records.render.scene import Scene, last_moves
from ludo_api.service import concurrency
from ludo_api.service.context import Context
from ludo_api.service.games.commit import Change, commit
from ludo_api.service.games.create import new_keys
from ludo_api.service.games.game import Game
from ludo_api.service.games.load import load_game, read_game
from ludo_api.service.games.log import read_entries, read_pages
from ludo_api.service.idempotency import IdempotencyKey, once, record_answer
from ludo_api.service.policy import Reader

LAST_MOVE_EVENTS = 200
"""How far back a picture looks for the last move."""


class Comparison(NamedTuple):
    """With the stored game of the record's id. None where the reader has no such game."""

    matches_stored_game: bool | None = None
    names_match: bool | None = None


def json_record(ctx: Context, game: Game) -> bytes:
    """Stored events go out as they stand, without being parsed."""
    pages = read_pages(ctx, game.keys.game_id, 0, game.state.version)
    return json_form.write_lines(_record(game, []), chain.from_iterable(pages))


def text_record(ctx: Context, game: Game) -> str:
    record = _record(game, whole_log(ctx, game))
    return concurrency.off_loop(lambda: write_notation(record), events=len(record.entries))


def scene(ctx: Context, game: Game) -> Scene:
    version = game.state.version
    tail = read_entries(ctx, game.keys.game_id, max(version - LAST_MOVE_EVENTS, 0), version)
    return Scene(game.state, _names(game), last_moves(list(tail)))


def whole_log(ctx: Context, game: Game) -> list[Entry]:
    return list(read_entries(ctx, game.keys.game_id, 0, game.state.version))


def check(ctx: Context, data: bytes, charset: str | None) -> Checked:
    """A short record, as most are, does not queue behind long ones."""
    try:
        with ctx.reading_records.slot() if len(data) > limits.BODY_BYTES else nullcontext():
            return concurrency.off_loop(lambda: read_record(data, charset))
    except RecordTooLarge as error:
        raise Refusal("too_large", error.why) from None
    except InvalidRecord as error:
        place = {"rule": error.rule, "line": error.line, "seq": error.seq}
        raise Refusal("invalid_record", str(error), **place) from None


def as_bytes(checked: Checked) -> bytes:
    """The record as one line of JSON, which is the same whatever form it was sent in."""
    record = checked.record
    return concurrency.off_loop(lambda: json_form.write_json(record), events=len(record.entries))


def compare(ctx: Context, checked: Checked, reader: Reader) -> Comparison:
    game = _readable(ctx, checked.record.game_id, reader)
    if game is None:
        return Comparison()
    stored = whole_log(ctx, game)
    events = max(len(stored), len(checked.record.entries))
    matches = concurrency.off_loop(lambda: imports.matches(checked, stored), events=events)
    return Comparison(matches, checked.record.names.items() <= _names(game).items())


def import_record(
    ctx: Context, player_id: str, checked: Checked, idempotency_key: IdempotencyKey | None
) -> Game:
    events = len(checked.record.entries)
    entries, state = concurrency.off_loop(lambda: imports.imported_game(checked), events=events)
    lines = concurrency.off_loop(lambda: [codec.to_line(each) for each in entries], events=events)
    names = orjson.dumps(checked.record.names).decode()

    def act() -> Game:
        now = ctx.clock()
        keys = new_keys(now, state.dice_secret)
        keys = keys._replace(importer_id=player_id, imported_names=names)
        writes = record_answer(idempotency_key, now, keys.game_id)
        change = Change(keys, None, entries, state, now, player_id, writes, lines)
        return commit(ctx, change).game

    return once(ctx, idempotency_key, act, lambda game_id: load_game(ctx, game_id))


def _readable(ctx: Context, game_id: str | None, reader: Reader) -> Game | None:
    try:
        return read_game(ctx, game_id, reader) if game_id else None
    except Refusal as refusal:
        if refusal.code != "not_found":
            raise
        return None


def _record(game: Game, entries: list[Entry]) -> Record:
    state = game.state
    is_shown_early = state.settings.practice and not state.ended
    secret = game.keys.dice_secret if is_shown_early else None
    return Record(entries, _names(game), game.keys.game_id, secret)


def _names(game: Game) -> dict[Color, str]:
    if game.keys.imported_names is not None:
        names: dict[Color, str] = orjson.loads(game.keys.imported_names)
        return names
    return {
        color: HOUSE_PLAYERS[seat.player_id].name if seat.house else game.names[seat.player_id]
        for color, seat in game.state.seats.items()
        if seat.player_id
    }
