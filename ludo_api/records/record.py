"""What a record holds in either form, and how one is refused."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from ludo_api import limits
from ludo_api.engine import Color
from ludo_api.game import events as ev
from ludo_api.text import plain_text

Breathe = Callable[[], None]
"""A callback that lets other work run. It is public API, though no function here takes one."""

GAME_ID_PATTERN = "[A-Za-z0-9_-]{1,64}"


def hold_breath() -> None:
    """The `Breathe` that does nothing."""


class Record(NamedTuple):
    entries: Sequence[ev.Entry]
    names: Mapping[Color, str]
    game_id: str | None = None
    dice_secret: str | None = None
    """For a secret that no event shows yet: that of a practice game in progress."""

    @property
    def known_secret(self) -> str | None:
        return self.dice_secret or shown_secret(self.entries)


def shown_secret(entries: Sequence[ev.Entry]) -> str | None:
    last = entries[-1].event if entries else None
    return last.dice_secret if isinstance(last, ev.GameFinished | ev.GameCancelled) else None


class InvalidRecord(ValueError):
    """The first fault in a record. `rule` is a stable word for it, and `why` a sentence."""

    def __init__(
        self, rule: str, why: str, *, seq: int | None = None, line: int | None = None
    ) -> None:
        super().__init__(rule, why)
        self.rule = rule
        self.why = why
        self.seq = seq
        self.line = line

    def __str__(self) -> str:
        if self.line is not None:
            return f"Line {self.line}: {self.why}"
        return self.why if self.seq is None else f"Event {self.seq}: {self.why}"


class RecordTooLarge(InvalidRecord):
    def __init__(self, limit: str = f"{limits.RECORD_EVENTS:,} events") -> None:
        super().__init__("too_large", f"A record may hold at most {limit}.")


def require(holds: object, rule: str, why: str) -> None:
    if not holds:
        raise InvalidRecord(rule, why)


def sentence(clause: object) -> str:
    text = str(clause)
    return f"{text[:1].upper()}{text[1:]}."


def read_name(color: Color, name: object) -> str:
    try:
        if not isinstance(name, str):
            raise ValueError("must be a string")
        return plain_text(name, limits.NAME_CHARS)
    except ValueError as error:
        raise InvalidRecord("malformed", f"{color.title()}'s name {error}.") from None
