"""Bad networks: nothing is lost, and nothing happens twice."""

import re

from playwright.sync_api import expect

from tests.browser.positions import any_choice, live, own_moves, table_where

POLLS = re.compile(r"/v1/games/\w+\?after=")


def seat_status(player, game):
    return player.read(game)["seats"][0]["status"]


def at_the_table(visit, player, table):
    visitor = visit(live(table), player)
    visitor.tolerate("net::ERR_")
    visitor.catch_up(table.game)
    return visitor


def test_a_move_whose_answer_is_lost_is_sent_again_under_its_key_and_played_once(visit, ada, bola):
    table = table_where(any_choice, ada, bola)
    visitor = at_the_table(visit, ada, table)
    keys = []

    def lose_first_answer(route):
        keys.append(route.request.headers["idempotency-key"])
        answer = route.fetch()
        return route.abort() if len(keys) == 1 else route.fulfill(response=answer)

    visitor.page.route("**/moves", lose_first_answer)
    with visitor.page.expect_response("**/moves") as second:
        visitor.page.locator(".move").first.click()
    assert keys == [keys[0], keys[0]]
    assert second.value.headers["idempotent-replayed"] == "true"
    assert len(own_moves(ada, table.game, table.game["version"])) == 1
    visitor.catch_up(table.refresh())
    assert visitor.board() == table.game["pieces"]


def test_a_move_that_never_left_the_device_outlives_a_reload(visit, ada, bola):
    table = table_where(any_choice, ada, bola)
    visitor = at_the_table(visit, ada, table)
    visitor.page.route("**/moves", lambda route: route.abort())
    visitor.page.locator(".move").first.click()
    visitor.sees("No connection")
    visitor.open("about:blank")
    visitor.page.unroute("**/moves")
    assert own_moves(ada, table.game, table.game["version"]) == []

    with visitor.page.expect_response("**/moves"):
        visitor.open(live(table))
    assert len(own_moves(ada, table.game, table.game["version"])) == 1


def test_after_a_spell_offline_it_catches_up_and_takes_the_seat_back(visit, ada, bola):
    table = table_where(any_choice, ada, bola)
    visitor = at_the_table(visit, ada, table)
    visitor.tolerate("409")
    visitor.context.set_offline(True)
    visitor.page.locator(".move").first.click()
    visitor.sees("No connection")
    version, table.game = table.game["version"], ada.do(table.game, "away")
    table.move()

    with visitor.page.expect_response("**/return"):
        visitor.context.set_offline(False)
    visitor.sees("that move was not played")
    assert seat_status(ada, table.game) == "present"
    assert len(own_moves(ada, table.game, version)) == 1  # Bola's
    visitor.catch_up(table.refresh())
    assert visitor.board() == table.game["pieces"]
    visitor.sees("You came back.")


def test_a_player_who_chose_to_step_away_stays_away_until_they_say(visit, ada, bola):
    table = table_where(any_choice, ada, bola)
    visitor, other = at_the_table(visit, ada, table), at_the_table(visit, bola, table)
    visitor.press("Step away")
    other.sees("away · Bros Emeka plays")
    returns = []
    visitor.page.on("request", lambda sent: sent.url.endswith("/return") and returns.append(sent))
    visitor.page.reload()
    visitor.catch_up(table.refresh())
    assert (returns, seat_status(ada, table.game)) == ([], "away")

    visitor.press("Take my seat back")
    other.sees("Ada came back.")


def test_a_missed_clock_is_told_and_opening_the_game_again_takes_the_seat_back(visit, ada):
    game = ada.do(ada.create(seats=2, turn_seconds=1), "start")
    visitor = visit(f"#/game/{game['id']}", ada)
    visitor.sees("You ran out of time")
    visitor.sees("Paused until somebody is back")
    with visitor.page.expect_response("**/return") as answer:
        visitor.page.reload()
    assert answer.value.json()["events"][0]["type"] == "player_returned"


def test_a_busy_server_a_gateway_and_a_sign_in_page_are_all_waited_out(visit, ada, bola):
    table = table_where(any_choice, ada, bola)
    visitor = visit(None, bola)
    for status in ("502", "503", "500"):
        visitor.tolerate(status)
    hindrances = [
        {"status": 503, "headers": {"Retry-After": "1"}},
        {"status": 502},
        {"status": 200, "content_type": "text/html", "body": "<h1>Sign in to the Wi-Fi</h1>"},
        {"status": 500},
    ]
    visitor.page.route(POLLS, lambda route: route.fulfill(**hindrances.pop(0)), times=4)
    visitor.open(live(table)).catch_up(table.game)
    visitor.catch_up(table.move())
    assert hindrances == []
    assert visitor.board() == table.game["pieces"]
    expect(visitor.page.locator("#connection")).to_be_empty()


def test_the_clock_counts_by_the_servers_time_on_a_device_that_is_a_day_out(visit, ada, bola):
    table = table_where(any_choice, ada, bola, turn_seconds=5 * 3600)
    visitor = visit(None, ada)
    visitor.page.add_init_script("const now = Date.now; Date.now = () => now() + 86_400_000;")
    visitor.open(live(table)).sees("5 hours left")
