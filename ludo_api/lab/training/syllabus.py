"""Which networks are trained, in what order and for how long."""

from collections.abc import Callable, Collection
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ludo_api.engine import PRESETS
from ludo_api.errors import SetupError
from ludo_api.house.features import Floats
from ludo_api.house.models import network_name, weights_path
from ludo_api.house.network import read_weights, write_weights
from ludo_api.lab.training.learning import learn, untrained


class Course(NamedTuple):
    preset: str
    players: int
    rounds: int
    follows: str | None = None
    """The network that this one starts from. Related tables teach much the same."""

    @property
    def name(self) -> str:
        return network_name(self.preset, self.players)

    def scaled_rounds(self, effort: float) -> int:
        return max(1, round(self.rounds * effort))


SYLLABUS = (
    Course("naija", 4, 1200),
    Course("naija", 3, 300, "naija-4"),
    Course("naija", 2, 1100, "naija-3"),
    Course("masters", 4, 1400),
    Course("masters", 3, 300, "masters-4"),
    Course("masters", 2, 1200, "masters-3"),
    Course("box", 4, 400, "masters-4"),
    Course("box", 3, 250, "box-4"),
    Course("box", 2, 350, "box-3"),
    Course("app", 4, 350, "box-4"),
    Course("app", 3, 250, "app-4"),
    Course("app", 2, 350, "app-3"),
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
    weights = learn(start, PRESETS[course.preset], course.players, rounds, generator, on_round)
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
