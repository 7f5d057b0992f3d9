"""Holding the filtered lists and the stats to what the events imply."""

from collections import Counter
from functools import partial

from tests.reliability import model


def check_player(witness, person):
    games = [game for game in witness.games.values() if game.color_of(person.id)]
    counted = [g for g in games if g.status == "finished" and not g.settings["practice"]]
    results = {game.id: _result(game, game.color_of(person.id)) for game in counted}
    faces, captures, places = Counter(), Counter(), Counter()
    for game in counted:
        color = game.color_of(person.id)
        places[(game.result["places"] or {}).get(color)] += 1
        for event in game.events:
            if event["type"] == "dice_thrown" and event["color"] == color:
                faces.update(event["faces"])
            for capture in event.get("captures", ()):
                captures["made"] += event.get("seat", event["color"]) == color
                captures["suffered"] += capture["color"] in game.colors(color)
    assert witness.get("/v1/me/stats", person) == {
        "games_played": len(counted),
        "games_won": Counter(results.values())["won"],
        "games_lost": Counter(results.values())["lost"],
        "places": [places[place] for place in range(1, 5)],
        "captures_made": captures["made"],
        "captures_suffered": captures["suffered"],
        "faces": [faces[face] for face in range(1, 7)],
    }
    if not games:
        return
    last = games[-1]
    preset, since = last.settings["preset"], last.events[-1]["at"]
    queries = {
        "result=won": lambda game: results.get(game.id) == "won",
        "result=lost": lambda game: results.get(game.id) == "lost",
        f"preset={preset}": lambda game: game.settings["preset"] == preset,
        f"since={since}": lambda game: game.events[-1]["at"] >= since,
    }
    for other in sorted(set(last.people.values()) - {person.id})[:1]:
        queries[f"opponent_id={other}"] = partial(_are_opponents, person.id, other)
    query = list(queries)[last.version % len(queries)]  # One at a time keeps a step quick.
    page = witness.get(f"/v1/me/games?limit=200&{query}", person)
    expected = {game.id for game in games if queries[query](game)}
    assert (_ids(page), page["total"]) == (expected, len(expected)), query


def check_lobby(witness):
    assert _ids(witness.get("/v1/games?limit=200&seats=2&turn_seconds_min=1")) == {
        game.id
        for game in witness.games.values()
        if game.settings["visibility"] == "public"
        and len(game.seats) == 2
        and game.settings["turn_seconds"]
    }


def check_application(witness):
    own = {each for (each,) in witness.rows("SELECT id FROM players WHERE application_id > ''")}
    page = witness.get("/v1/application/games?limit=200", witness.application)
    assert {each["id"]: each["status"] for each in page["items"]} == {
        game.id: game.status
        for game in witness.games.values()
        if game.host == model.APPLICATION or own & set(game.people.values())
    }


def _are_opponents(player_id, other_id, game):
    return game.color_of(other_id) not in (None, *game.side(game.color_of(player_id)))


def _result(game, color):
    if game.seats[color] == "resigned":
        return "lost"
    places = game.result["places"]
    return places and ("won" if places[color] == 1 else "lost")


def _ids(page):
    return {each["id"] for each in page["items"]}
