"""Declaring an operation once, for both the router and the OpenAPI file."""

import enum
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar
from wsgiref.types import WSGIEnvironment

from flask import Response
from marshmallow import Schema

from ludo_api.service.auth import Caller
from ludo_api.service.context import Context
from ludo_api.service.idempotency import IdempotencyKey
from ludo_api.service.paging import Paging
from ludo_api.service.policy import Reader
from ludo_api.store.games import Stored
from ludo_api.web.schemas.queries import NoQuery

View = TypeVar("View", bound=Callable[..., Response])


class Access(enum.Enum):
    ANYBODY = "A token is not needed, and a bad one is overlooked."
    READER = "A token is not needed, but one that is sent must be good."
    PLAYER = "A player's token, or an application's key with Ludo-Player."
    OWNER = "As PLAYER, or an application's key alone."


class Media(NamedTuple):
    """A body that is not JSON from a schema."""

    type: str
    example: str = ""  # where the spec's examples hold no recorded one


class Answer(NamedTuple):
    description: str
    bodies: Sequence[type[Schema] | Media] = ()
    headers: Sequence[str] = ()  # their names in spec.HEADERS


def answer(description: str, *bodies: type[Schema] | Media, headers: Sequence[str] = ()) -> Answer:
    return Answer(description, bodies, headers)


@dataclass(frozen=True, slots=True)
class Operation:
    """The view's name is its operationId, and its docstring the summary and description."""

    method: str
    path: str  # with parameters in braces
    view: Callable[..., Response]
    access: Access
    answers: Mapping[int, Answer]
    refusals: Sequence[str] = ()  # the codes beyond those that its kind of request implies
    query: type[Schema] = NoQuery
    body: type[Schema] | None = None
    raw_body: Sequence[type[Schema] | Media] = ()  # in place of `body`: the view reads it itself
    keyed: bool = False  # whether it honours Idempotency-Key
    with_game: bool = False  # whether to fetch the path's game along with the token
    tagged: bool = False  # whether it answers 304 to If-None-Match
    request_headers: Sequence[str] = ()  # further ones, by their names in spec.PARAMETERS
    cost: int = 1  # against the rate limit; 0 for none
    as_player: bool = True  # False where it gives out a player, who must not pay for the next


@dataclass(slots=True)
class Resource:
    """A group of operations: a tag in the OpenAPI file."""

    name: str
    description: str
    operations: list[Operation] = field(default_factory=list)

    def route(
        self, line: str, access: Access, answers: Mapping[int, Answer], **details: Any
    ) -> Callable[[View], View]:
        """`line` is the method and the path: "GET /v1/games/{game_id}"."""
        method, path = line.split()

        def register(view: View) -> View:
            self.operations.append(Operation(method, path, view, access, answers, **details))
            return view

        return register


@dataclass(slots=True)
class Call:
    """A request that has passed the checks which its operation declares."""

    ctx: Context
    environ: WSGIEnvironment
    caller: Caller
    query: dict[str, Any]
    body: dict[str, Any]
    keyed: IdempotencyKey | None = None
    stored: Stored | None = None  # the game, if it came with the token

    @property
    def player_id(self) -> str:
        assert self.caller.player_id, "only for Access.PLAYER"
        return self.caller.player_id

    @property
    def owner_id(self) -> str:
        return self.caller.player_id or self.caller.application_id or self.player_id

    @property
    def reader(self) -> Reader:
        return Reader(self.caller.player_id, self.query.get("watch_code"))

    @property
    def paging(self) -> Paging:
        return Paging(self.query.get("cursor"), self.query["limit"])
