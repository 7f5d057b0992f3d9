"""What holds in every game, under random rules, absences and resignations."""

import json
import random

import pytest

from ludo_api.game import codec, snapshot, turns
from ludo_api.game import events as ev
from ludo_api.game.evolve import BrokenLog, evolve, replay
from tests.support.tables import Game, random_game


@pytest.mark.parametrize("seed", range(25))
def test_the_snapshot_equals_the_replay_after_every_event(seed):
    game = random_game(random.Random(seed))
    assert game.state.ended
    replayed = cached = None
    for entry in game.entries:
        line = codec.to_line(entry)
        replayed = evolve(replayed, codec.from_line(line))
        cached = snapshot.load(snapshot.dump(evolve(cached, entry)))
        assert cached == replayed
        assert all(len(places) == 4 for places in replayed.pieces.values())
        assert all(-1 <= at <= 56 for places in replayed.pieces.values() for at in places)
        if isinstance(entry.event, ev.MoveDue):
            assert turns.moves_in_hand(replayed, replayed.turn)
        assert (game.secret.hex() in line) == (entry is game.entries[-1])
    assert replayed == game.state


@pytest.mark.parametrize("text", [None, "", "{}", "[0]", "[1, {}]", '"text"'])
def test_a_snapshot_that_cannot_be_read_counts_as_missing(text):
    assert snapshot.load(text) is None


def test_a_snapshot_of_another_format_counts_as_missing():
    state = Game().state
    _, *rest = json.loads(snapshot.dump(state))
    assert snapshot.load(json.dumps([snapshot.FORMAT, *rest])) == state
    assert snapshot.load(json.dumps([snapshot.FORMAT + 1, *rest])) is None


def test_a_log_with_a_gap_is_refused():
    entries = Game().entries
    with pytest.raises(BrokenLog, match="event 4 stands where event 3 should"):
        replay(entries[:2] + entries[3:])
