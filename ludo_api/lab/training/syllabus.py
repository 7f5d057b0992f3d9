"""Which networks are trained, in what order and for how long."""

from collections.abc import Callable, Collection
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ludo_api.engine import PRESETS, colors_of
from ludo_api.errors import SetupError
from ludo_api.house.evaluation.features import Floats
from ludo_api.house.evaluation.models import network_name, weights_path
from ludo_api.house.evaluation.network import read_weights, write_weights
from ludo_api.lab.training.selfplay import Sparring
from ludo_api.lab.training.trainer import learn, untrained


class Course(NamedTuple):
    preset: str
    players: int
    rounds: int
    follows: str | None = None
    """The network that this one starts from. Related tables teach much the same."""
    sparring: Sparring = Sparring()

    @property
    def name(self) -> str:
        return network_name(self.preset, self.players)

    def scaled_rounds(self, effort: float) -> int:
        return max(1, round(self.rounds * effort))


# A lone rival who plays well punishes a master who counts on habits, so he may count on few.
_HEAD_TO_HEAD = Sparring(by_habit=0.4)

SYLLABUS = (
    Course("naija", 4, 2400, sparring=Sparring(with_master=0.7, by_habit=0.95)),
    Course("naija", 3, 400, "naija-4"),
    Course("naija", 2, 900, "naija-3", _HEAD_TO_HEAD),
    Course("masters", 4, 1100),
    Course("masters", 3, 250, "masters-4"),
    Course("masters", 2, 800, "masters-3", _HEAD_TO_HEAD),
    Course("box", 4, 450, "masters-4"),
    Course("box", 3, 300, "box-4"),
    Course("box", 2, 400, "box-3", _HEAD_TO_HEAD),
    Course("app", 4, 400, "box-4"),
    Course("app", 3, 300, "app-4"),
    Course("app", 2, 400, "app-3", _HEAD_TO_HEAD),
    Course("teams", 4, 800, "naija-4"),
    Course("two_houses", 2, 600, "naija-4", _HEAD_TO_HEAD),
    Course("quick", 4, 300, "app-4"),
    Course("quick", 3, 200, "quick-4"),
    Course("quick", 2, 400, "quick-3", _HEAD_TO_HEAD),
)


def chosen_courses(names: Collection[str], directory: Path) -> list[Course]:
    """The named courses in teaching order, or all of them. Each is sure to find its start."""
    known = [course.name for course in SYLLABUS]
    for name in names:
        if name not in known:
            raise SetupError(f"{name!r} is not a network: use {', '.join(known)}")
    names = names or known
    courses = [course for course in SYLLABUS if course.name in names]
    for course in courses:
        if course.follows and course.follows not in names:
            _start(course, directory, course.follows)
    return courses


def teach(
    course: Course, directory: Path, seed: int, effort: float, on_round: Callable[[], None]
) -> Path:
    """Train one network and write it to `directory`, which holds the one that it follows."""
    generator = np.random.default_rng([seed, course.players, *course.preset.encode()])
    start = _start(course, directory, course.follows) if course.follows else untrained(generator)
    rounds = course.scaled_rounds(effort)
    rules = PRESETS[course.preset]
    colors = course.players * len(colors_of(rules, "red"))
    weights = learn(start, rules, colors, course.sparring, rounds, generator, on_round)
    path = weights_path(directory, course.name)
    write_weights(path, weights)
    return path


def _start(course: Course, directory: Path, name: str) -> Floats:
    path = weights_path(directory, name)
    try:
        return read_weights(path)
    except (OSError, EOFError, ValueError) as error:
        fault = "holds no weights" if path.exists() else "is missing"
        raise SetupError(
            f"{course.name} starts from {path}, which {fault}: add --only {name}"
        ) from error
