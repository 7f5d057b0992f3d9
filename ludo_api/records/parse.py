"""The one way in for a file: either form, any usual encoding, checked by the rules and the dice."""

from typing import Literal, NamedTuple

from ludo_api import limits
from ludo_api.game.state import State
from ludo_api.records.json_form import read_json
from ludo_api.records.notation.lines import has_version_line
from ludo_api.records.notation.reader import read_notation
from ludo_api.records.record import (
    InvalidRecord,
    Record,
    RecordTooLarge,
    require,
    sentence,
)
from ludo_api.strict_json import Unreadable, decode_text


class Checked(NamedTuple):
    record: Record
    state: State
    form: Literal["json", "text"]

    @property
    def dice_verified(self) -> bool:
        return self.record.known_secret is not None


def read_record(data: bytes, charset: str | None = None) -> Checked:
    """Raises InvalidRecord at the first fault. The form is told from the content alone."""
    if len(data) > limits.RECORD_BYTES:
        raise RecordTooLarge(f"{limits.RECORD_BYTES // 2**20} MiB")
    text = _decoded(data, charset).lstrip("\ufeff")
    start = text.lstrip()[:1]
    require(start, "malformed", "The record is empty.")
    if start in "{[" and not has_version_line(text):
        return Checked(*read_json(text), "json")
    return Checked(*read_notation(text), "text")


def _decoded(data: bytes, charset: str | None) -> str:
    try:
        return decode_text(data, charset)
    except Unreadable as error:
        fault = error.__context__
        line = None
        if isinstance(fault, UnicodeDecodeError):
            line = fault.object[: fault.start].decode(fault.encoding, "replace").count("\n") + 1
        why = f"{sentence(error)} Save the file as UTF-8."
        raise InvalidRecord("malformed", why, line=line) from None
