"""The board as a picture, and in the terminal."""

from xml.etree import ElementTree

import pytest

from ludo_api.engine import COLORS, PRESETS, position
from ludo_api.game import events as ev
from ludo_api.game.evolve import replay
from ludo_api.records.render.picture import CELL, draw_svg
from ludo_api.records.render.scene import Scene, last_moves
from ludo_api.records.render.terminal import draw_board
from tests.records.samples import AWKWARD_NAMES, TYPED, random_record, read
from tests.support.tables import Game

CROWDED = "red 8 8 56 56 / green 47 0 0 0 / yellow 34 53 20 / blue 21 21 56 13"


def scene(line=CROWDED, names=None, **settings):
    return Scene(Game(COLORS, **settings).state._replace(pieces=position(line)), names or {}, [])


def scene_at(record, seq):
    entries = record.entries[:seq]
    return Scene(replay(entries), record.names, last_moves(entries))


def picture(scene):
    svg = ElementTree.fromstring(draw_svg(scene))
    for element in svg.iter():
        element.tag = element.tag.partition("}")[2]
    return svg


def group(svg, name):
    return svg.find(f"g[@id='{name}']")


def text_board(scene):
    return draw_board(scene, lambda text, color: text)


@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_a_name_stays_text_in_the_picture_and_the_terminal(name):
    named = scene(names={"green": name})
    svg = picture(named)
    assert group(svg, "green-base").find("text").text == name
    assert [each.tag for each in svg.iter()] == [each.tag for each in picture(scene()).iter()]
    assert text_board(named).splitlines()[-3].endswith(f" {name}")


def test_every_piece_shows_its_number_from_one_in_a_stack_too():
    pieces = group(picture(scene()), "pieces")
    numbers = [(each.get("data-color"), each.findtext("text")) for each in pieces]
    assert sorted(numbers) == sorted((color, n) for color in COLORS for n in "1234")
    assert len({(text.get("x"), text.get("y")) for text in pieces.iter("text")}) == 16
    on_start = [each.find("text") for each in pieces if each.get("data-color") == "green"]
    assert [text.text for text in on_start if float(text.get("x")) // CELL == 8] == ["2", "3", "4"]


def test_the_terminal_counts_a_stack_and_shows_every_color_on_a_square():
    rows = text_board(scene()).splitlines()
    assert (rows[1][32:36], rows[2][24:28]) == (" G3 ", "RGYB")


def test_each_color_has_a_shape_of_its_own():
    def outline(shape):
        corners = [corner.split(",") for corner in shape.get("points", "").split()]
        return len(corners), len({x for x, _ in corners})

    pieces = group(picture(scene()), "pieces")
    assert len({outline(pieces.find(f"g[@data-color='{c}']")[0]) for c in COLORS}) == 4


@pytest.mark.parametrize(("safe", "stars"), [("none", 0), ("starts", 4), ("starts_and_stars", 8)])
def test_stars_are_where_the_rules_have_safe_squares(safe, stars):
    empty = scene(
        "red / green / yellow / blue", rules=PRESETS["naija"].with_options({"safe_squares": safe})
    )
    assert len(group(picture(empty), "stars")) == stars
    assert text_board(empty).count("*") == stars


def test_the_last_move_is_traced_square_by_square_and_told_in_words():
    record = read(TYPED).record
    capture = [e.seq for e in record.entries if isinstance(e.event, ev.PieceMoved)][-1]
    svg = picture(scene_at(record, capture + 1))
    corners = group(svg, "last-move").find("polyline").get("points").split()
    cells = [tuple(int(n) // CELL for n in corner.split(",")) for corner in corners]
    assert cells == [(14, 7), (14, 8), (13, 8), (12, 8), (11, 8)]
    assert "Last move: red 24-28 captures yellow and goes home" in svg.findtext("desc")
    assert text_board(scene_at(record, capture)).splitlines()[7][24:].split() == [
        "[R]",
        "#",
        *"=====",
        "o",
    ]


@pytest.mark.parametrize("seed", range(8))
def test_every_piece_in_play_is_drawn_at_any_moment_of_any_game(seed):
    record = random_record(seed)
    last = len(record.entries)
    for seq in (1, 2, *range(4, last, last // 5 + 1), last):
        shown = scene_at(record, seq)
        drawn = len(group(picture(shown), "pieces"))
        assert drawn == 4 * len(shown.state.playing_colors)
        assert max(map(len, text_board(shown).splitlines()[:15])) <= 60
