import pytest

from ludo_api.engine import (
    PRESETS,
    Dice,
    IllegalMove,
    Match,
    Rules,
    forced_move,
    judge,
    piece_color,
    seat_of,
    starting_position,
)
from ludo_api.engine.analysis import analyse
from tests.support.cases import conformance


def answer_to(request):
    rules = PRESETS[request.get("preset", "naija")].with_options(request.get("rules", {}))
    pieces = {color: tuple(places) for color, places in request["pieces"].items()}
    choices = [(move["die"], move["piece"], move.get("color")) for move in request.get("moves", [])]
    seat = seat_of(rules, request["color"])
    try:
        found = analyse(rules, pieces, seat, tuple(request["faces"]), choices)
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
            | ({} if rules.sides == "solo" else {"color": piece_color(seat, move)})
            for move in found.legal_moves
        ],
    }


@pytest.mark.parametrize(("name", "count"), [("positions", 343), ("variant_positions", 322)])
def test_every_position_gets_its_answer(name, count):
    cases = conformance(name)
    assert len(cases) == count
    for case in cases:
        assert answer_to(case["request"]) == case["answer"], case


@pytest.mark.parametrize("case", conformance("games") + conformance("variant_games"))
def test_a_recorded_game_has_the_same_dice_forced_moves_and_end(case):
    rules = Rules().with_options(case["rules"])
    dice = Dice(bytes.fromhex(case["dice_secret"]), case["salt"])
    first, _ = dice.opening(rules, case["colors"])
    assert first == case["first"]

    match = Match(rules, starting_position(rules, case["colors"]), first)
    moves = iter(case["moves"])
    for n, throw in enumerate(case["throws"]):
        faces = dice.throw(n, rules.dice_count)
        assert [match.color, list(faces)] == throw
        match.throw(faces)
        while match.legal_moves:
            color, die, piece, forced, *of = next(moves)
            assert color == match.color
            move = judge(rules, match.pieces, color, match.dice, die, piece, *of)
            assert forced_move(rules, match.pieces, color, match.dice) == (move if forced else None)
            match.play(move)

    assert next(moves, None) is None
    assert match.winner == case["winner"]
    assert {color: list(places) for color, places in match.pieces.items()} == case["pieces"]
    assert "places" not in case or match.outcome.places == case["places"]
