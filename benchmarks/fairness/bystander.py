"""Another player, in a process of their own: `bystander.py PORT TOKEN plays|computes`.

They move, poll, and may ask for reviews and pictures, until their input ends. Each request is
printed as a line of JSON: its kind, when it was sent, how many seconds it took, and its status.
"""

import itertools
import json
import os
import random
import sys
import threading
import time
import uuid
from typing import Any

from benchmarks.fairness.connection import Connection, Reply

MOVE_PAUSE_SECONDS = 0.05
POLL_PAUSE_SECONDS = 0.2
COMPUTE_PAUSE_SECONDS = 2

stopping = threading.Event()


def timed(kind: str, connection: Connection, method: str, path: str, body: object = None) -> Reply:
    headers = {"Idempotency-Key": str(uuid.uuid4())} if method == "POST" else {}
    sent = time.monotonic()
    reply = connection.send(method, path, body, headers)
    os.write(1, json.dumps([kind, sent, time.monotonic() - sent, reply.status]).encode() + b"\n")
    return reply


def new_game(connection: Connection) -> Any:
    table = timed("other", connection, "POST", "/v1/games", {"seats": 2}).json()
    return timed("other", connection, "POST", f"/v1/games/{table['id']}/start").json()


def move(connection: Connection) -> None:
    """At random moments, so that the moves cannot fall into step with the server's pauses."""
    game = new_game(connection)
    while not stopping.is_set():
        if not (game.get("turn") and game["turn"]["deadline"]):
            game = new_game(connection)
            continue
        stopping.wait(random.uniform(0, 2 * MOVE_PAUSE_SECONDS))
        choice = random.choice(game["turn"]["legal_moves"])
        body = {"version": game["version"], "moves": [{n: choice[n] for n in ("die", "piece")}]}
        game = timed("move", connection, "POST", f"/v1/games/{game['id']}/moves", body).json()


def poll(connection: Connection) -> None:
    """A long poll that has news at once, and so shows how long a waiter queues for its read."""
    path = f"/v1/games/{new_game(connection)['id']}?after=1&wait=1"
    while not stopping.is_set():
        timed("poll", connection, "GET", path)
        stopping.wait(POLL_PAUSE_SECONDS)


def compute(connection: Connection) -> None:
    endings = itertools.cycle(("review", "board.png?size=200"))
    while not stopping.wait(COMPUTE_PAUSE_SECONDS):
        path = f"/v1/games/{new_game(connection)['id']}"
        timed("other", connection, "POST", f"{path}/resign")
        timed("compute", connection, "GET", f"{path}/{next(endings)}")


def fail(failure: threading.ExceptHookArgs) -> None:
    threading.__excepthook__(failure)
    os._exit(1)


if __name__ == "__main__":
    port, token, mode = sys.argv[1:]
    threading.excepthook = fail
    parts = (move, poll, compute) if mode == "computes" else (move, poll)
    for part in parts:
        threading.Thread(target=part, args=[Connection(int(port), token)]).start()
    sys.stdin.read()
    stopping.set()  # A request in hand is waited for, so that its failure is seen.
