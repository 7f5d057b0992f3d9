"""The entity tags of games and inboxes, which are known without making the body."""

from ludo_api import limits
from ludo_api.service.paging import Paging
from ludo_api.store.inbox import InboxRow
from ludo_api.web.replies import digest

FIRST_PAGE = Paging(None, limits.PAGE_DEFAULT)


def game_tag(version: int, names_revision: int, after: int | None = None) -> str:
    """An answer that carries events also names where they start."""
    tag = f"{version}.{names_revision}"
    return tag if after in (None, version) else f"{tag}.{after}"


def holds_game(held: list[str], tag: str) -> bool:
    """Whoever was sent the game with events has the game too, so their next poll can be a 304."""
    return any(each in (tag, "*") or each.startswith(f"{tag}.") for each in held)


def inbox_tag(player_id: str, rows: list[InboxRow], paging: Paging = FIRST_PAGE) -> str:
    """The same rows show each player their own color, and players may share a browser's cache."""
    marks = sorted(f"{row.game_id} {row.kind} {row.version} {row.names_revision}" for row in rows)
    return digest(f"{player_id} {paging.after} {paging.limit} {' '.join(marks)}".encode())


def caching(visibility: str) -> str:
    return "no-cache" if visibility == "public" else "private, no-cache"
