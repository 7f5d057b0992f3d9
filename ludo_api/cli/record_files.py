"""Opening the files that `check`, `replay` and `review` are given, and printing what they hold."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, TYPE_CHECKING

import click

from ludo_api import limits
from ludo_api.errors import SetupError

if TYPE_CHECKING:
    from ludo_api.records.parse import Checked


def shown(path: str) -> str:
    """A file's name, with nothing in it that a terminal would obey."""
    name = click.format_filename(path)
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in name)


def say(text: str = "") -> None:
    """Prints a line. A letter that the output's encoding lacks is spelled out, not fatal."""
    encoding = sys.stdout.encoding or "utf-8"
    click.echo(text.encode(encoding, "backslashreplace").decode(encoding))


@contextmanager
def opened(path: str, mode: str = "rb") -> Iterator[IO[bytes]]:
    """`-` is the standard input or output."""
    try:
        with click.open_file(path, mode) as file:
            yield file
    except BrokenPipeError:
        raise
    except OSError as error:
        raise SetupError(f"{shown(path)}: {error.strerror}.") from None


def load(path: str) -> "Checked":
    from ludo_api.records import InvalidRecord
    from ludo_api.records.parse import read_record

    with opened(path) as file:
        data = file.read(limits.RECORD_BYTES + 1)
    try:
        return read_record(data)
    except InvalidRecord as error:
        raise SetupError(f"{shown(path)}: {error} [{error.rule}]") from None
