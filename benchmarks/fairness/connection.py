"""A lean HTTP client, which leaves the machine's cores to the server."""

import gzip
from http.client import HTTPConnection
from typing import Any, NamedTuple

import orjson

TIMEOUT_SECONDS = 90


class Reply(NamedTuple):
    status: int
    body: bytes
    etag: str | None
    gzipped: bool

    def json(self) -> Any:
        return orjson.loads(gzip.decompress(self.body) if self.gzipped else self.body)


class Connection:
    """It sends from `address`, one of the loopback addresses, as the rate limit goes by that."""

    def __init__(self, port: int, token: str | None, address: str = "127.0.0.1") -> None:
        self._http = HTTPConnection("127.0.0.1", port, TIMEOUT_SECONDS, (address, 0))
        self._headers = {"Accept-Encoding": "gzip"}
        if token:
            self._headers["Authorization"] = f"Bearer {token}"

    def send(
        self, method: str, path: str, body: object = None, headers: dict[str, str] | None = None
    ) -> Reply:
        data = body if body is None or isinstance(body, bytes) else orjson.dumps(body)
        try:
            self._http.request(method, path, data, self._headers | (headers or {}))
            answer = self._http.getresponse()
            gzipped = answer.getheader("Content-Encoding") == "gzip"
            return Reply(answer.status, answer.read(), answer.getheader("ETag"), gzipped)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self._http.close()
