"""Whether requests cost the same with 100,000 stored games as with 10,000."""

import random
import statistics
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from benchmarks import stock, throughput
from benchmarks.rig import DATABASES, Rig, load_in_turn, report, serve
from ludo_api.game import codec, snapshot
from ludo_api.game.runner import Runner
from ludo_api.game.times import DAY_MS
from ludo_api.service import codes
from ludo_api.service.context import Context
from ludo_api.service.games.create import new_keys
from ludo_api.store import Connection, game_lists, games, players, projections
from ludo_api.worker.deadlines import BATCH

SIZES = (10_000, 100_000)
GAMES_A_DAY = 1000
GAMES_A_PLAYER = 10
TEMPLATES = 20
_SEATS = ("first".ljust(24, "-"), "second".ljust(24, "-"))


def growth(rig: Rig) -> None:
    for name in DATABASES:
        with ExitStack() as stack:
            served = []
            for size in SIZES:
                ctx = stack.enter_context(rig.database(name))
                events = _fill(ctx, size)
                stored = f"{_size_bytes(ctx):,} / {size:,} games of {events / size:.0f} events"
                report(f"bytes a game, {name}", stored, _size_bytes(ctx) / size)
                served.append((ctx, stack.enter_context(serve(ctx)).port))
            _compare(rig, name, served)


def _compare(rig: Rig, name: str, served: list[tuple[Context, int]]) -> None:
    """The two sizes take turns, request by request. The first round only warms up."""
    readers = [(port, throughput.awaited_player(ctx)[0]) for ctx, port in served]

    def reads(path: str) -> list[float]:
        each = [{"port": port, "path": path, "headers": h, "status": 200} for port, h in readers]
        return [run.p50 for run in load_in_turn("reads", rig.seconds / 2, each)]

    def moves() -> list[float]:
        each = [throughput.movers(ctx, port, 40) for ctx, port in served]
        return [run.p50 for run in load_in_turn("moves", rig.seconds / 2, each)]

    probes: dict[str, Callable[[], list[float]]] = {
        "a move": moves,
        "the inbox": partial(reads, "/v1/me/inbox"),
        "a lobby page": partial(reads, "/v1/games?status=waiting&limit=20"),
        "the champions": partial(reads, "/v1/champions"),
        "the worker's scan": partial(_scans, [ctx for ctx, _ in served]),
    }
    for what, probe in probes.items():
        _, *rounds = (probe() for _ in range(rig.rounds + 1))
        rounds.sort(key=lambda pair: pair[1] / pair[0])
        print(f"  {what}: {', '.join(f'{large / small:.2f}' for small, large in rounds)}")
        small, large = rounds[len(rounds) // 2]
        report(f"{what}, {name}", f"{large:.3f} ms / {small:.3f} ms", large / small, most=1.25)


def _scans(contexts: list[Context]) -> list[float]:
    def milliseconds(ctx: Context) -> float:
        began = time.perf_counter()
        game_lists.due(ctx.db, ctx.clock(), BATCH)
        return (time.perf_counter() - began) * 1000

    turns = [[milliseconds(ctx) for ctx in contexts] for _ in range(2000)]
    return [statistics.median(took) for took in zip(*turns, strict=True)]


def _fill(ctx: Context, size: int) -> int:
    """A history of GAMES_A_DAY public games a day, up to now. Returns how many events it has."""
    rng, now, events = random.Random(0), ctx.clock(), 0
    people = [codes.new_id() for _ in range(2 * size // GAMES_A_PLAYER)]
    with ctx.db.begin() as conn:
        for each in people:
            players.add(conn, players.Player(each, "Player", 0, None, None, None, now))
    for days_ago in reversed(range(size // GAMES_A_DAY)):
        with ctx.db.begin() as conn:
            for table in _templates(now - days_ago * DAY_MS, now):
                _add_copies(ctx, conn, table, people, rng)
                events += len(table.entries) * GAMES_A_DAY // TEMPLATES
    with ctx.db.connect() as conn:
        is_sqlite = ctx.db.name == "sqlite"
        settling = ("SET statement_timeout = 0", "VACUUM ANALYZE", "CHECKPOINT")
        for sql in ("PRAGMA wal_checkpoint(TRUNCATE)",) if is_sqlite else settling:
            conn.exec_driver_sql(sql)
    return events


def _templates(day: int, now: int) -> Iterator[Runner]:
    """Of twenty games one is waiting, one is being played and the rest are finished."""
    rng = random.Random(1)
    new = partial(stock.new_table, visibility="public")
    yield new(_SEATS[:1], now, secret=rng.randbytes(32))
    yield stock.play(new(_SEATS, now, secret=rng.randbytes(32)), 10, rng)
    for _ in range(TEMPLATES - 2):
        yield stock.play(new(_SEATS, day, secret=rng.randbytes(32)), 10_000, rng)


def _add_copies(
    ctx: Context, conn: Connection, table: Runner, people: list[str], rng: random.Random
) -> None:
    text = "\n".join([snapshot.dump(table.state), *map(codec.to_line, table.entries)])
    for _ in range(GAMES_A_DAY // TEMPLATES):
        first, second = rng.sample(people, 2)
        dumped, *lines = text.replace(_SEATS[0], first).replace(_SEATS[1], second).split("\n")
        keys, state = new_keys(table.now, table.secret.hex()), snapshot.load(dumped)
        assert state
        games.add(conn, keys)
        projections.write(conn, keys, state)
        conn.execute(*games.append(ctx.db, keys.game_id, 0, lines))


def _size_bytes(ctx: Context) -> int:
    if ctx.db.name == "sqlite":
        return Path(str(ctx.db.url.database)).stat().st_size
    with ctx.db.connect() as conn:
        return int(conn.exec_driver_sql("SELECT pg_database_size(current_database())").scalar_one())
