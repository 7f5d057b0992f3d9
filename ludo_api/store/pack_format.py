"""The bytes of a pack: a run of stored events, regrouped by field and compressed.

Each line is cut at its field names. The names make its shape, and the text after each name goes
into that name's column, where like values lie together. zlib then needs about half of the room that
it needs for the lines themselves. Nothing is parsed, so any text comes back exactly as it was.

Packs are the only copy of their events. Later code must read this form for ever.
"""

import re
import zlib
from collections import defaultdict
from collections.abc import Sequence

import orjson

_NAME = re.compile(r'("type":"\w+"|"\w+":)')  # A type's name belongs to the shape.
_START = ""  # the name of the text before the first name
_SEQ = '"seq":'


class DamagedPack(Exception):
    pass


def pack(lines: Sequence[str], first_seq: int) -> bytes:
    shapes: dict[tuple[str, ...], int] = {}
    columns: defaultdict[str, list[str]] = defaultdict(list)
    order = []
    for line in lines:
        parts = [_START, *_NAME.split(line)]
        names = tuple(parts[::2])
        order.append(shapes.setdefault(names, len(shapes)))
        for name, text in zip(names, parts[1::2], strict=True):
            columns[name].append(text)
    if columns[_SEQ] == _counting(first_seq, len(lines)):
        del columns[_SEQ]
    return zlib.compress(orjson.dumps([list(shapes), order, columns]), 9)


def unpack(body: bytes, first_seq: int) -> list[str]:
    """Raises DamagedPack if any byte has changed, which zlib's checksum shows."""
    try:
        shapes, order, columns = orjson.loads(zlib.decompress(body))
    except zlib.error as error:
        raise DamagedPack from error
    columns.setdefault(_SEQ, _counting(first_seq, len(order)))
    unread = {name: iter(column) for name, column in columns.items()}
    # For each shape, an iterator that fills it with the next text of each of its columns.
    filled = [
        map("%s".join([*names, ""]).__mod__, zip(*map(unread.__getitem__, names), strict=False))
        for names in shapes
    ]
    return list(map(next, map(filled.__getitem__, order)))


def _counting(first_seq: int, count: int) -> list[str]:
    return [f"{seq}," for seq in range(first_seq, first_seq + count)]
