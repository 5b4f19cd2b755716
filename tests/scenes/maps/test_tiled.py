"""A map gives what Tiled shows. The places here are those at which Tiled 1.8 draws the same objects."""

import base64
import struct
import zlib

import pygame
import pytest
from pytest import approx

from game import BadFile
from scenes.app import open_unseen
from scenes.cli.check import check
from scenes.free.layouts import backdrop_of, open_layout
from scenes.maps import layout
from scenes.render.art import ASSETS
from tests.game.free.rig import table
from tests.scenes.free.player import Player

SHEET = """name="t" tilewidth="40" tileheight="40" columns="2" tilecount="2" {}
<image source="{}sheet.png" width="80" height="40"/><tile id="1" type="area"/></tileset>"""
KIT = {
    "centred.tsx": "<tileset " + SHEET.format('objectalignment="center"><tileoffset x="5" y="-7"/>', ""),
    "pile.tx": '<template><object name="Deck" type="pile" width="120" height="50" rotation="90"/></template>',
    "tile.tx": """<template><tileset firstgid="1" source="centred.tsx"/>
        <object name="Deck" gid="2" width="80" height="120"/></template>""",
    "hidden.tx": '<template><object name="Deck" width="120" height="50" visible="0"/></template>',
    "deck.tj": "{}",
}
TILESETS = f'<tileset firstgid="1" {SHEET.format(">", "kit/")}<tileset firstgid="3" source="kit/centred.tsx"/>'
DECK = '<object name="Deck" x="300" y="200" width="100" height="40" {}/>'
PICTURE = '<imagelayer {}><image source="kit/sheet.png" width="80" height="40"/></imagelayer>'
RED, BLUE, CLEAR = (255, 0, 0, 255), (0, 0, 255, 255), (0, 0, 0, 0)


@pytest.fixture
def write(tmp_path):
    (tmp_path / "kit").mkdir()
    for name, text in KIT.items():
        (tmp_path / "kit" / name).write_text(text)
    sheet = pygame.Surface((80, 40))
    sheet.fill(RED)
    sheet.fill(BLUE, (20, 0, 60, 40))
    pygame.image.save(sheet, tmp_path / "kit" / "sheet.png")

    def write(layers, kind='orientation="orthogonal"'):
        size = 'width="30" height="20" tilewidth="20" tileheight="20"'
        (tmp_path / "a.tmx").write_text(f"<map {kind} {size}>{TILESETS}{layers}</map>")
        return tmp_path / "a.tmx"

    return write


def objects(*each, layer=""):
    return f"<objectgroup {layer}>{''.join(each)}</objectgroup>"


def colours(path, *spots):
    picture = backdrop_of(open_layout(path).shown)
    return [approx(tuple(picture.get_at((2 * x, 2 * y))), abs=4) for x, y in spots]


@pytest.mark.parametrize(
    ("rest", "kind", "place"),
    [
        ('width="100" height="40" rotation="90">', "pile", (260, 200, 40, 100)),
        ('width="100" height="40" rotation="180">', "pile", (200, 160, 100, 40)),
        ('width="100" height="40" rotation="33">', "pile", (278, 200, 106, 88)),
        ('width="100" height="40" rotation="60"><ellipse/>', "pile", (277, 209, 61, 89)),
        ('rotation="100"><polygon points="0,0 90,-30 40,80"/>', "pile", (214, 200, 100, 94)),
        ('gid="1">', "pile", (300, 160, 40, 40)),
        ('gid="2" width="80" height="120" rotation="125">', "area", (254, 200, 144, 134)),
        ('gid="2" class="pile">', "pile", (300, 160, 40, 40)),
        (f'gid="{2**31 + 4}" width="80" height="120">', "area", (270, 119, 80, 120)),
        ('template="kit/pile.tx">', "pile", (250, 200, 50, 120)),
        ('template="kit/pile.tx" class="area" rotation="0" width="60" height="70">', "area", (300, 200, 60, 70)),
        ('template="kit/pile.tx" width="30">', "pile", (250, 200, 50, 120)),
        ('template="kit/tile.tx">', "area", (270, 119, 80, 120)),
        ('template="kit/tile.tx" gid="1">', "pile", (300, 80, 80, 120)),
        ('template="kit/hidden.tx" visible="1">', "pile", (300, 200, 120, 50)),
        ('template="kit/gone.tx" width="50" height="60">', "pile", (300, 200, 50, 60)),
    ],
)
def test_a_zone_lies_where_tiled_draws_it(write, rest, kind, place):
    path = write(objects(f'<object name="Mine" x="300" y="200" {rest}</object>'))
    (zone,) = open_layout(path).mat.zones
    assert (zone.name, zone.kind, (zone.x, zone.y, zone.width, zone.height)) == ("Mine", kind, place)
    assert layout.load(path)["mine"].width == approx(place[2] * 1600 / 600, abs=2)


@pytest.mark.parametrize(
    "hidden",
    [
        objects(DECK.format('visible="0"')),
        objects('<object template="kit/hidden.tx" x="1" y="1"/>'),
        objects('<object template="kit/gone.tx" visible="0"/>'),
        objects(DECK.format(""), layer='visible="0"'),
        objects(DECK.format(""), layer='opacity="0"'),
        f'<group visible="0"><group>{objects(DECK.format(""))}{PICTURE.format("")}</group></group>',
        PICTURE.format('visible="0"'),
    ],
)
def test_what_is_hidden_is_left_out(write, hidden):
    shown = '<imagelayer><image source="shown.png"/></imagelayer>' + objects(DECK.format(""))
    found = layout.load(write(hidden + shown))
    assert (list(found.zones), found.backdrop.name) == (["deck"], "shown.png")


def test_the_lowest_picture_fills_the_map_unless_it_was_moved_or_repeats(write):
    assert colours(write(PICTURE.format("")), (100, 390), (590, 390)) == [RED, BLUE]
    moved = write('<group offsetx="60">' + PICTURE.format('offsetx="40" offsety="50"') + "</group>")
    assert colours(moved, (90, 60), (110, 60), (170, 60), (190, 60)) == [CLEAR, RED, BLUE, CLEAR]
    assert colours(write(PICTURE.format('repeatx="1"')), (570, 10), (590, 10), (570, 50)) == [RED, BLUE, CLEAR]
    faded = write(PICTURE.format("") + PICTURE.format('offsetx="300" opacity="0.5"'))
    assert colours(faded, (310, 10)) == [(128, 0, 127, 255)]


@pytest.mark.parametrize(
    "tiles",
    [
        objects(f'<object gid="{2**31 + 1}" x="20" y="40"/>'),
        f'<layer width="2"><data encoding="csv">0,0,\n0,{2**31 + 1}</data></layer>',
        f'<layer><data encoding="csv"><chunk x="1" y="1" width="1">{2**31 + 1}</chunk></data></layer>',
        '<layer width="2"><data encoding="base64" compression="zlib">'
        f"{base64.b64encode(zlib.compress(struct.pack('<4L', 0, 0, 0, 2**31 + 1))).decode()}</data></layer>",
    ],
)
def test_tiles_are_painted_on_the_free_table(write, tiles):
    assert colours(write(tiles), (10, 10), (30, 10), (50, 10), (50, 50)) == [CLEAR, BLUE, RED, CLEAR]


@pytest.mark.parametrize(
    ("layers", "complaint"),
    [
        (PICTURE.format('offsetx="9"'), "moved or repeated its backdrop"),
        (PICTURE.format('opacity="0.5"'), "tinted or faded its backdrop"),
        (PICTURE.format("") * 2, "second image layer"),
        (objects('<object gid="1" x="20" y="40"/>'), "tile object that shows sheet.png"),
    ],
)
def test_a_games_table_refuses_pictures_that_it_would_show_otherwise(write, layers, complaint):
    with pytest.raises(BadFile, match=complaint):
        layout.load(write(layers)).require([])


@pytest.mark.parametrize(
    ("zone", "kind", "complaint"),
    [
        ('<object template="kit/gone.tx"/>', "", "template kit/gone.tx, which cannot be found. Copy it along"),
        ('<object template="kit/deck.tj"/>', "", "deck.tj, which is JSON"),
        ('<object template="kit/centred.tsx"/>', "", "centred.tsx is not a Tiled template"),
        ('<object name="a" type="pile" gid="1" y="50" width="9000"/>', "", "far larger than the map"),
        (DECK.format(""), 'orientation="isometric"', "is isometric"),
        (DECK.format('rotation="90"').replace("300", "-5"), 'infinite="1"', "off the map.*turn Infinite off"),
    ],
)
def test_what_cannot_be_shown_names_its_cause(write, zone, kind, complaint):
    with pytest.raises(BadFile, match=complaint) as refusal:
        check(write(objects(zone), kind))
    assert "cannot be read" not in str(refusal.value)


def test_a_tileset_is_needed_only_if_a_tile_of_it_is_on_show(write, tmp_path):
    (tmp_path / "kit" / "centred.tsx").unlink()
    empty = '<layer width="2"><data encoding="csv">0,0</data></layer>'
    assert "1 zone" in check(write(empty + objects(DECK.format(""))))
    with pytest.raises(BadFile, match=r"tileset kit/centred\.tsx, which cannot be found"):
        check(write(objects(DECK.format('gid="3"'))))


def test_a_map_of_hexagons_is_as_large_as_tiled_draws_it(write):
    mat = open_layout(write(objects(DECK.format("")), 'orientation="hexagonal" staggeraxis="x" hexsidelength="10"')).mat
    assert (mat.width, mat.height) == (455, 410)


def test_the_table_follows_an_edit_to_a_template(write, tmp_path):
    open_unseen()
    me = Player()
    match = me.sit(table())
    me.scene.on_drop(write(objects('<object template="kit/pile.tx" x="300" y="200"/>')))
    (tmp_path / "kit" / "pile.tx").write_text(KIT["pile.tx"].replace("Deck", "Discards"))
    me.wait(2, steps=4)
    assert [zone.name for zone in match.view().mat.zones] == ["Discards"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_map_saved_again_by_a_text_editor_opens(tmp_path, encoding):
    text = (ASSETS / "games/free/free-example.tmx").read_text("utf-8").replace("Market", "Marché du café")
    (tmp_path / "a.tmx").write_text(text, encoding)
    assert "Marché du café" in check(tmp_path / "a.tmx")


@pytest.mark.parametrize(
    ("tiles", "kind", "lost", "cause"),
    [
        ('<data encoding="csv">3,0</data>', "", "centred.tsx", "cannot be found"),
        ('<data encoding="csv">1,0</data>', "", "sheet.png", "cannot be found"),
        ('<data encoding="csv">1,0</data>', 'orientation="staggered"', "deck.tj", "is staggered"),
        ('<data encoding="base64" compression="zstd">AA==</data>', "", "deck.tj", "Zstandard"),
    ],
)
def test_a_layout_whose_tiles_cannot_be_painted_still_opens_and_says_why(write, tmp_path, tiles, kind, lost, cause):
    (tmp_path / "kit" / lost).unlink()
    path = write(f'<layer width="2">{tiles}</layer>' + objects(DECK.format("")), kind)
    opened = open_layout(path)
    assert ([zone.name for zone in opened.mat.zones], cause in opened.shown.unpainted) == (["Deck"], True)
    with pytest.raises(BadFile, match=cause):
        check(path)
