"""Cutting a text into lines that mean something, and undoing what editors and phones did to it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from ludo_api import limits
from ludo_api.engine import COLORS
from ludo_api.records.record import InvalidRecord, RecordTooLarge, require
from ludo_api.text import quoted

VERSION = 1
VERSION_LINE = f"Ludo notation {VERSION}"
COLOR = f"(?:{'|'.join(COLORS)})"
QUOTES = '"“”„‟«»＂'

_DASHES = dict.fromkeys(map(ord, "‐‑‒–—―−"), "-")
_UNSEEN = "\ufeff\u200b\u200e\u200f\u2060\xad"
_FULL_WIDTH = {0xFEE0 + code: chr(code) for code in range(ord("!"), ord("~") + 1)}
_PLAIN = _DASHES | _FULL_WIDTH | dict.fromkeys(map(ord, _UNSEEN)) | {ord("→"): "-"}
_VERSION = re.compile(r"ludo notation:? ?(\S+)")
_COMMENT = re.compile(r"(?:^|\s)(?:#|//)")
_DECORATION = re.compile("[-=_*` ]*")  # a ruled line, or the fence that a chat puts round code
_ESCAPED = re.compile(rf"([\\{QUOTES}])")
_IN_QUOTES = re.compile(rf"[{QUOTES}]((?:\\.|[^\\])*?)[{QUOTES}]\s*(?:(?:#|//).*)?")


class Line(NamedTuple):
    number: int
    raw: str
    words: str
    """In lower case, with plain dashes, single spaces and no comment."""


def read_lines(text: str) -> list[Line]:
    """What follows the version line, less blank lines and comments."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\n") > limits.RECORD_LINES:
        raise RecordTooLarge(f"{limits.RECORD_LINES:,} lines")
    found: list[Line] | None = None
    for number, whole in enumerate(text.split("\n"), 1):
        raw = whole.strip().strip(_UNSEEN).strip()
        kept = uncommented(raw[: limits.RECORD_LINE_CHARS + 3])
        if not kept:
            continue
        line = Line(number, raw[: limits.RECORD_LINE_CHARS], fold(kept))
        if version := _VERSION.fullmatch(line.words):
            with blame(line):
                _check_version(version[1], is_first=found is None)
            found = []
        elif found is not None and not _DECORATION.fullmatch(line.words):
            if len(kept) > limits.RECORD_LINE_CHARS:
                why = f"A line may hold at most {limits.RECORD_LINE_CHARS} characters."
                raise InvalidRecord("malformed", why, line=number)
            found.append(line)
            if len(found) > limits.RECORD_EVENTS:
                raise RecordTooLarge
    if found is None:
        why = f"This is neither a JSON record nor the notation, which begins '{VERSION_LINE}'."
        raise InvalidRecord("malformed", why, line=1)
    return found


def has_version_line(text: str) -> bool:
    """Whether one of the first lines is the version line, which no JSON can hold."""
    head = text[: 10 * limits.RECORD_LINE_CHARS].replace("\r", "\n").split("\n")
    return any(_VERSION.fullmatch(fold(uncommented(line))) for line in head)


def _check_version(version: str, is_first: bool) -> None:
    require(is_first, "malformed", "A second game begins here. Give one game at a time.")
    why = f"This reads version {VERSION} of the notation, not {quoted(version)}."
    require(version == str(VERSION), "malformed", why)


@contextmanager
def blame(line: Line | None) -> Iterator[None]:
    """Lays a fault at this line, unless it has been laid at another."""
    try:
        yield
    except InvalidRecord as error:
        if error.line is None and line is not None:
            error.line = line.number
        raise


def uncommented(text: str) -> str:
    comment = _COMMENT.search(text)
    return (text[: comment.start()] if comment else text).strip()


def fold(text: str) -> str:
    return plain(text).lower()


def plain(text: str) -> str:
    if not text.isascii():
        text = text.translate(_PLAIN)
    return " ".join(text.split())


def quote(text: str) -> str:
    r"""
    >>> print(quote('Ada "]'))
    "Ada \"]"
    """
    return '"' + _ESCAPED.sub(r"\\\1", text) + '"'


def unquote(value: str) -> str:
    """Somebody's own text, which is kept letter for letter. It needs no quotes unless it has a #.

    >>> unquote("“Ada #1”  # the host"), unquote("Ada  # the host")
    ('Ada #1', 'Ada')
    """
    value = value.strip()
    if not value.startswith(tuple(QUOTES)):
        return uncommented(value)
    inside = _IN_QUOTES.fullmatch(value)
    if inside is None:
        why = "This opens a quote, so it must end with one, and only a comment may follow."
        raise InvalidRecord("malformed", why)
    return re.sub(rf"\\([\\{QUOTES}])", r"\1", inside[1])
