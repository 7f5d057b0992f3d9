"""The server's long computations, with arguments and results that pass cheaply between processes.

A log goes in and out as its stored lines, since pickling its entries takes as long as parsing them.
"""

import hashlib
from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeVar

import orjson

from ludo_api.engine import Color
from ludo_api.game import codec
from ludo_api.game.events import Entry
from ludo_api.game.evolve import BrokenLog
from ludo_api.game.state import State
from ludo_api.records import imports, json_form, review
from ludo_api.records.notation.writer import write_notation
from ludo_api.records.parse import read_record
from ludo_api.records.record import InvalidRecord, Record, RecordTooLarge

T = TypeVar("T")

FINGERPRINT_BYTES = 12


class Upload(NamedTuple):
    data: bytes
    charset: str | None


class Fault(NamedTuple):
    too_large: bool
    detail: str
    rule: str
    line: int | None
    seq: int | None


class Verified(NamedTuple):
    state: State
    game_id: str | None
    names: Mapping[Color, str]
    dice_verified: bool
    as_json: bytes | None  # one line, which is the same whatever form the record was sent in


class Imported(NamedTuple):
    state: State
    lines: list[str]
    names: Mapping[Color, str]
    fingerprint: str  # of the record as JSON. Idempotency records hold it, so it may never change.


def verified(upload: Upload, with_json: bool) -> Verified | Fault:
    try:
        checked = read_record(*upload)
    except InvalidRecord as error:
        return _fault(error)
    record = checked.record
    as_json = json_form.write_json(record) if with_json else None
    return Verified(checked.state, record.game_id, record.names, checked.dice_verified, as_json)


def imported(upload: Upload) -> Imported | Fault:
    try:
        checked = read_record(*upload)
    except InvalidRecord as error:
        return _fault(error)
    entries, state = imports.imported_game(checked)
    digest = hashlib.blake2b(json_form.write_json(checked.record), digest_size=FINGERPRINT_BYTES)
    lines = [codec.to_line(entry) for entry in entries]
    return Imported(state, lines, checked.record.names, digest.hexdigest())


def on_log(job: Callable[[list[Entry]], T], lines: list[str]) -> T | Exception:
    """What `job` makes of a stored log, or the error that shows the log to be damaged."""
    try:
        return job([codec.from_line(line) for line in lines])
    except (codec.MalformedEvent, BrokenLog) as error:
        return ValueError(str(error))


def matches(upload: Upload, stored: list[Entry]) -> bool:
    """Whether a valid record tells of the stored game."""
    return imports.matches(read_record(*upload), stored)


def notation(record: Record, entries: list[Entry]) -> str:
    return write_notation(record._replace(entries=entries))


def review_as_json(entries: list[Entry]) -> str:
    return orjson.dumps(review.review(entries)).decode()


def _fault(error: InvalidRecord) -> Fault:
    too_large = isinstance(error, RecordTooLarge)
    detail = error.why if too_large else str(error)
    return Fault(too_large, detail, error.rule, error.line, error.seq)
