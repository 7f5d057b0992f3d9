"""What a player reads when the server refuses, or part of the page does not arrive."""

import re

from playwright.sync_api import expect

from ludo_api import limits
from ludo_api.errors import KINDS

PROGRAMMERS_WORDS = re.compile(r"token|/v1|\w_\w|[{}`]|\bid\b|request|POST|GET", re.IGNORECASE)
_WORDING = """async (codes) => {
    const { BY_CODE, Problem } = await import("./static/js/net/problems.js");
    const detail = "send a token to POST /v1/somewhere";
    return codes.map((code) => [code in BY_CODE, new Problem(400, { code, detail }).message]);
}"""


def test_every_error_code_in_the_spec_has_words_for_players(visit, server):
    spec = server.http.get("/openapi.json").json()
    described = spec["components"]["schemas"]["Problem"]["properties"]["code"]["description"]
    assert all(f"`{code}`" in described for code in KINDS)
    codes = [*KINDS, "from_a_later_release"]
    worded = dict(zip(codes, visit().page.evaluate(_WORDING, codes), strict=True))
    assert [code for code, (known, _) in worded.items() if not known] == ["from_a_later_release"]
    passed_on = [code for code, (_, words) in worded.items() if PROGRAMMERS_WORDS.search(words)]
    assert passed_on == ["invalid_record"]  # Its detail names the line of the player's own file.


def test_refusals_that_players_meet_say_what_to_do_in_their_words(visit, server, ada, bola):
    visitor = visit("#/new", bola)
    for status in ("401", "404", "409", "422"):
        visitor.tolerate(status)
    alert = visitor.page.get_by_role("alert").filter(visible=True)

    def with_a_conflict(route):
        rules = {"dice_count": 1, "must_use_both_dice": True}
        route.fallback(post_data=route.request.post_data_json | {"rules": rules})

    visitor.sees("Create the table")
    visitor.page.route("**/v1/games", with_a_conflict, times=1)
    visitor.press("Create the table")
    expect(alert).to_contain_text("house rules do not go together")

    game = ada.create()
    visitor.open(f"#/game/{game['id']}?invite={game['invite_code'][:9]}").press("Sit down")
    expect(alert).to_contain_text("It may be cut short")

    visitor.open("#/new").sees("Create the table")
    server.post("/v1/recover", {"recovery_code": bola.recovery_code, "revoke_others": True})
    visitor.press("Create the table")
    visitor.sees("Your recovery code brings the account back.")
    expect(visitor.page.locator("body")).not_to_contain_text(PROGRAMMERS_WORDS, use_inner_text=True)

    for _ in range(limits.TOKENS - 1):
        ada.post("/v1/me/tokens", {})
    visitor.open("#/account").field("Recovery code").fill(ada.recovery_code)
    visitor.press("Bring my games")
    expect(alert).to_contain_text("signed in on too many devices")


def test_a_screen_whose_script_was_lost_on_the_way_still_opens(visit):
    visitor = visit()
    visitor.sees("Play now")
    visitor.tolerate("ERR_FAILED")
    visitor.page.route("**/screens/setup.js", lambda route: route.abort(), times=1)
    visitor.follow("New table")
    visitor.sees("Create the table")

    visitor.page.route("**/screens/setup.js", lambda route: route.abort(), times=1)
    visitor.page.reload()
    visitor.sees("Part of the page did not arrive.")
    visitor.press("Try again")
    visitor.sees("Create the table")
