"""Running boardgame.io, and putting it under the same load."""

import json
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import product
from typing import Any, NamedTuple

import httpx
import psycopg

from benchmarks.rig import CONNECTIONS, PEER_FOLDER, Json, Rig, Run, load
from tests.support.programs import eventually, free_port
from tests.support.servers import Process, connect

_COPY = """
    INSERT INTO "Games"
    SELECT (json_populate_record(game, json_build_object('id', %s::text))).*
    FROM "Games" game WHERE id = %s
"""


class Setting(NamedTuple):
    processes: int  # each with its own matches
    pool: int
    delta: bool


SETTINGS = [Setting(*values) for values in product((1, 2), (5, 16), (False, True))]


class Peer:
    def __init__(self, database_url: str | None, ports: list[int]) -> None:
        self._database_url = database_url
        self._ports = ports
        self._lobbies = {port: connect(f"http://127.0.0.1:{port}") for port in ports}

    def new_match(self, port: int, seats: int) -> Json:
        def post(path: str, body: Json) -> Any:
            return self._lobbies[port].post(f"/games/ludo/{path}", json=body).json()

        match_id = post("create", {"numPlayers": seats})["matchID"]
        joins = ({"playerID": str(seat), "playerName": f"Player {seat}"} for seat in range(seats))
        credentials = [post(f"{match_id}/join", body)["playerCredentials"] for body in joins]
        return {"id": match_id, "seats": credentials}

    def long_match(self, moves: int) -> Json:
        match = self.new_match(self._ports[0], 4)
        load("peerMoves", 600, [{"port": self._ports[0], "games": [match], "each": moves}])
        return match

    def copy(self, match: Json) -> Json:
        copy_id = os.urandom(6).hex()
        with psycopg.connect(str(self._database_url)) as connection:
            connection.execute(_COPY, (copy_id, match["id"]))
        return match | {"id": copy_id}

    def moves(self, seconds: float, games: int, each: int, like: Json | None = None) -> Run:
        """Each connection has `games` matches: new ones, or copies of `like`."""
        connections = [
            {
                "port": port,
                "each": each,
                "games": [
                    self.copy(like) if like else self.new_match(port, 2) for _ in range(games)
                ],
            }
            for port in self._spread()
        ]
        return load("peerMoves", seconds, connections)

    def readers(self) -> list[Json]:
        paths = ((port, f"/games/ludo/{self.new_match(port, 2)['id']}") for port in self._spread())
        return [{"port": port, "path": path, "headers": {}, "status": 200} for port, path in paths]

    def _spread(self) -> list[int]:
        return [self._ports[n % len(self._ports)] for n in range(CONNECTIONS)]


@contextmanager
def running(rig: Rig, setting: Setting, in_memory: bool = False) -> Iterator[Peer]:
    url = None if in_memory else rig.postgres.new_database(migrated=False)
    ports = [free_port() for _ in range(setting.processes)]
    with ExitStack() as stack:
        if url:
            stack.callback(rig.postgres.drop_database, url)
        for port in ports:
            options = json.dumps({"port": port, "database": url, **setting._asdict()})
            command = ["node", PEER_FOLDER / "server.js", options]
            stack.enter_context(Process(command, os.environ | {"NODE_ENV": "production"}))
            eventually(lambda port=port: _answers(port))
        yield Peer(url, ports)


def _answers(port: int) -> bool:
    with suppress(httpx.TransportError), connect(f"http://127.0.0.1:{port}") as http:
        return bool(http.get("/games").is_success)
    return False
