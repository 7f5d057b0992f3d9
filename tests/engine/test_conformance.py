import pytest

from ludo_api.engine import (
    PRESETS,
    Dice,
    IllegalMove,
    Match,
    Rules,
    forced_move,
    judge,
    starting_pieces,
)
from ludo_api.engine.analysis import analyse
from tests.support.cases import conformance


def answer_to(request):
    rules = PRESETS[request.get("preset", "naija")].with_options(request.get("rules", {}))
    pieces = {color: tuple(places) for color, places in request["pieces"].items()}
    choices = [(move["die"], move["piece"]) for move in request.get("moves", [])]
    try:
        found = analyse(rules, pieces, request["color"], tuple(request["faces"]), choices)
    except IllegalMove as refusal:
        return {"reason": refusal.reason}
    return {
        "pieces": {color: list(places) for color, places in found.pieces.items()},
        "dice": list(found.dice),
        "outcome": found.outcome,
        "legal_moves": [
            {
                "die": move.die,
                "piece": move.piece,
                "from": move.from_,
                "lands_on": move.lands_on,
                "to": move.to,
                "captures": [capture._asdict() for capture in move.captures],
            }
            for move in found.legal_moves
        ],
    }


def test_every_position_gets_its_answer():
    cases = conformance("positions")
    assert len(cases) == 343
    for case in cases:
        assert answer_to(case["request"]) == case["answer"], case


@pytest.mark.parametrize("case", conformance("games"))
def test_a_recorded_game_has_the_same_dice_forced_moves_and_end(case):
    rules = Rules().with_options(case["rules"])
    dice = Dice(bytes.fromhex(case["dice_secret"]), case["salt"])
    first, _ = dice.opening(rules, case["colors"])
    assert first == case["first"]

    match = Match(rules, starting_pieces(case["colors"]), first)
    moves = iter(case["moves"])
    for n, throw in enumerate(case["throws"]):
        faces = dice.throw(n, rules.dice_count)
        assert [match.color, list(faces)] == throw
        match.throw(faces)
        while match.legal_moves:
            color, die, piece, forced = next(moves)
            assert color == match.color
            move = judge(rules, match.pieces, color, match.dice, die, piece)
            assert forced_move(rules, match.pieces, color, match.dice) == (move if forced else None)
            match.play(move)

    assert next(moves, None) is None
    assert match.winner == case["winner"]
    assert {color: list(places) for color, places in match.pieces.items()} == case["pieces"]
