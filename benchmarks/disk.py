"""The bytes that a finished game keeps, and how quickly its packed log is read."""

import random
from contextlib import closing
from functools import partial
from http.client import HTTPConnection
from itertools import cycle
from pathlib import Path

from benchmarks import history, stock
from benchmarks.rig import DATABASES, Rig, medians_ms, report
from ludo_api.game.runner import Runner
from ludo_api.game.times import DAY_MS
from ludo_api.service import applications, packing, players
from ludo_api.service.context import Context
from tests.support.servers import SERVE, Server

GAMES_A_DAY = 200
SETTLING_DAYS = 5  # until the room that packing frees is being used again
COUNTED_DAYS = 10
THINK_MS = 120_000
GAMES_READ = 50
READS = 1000


def disk(rig: Rig) -> None:
    for name in DATABASES:
        with rig.database(name) as ctx:
            _bytes_a_game(ctx, name)
        with rig.database(name) as ctx:
            _reading(ctx, name)


def _bytes_a_game(ctx: Context, name: str) -> None:
    """How much the whole database grows, day after day, while yesterday's games are packed."""
    rng, sizes, versions = random.Random(0), [], []
    applications.create(ctx, "League")
    (application,) = applications.every(ctx)
    for _ in range(SETTLING_DAYS + COUNTED_DAYS):
        yesterday = [game_id for batch in packing.batches(ctx, 0) for game_id in batch]
        owners = [None, application.id] * (GAMES_A_DAY // history.GAMES_A_PLAYER)
        people = [players.register(ctx, "Player", owner).player.id for owner in owners]
        for _ in range(GAMES_A_DAY):
            table = _finished(rng.sample(people, 2), ctx.clock() - DAY_MS, rng)
            versions.append(stock.store(ctx, table)["version"])
        for game_id in yesterday:
            packing.pack_game(ctx, game_id)
        history.settle(ctx)
        sizes.append(_size_bytes(ctx))
    report(f"bytes a loose game, {name}", "on the first day", sizes[0] / GAMES_A_DAY)
    grown, games = sizes[-1] - sizes[SETTLING_DAYS - 1], COUNTED_DAYS * GAMES_A_DAY
    figures = f"{grown:,} / {games:,} games of {sum(versions) / len(versions):.0f} events"
    report(f"bytes a packed game, {name}", figures, grown / games, most=7000)


def _reading(ctx: Context, name: str) -> None:
    """Each game is stored twice, and one copy is packed."""
    rng, people = random.Random(0), list(stock.register(ctx, 2))
    tables = [_finished(people, ctx.clock() - DAY_MS // 2, rng) for _ in range(GAMES_READ)]
    loose, packed = ([stock.store(ctx, table)["id"] for table in tables] for _ in range(2))
    for game_id in packed:
        packing.pack_game(ctx, game_id)
    history.settle(ctx)
    with (
        Server(ctx.settings.database_url, 1, SERVE, worker="off") as server,
        closing(HTTPConnection("127.0.0.1", server.port)) as connection,
    ):

        def read(game_ids: "cycle[str]") -> None:
            connection.request("GET", f"/v1/games/{next(game_ids)}/events")
            assert connection.getresponse().read().startswith(b'{"events":[{"seq":1,')

        ours, other = medians_ms([partial(read, cycle(ids)) for ids in (packed, loose)], READS)
    figures = f"packed {ours:.3f} ms / loose {other:.3f} ms"
    report(f"reading a whole log, {name}", figures, ours / other, most=1)


def _finished(people: list[str], now: int, rng: random.Random) -> Runner:
    room = rng.choice((None, "league"))
    table = stock.new_table(people, now, secret=rng.randbytes(32), visibility="public", room=room)
    return stock.play(table, 10_000, rng, THINK_MS)


def _size_bytes(ctx: Context) -> int:
    if ctx.db.name == "sqlite":
        return Path(str(ctx.db.url.database)).stat().st_size
    with ctx.db.connect() as conn:
        return int(conn.exec_driver_sql("SELECT pg_database_size(current_database())").scalar_one())
