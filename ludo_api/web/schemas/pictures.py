"""Pictures of a game's board."""

from ludo_api.web.schemas.queries import WatchQuery, at_event

SVG_EXAMPLE = '<svg xmlns="http://www.w3.org/2000/svg"><title>Ludo. Red wins.</title></svg>'


class PictureQuery(WatchQuery):
    at = at_event()
