"""Waiting for PostgreSQL's answers on gevent's own loop.

psycopg waits through `select.poll`, which gevent emulates at a cost of 0.1 ms a statement. That is
a seventh of an idle poll that has its statement to itself.
"""

from typing import Any, TypeVar

import psycopg
from gevent import select, socket
from psycopg.abc import PQGen
from psycopg.waiting import Ready, Wait

T = TypeVar("T")


class CooperativeConnection(psycopg.Connection[Any]):
    def wait(self, gen: PQGen[T], *args: Any, **kwargs: Any) -> T:
        """Drive one exchange with the server. A wait with a time limit is left to psycopg."""
        if args or any(kwargs.values()):
            return super().wait(gen, *args, **kwargs)
        try:
            state = next(gen)
            while True:
                state = gen.send(_await_socket(self.pgconn.socket, state))
        except StopIteration as done:
            result: T = done.value
            return result


def _await_socket(descriptor: int, wanted: Wait) -> int:
    if wanted == Wait.R:
        socket.wait_read(descriptor)
        return Ready.R
    # A long statement is still going out, and the server may be answering meanwhile.
    to_read = [descriptor] if wanted & Wait.R else []
    readable, writable, _ = select.select(to_read, [descriptor], [])
    return Ready.R * bool(readable) | Ready.W * bool(writable)
