"""The SVG picture as a PNG, drawn by resvg with the fonts beside this module and no others."""

from pathlib import Path

FONTS = Path(__file__).with_name("fonts")


def rasterise(svg: bytes, width: int) -> bytes:
    """The PNG of `svg`. A character that none of the fonts has is drawn as an empty box."""
    import resvg_py  # Here, since a server loads it only in its child processes.

    return resvg_py.svg_to_bytes(
        svg.decode(),
        width=width,
        skip_system_fonts=True,
        font_files=sorted(map(str, FONTS.glob("*.ttf"))),
        sans_serif_family="Noto Sans",
    )
