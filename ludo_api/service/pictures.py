"""Stored games as pictures."""

import subprocess
import sys

from ludo_api.records.render import png as rasteriser
from ludo_api.records.render.picture import draw_svg
from ludo_api.service import records
from ludo_api.service.context import Context
from ludo_api.service.games.game import Game

_RASTERISE_SECONDS = 60


def svg(ctx: Context, game: Game) -> bytes:
    return draw_svg(records.scene(ctx, game))


def png(ctx: Context, drawing: bytes, width: int) -> bytes:
    """Rasterise what `svg` drew, in a child process and one picture at a time.

    resvg holds the GIL for the 0.1 to 0.3 s that it draws, so a thread would still stop the loop.
    """
    command = [sys.executable, "-P", rasteriser.__file__, str(width)]
    with ctx.drawing.slot():
        return subprocess.check_output(command, input=drawing, timeout=_RASTERISE_SECONDS)
