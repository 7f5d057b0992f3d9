"""A game's events as server-sent events. It runs after its Flask context has ended."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from wsgiref.types import WSGIEnvironment

from ludo_api.errors import Refusal
from ludo_api.service import following, work
from ludo_api.service.auth import Caller
from ludo_api.service.context import Context
from ludo_api.service.policy import Reader
from ludo_api.service.waiters import Waiter
from ludo_api.web import auth
from ludo_api.web.middleware import long_polls

RECONNECT_MS = 3000


@dataclass(slots=True)
class EventStream:
    ctx: Context
    environ: WSGIEnvironment
    game_id: str
    reader: Reader
    bill: work.Bill | None

    def chunks(self, after: int) -> Iterator[bytes]:
        """With no room to wait, it sends what there is and ends, and the client comes back."""
        caller = Caller(self.reader.player_id, self.reader.application_id)
        waiter = long_polls.enter(self.ctx, self.game_id, caller)
        try:
            yield f"retry: {RECONNECT_MS}\n\n".encode()
            yield from self._follow(after, waiter)
        except Refusal:
            pass  # The status has gone out. The client's next request is told why.
        finally:
            if waiter:
                self.ctx.waiters.leave(waiter)

    def _follow(self, after: int, waiter: Waiter | None) -> Iterator[bytes]:
        heartbeat_at = time.monotonic() + long_polls.HEARTBEAT_SECONDS
        while True:
            lines, has_more, ended = self._read(after, waiter)
            if lines:
                numbered = enumerate(lines, after + 1)
                yield "".join(f"id: {seq}\ndata: {line}\n\n" for seq, line in numbered).encode()
                after += len(lines)
            del lines
            if has_more:
                continue
            if ended or waiter is None or self.ctx.waiters.closed:
                return
            if time.monotonic() >= heartbeat_at:
                heartbeat_at = time.monotonic() + long_polls.HEARTBEAT_SECONDS
                yield b": beat\n\n"
            if not long_polls.sleep(self.environ, waiter, heartbeat_at - time.monotonic()):
                return

    def _read(self, after: int, waiter: Waiter | None) -> tuple[list[str], bool, bool]:
        """The next events, whether more follow, and whether the game has ended."""
        with long_polls.read_slot(self.ctx, self.environ), work.billed_to(self.bill):
            auth.identify(self.ctx, self.environ)  # Refuses a token that has been revoked.
            game = following.read_game(self.ctx, self.game_id, self.reader, waiter)
            lines, has_more = following.events_after(self.ctx, game, after, waiter)
            if has_more:
                work.spend(0, may_refuse=False)
            return lines, has_more, game.state.ended
