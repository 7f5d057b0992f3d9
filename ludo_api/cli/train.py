"""`ludo-api train`: remake the evaluator's weights by self-play."""

import sys
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryFile

import click

from ludo_api.errors import SetupError

SHIPPED_SEED = 1
MAX_EFFORT = 100


@click.command()
@click.argument("directory", type=click.Path(file_okay=False, path_type=Path))
@click.option("--seed", type=click.IntRange(min=0), default=SHIPPED_SEED, show_default=True)
@click.option(
    "--effort",
    type=click.FloatRange(0, MAX_EFFORT, min_open=True),
    default=1.0,
    show_default=True,
    help="Multiplies the length of training.",
)
@click.option(
    "--only",
    multiple=True,
    metavar="NETWORK",
    help="Train just this one, as in naija-2. DIRECTORY must hold the one that it starts from. "
    "Repeatable.",
)
def train(directory: Path, seed: int, effort: float, only: tuple[str, ...]) -> None:
    """Train the evaluator by self-play, and write its weights to DIRECTORY.

    The defaults remake the weights that ship in ludo_api/house/weights.
    """
    if not effort > 0:  # A range lets nan through.
        raise click.UsageError("--effort must be a number above 0.")
    if find_spec("numba") is None:
        raise SetupError("Training needs Numba: pip install 'ludo-api[train]'")
    from ludo_api.lab.training.syllabus import chosen_courses, teach

    courses = chosen_courses(only, directory)
    _check_writable(directory)
    quiet = not sys.stderr.isatty()
    for course in courses:
        rounds = course.scaled_rounds(effort)
        with click.progressbar(
            length=rounds, label=course.name, hidden=quiet, file=sys.stderr
        ) as progress:
            written = teach(course, directory, seed, effort, lambda: progress.update(1))
        click.echo(written)


def _check_writable(directory: Path) -> None:
    """Find out now, and not after minutes of training."""
    try:
        directory.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=directory).close()
    except OSError as error:
        raise SetupError(f"Cannot write to {directory}: {error.strerror}") from None
