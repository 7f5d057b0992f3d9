"""What the tests of quick match and ratings have people do."""

from tests.support.api import ok


def ask(person, key=None, **wish):
    return ok(person.post("/v1/quick-match", wish, key=key))


def matched(*people, **wish):
    """The game at which they all sit, in color order."""
    return [ask(person, seats=len(people), **wish) for person in people][-1]


def beats(winner, loser, **wish):
    return loser.do(matched(winner, loser, **wish), "resign")


def seated(game):
    return [seat["player"]["id"] for seat in game["seats"] if seat["player"]]


def ratings_of(person):
    return {
        each.pop("preset"): each for each in ok(person.get(f"/v1/players/{person.id}"))["ratings"]
    }


def changes(game):
    """What the game added to each seat's rating."""
    return {each["color"]: each["after"] - each["before"] for each in game["result"]["ratings"]}
