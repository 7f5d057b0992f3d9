"""Holding the seats of quick matches, and ratings, to the events and the blocks that stand."""

from tests.reliability import model


class Matches:
    def __init__(self, witness):
        self._witness, self._rows = witness, witness.rows
        self._waiting = {}  # the people at each table that waited before the last commit
        self._rated = set()
        self.ratings = {}  # by player and preset, each game's (id, before, after)

    def note_commit(self):
        games = [game for game in self._witness.games.values() if game.kind]
        erased = {each for (each,) in self._rows("SELECT id FROM players WHERE deleted_at > 0")}
        for game in games:
            if game.id in self._waiting or game.version == 2:
                for player_id in {*game.people.values()} - self._waiting.get(game.id, set()):
                    self._check_seat(game, player_id)
            if game.status == "finished" and game.id not in self._rated:
                self._note_end(game, erased)
        self._waiting = {g.id: {*g.people.values()} for g in games if g.status == "waiting"}
        self.ratings = {key: each for key, each in self.ratings.items() if key[0] not in erased}
        self._check_stored()

    def check_profile(self, player_id):
        shown = self._witness.get(f"/v1/players/{player_id}")["ratings"]
        assert {each["preset"]: (each["games"], each["rating"]) for each in shown} == {
            preset: (len(changes), changes[-1][2])
            for (who, preset), changes in self.ratings.items()
            if who == player_id
        }

    def _check_seat(self, game, player_id):
        games, blocks = self._witness.games, self._witness.peace.blocks
        alike = {
            games[id_]: at for id_, at in self._waiting.items() if games[id_].kind == game.kind
        }
        assert not any(player_id in at for at in alike.values()), "they wait at two tables"
        open_to_them = [
            (model.ms(table.settings["at"]), table.id)
            for table, people in alike.items()
            if not any({(player_id, other), (other, player_id)} & blocks for other in people)
        ]
        oldest = min(open_to_them)[1] if open_to_them else None
        assert oldest == (game.id if game in alike else None), "not the oldest table open to them"

    def _note_end(self, game, erased):
        self._rated.add(game.id)
        changes = {each["color"]: each for each in game.result.get("ratings", ())}
        is_rated = game.result["winner"] and not game.house
        assert changes.keys() == {c for c, p in game.people.items() if is_rated and p not in erased}
        for color, change in changes.items():
            earlier = self.ratings.setdefault((game.people[color], game.settings["preset"]), [])
            assert change["before"] == (earlier[-1][2] if earlier else 1500), "a change was lost"
            earlier.append((game.id, change["before"], change["after"]))
            rank, *others = (_rank(game, each) for each in (color, *game.people.keys() - {color}))
            assert rank >= min(others) or change["after"] >= change["before"]
            assert rank <= max(others) or change["after"] <= change["before"]

    def _check_stored(self):
        query = (
            "SELECT player_id, preset, games, game_id, rating_before, rating FROM rating_changes"
        )
        assert set(self._rows(query)) == {
            (*key, number, *change)
            for key, changes in self.ratings.items()
            for number, change in enumerate(changes, 1)
        }
        assert set(self._rows("SELECT player_id, preset, games, rating FROM ratings")) == {
            (*key, len(changes), changes[-1][2]) for key, changes in self.ratings.items()
        }


def _rank(game, color):
    status = game.seats[color]
    return status == "resigned", status == "away", game.result["places"][color]
