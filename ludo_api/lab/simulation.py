"""Many games on many cores, and what they add up to."""

import multiprocessing
import signal
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import median
from typing import NamedTuple

from ludo_api.engine import Rules
from ludo_api.lab import audit
from ludo_api.lab.estimates import Estimate, mean, share
from ludo_api.lab.games import play_game

_GAMES_PER_TASK = 20


class Trial(NamedTuple):
    """All that a simulation's result depends on."""

    rules: Rules
    line_up: tuple[str, ...]
    games: int
    seed: int
    with_calibration: bool = False
    with_luck: bool = False


class Outcome(NamedTuple):
    winner: int
    """A place in the line-up."""
    throws: int
    forecasts: list[audit.Forecasts]
    luck: list[float]


class Standing(NamedTuple):
    player: str
    wins: int
    share: Estimate
    luck: Estimate | None
    """Per game, as a chance of winning."""


class Lengths(NamedTuple):
    """Of games, in throws."""

    mean: Estimate
    shortest: int
    median: float
    longest: int


class Summary(NamedTuple):
    standings: list[Standing]
    lengths: Lengths
    calibration: list[audit.Tenth] | None


def outcomes(trial: Trial, processes: int) -> Iterator[Outcome]:
    """Each game's outcome, in the same order on any number of processes."""
    play, numbers = partial(_outcome, trial), range(trial.games)
    processes = min(processes, -(-trial.games // _GAMES_PER_TASK))
    if processes == 1:
        yield from map(play, numbers)
        return
    # Ctrl-C reaches the whole process group, and is this process's to answer.
    pool = ProcessPoolExecutor(
        processes,
        multiprocessing.get_context("spawn"),
        initializer=signal.signal,
        initargs=(signal.SIGINT, signal.SIG_IGN),
    )
    try:
        yield from pool.map(play, numbers, chunksize=_GAMES_PER_TASK)
    finally:
        pool.shutdown(cancel_futures=True)


def summarise(trial: Trial, played: Sequence[Outcome]) -> Summary:
    standings = []
    for place, player in enumerate(trial.line_up):
        wins = sum(outcome.winner == place for outcome in played)
        luck = mean([outcome.luck[place] for outcome in played]) if trial.with_luck else None
        standings.append(Standing(player, wins, share(wins, len(played)), luck))
    throws = [outcome.throws for outcome in played]
    forecasts = [outcome.forecasts for outcome in played]
    return Summary(
        standings,
        Lengths(mean(throws), min(throws), median(throws), max(throws)),
        audit.calibration(forecasts) if trial.with_calibration else None,
    )


def _outcome(trial: Trial, number: int) -> Outcome:
    game = play_game(trial.rules, trial.line_up, trial.seed, number)
    return Outcome(
        game.colors.index(game.winner),
        len(game.throws),
        audit.forecasts(game) if trial.with_calibration else [],
        audit.luck(game) if trial.with_luck else [],
    )
