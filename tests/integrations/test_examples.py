"""The programs in examples/, run as their docstrings say."""

import json
import os
import queue
import socket
import subprocess
import sys
import threading
from contextlib import suppress

import httpx

from ludo_api.wiring import system_clock
from tests.integrations.receiver import Hook, deliver
from tests.support.api import Table
from tests.support.cases import ROOT
from tests.support.programs import eventually, free_port
from tests.support.servers import Process, Server


def example(name, *arguments):
    return [sys.executable, ROOT / "examples" / name, *map(str, arguments)]


class Chat:
    """The bot, with its terminal in our hands."""

    def __init__(self, server, key):
        command = example("chat_bot.py", "--server", server.url, "--port", free_port())
        env = os.environ | {"APP_KEY": key, "no_proxy": "127.0.0.1"}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        self.bot = subprocess.Popen(command, env=env, text=True, bufsize=1, **pipes)
        self.lines = queue.Queue()
        threading.Thread(target=lambda: list(map(self.lines.put, self.bot.stdout))).start()

    def say(self, user, text):
        self.bot.stdin.write(f"{user}: {text}\n")

    def hear(self):
        line = self.lines.get(timeout=90).strip()
        assert line.startswith("to "), line
        return tuple(line.removeprefix("to ").split(": ", 1))

    def ask(self, user, text):
        self.say(user, text)
        return self.hear()[1]

    def close(self):
        self.bot.kill()
        self.bot.wait()


def test_two_people_play_a_whole_game_through_the_chat_bot(hooked_sqlite_api, closer):
    api = hooked_sqlite_api
    server = closer(Server(api.database_url, webhook_allow_private="on", worker="off"))
    chat, endings = closer(Chat(server, api.application().token)), {}
    assert chat.ask("ada", "7").startswith("Say new")
    assert chat.ask("bola", "join no.such").startswith("There is no such game")
    chat.say("bola", chat.ask("ada", "New").partition("say: ")[2])
    while len(endings) < 2:
        # The test does the worker's part, to spare each turn the wait for its next scan.
        eventually(lambda: deliver_now(api) or not chat.lines.empty(), 90)
        user, text = chat.hear()
        if text.startswith("You threw"):
            chat.say(user, "1")
        elif text.startswith("The game is over"):
            endings[user] = text
        else:
            assert text.startswith("Waiting for"), text
    winner = api.sql("SELECT body FROM events ORDER BY seq DESC LIMIT 1")[0][0]
    over = f"The game is over: {json.loads(winner)['winner']} won."
    assert endings == {"ada": f"{over} You were red.", "bola": f"{over} You were yellow."}
    assert chat.ask("chidi", "solo").startswith("You threw")
    assert chat.ask("chidi", "games") == "Games waiting for your move: 1."


def deliver_now(api):
    api.now = system_clock()
    deliver(api)


def test_the_relay_pushes_each_genuine_notice_once(hooked_sqlite_api):
    api, port = hooked_sqlite_api, free_port()
    bot = api.application()
    hook = Hook(bot, f"http://127.0.0.1:{port}", types=["game.finished"])
    env = os.environ | {"WEBHOOK_SECRET": hook.secret}
    with Process(example("push_relay.py", "--port", port), env) as relay:
        eventually(lambda: is_listening(port))
        table = Table(bot.register(external_id="user-7"), seats=2)
        table.mover.do(table.game, "resign")
        deliver(api)
        # As if the worker had died before it could note the receiver's answer.
        api.sql("UPDATE deliveries SET status = 'pending', next_attempt_at = 0")
        deliver(api)
        (sent,) = hook.deliveries
        assert (sent["attempts"], sent["last_status"]) == (2, 204)
        unsigned = httpx.post(f"http://127.0.0.1:{port}", json=sent["body"], trust_env=False)
        assert unsigned.status_code == 401
        (push,) = relay.log_lines
    expected = {"user": "user-7", "text": "Your game is over.", "collapse_key": table.game["id"]}
    assert push == expected | {"expires": None}


def is_listening(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True
