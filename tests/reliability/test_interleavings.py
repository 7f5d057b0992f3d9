"""Races too rare for the simulator's quick run: a rival request in each gap of another."""

from itertools import count

from tests.reliability.interference import Plan
from tests.reliability.simulator import RECEIVER
from tests.reliability.world import SETTINGS
from tests.support.api import Api, Table, ok


def each_gap(interference, attempt):
    """Calls `attempt(race)` once for each gap, where `race(request, rival)` runs the two."""
    for number in count():
        plan = Plan(rival_at=number)

        def race(request, rival, plan=plan):
            plan.rival = lambda: _undisturbed(interference, rival)
            with interference.following(plan):
                ok(request())

        attempt(race)
        if not plan.raced:
            assert number > 2
            return


def _undisturbed(interference, rival):
    with interference.following(Plan()):
        ok(rival())


def test_a_seat_taken_during_a_deletion_is_given_up_too(api, interference):
    def attempt(race):
        ada = api.register()
        ada.create()
        race(lambda: ada.delete("/v1/me"), lambda: ada.post("/v1/games"))
        assert api.sql("SELECT * FROM participants WHERE ended_at IS NULL") == []

    each_gap(interference, attempt)


def test_nothing_is_kept_about_a_player_deleted_as_their_game_ends(
    database_url, interference, closer
):
    api = closer(Api(database_url, **SETTINGS))
    application, (ada, bola), numbers = api.application(), api.people(), count()
    ok(application.post("/v1/webhooks", {"url": RECEIVER}))

    def attempt(race):
        chidi = application.register("Chidi", external_id=f"chat:{next(numbers)}")
        game = chidi.do(Table(ada, bola, chidi).game, "resign")
        race(lambda: ada.send(game, "resign"), lambda: chidi.delete("/v1/me"))
        if chidi.get("/v1/me").status_code == 401:
            assert api.sql("SELECT body FROM deliveries") == []

    each_gap(interference, attempt)
