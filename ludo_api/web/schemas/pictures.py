"""Pictures of a game's board."""

from ludo_api import limits
from ludo_api.web.schemas.base import doc
from ludo_api.web.schemas.fields import Digits
from ludo_api.web.schemas.queries import WatchQuery, at_event

SVG_EXAMPLE = '<svg xmlns="http://www.w3.org/2000/svg"><title>Ludo. Red wins.</title></svg>'
PNG = {"type": "string", "format": "binary"}
PNG_EXAMPLE = "(the bytes of a PNG file)"


class PictureQuery(WatchQuery):
    at = at_event()


class PngQuery(PictureQuery):
    size = Digits(
        limits.PICTURE_MIN_PIXELS,
        limits.PICTURE_MAX_PIXELS,
        load_default=limits.PICTURE_DEFAULT_PIXELS,
        metadata=doc("The width in pixels. The caption makes the height a tenth more.", 400),
    )
