"""Ludo in a chat: any number of people, one application key, and no rules in the bot.

    LUDO_WEBHOOK_ALLOW_PRIVATE=on ludo-api serve
    APP_KEY=$(ludo-api apps create "Chat bot") python examples/chat_bot.py

The terminal stands in for the chat service: type `ada: solo`, or `ada: new` and then
`bola: join CODE`. For a real one, replace `send` and the loop in `main`. It needs `requests`,
`standardwebhooks` and push_relay.py.
"""

import argparse
import os
import sys
import threading
import time
import uuid
from collections.abc import Callable
from typing import Any

import requests
from push_relay import Listener, Notice

Json = dict[str, Any]

ATTEMPTS = 5
HELP = "Say new, solo, join CODE, games, or a move's number."


class Refused(Exception):
    """Its text is the problem's `detail`, which is written for people."""


class Ludo:
    def __init__(self, url: str, key: str) -> None:
        self._url, self._key = url.rstrip("/"), key

    def call(
        self, method: str, path: str, body: Json | None = None, player: str = "", key: str = ""
    ) -> Any:
        """Acts as `player`, and retries. With a `key`, a change is made only once."""
        headers = {"Authorization": f"Bearer {self._key}", "Ludo-Player": player}
        headers = {name: v for name, v in (headers | {"Idempotency-Key": key}).items() if v}
        for attempt in range(ATTEMPTS):
            try:
                reply = requests.request(
                    method, self._url + path, json=body, headers=headers, timeout=10
                )
            except requests.RequestException:
                time.sleep(attempt)
                continue
            if reply.ok:
                return reply.json() if reply.content else None
            if reply.status_code != 429 and reply.status_code < 500:
                raise Refused(reply.json()["detail"])
            time.sleep(int(reply.headers.get("Retry-After", attempt)))
        raise Refused("The Ludo server cannot be reached. Try again later.")


class Bot:
    """It keeps nothing that it cannot ask for again, so it may be restarted at any time."""

    def __init__(self, ludo: Ludo, send: Callable[[str, str], None]) -> None:
        self._ludo, self._send = ludo, send
        self._players: dict[str, str] = {}
        self._menus: dict[str, Json] = {}  # the game whose moves each user was last shown
        self._showing = threading.Lock()

    def on_message(self, user: str, text: str, message_id: str) -> None:
        """The message's id is the key, so one that the chat service repeats is obeyed once."""

        def post(path: str, body: Json | None = None, step: str = "") -> Any:
            return self._ludo.call("POST", path, body, self._player(user), message_id + step)

        try:
            match text.lower().split():
                case ["new"]:
                    game = post("/v1/games", {"seats": 2})
                    self._send(
                        user, f"Tell a friend to say: join {game['id']}.{game['invite_code']}"
                    )
                case ["solo"]:
                    game = post("/v1/games", {"seats": 2})
                    self._show(user, post(f"/v1/games/{game['id']}/start", step="/start"))
                case ["join", code] if code.replace(".", "", 1).isalnum():
                    game_id, _, invite_code = code.partition(".")
                    self._show(
                        user, post(f"/v1/games/{game_id}/join", {"invite_code": invite_code})
                    )
                case ["games"]:
                    self._show_next(user)
                case [number] if move := self._chosen(user, number):
                    self._show(user, post(*move))
                case _:
                    self._send(user, HELP)
        except Refused as refusal:
            self._send(user, str(refusal))

    def on_notice(self, notice: Notice) -> None:
        """A notice may be late or out of order, so the game is read before anybody is told."""
        user, data = notice["data"]["external_id"], notice["data"]
        if user and data["game_id"]:
            game = self._ludo.call("GET", f"/v1/games/{data['game_id']}", player=data["player_id"])
            if notice["type"] == "game.finished":
                winner = game["result"]["winner"] or "nobody"
                self._send(user, f"The game is over: {winner} won. You were {data['color']}.")
            elif game["turn"] and game["turn"]["player_id"] == data["player_id"]:
                self._show(user, game)

    def _player(self, user: str) -> str:
        if user not in self._players:
            body = {"name": user[:40], "external_id": user}
            self._players[user] = self._ludo.call("POST", "/v1/players", body)["id"]
        return self._players[user]

    def _chosen(self, user: str, number: str) -> tuple[str, Json] | None:
        """The request for a move on the user's menu. The server refuses it if the menu is old."""
        game = self._menus.get(user)
        for at, move in enumerate(game["turn"]["legal_moves"] if game else (), 1):
            if game and str(at) == number:
                moves = [{"die": move["die"], "piece": move["piece"]}]
                return f"/v1/games/{game['id']}/moves", {"version": game["version"], "moves": moves}
        return None

    def _show_next(self, user: str) -> None:
        player = self._player(user)
        self._ludo.call("POST", "/v1/me/return", player=player)
        items = self._ludo.call("GET", "/v1/me/inbox", player=player)["items"]
        due = [item["game"]["id"] for item in items if item["kind"] == "your_turn"]
        self._send(user, f"Games waiting for your move: {len(due)}.")
        if due:
            self._menus.pop(user, None)
            self._show(user, self._ludo.call("GET", f"/v1/games/{due[0]}", player=player))

    def _show(self, user: str, game: Json) -> None:
        """The end of a game is left to its webhook, which tells everybody alike."""
        turn = game["turn"]
        if turn is None:
            return
        if turn["player_id"] != self._player(user):
            self._send(user, f"Waiting for {turn['color']}.")
            return
        with self._showing:
            shown = self._menus.get(user)
            if not (shown and shown["id"] == game["id"] and shown["version"] >= game["version"]):
                self._menus[user] = game
                menu = "  ".join(f"[{n}] {words(m)}" for n, m in enumerate(turn["legal_moves"], 1))
                self._send(user, f"You threw {' and '.join(map(str, turn['faces']))}. {menu}")


def words(move: Json) -> str:
    start, end = ({-1: "base", 56: "home"}.get(move[at], move[at]) for at in ("from", "to"))
    return f"{move['die']}: {start} to {end}" + (", capturing" if move["captures"] else "")


def send(user: str, text: str) -> None:
    print(f"to {user}: {text}\n", end="", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--server", default="http://127.0.0.1:8000")
    parser.add_argument("--port", type=int, default=9000, help="where webhooks are received")
    parser.add_argument("--public-url", help="how the server reaches that port")
    options = parser.parse_args()
    ludo = Ludo(options.server, os.environ.get("APP_KEY") or parser.error("set APP_KEY"))
    bot, url = Bot(ludo, send), options.public_url or f"http://127.0.0.1:{options.port}"
    # A secret is shown only once. A bot with a place to keep it would register only once.
    for old in ludo.call("GET", "/v1/webhooks")["items"]:
        if old["url"] == url:
            ludo.call("DELETE", f"/v1/webhooks/{old['id']}")
    types = ["turn.started", "game.finished"]
    secret = ludo.call("POST", "/v1/webhooks", {"url": url, "types": types})["secret"]
    listener = Listener(options.port, secret, bot.on_notice)
    threading.Thread(target=listener.serve_forever, daemon=True).start()
    for line in sys.stdin:
        user, _, text = line.partition(":")
        bot.on_message(user.strip(), text, uuid.uuid4().hex)


if __name__ == "__main__":
    try:
        main()
    except Refused as refusal:
        sys.exit(str(refusal))
