"""migrate, verify and rebuild."""

import pytest
from click.testing import CliRunner

from ludo_api.cli import main


def run(database_url, *arguments):
    return CliRunner().invoke(main, arguments, env={"LUDO_DATABASE_URL": database_url})


def test_a_command_asks_for_a_migration_and_works_after_one(tmp_path):
    url = f"sqlite:///{tmp_path}/new.sqlite3"
    assert "Run `ludo-api migrate`" in run(url, "verify").stderr
    assert run(url, "migrate").output == run(url, "migrate").output
    assert run(url, "verify").output == "0 games verified.\n"


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        ("UPDATE games SET snapshot = replace(snapshot, '-1', '56')", "Its snapshot differs"),
        ("UPDATE games SET due_at = 5", "Its rows in games differ"),
        ("DELETE FROM participants", "Its rows in participants differ"),
    ],
)
def test_verify_finds_a_damaged_cache_and_rebuild_mends_it(api, damage, words):
    game_id = api.table().game["id"]
    api.sql(damage)
    found = run(api.database_url, "verify")
    assert (found.exit_code, found.stderr) == (1, "Error: 1 of 1 games have faults.\n")
    assert f"Game {game_id}: {words}" in found.stdout
    assert run(api.database_url, "rebuild").output == "1 game rebuilt.\n"
    assert run(api.database_url, "verify").exit_code == 0


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        ("UPDATE events SET body = replace(body, '\"faces\":[6', '\"faces\":[5')", "Event"),
        ("UPDATE events SET body = replace(body, '\"lands_on\":0', '\"lands_on\":9')", "Event"),
        ("UPDATE events SET body = '{' WHERE seq = 4", "Event 4 is missing or unreadable"),
        ("DELETE FROM events WHERE seq = 6", "Event 6"),
        ("UPDATE game_keys SET dice_secret = '" + "0" * 64 + "'", "secret"),
    ],
)
def test_verify_checks_the_rules_and_the_dice_of_a_game_in_play(api, damage, words):
    api.table().play_until(lambda game: game["version"] > 100)
    api.sql(damage)
    found = run(api.database_url, "verify")
    assert found.exit_code == 1
    assert words in found.stdout
