"""Commands that run the server, or describe it."""

import re
import signal
from typing import BinaryIO

import click

from ludo_api.cli.database import opened
from ludo_api.serving.config import DEFAULT_BIND


def _address(_ctx: click.Context, _param: click.Parameter, bind: str) -> str:
    port = re.fullmatch(r".*:([0-9]{1,5})", bind)
    if not (bind.startswith(("unix:", "fd://")) or (port and int(port[1]) < 2**16)):
        raise click.BadParameter(f"give HOST:PORT, such as {DEFAULT_BIND}, or unix:PATH")
    return bind


@click.command()
@click.option(
    "--bind", default=DEFAULT_BIND, show_default=True, callback=_address, help="HOST:PORT."
)
@click.option(
    "--workers", type=click.IntRange(1), help="Processes.  [default: one a core, up to 4]"
)
def serve(bind: str, workers: int | None) -> None:
    """Migrate the database, then serve the API with the background work inside."""
    from ludo_api.serving.server import Server

    Server({"bind": bind} | ({"workers": workers} if workers else {})).run()


@click.command()
def worker() -> None:
    """Run only the background work: clocks, webhooks and pruning."""
    import gevent.monkey

    gevent.monkey.patch_all()  # First, or a slow receiver could not be cut off.

    import logging

    import gevent.event

    from ludo_api import logs
    from ludo_api.worker.background import Background

    stopping = gevent.event.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        gevent.signal_handler(number, stopping.set)
    with opened(serving=True) as ctx:
        logs.configure(ctx.settings.log_level)
        background = Background(ctx)
        background.start()
        logging.getLogger("ludo_api.worker").info("the worker is running")
        stopping.wait()
        background.stop()


@click.command()
@click.option("--output", "-o", type=click.File("wb"), default="-", help="A file to write.")
@click.option("--json", "as_json", is_flag=True, help="JSON in place of YAML.")
def openapi(output: BinaryIO, as_json: bool) -> None:
    """Print the OpenAPI file."""
    import orjson

    from ludo_api.web.openapi.spec import document, document_as_yaml

    indented = orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE
    output.write(
        orjson.dumps(document(), option=indented) if as_json else document_as_yaml().encode()
    )
