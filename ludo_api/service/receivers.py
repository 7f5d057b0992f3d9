"""Webhook receivers: which addresses may be one, and one attempt to reach one."""

import socket
from contextlib import closing
from typing import NamedTuple

import gevent
import requests
from requests.adapters import HTTPAdapter
from requests_hardened.ip_filter import InvalidIPAddress, get_ip_address
from requests_hardened.ip_filter_adapter import IPFilterAdapter
from urllib3.util import parse_url

from ludo_api.errors import invalid
from ludo_api.settings import Settings

ATTEMPT_SECONDS = 10
LOOKUP_SECONDS = 3
NOT_PUBLIC = "The receiver is on a loopback, private or link-local address."


class Outcome(NamedTuple):
    status: int | None
    error: str | None


def check_url(url: str, settings: Settings) -> None:
    """A name that cannot be looked up just now is let through: each connection checks again."""
    host = _host(url)
    if not settings.webhook_allow_private and is_private(host, look_up=settings.webhook_delivery):
        raise invalid("/url", f"{NOT_PUBLIC} Give a URL that the internet can reach.")


def is_private(host: str, look_up: bool) -> bool:
    if f".{host.rstrip('.')}".endswith(".localhost"):
        return True
    flags = 0 if look_up else socket.AI_NUMERICHOST
    try:
        with gevent.Timeout(LOOKUP_SECONDS, TimeoutError):
            found = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM, flags=flags)
        for *_, address in found:
            get_ip_address(address[0], 0, allow_loopback=False)
    except InvalidIPAddress:
        return True
    except (OSError, UnicodeError):
        pass
    return False


def post(url: str, body: bytes, headers: dict[str, str], allow_private: bool) -> Outcome:
    """An adapter, unlike a session, follows no redirect, reads no body and uses no proxy."""
    try:
        request = requests.Request("POST", url, headers, data=body).prepare()
        secure = str(request.url).startswith("https:")
        adapter = HTTPAdapter() if allow_private else IPFilterAdapter(is_https_proto=secure)
        with (
            gevent.Timeout(ATTEMPT_SECONDS, requests.Timeout),
            closing(adapter),
            adapter.send(request, stream=True, timeout=ATTEMPT_SECONDS) as response,
        ):
            status = response.status_code
    except InvalidIPAddress:
        return Outcome(None, NOT_PUBLIC)
    except (OSError, ValueError) as error:
        return Outcome(None, _in_words(error))
    return Outcome(status, None if 200 <= status < 300 else f"The receiver answered {status}.")


def _in_words(error: BaseException) -> str:
    """Never the error's own text, which may quote whatever the other end sent."""
    causes = (error, *error.args, *getattr(error.args[0], "args", ())) if error.args else (error,)
    if any(isinstance(cause, requests.Timeout) for cause in causes):
        return f"The receiver did not answer within {ATTEMPT_SECONDS} seconds."
    if isinstance(error, requests.exceptions.SSLError):
        return "The receiver's TLS certificate or handshake was not accepted."
    return "The receiver could not be reached."


def _host(url: str) -> str:
    """As the sender will read it, so that the two cannot disagree."""
    try:
        parts = parse_url(requests.Request("POST", url).prepare().url or "")
    except ValueError:
        parts = parse_url("")
    if parts.scheme not in ("http", "https") or not parts.host or parts.port == 0:
        raise invalid("/url", "url must be an http or https URL, such as https://example.com/ludo.")
    return parts.host.strip("[]")
