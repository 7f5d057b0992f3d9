"""Queries and replies for finding and following games."""

from ludo_api import limits
from ludo_api.engine import PRESETS
from ludo_api.web.schemas import kit, queries
from ludo_api.web.schemas.events import Event
from ludo_api.web.schemas.games import DEADLINE, STATUSES, GameSummary
from ludo_api.web.schemas.kit import Field, Reply
from ludo_api.web.schemas.players import ADA_ID
from ludo_api.web.schemas.queries import Page, PageQuery, WaitQuery, WatchQuery

INBOX_KINDS = {
    "your_turn": "play has stopped for your choice",
    "invited": "you may join with no code",
    "away": "the house is playing your seat, or the game is paused",
}


def _status() -> Field:
    return kit.one_of("Only games with this status.", list(STATUSES))


class GameQuery(WatchQuery, WaitQuery):
    at = queries.at_event()
    after = queries.after_event("Also send the events after this `seq`.")


class EventsQuery(WatchQuery, WaitQuery):
    after = queries.after_event("Send the events after this `seq`.", load_default=0)
    limit = queries.digits(
        "The most events to send.", 100, 1, limits.PAGE_EVENTS, load_default=limits.PAGE_EVENTS
    )


class StreamQuery(WatchQuery):
    after = queries.after_event(
        "Start after this `seq`, unless `Last-Event-ID` is sent.", load_default=0
    )


class LobbyQuery(PageQuery):
    status = _status()
    preset = kit.one_of("Only games under this preset.", list(PRESETS))
    room = kit.words("Only games in this room.", "lagos-lounge", limits.ROOM_CHARS)
    player_id = kit.an_id("Only games in which this player sits.", ADA_ID)


class InboxQuery(PageQuery, WaitQuery):
    pass


class MyGamesQuery(PageQuery, WaitQuery):
    status = _status()


class EventPage(Reply):
    events = kit.array("In order.", Event)
    version = kit.integer("The game's version.", 12)
    has_more = kit.boolean("Whether to ask again from the last `seq`.", False)


class GamePage(Page):
    items = kit.array("Newest first.", GameSummary)


class MyGamePage(Page):
    items = kit.array("Last changed first.", GameSummary)
    total = kit.integer("How many there are on all pages.", 1)


class InboxItem(Reply):
    kind = kit.open_set("Why it needs you.", INBOX_KINDS)
    color = kit.color("Your color. Null for an invitation.", null=True)
    deadline = kit.moment("When your clock runs out, if it is running.", DEADLINE, null=True)
    game = kit.nested("The game.", GameSummary)


class Inbox(Page):
    items = kit.array("Nearest deadline first.", InboxItem)
    total = kit.integer("How many there are on all pages.", 1)
