"""Moves as they are written, and which legal moves they mean."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple, cast

from ludo_api.engine import (
    BASE,
    HOME,
    Color,
    Faces,
    IllegalMove,
    Move,
    Pieces,
    Rules,
    apply_move,
    colors_to_move,
    has_finished,
    judge,
    legal_moves,
    piece_color,
    without,
)
from ludo_api.game import events as ev
from ludo_api.game import turns
from ludo_api.game.state import State, Turn
from ludo_api.records.notation.lines import COLOR
from ludo_api.records.record import InvalidRecord, require
from ludo_api.records.words import choices_text, faces_text, place_text, seat_move_text
from ludo_api.text import quoted

_PLACES = {"base": BASE, "start": 0, "home": HOME}
_PLACE = r"(base|start|home|\d\d?)"
_MOVE = re.compile(
    rf"(?:({COLOR}) ?)?{_PLACE}(?: ?-+>? ?| to ){_PLACE}"
    rf"(?: captures ({COLOR}(?: and {COLOR})*))?( and goes home)?(?: ?\(([^()]*)\))?",
    re.ASCII,
)
_NOTE = re.compile(r"piece (?P<piece>[0-3])|with (?:the )?(?P<die>[1-6])|(?P<by_hand>by hand)")


class Written(NamedTuple):
    color: Color | None
    from_: int
    to: int
    captures: frozenset[str]
    goes_home: bool
    piece: int | None
    die: int | None
    by_hand: bool

    def __str__(self) -> str:
        return f"{self.color or ''} {place_text(self.from_)}-{place_text(self.to)}".lstrip()


class Hand(NamedTuple):
    """A seat with dice to play."""

    rules: Rules
    pieces: Pieces
    color: Color
    dice: Faces

    def legal_moves(self) -> list[Move]:
        return [] if has_finished(self.rules, self.pieces, self.color) else legal_moves(*self)

    def colors_meant(self, written: Written) -> tuple[Color, ...]:
        """The color that a written move names, or else each that the seat now moves."""
        if written.color:
            return (written.color,)
        return colors_to_move(self.rules, self.pieces, self.color)

    def after(self, moves: Sequence[Move]) -> "Hand":
        pieces, dice = self.pieces, self.dice
        for move in moves:
            pieces, dice = apply_move(pieces, self.color, move), without(dice, move.die)
        return Hand(self.rules, pieces, self.color, dice)


Reading = list[tuple[Written, Move]]


def parse_move(words: str) -> Written:
    found = _MOVE.fullmatch(words)
    if found is None:
        why = f"{quoted(words)} is not a move. Write where the piece was and where it landed, "
        raise InvalidRecord("malformed", f"{why}as in 'base-0, 24-28', with a comma between moves.")
    color, from_, to, captures, goes_home, notes = found.groups(default="")
    said = {k: v for note in _NOTE.finditer(notes) for k, v in note.groupdict().items() if v}
    why = (
        f"{quoted(notes)} is not a note. There are 'piece 0' to 'piece 3', 'with 6' and 'by hand'."
    )
    require(not _NOTE.sub("", notes).strip(" ,"), "malformed", why)
    return Written(
        cast(Color, color) if color else None,
        _place(from_),
        _place(to),
        frozenset(re.findall(COLOR, captures)),
        bool(goes_home),
        int(said["piece"]) if "piece" in said else None,
        int(said["die"]) if "die" in said else None,
        "by_hand" in said,
    )


def write_move(hand: Hand, move: Move, by_hand: bool) -> str:
    """The move, with only the notes that it needs to be read back as itself."""
    notes = []
    if hand.pieces[piece_color(hand.color, move)].index(move.from_) != move.piece:
        notes.append(f"piece {move.piece}")
    if move.from_ == BASE and len(_entering_dice(hand)) > 1 and hand.rules.entry == "start_square":
        notes.append(f"with {move.die}")
    if by_hand:
        notes.append("by hand")
    text = seat_move_text(hand.rules, hand.color, move)
    return text + (f" ({', '.join(notes)})" if notes else "")


def likely_mover(state: State, turn: Turn, move: Move) -> ev.Mover:
    """Who made a move that is not marked 'by hand'."""
    if turns.house_in_charge(state, turn):
        return "house"
    return "auto" if turns.automatic_move(state, turn) == move else "player"


def resolve(hand: Hand, written: Sequence[Written]) -> Reading:
    """The legal moves that one line means. Refused if there are none, or it takes a guess."""
    readings = list(_readings(hand, written))
    if not readings:
        raise _fault(hand, written)
    if len(readings) > 1:
        by_ending = {_ending(hand, reading): reading for reading in readings}
        if len(by_ending) > 1:
            ways = " or ".join(f"'{_spelled(hand, reading)}'" for reading in by_ending.values())
            count = "two" if len(by_ending) == 2 else "several"
            why = f"This can be played in {count} ways that end differently. Write {ways}."
            raise InvalidRecord("ambiguous", why)
    return readings[0]


def _place(word: str) -> int:
    progress = _PLACES[word] if word in _PLACES else int(word)
    why = f"There is no square {progress}: a piece goes from base by 0 to 55, and then home."
    require(progress <= HOME, "malformed", why)
    return progress


def _entering_dice(hand: Hand) -> list[int]:
    return [die for die in dict.fromkeys(hand.dice) if die in hand.rules.entry_rolls]


def _readings(hand: Hand, written: Sequence[Written]) -> Iterator[Reading]:
    if not written:
        yield []
        return
    for moves in _ways(hand, written[0]):
        if _agrees(written[0], moves):
            for rest in _readings(hand.after(moves), written[1:]):
                yield [*((written[0], move) for move in moves), *rest]


def _ways(hand: Hand, written: Written) -> list[tuple[Move, ...]]:
    return [way for color in hand.colors_meant(written) for way in _ways_of(hand, written, color)]


def _ways_of(hand: Hand, written: Written, color: Color) -> list[tuple[Move, ...]]:
    """By one die if it can be, and else by both on one piece, as people at a board often count."""
    by_die: dict[int, Move] = {}
    for move in hand.legal_moves():
        named = written.piece in (None, move.piece) and written.die in (None, move.die)
        if named and move.from_ == written.from_ and piece_color(hand.color, move) == color:
            by_die.setdefault(move.die, move)
    firsts = [by_die[die] for die in dict.fromkeys(hand.dice) if die in by_die]
    ways: list[tuple[Move, ...]] = [(move,) for move in firsts if move.lands_on == written.to]
    ways = ways or [(move,) for move in firsts if move.to == written.to]
    return ways or [
        (first, second)
        for first in firsts
        for second in hand.after([first]).legal_moves()
        if (piece_color(hand.color, second), second.piece) == (color, first.piece)
        and written.to in (second.lands_on, second.to)
    ]


def _agrees(written: Written, moves: Sequence[Move]) -> bool:
    captured = {capture.color for move in moves for capture in move.captures}
    captures_agree = not written.captures or written.captures == captured
    return captures_agree and (not written.goes_home or moves[-1].to == HOME)


def _ending(hand: Hand, reading: Reading) -> object:
    after = hand.after([move for _, move in reading])
    return tuple(after.pieces.values()), after.dice


def _spelled(hand: Hand, reading: Reading) -> str:
    texts = []
    for _, move in reading:
        texts.append(write_move(hand, move, by_hand=False))
        hand = hand.after([move])
    return ", ".join(texts)


def _fault(hand: Hand, written: Sequence[Written]) -> InvalidRecord:
    """Why the first move that cannot be played is refused."""
    for each in written:
        ways = _ways(hand, each)
        agreeing = [moves for moves in ways if _agrees(each, moves)]
        if not agreeing:
            break
        hand = hand.after(agreeing[0])
    if ways:
        truth = _spelled(hand, [(each, move) for move in ways[0]])
        return InvalidRecord("outcome", f"{each} does not do what is written. It plays {truth}.")
    rule, why = _broken_rule(hand, each)
    choices = choices_text(hand.rules, hand.color, hand.legal_moves())
    open_to_it = f" {hand.color.title()} can play {choices}." if choices else ""
    return InvalidRecord(rule, f"{each} cannot be played. {why}{open_to_it}")


def _broken_rule(hand: Hand, written: Written) -> tuple[str, str]:
    if has_finished(hand.rules, hand.pieces, hand.color) or not hand.dice:
        return "die_not_available", "No die is left to play."
    own, meant = colors_to_move(hand.rules, hand.pieces, hand.color), hand.colors_meant(written)
    if meant[0] not in own:
        moved = " and ".join(own)
        return "not_your_piece", f"{hand.color.title()} moves {moved} pieces now, not {meant[0]}."
    there = [
        (piece, color)
        for color in meant
        for piece, at in enumerate(hand.pieces[color])
        if at == written.from_ and written.piece in (None, piece)
    ]
    if not there:
        which = "no piece" if written.piece is None else f"not piece {written.piece}"
        return "no_such_piece", " ".join(
            f"{color.title()} has {which} there: "
            f"its pieces are at {', '.join(map(place_text, hand.pieces[color]))}."
            for color in meant
        )
    die = written.die or written.to - written.from_
    if written.from_ == BASE and not written.die and die not in _entering_dice(hand):
        die = (_entering_dice(hand) or hand.dice)[0]
    if die not in hand.dice:
        return (
            "die_not_available",
            f"It takes a {die}, and {hand.color} has {faces_text(hand.dice)}.",
        )
    try:
        move = judge(*hand, die, *there[0])
    except IllegalMove as error:
        return error.reason, str(error)
    return "outcome", f"A {die} plays {seat_move_text(hand.rules, hand.color, move)}."
