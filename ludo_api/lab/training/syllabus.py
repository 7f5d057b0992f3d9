"""Which networks are trained, in what order and for how long."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ludo_api.engine import PRESETS
from ludo_api.house.models import weights_name
from ludo_api.house.network import read_weights, write_weights
from ludo_api.lab.training.learning import learn, untrained


class Course(NamedTuple):
    preset: str
    players: int
    rounds: int
    follows: tuple[str, int] | None = None
    """The network that this one starts from. Related tables teach much the same."""

    def scaled_rounds(self, effort: float) -> int:
        return max(1, round(self.rounds * effort))


SYLLABUS = (
    Course("naija", 4, 1500),
    Course("naija", 3, 500, ("naija", 4)),
    Course("naija", 2, 1200, ("naija", 3)),
    Course("masters", 4, 1100),
    Course("masters", 3, 500, ("masters", 4)),
    Course("masters", 2, 1000, ("masters", 3)),
    Course("box", 4, 500, ("masters", 4)),
    Course("box", 3, 400, ("box", 4)),
    Course("box", 2, 500, ("box", 3)),
    Course("app", 4, 500, ("box", 4)),
    Course("app", 3, 400, ("app", 4)),
    Course("app", 2, 500, ("app", 3)),
)


def teach(
    course: Course, directory: Path, seed: int, effort: float, on_round: Callable[[], None]
) -> None:
    """Train one network and write it to `directory`, which holds the one that it follows."""
    generator = np.random.default_rng([seed, course.players, *course.preset.encode()])
    if course.follows:
        start = read_weights(directory / weights_name(*course.follows))
    else:
        start = untrained(generator)
    rounds = course.scaled_rounds(effort)
    weights = learn(start, PRESETS[course.preset], course.players, rounds, generator, on_round)
    write_weights(directory / weights_name(course.preset, course.players), weights)
