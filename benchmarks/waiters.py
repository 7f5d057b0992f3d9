"""What 10,000 waiting clients cost, and how soon a move on another server wakes one."""

import resource
import socket
import statistics
import time
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from benchmarks import stock
from benchmarks.rig import DATABASES, Json, Rig, report, serve
from ludo_api.service.context import Context
from tests.support.api import move_body

WAITERS = 10_000
WAITERS_A_TABLE = 2
TABLES_A_PAIR = 10
WAKES = 300
_CONNECTIONS = """
    SELECT count(*), count(*) FILTER (WHERE state <> 'idle')
    FROM pg_stat_activity WHERE application_name = 'ludo-api'
"""


def waiters(rig: Rig) -> None:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 2 * WAITERS), most_files))
    for name in DATABASES:
        with rig.database(name) as ctx, serve(ctx) as holding, serve(ctx, 1) as moving:
            games, tokens = _tables(ctx)
            for game in games[:500]:
                _hold(holding, game, tokens, wait=0).recv(1)  # Caches fill before, not during.
            before = _resident_kib(holding)
            with ExitStack() as stack:
                held = [
                    stack.enter_context(_hold(holding, g, tokens)) for g in games * WAITERS_A_TABLE
                ]
                holding.await_waiters(WAITERS)
                grown = _resident_kib(holding) - before
                report(
                    f"KiB a waiter, {name}", f"{grown:,} / {WAITERS:,}", grown / WAITERS, most=40
                )
                if name == "PostgreSQL":
                    ((opened, in_use),) = rig.postgres.execute(_CONNECTIONS)
                    print(f"Database connections of all processes: {opened}, {in_use} in use")
                wakes = [
                    _wake_ms(moving, g, tokens, s)
                    for g, s in zip(games[:WAKES], held, strict=False)
                ]
        p50, p99 = statistics.median(wakes), statistics.quantiles(wakes, n=100)[-1]
        print(f"From move sent to waiter answered, {name}: p50 {p50:.1f} ms, p99 {p99:.1f} ms")


def _tables(ctx: Context) -> tuple[list[Json], stock.Tokens]:
    games, tokens = [], stock.Tokens()
    for _ in range(WAITERS // WAITERS_A_TABLE // TABLES_A_PAIR):
        pair = stock.register(ctx, 2)
        tokens |= pair
        games += [
            stock.store(ctx, stock.new_table(list(pair), ctx.clock())) for _ in range(TABLES_A_PAIR)
        ]
    return games, tokens


def _hold(server: Any, game: Json, tokens: stock.Tokens, wait: int = 55) -> socket.socket:
    client = socket.create_connection(("127.0.0.1", server.port), timeout=60)
    client.sendall(
        f"GET /v1/games/{game['id']}?after={game['version']}&wait={wait} HTTP/1.1\r\n"
        f"Host: 127.0.0.1\r\nUser-Agent: bench\r\nAccept: application/json\r\n"
        f"Accept-Encoding: gzip\r\nAuthorization: Bearer {tokens[game['host_id']]}\r\n\r\n".encode()
    )
    return client


def _wake_ms(server: Any, game: Json, tokens: stock.Tokens, waiter: socket.socket) -> float:
    time.sleep(0.02)
    bearer = {"Authorization": f"Bearer {tokens[game['turn']['player_id']]}"}
    sent = time.perf_counter()
    moved = server.http.post(f"/v1/games/{game['id']}/moves", json=move_body(game), headers=bearer)
    answer = waiter.recv(4096)
    took = time.perf_counter() - sent
    assert f'ETag: W/"{moved.json()["version"]}.'.encode() in answer, answer
    return took * 1000


def _resident_kib(server: Any) -> int:
    statuses = (Path(f"/proc/{pid}/status").read_text() for pid in server.worker_pids())
    return sum(int(status.partition("VmRSS:")[2].split()[0]) for status in statuses)
