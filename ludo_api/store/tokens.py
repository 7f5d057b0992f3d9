"""Players' tokens, of which only a hash is kept."""

from typing import NamedTuple

import sqlalchemy as sa

from ludo_api.store.db.connections import Connection, Database
from ludo_api.store.db.statements import (
    Statement,
    Step,
    delete_from,
    insert_into,
    param,
    select_from,
)
from ludo_api.store.players import _DELETE_TOKENS
from ludo_api.store.tables import tokens


class Token(NamedTuple):
    id: str
    player_id: str
    hash: str
    label: str | None
    created_at: int


_TOKEN_OWNER = Statement(
    sa.select(tokens.c.id, tokens.c.player_id).where(tokens.c.hash == param("hash"))
)
_TOKENS = select_from(tokens, "player_id")
_INSERT_TOKEN = insert_into(tokens)
_DELETE_TOKEN = delete_from(tokens, "player_id", "id")


def token_owner(db: Database, token_hash: str) -> tuple[str, str] | None:
    """The token's id and its player's."""
    row = db.row(_TOKEN_OWNER, hash=token_hash)
    return (row[0], row[1]) if row else None


def tokens_of(db: Database | Connection, player_id: str) -> list[Token]:
    return [Token(*row) for row in db.rows(_TOKENS, player_id=player_id)]


def add_token_step(token: Token) -> Step:
    return Step(_INSERT_TOKEN, token._asdict())


def delete_token(tx: Connection, player_id: str, token_id: str) -> bool:
    return tx.run(_DELETE_TOKEN, player_id=player_id, id=token_id) > 0


def delete_tokens(tx: Connection, player_id: str) -> None:
    tx.run(_DELETE_TOKENS, player_id=player_id)
