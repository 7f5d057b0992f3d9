"""Spectators who hold long polls on one game, and ask again as soon as they are answered."""

import asyncio
import re
import threading
from collections import Counter
from contextlib import suppress

SPECTATORS = 1000
AT_AN_ADDRESS = 10


class Crowd:
    def __init__(self, port: int, game_id: str) -> None:
        self.statuses: Counter[int] = Counter()
        self._port, self._game_id = port, game_id
        threading.Thread(target=lambda: asyncio.run(self._gather()), daemon=True).start()

    async def _gather(self) -> None:
        addresses = (f"127.0.1.{1 + number // AT_AN_ADDRESS}" for number in range(SPECTATORS))
        await asyncio.gather(*map(self._watch, addresses))

    async def _watch(self, address: str) -> None:
        """Until the server is stopped."""
        asking = f"GET /v1/games/{self._game_id}?wait=55 HTTP/1.1\r\nHost: 127.0.0.1\r\n".encode()
        reader, writer = await asyncio.open_connection(
            "127.0.0.1", self._port, local_addr=(address, 0)
        )
        tag = b'"none"'
        with suppress(OSError, asyncio.IncompleteReadError):
            while True:
                writer.write(asking + b"If-None-Match: " + tag + b"\r\n\r\n")
                head = await reader.readuntil(b"\r\n\r\n")
                self.statuses[int(head[9:12])] += 1
                if length := re.search(rb"Content-Length: (\d+)", head):
                    await reader.readexactly(int(length[1]))
                if found := re.search(rb"ETag: (\S+)", head):
                    tag = found[1]
        writer.close()
