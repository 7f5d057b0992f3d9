"""One whole game in a second browser engine, with its animation and a newcomer's settings."""

import json
import shutil
import subprocess

import pytest

from tests.support.api import Client
from tests.support.cases import ROOT
from tests.support.programs import need, need_node_tool


@pytest.mark.soak
def test_a_newcomer_plays_a_whole_game_by_the_board_in_firefox(server):
    firefox = shutil.which("firefox") or need("firefox-esr")
    need_node_tool("eslint")  # puppeteer-core, which has no command, is installed with it
    command = ["node", ROOT / "tests" / "node" / "firefox-game.js", firefox, server.url]
    done = subprocess.run(command, capture_output=True, text=True, timeout=1200)
    assert done.returncode == 0, done.stderr
    shown = json.loads(done.stdout)
    assert "Firefox" in shown["agent"]
    assert shown["faults"] == []

    ada = Client(server.http, shown["account"]["token"])
    game = ada.read(shown)
    assert game["result"]["reason"] == "all_home"
    assert shown["verdict"] == (
        "You won" if game["result"]["winner"] == "red" else "Sisi Funmi won"
    )
    assert shown["pieces"] == {
        f"{color}-{piece}": at
        for color, places in game["pieces"].items()
        for piece, at in enumerate(places)
    }
    chosen = [event for event in ada.events(game) if event.get("by") == "player"]
    assert 0 < len(chosen) <= shown["boardTaps"]
