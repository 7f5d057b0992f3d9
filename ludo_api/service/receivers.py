"""Webhook receivers: which addresses may be one, and one attempt to reach one.

An attempt connects to the very addresses that it has checked, so a name cannot change in between.
It uses no proxy, follows no redirect, and reads nothing after the status.
"""

import re
import socket
import ssl
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import cache
from http.client import HTTPConnection, HTTPException
from ipaddress import IPv6Address, ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

import gevent
import requests
from requests.utils import DEFAULT_CA_BUNDLE_PATH
from requests_hardened.ip_filter import EXTRA_BLOCKED_NET_RANGES

from ludo_api.errors import invalid
from ludo_api.settings import Settings

ATTEMPT_SECONDS = 10
LOOKUP_SECONDS = 3
NOT_PUBLIC = "The receiver is on a loopback, private or link-local address."

_PORTS = {"http": 80, "https": 443}
_HOST = re.compile(r"[a-z0-9._:-]+")
_FINAL_STATUS = re.compile(rb"HTTP/1\.[01] ([2-9][0-9][0-9])\s")
_LINES_BEFORE_STATUS = 100
_LINE_BYTES = 8192


class Outcome(NamedTuple):
    status: int | None
    error: str | None


class Target(NamedTuple):
    """A URL as it is both checked and used, so that the two cannot disagree."""

    secure: bool
    host: str
    port: int
    path: str
    headers: dict[str, str]  # Host, and Authorization if the URL holds a password


def check_url(url: str, settings: Settings) -> None:
    """A name that cannot be looked up just now is let through: each connection checks again."""
    try:
        host = _target(url).host
    except ValueError:
        detail = "url must be an http or https URL, such as https://example.com/ludo."
        raise invalid("/url", detail) from None
    if not settings.webhook_allow_private and is_private(host, look_up=settings.webhook_delivery):
        raise invalid("/url", f"{NOT_PUBLIC} Give a URL that the internet can reach.")


def is_private(host: str, look_up: bool) -> bool:
    if f".{host.rstrip('.')}".endswith(".localhost"):
        return True
    with suppress(OSError, ValueError), _deadline(LOOKUP_SECONDS):
        return not all(map(_is_public, _addresses(host, look_up)))
    return False


def post(url: str, body: bytes, headers: dict[str, str], allow_private: bool) -> Outcome:
    """An error is never given in its own words, which may quote whatever the other end sent."""
    try:
        with _deadline(ATTEMPT_SECONDS):
            target = _target(url)
            addresses = _addresses(target.host, look_up=True)
            if not (allow_private or all(map(_is_public, addresses))):
                return Outcome(None, NOT_PUBLIC)
            status = _exchange(target, addresses, body, headers)
    except TimeoutError:
        return Outcome(None, f"The receiver did not answer within {ATTEMPT_SECONDS} seconds.")
    except ssl.SSLError:
        return Outcome(None, "The receiver's TLS certificate or handshake was not accepted.")
    except HTTPException:
        return Outcome(None, "The receiver sent no HTTP answer.")
    except (OSError, ValueError):
        return Outcome(None, "The receiver could not be reached.")
    return Outcome(status, None if status < 300 else f"The receiver answered {status}.")


def _target(url: str) -> Target:
    """Raises ValueError."""
    request = requests.Request("GET", url).prepare()
    parts = urlsplit(request.url or "")
    host = parts.hostname or ""
    if parts.scheme not in _PORTS or not _HOST.fullmatch(host) or urlsplit(url).port == 0:
        raise ValueError(url)
    host.encode("idna")  # Refuses an empty or overlong label.
    headers = {"Host": parts.netloc.rpartition("@")[2], **request.headers}
    port = parts.port or _PORTS[parts.scheme]
    return Target(parts.scheme == "https", host, port, request.path_url, headers)


def _addresses(host: str, look_up: bool) -> list[str]:
    if re.fullmatch(r"[0-9.]+", host):
        host = host.rstrip(".")
    flags = 0 if look_up else socket.AI_NUMERICHOST
    found = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM, flags=flags)
    return [str(address[0]) for *_, address in found]


def _is_public(text: str) -> bool:
    address = ip_address(text)
    if isinstance(address, IPv6Address):
        if address.is_site_local:
            return False
        address = address.ipv4_mapped or address
    special = any(address in network for network in EXTRA_BLOCKED_NET_RANGES)
    return address.is_global and not (special or address.is_multicast or address.is_reserved)


@contextmanager
def _deadline(seconds: float) -> Iterator[None]:
    """For the whole block, where a socket's timeout is for each read. It needs gevent's patches."""
    with gevent.Timeout(seconds) as timeout:
        try:
            yield
        except gevent.Timeout as expired:
            if expired is not timeout:
                raise
            raise TimeoutError from None


def _exchange(target: Target, addresses: list[str], body: bytes, headers: dict[str, str]) -> int:
    with closing(HTTPConnection(target.host, target.port)) as connection:
        connection.sock = _connect(addresses, target.port)
        if target.secure:
            connection.sock = _tls().wrap_socket(connection.sock, server_hostname=target.host)
        connection.request("POST", target.path, body, target.headers | headers)
        return _status(connection.sock)


def _connect(addresses: list[str], port: int) -> socket.socket:
    for address in addresses[:-1]:
        with suppress(OSError):
            connected = socket.create_connection((address, port), ATTEMPT_SECONDS / 3)
            connected.settimeout(ATTEMPT_SECONDS)
            return connected
    return socket.create_connection((addresses[-1], port), ATTEMPT_SECONDS)


def _status(connected: socket.socket) -> int:
    """http.client would read interim answers without end, and never let another greenlet run."""
    with connected.makefile("rb") as answer:
        for _ in range(_LINES_BEFORE_STATUS):
            if final := _FINAL_STATUS.match(answer.readline(_LINE_BYTES)):
                return int(final[1])
    raise HTTPException


@cache
def _tls() -> ssl.SSLContext:
    """Made once: loading the certificates holds up the whole process."""
    context = ssl.create_default_context()
    context.load_verify_locations(DEFAULT_CA_BUNDLE_PATH)
    return context
