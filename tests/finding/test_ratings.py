"""What a rated game does to ratings, and everything that must keep them."""

import math
from itertools import count

import orjson
import pytest

from ludo_api import limits
from ludo_api.service import moderation
from tests.finding import league
from tests.finding.acts import beats, changes, matched, ratings_of
from tests.reliability.commands import fails, succeeds
from tests.reliability.interference import Plan
from tests.reliability.rows import Rows
from tests.support.api import Api, ok, refused
from tests.support.marks import quick_on


def played_out(game, *people):
    """These people move. The house plays any others, who are away."""
    by_id = {each.id: each for each in people}
    while game["turn"]:
        mover = by_id.get(game["turn"]["player_id"])
        game = mover.move(game) if game["turn"]["deadline"] else people[0].do(game, "return")
    return game


def stored(rows):
    return [sorted(rows(f"SELECT * FROM {table}")) for table in ("rating_changes", "ratings")]


def test_a_result_shows_in_the_game_its_log_the_profile_a_webhook_and_my_data(database_url, closer):
    api = closer(Api(database_url, webhook_allow_private=True, webhook_delivery=False))
    ada, bola = api.people()
    ok(
        ada.post(
            "/v1/webhooks", {"url": "http://127.0.0.1/never-called", "types": ["game.finished"]}
        )
    )
    assert ratings_of(ada) == {}
    game = matched(ada, bola)
    ended = bola.do(game, "resign", key="once")
    shown = [
        {"color": "red", "before": 1500, "after": 1512},
        {"color": "yellow", "before": 1500, "after": 1488},
    ]
    assert ended["result"]["ratings"] == ended["events"][-1]["ratings"] == shown
    assert bola.do(game, "resign", key="once") == ended
    assert bola.do(game, "resign")["result"] == ada.read(game)["result"] == ended["result"]
    ((notice,),) = api.sql("SELECT body FROM deliveries")
    assert orjson.loads(notice)["data"]["result"] == ended["result"]
    beats(bola, ada, preset="masters")
    assert ratings_of(ada) == {
        "naija": {"rating": 1512, "games": 1, "provisional": True},
        "masters": {"rating": 1488, "games": 1, "provisional": True},
    }
    held = {each["game_id"]: each for each in ok(bola.get("/v1/me/data"))["rating_changes"]}
    assert (len(held), held[game["id"]]["after"]) == (2, 1488)
    expected = [changes(beats(ada, bola))["red"] for _ in range(4)]
    assert changes(beats(bola, ada))["red"] > expected[0] > expected[-1]  # An upset counts more.


def test_those_away_rank_below_the_rest_even_if_they_win_and_the_resigned_below_them(sqlite_api):
    ada, bola, chidi = sqlite_api.people(3)
    for _ in range(20):
        game = matched(ada, bola, chidi, preset="quick")
        chidi.do(game, "resign")
        game = played_out(bola.do(game, "away"), ada)
        if game["result"]["winner"] == "green":
            break
    else:
        pytest.fail("the house never won for the one who was away")
    moved = changes(game)
    assert moved["red"] > moved["green"] > moved["yellow"]


def test_partners_move_together_unless_one_resigns(sqlite_api):
    red, green, _, blue = people = sqlite_api.people(4)
    game = matched(*people, preset="teams")
    for person in (red, green):
        person.do(game, "resign")
    moved = changes(blue.do(game, "resign"))
    assert moved["yellow"] > moved["red"] > moved["green"] == moved["blue"]
    assert moved["yellow"] > 0
    people = sqlite_api.people(4)
    game = played_out(matched(*people, preset="teams"), *people)
    moved = changes(game)
    assert moved["red"] == moved["yellow"] == -moved["green"] == -moved["blue"]
    assert moved[game["result"]["winner"]] > 0


def test_an_abandoned_game_rates_nobody(sqlite_api):
    ada, bola = sqlite_api.people()
    deserted, stopped = matched(ada, bola), matched(ada, bola)
    moderation.cancel_game(sqlite_api.ctx, stopped["id"])
    for seconds in (30, 30, 30, limits.PAUSE_DAYS * 86_400):
        sqlite_api.advance(seconds)
        sqlite_api.run_clocks()
    for game in (deserted, stopped):
        assert ada.read(game)["result"] == {"winner": None, "reason": "abandoned", "places": None}
    assert ratings_of(ada) == ratings_of(bola) == {}


def test_an_erased_player_leaves_only_what_a_result_shows(api, rows):
    ada, bola, chidi = api.people(3)
    duel, of_three = matched(ada, bola), matched(ada, bola, chidi)
    ok(bola.delete("/v1/me"))
    assert changes(ada.read(duel)) == {"red": 12, "yellow": -12}
    assert changes(chidi.do(of_three, "resign")).keys() == {"red", "yellow"}
    assert bola.id not in str(stored(rows))
    succeeds("rebuild", database_url=api.database_url)
    succeeds("verify", database_url=api.database_url)
    assert (ratings_of(bola), ratings_of(ada)["naija"]["games"]) == ({}, 2)


@quick_on("sqlite")
@pytest.mark.parametrize("rival", ["another game ends", "the same ends", "an erasure"])
def test_what_slips_in_before_an_end_is_stored_is_counted_once(api, interference, rows, rival):
    for gap in count():
        rows.empty()
        ada, bola, chidi, dayo = api.people(4)
        other, game = matched(ada, chidi), matched(ada, bola, dayo)
        dayo.do(game, "resign")
        method, path, who = {
            "another game ends": ("POST", f"/v1/games/{other['id']}/resign", chidi),
            "the same ends": ("POST", f"/v1/games/{game['id']}/resign", bola),
            "an erasure": ("DELETE", "/v1/me", dayo),
        }[rival]
        plan, commits_before = Plan(rival_at=gap), []

        def elsewhere(call=(who, method, path), plan=plan, commits_before=commits_before):
            commits_before.append(plan.commits)
            with interference.following(Plan()):
                ok(call[0].request(*call[1:]))

        plan.rival = elsewhere
        with interference.following(plan):
            first = bola.do(game, "resign")["result"]["ratings"][0]
        if commits_before != [0]:
            assert gap > 2
            return
        both = rival == "another game ends"
        assert first["before"] == (1512 if both else 1500)
        assert ratings_of(ada)["naija"].items() >= {("rating", first["after"]), ("games", 1 + both)}
        assert (dayo.id in str(stored(rows))) == (rival != "an erasure")


def test_the_leaderboard_has_settled_ratings_that_are_in_use(api, monkeypatch):
    def board(**query):
        items = api.all_items("/v1/leaderboard", **query)
        return [(each["player"]["id"], each["rank"]) for each in items]

    monkeypatch.setattr(limits, "PROVISIONAL_GAMES", 2)
    people = [api.register() for _ in range(6)]
    pairs = list(zip(people[:3], people[3:], strict=True))
    for expected in (0, 6):
        for pair in pairs:
            beats(*pair)
        assert len(board()) == expected
    assert not ratings_of(people[0])["naija"]["provisional"]
    api.advance(86_400)
    beats(*pairs[0])
    ranks = dict(zip((each.id for each in people), (1, 2, 2, 6, 4, 4), strict=True))
    for limit in (1, 2, 4, 50):
        assert dict(board(limit=limit)) == ranks
    assert [rank for _, rank in board()] == [1, 2, 2, 4, 4, 6]
    assert board(preset="masters") == []
    moderation.suspend(api.ctx, people[0].id)
    ok(people[1].delete("/v1/me"))
    assert [rank for _, rank in board(limit=1)] == [1, 2, 2, 4]
    moderation.restore(api.ctx, people[0].id)
    api.advance(29 * 86_400 + 1)
    assert board() == [(people[0].id, 1), (people[3].id, 2)]


def test_a_record_shows_ratings_and_an_import_drops_them(sqlite_api):
    ada, bola = sqlite_api.people()
    game = beats(ada, bola)
    path = f"/v1/games/{game['id']}/record"
    record, text = ok(ada.get(path)), ada.get(path, format="text").text
    assert text.endswith("# Ratings: red 1500 to 1512, yellow 1500 to 1488\n")
    for sent in ({"json": record}, {"content": text}):
        assert ok(ada.post("/v1/records/verify", **sent))["matches_stored_game"]
        imported = ok(ada.post("/v1/records", **sent))
        assert (imported["rated"], imported["result"].keys()) == (
            False,
            {"winner", "reason", "places"},
        )
    assert ratings_of(ada)["naija"]["games"] == 1
    first, *middle, last = record["events"]
    for change_first, change_last, words in (
        ({"pace": None, "house_after_seconds": None}, {}, "Ratings change only"),
        ({"pace": None}, {}, "Only a quick match"),
        ({"host_id": ada.id}, {}, "has no host"),
        ({}, {"ratings": last["ratings"][:1] * 2}, "once each"),
        ({}, {"ratings": [{"color": "red"}]}, "before is missing"),
    ):
        forged = record | {"events": [first | change_first, *middle, last | change_last]}
        assert words in refused(ada.post("/v1/records", forged), "invalid_record")["detail"]


def test_rebuild_rewind_backup_and_copy_keep_ratings(sqlite_api, postgresql_url, closer, tmp_path):
    api, url = sqlite_api, sqlite_api.database_url
    rows, (ada, bola) = closer(Rows(url)), api.people()
    first, _ = beats(ada, bola), beats(bola, ada)
    before = stored(rows)
    for damage in ("DELETE FROM ratings", "UPDATE ratings SET rating = 2000, games = 9"):
        rows(damage)
        assert "is not in their rating" in fails("verify", database_url=url)
        succeeds("rebuild", database_url=url)
        assert stored(rows) == before

    rows("DELETE FROM events WHERE game_id = ? AND seq > ?", first["id"], first["version"] - 2)
    succeeds("rewind", first["id"], "--yes", database_url=url)
    succeeds("verify", database_url=url)
    assert bola.do(first, "resign")["result"] == first["result"]
    assert stored(rows) == before

    succeeds("backup", tmp_path / "backup.sqlite3", database_url=url)
    succeeds("copy", postgresql_url, database_url=f"sqlite:///{tmp_path}/backup.sqlite3")
    assert stored(closer(Rows(postgresql_url))) == before
    succeeds("verify", database_url=postgresql_url)
    rows("UPDATE rating_changes SET rating = rating + 1 WHERE games = 1")
    report = fails("verify", database_url=url)
    assert "differs from its log" in report
    assert "does not start where" in report


@pytest.mark.soak
@pytest.mark.parametrize(("preset", "seats"), league.LEAGUES)
def test_fifty_games_put_the_house_strengths_in_order_and_keep_equals_close(preset, seats):
    played = league.play(preset, seats, league.SEED)
    ours, theirs = league.rate(played), league.rate(played, league.openskills_defaults())
    assert ours.ordered_from, ours
    assert ours.spread < min(45, theirs.spread / 2)
    assert ours.log_loss < math.log(seats)  # that of knowing nothing
