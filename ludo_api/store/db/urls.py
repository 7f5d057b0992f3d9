"""Reading a database URL. For PostgreSQL, both psql's forms and SQLAlchemy's are taken."""

import re
from urllib.parse import parse_qs, quote, unquote

import sqlalchemy as sa

from ludo_api.errors import SetupError

POSTGRESQL, SQLITE = "postgresql", "sqlite"
DRIVERS = {POSTGRESQL: "postgresql+psycopg", SQLITE: "sqlite"}

_SETTING = "The database URL (LUDO_DATABASE_URL)"
_POSTGRESQL_URL = re.compile(
    r"""postgres(?:ql)?(?:\+\w+)?://
    (?: (?![^@]*/[^@]*\?\w+=)  # An @ in the query does not end a password.
        (?P<user>[^:/]*) (?::(?P<password>[^@]*))? @ )?
    (?P<hosts>[^/?]*) (?:/(?P<dbname>[^?]*))? (?:\?(?P<query>.*))?""",
    re.VERBOSE | re.DOTALL,
)


def parse_url(text: str) -> sa.URL:
    """Check a database URL, and name our driver in it.

    For PostgreSQL, `query` holds all of libpq's parameters but the password.
    """
    if parts := _POSTGRESQL_URL.fullmatch(text):
        parameters = _libpq_parameters(parts)
        password = parameters.pop("password", None)
        return sa.URL.create(DRIVERS[POSTGRESQL], password=password, query=parameters)
    try:
        url = sa.make_url(text)
    except (sa.exc.ArgumentError, ValueError):
        url = sa.URL.create("unreadable")
    if url.get_backend_name() != SQLITE:
        raise SetupError(
            f"{_SETTING} must look like sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME."
        )
    if url.database in (None, "", ":memory:"):
        raise SetupError(f"{_SETTING} must name a file: sqlite:///FILE.")
    return url.set(drivername=DRIVERS[SQLITE])


def describe(url: sa.URL) -> str:
    """Where a parsed URL points, with no password and no options."""
    if url.get_backend_name() == SQLITE:
        return url.set(query={}).render_as_string(hide_password=True)
    user, hosts, ports, name = (
        str(url.query.get(each, "")) for each in ("user", "host", "port", "dbname")
    )
    each_port = ports.split(",") if "," in ports else [ports] * len(hosts.split(","))
    addresses = ",".join(
        (f"[{host}]" if ":" in host else quote(host, safe="")) + (port and f":{port}")
        for host, port in zip(hosts.split(","), each_port, strict=False)
    )
    login = user + (":***" if url.password else "")
    return f"{POSTGRESQL}://{login and login + '@'}{addresses}/{name}"


def _libpq_parameters(parts: re.Match[str]) -> dict[str, str]:
    """libpq reads the hosts and checks the options. Its errors may quote the password.

    The rest is decoded here, since libpq refuses some of what SQLAlchemy takes, such as a slash in
    a password, and keeps only the last of several `host` options.
    """
    from psycopg import ProgrammingError, conninfo  # SQLite's users need not wait for it to load.

    given = {name: unquote(parts[name]) for name in ("user", "password", "dbname") if parts[name]}
    for name, values in parse_qs(parts["query"] or "").items():
        given[name] = ",".join(values) if name in ("host", "hostaddr", "port") else values[-1]
    try:
        found = conninfo.conninfo_to_dict(f"postgresql://{parts['hosts']}")
        if re.search(r"(^|,)[\w.-]*:\d*(,|$)", given.get("host", "")):  # ?host=a:5432&host=b:5433
            hosts = ",".join(quote(each, safe=":") for each in given.pop("host").split(","))
            found |= conninfo.conninfo_to_dict(f"postgresql://{hosts}")
        if given.get("ssl") == "true":  # libpq takes this from JDBC, but only within a URL.
            given = {"sslmode": "require"} | {k: v for k, v in given.items() if k != "ssl"}
        found = conninfo.conninfo_to_dict(conninfo.make_conninfo("", **(found | given)))
    except (ProgrammingError, UnicodeError):
        raise SetupError(
            f"{_SETTING} has a host or an option that PostgreSQL's client does not understand."
        ) from None
    parameters = {name: str(value) for name, value in found.items()}
    if "@" in parts["hosts"] or not re.fullmatch(r"[0-9,]*", parameters.get("port", "")):
        raise SetupError(
            f"{_SETTING} has a bad host or port. In a password, write @ as %40 and / as %2F."
        )
    return parameters
