"""The engine against two others, and Baba Ludo's decision against a whole move request."""

import random
import statistics
import subprocess
import sys
import time
from contextlib import ExitStack
from functools import partial
from itertools import product
from pathlib import Path

from benchmarks import throughput, throws
from benchmarks.rig import DATABASES, Rig, Run, report
from ludo_api import house
from ludo_api.engine import COLORS, PRESETS, Match, forced_move, starting_position

OTHERS = ("ludo-king-engine", "ludopy")
OTHERS_PYTHON = Path(__file__).parents[1] / ".venv/other-engines/bin/python"
DECISIONS = 1000
BABAS_TABLES = (
    *product(("naija", "masters", "quick"), (2, 4)),
    ("two_houses", 2),
    ("teams", 4),
)


def engine(rig: Rig) -> None:
    def measure(name: str) -> Run:
        python = OTHERS_PYTHON if name in OTHERS else sys.executable
        printed = subprocess.check_output([python, throws.__file__, name, str(rig.seconds / 2)])
        return Run(float(printed), 0, 0)

    runs = rig.alternate({name: partial(measure, name) for name in throws.ENGINES})
    best = max(OTHERS, key=lambda name: runs[name].rate)
    for preset in ("naija", "app"):
        figures = f"{preset} {runs[preset].rate:,.0f} / {best} {runs[best].rate:,.0f}"
        report("throws/s", figures, runs[preset].rate / runs[best].rate, least=4)


def baba(rig: Rig) -> None:
    tables = {f"{p}, {n} players": partial(_decide, p, n) for p, n in BABAS_TABLES}
    with ExitStack() as stack:
        servers = throughput.our_servers(rig, stack)
        requests = {name: partial(throughput.lone_moves, *each) for name, each in servers.items()}
        runs = rig.alternate({**tables, **requests})
    quickest = min(runs[name].p50 for name in DATABASES)
    for name in tables:
        figures = f"{name} {runs[name].p50:.3f} ms (p99 {runs[name].p99:.1f}) / {quickest:.3f} ms"
        report("Baba Ludo's decision against a move", figures, runs[name].p50 / quickest, most=1)


def _decide(preset: str, players: int) -> Run:
    """In his games against himself. Forced moves are left out, since they take no thought."""
    rules, rng, took = PRESETS[preset], random.Random(), list[float]()
    while len(took) < DECISIONS:
        match = Match(rules, starting_position(rules, COLORS[:: 4 // players]), "red")
        while not match.winner:
            match.throw(tuple(rng.randint(1, 6) for _ in range(rules.dice_count)))
            while match.legal_moves:
                seen = (rules, match.pieces, match.color, match.dice)
                began = time.perf_counter()
                move = house.choose("baba-ludo", house.Situation(*seen, match.throws, match.moves))
                ended = time.perf_counter()
                if not forced_move(*seen):
                    took.append((ended - began) * 1000)
                match.play(move)
    p99 = statistics.quantiles(took, n=100)[-1]
    return Run(1000 / statistics.mean(took), statistics.median(took), p99)
