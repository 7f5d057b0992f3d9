"""Invitations and the champions board."""

from ludo_api import limits
from ludo_api.web.schemas import games, kit, queries
from ludo_api.web.schemas.kit import Reply, Request
from ludo_api.web.schemas.players import Player
from ludo_api.web.schemas.queries import Page, PageQuery, WatchQuery

_GUEST = {"id": "b6zt3mq7xw2kdn5rhc4yfvje", "name": "Bola", "house": False}


class NewInvitation(Request):
    player_id = kit.an_id("Whom to invite.", str(_GUEST["id"]), required=True)


class Invitation(Reply):
    player = kit.nested("Who is invited.", Player, example=_GUEST)
    invited_by = kit.nested("By whom.", Player)
    created_at = kit.moment("When.")
    lapsed_at = kit.moment(
        "When the game stopped waiting. The player may still read it, until this is deleted.",
        None,
        null=True,
    )


class InvitationsQuery(PageQuery, WatchQuery):
    pass


class Invitations(Page):
    invite_code = games.invite_code()
    watch_code = games.watch_code()
    items = kit.array("Those not taken up or declined, oldest first.", Invitation)


class ChampionsQuery(PageQuery):
    date = queries.day("The day, in the server's time zone. By default today.")
    room = kit.words("Count only games in this room.", "lagos-lounge", limits.ROOM_CHARS)


class Champion(Reply):
    player = kit.nested("The winner.", Player)
    wins = kit.integer("Wins that count, on that day.", 3)
    rank = kit.integer("From 1. Equal wins share a rank, and the next ranks are skipped.", 1)


class Champions(Page):
    date = kit.string("The day.", "2027-01-01", spec={"format": "date"})
    timezone = kit.string("The time zone in which days are counted.", "Africa/Lagos")
    items = kit.array("Most wins first.", Champion)
