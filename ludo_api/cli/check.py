"""`ludo-api check`: playing records through the rules and the dice, with no server."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import IO

import click

from ludo_api import limits
from ludo_api.cli.record_files import opened, say, shown
from ludo_api.errors import SetupError

_WHOLE_RECORD = re.compile(rb'(?:\xef\xbb\xbf)?\s*\{\s*".*\}\s*')


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
def check(files: tuple[str, ...]) -> None:
    """Check that recorded games follow the rules and the dice.

    A FILE is a JSON record, a game in the notation, or an export with one record to a line.
    With - the standard input is read. The exit status is 1 if any game is not valid.
    """
    all_valid = True
    for path in files:
        try:
            with opened(path) as file:
                for place, data in _records(file):
                    all_valid &= _report(shown(path) + place, data)
        except SetupError as error:
            click.echo(error, err=True)
            all_valid = False
    if not all_valid:
        raise SystemExit(1)


def _records(file: IO[bytes]) -> Iterator[tuple[str, bytes]]:
    """Each record with its place in the file. An export is never held whole."""
    most = limits.RECORD_BYTES + 1
    first, second = file.readline(most), file.readline(most)
    if not (_WHOLE_RECORD.fullmatch(first) and second.lstrip().startswith(b"{")):
        yield "", first + second + file.read(most)
        return
    lines = chain((first, second), iter(lambda: file.readline(most), b""))
    yield from ((f":{number}", line) for number, line in enumerate(lines, 1) if line.strip())


def _report(label: str, data: bytes) -> bool:
    from ludo_api.records import InvalidRecord
    from ludo_api.records.parse import read_record
    from ludo_api.records.words import rules_text, status_text

    try:
        checked = read_record(data)
    except InvalidRecord as error:
        say(f"{label}: NOT VALID. {error} [{error.rule}]")
        return False
    state = checked.state
    throws = f"{state.throw_count} throw{'' if state.throw_count == 1 else 's'}"
    game = f"{rules_text(state.settings).capitalize()}; {throws}; {status_text(state)}."
    dice = "Dice not checked: the record has no secret."
    if checked.dice_verified:
        whose = " (a practice game, whose creator chose the secret)" * state.settings.practice
        dice = f"Dice verified against commitment {state.settings.dice_commitment}{whose}."
    say(f"{label}: valid. {game} {dice}")
    return True
