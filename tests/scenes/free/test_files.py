"""A designer's own decks and layouts, through the window and `taletop check`."""

import shutil
from contextlib import suppress

import msgspec
import pygame
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game import BadFile, load_match
from game.free.mat import Mat, Zone
from scenes.app import open_unseen
from scenes.cli.check import check
from scenes.free.file_kinds import LAYOUTS
from scenes.free.layout_files import backdrop_for
from scenes.free.layouts import open_layout
from scenes.free.new_game import FreeSetUp
from scenes.maps import layout
from scenes.menus.saved_games import summarise
from tests.game.free.rig import DECK, SAVE, counts, table
from tests.scenes.free.player import Player

MAP = '<map version="1.9" orientation="orthogonal" width="70" height="30" tilewidth="20" tileheight="20">{}</map>'
ZONE = '<object id="1" name="{}" {} x="{}" y="200" width="{}" height="160"/>'


def write_map(path, *zones, more=""):
    path.write_text(MAP.format(f"{more}<objectgroup>{''.join(ZONE.format(*zone) for zone in zones)}</objectgroup>"))
    return path


@pytest.fixture
def me():
    open_unseen()
    return Player()


def zone_lefts(match):
    return [zone.x for zone in match.view().mat.zones]


@pytest.mark.parametrize("attribute", ["type", "class"])
def test_a_zones_class_is_read_as_any_tiled_writes_it(tmp_path, attribute):
    zone = ZONE.format("Main  Deck", f'{attribute}="Pile"', 10.4, 500)
    layers = f'<group class="g" offsetx="100"><objectgroup offsety="-50">{zone}</objectgroup></group>'
    (tmp_path / "a.tmx").write_text(MAP.format(layers))
    assert open_layout(tmp_path / "a.tmx").mat.zones == (Zone("Main Deck", "pile", 110, 150, 500, 160),)


def test_a_zone_with_no_class_goes_by_its_size(tmp_path):
    mat = open_layout(write_map(tmp_path / "a.tmx", ("a", "", 0, 120), ("b", "", 200, 500))).mat
    assert [zone.kind for zone in mat.zones] == ["pile", "grid"]


def test_a_dropped_layout_snaps_cards_reloads_and_outlasts_a_broken_edit(me, tmp_path):
    match, path = me.sit(table()), write_map(tmp_path / "a.tmx", ("Discards", "", 600, 120))
    assert me.scene.on_drop(path)
    me.drag(me.at(1), me.controller.camera.to_screen(615, 340))
    assert (match.view().pieces[2].x, match.view().pieces[2].y) == (660, 280)
    write_map(path, ("Discards", "", 1000, 120))
    me.wait(2, steps=4)
    assert zone_lefts(match) == [1000]
    write_map(path, ("Discards", "", 50, 120), ("discards", "", 300, 120))
    me.wait(2, steps=4)
    assert "a.tmx has two zones called discards" in me.said and zone_lefts(match) == [1000]
    write_map(path, ("Discards", "", 50, 120))
    me.wait(2, steps=4)
    assert (zone_lefts(match), me.free.loader.trouble) == ([50], None)


def test_a_backdrop_is_drawn_and_a_save_keeps_its_zones_when_the_files_have_gone(me, tmp_path):
    picture = pygame.Surface((14, 6))
    picture.fill("#20c040")
    pygame.image.save(picture, tmp_path / "green.png")
    backdrop = '<imagelayer><image source="green.png"/></imagelayer>'
    me.sit(table(), tmp_path / "a.taletop")
    me.scene.on_drop(write_map(tmp_path / "a.tmx", ("Deck", "", 600, 120), more=backdrop))
    me.sit(load_match(tmp_path / "a.taletop"))
    assert me.picture().get_at((600, 300)).g > 180
    (tmp_path / "a.tmx").unlink()
    assert zone_lefts(me.sit(load_match(tmp_path / "a.taletop"))) == [600]
    assert me.picture().get_at((600, 300)).g < 100


def test_a_save_leads_to_no_map_that_this_user_has_not_chosen(me, home, tmp_path, monkeypatch):
    path = write_map(tmp_path / "a.tmx", ("Deck", "", 600, 120))
    table(layout=open_layout(path).mat).save(tmp_path / "theirs.taletop")
    write_map(path, ("Deck", "", 50, 120))
    read, load = [], layout.load
    monkeypatch.setattr(layout, "load", lambda file: read.append(file) or load(file))
    match = me.sit(load_match(tmp_path / "theirs.taletop"))
    me.wait(2, steps=4)
    assert (backdrop_for(match.view().mat), read, zone_lefts(match)) == (None, [], [600])
    me.choose("Open the layout’s file…")
    me.choose("Open it")
    assert zone_lefts(match) == zone_lefts(me.sit(load_match(tmp_path / "theirs.taletop"))) == [50]


def test_a_map_in_the_users_own_folder_needs_no_leave(me):
    LAYOUTS.home.mkdir(parents=True)
    match = table(layout=open_layout(path := write_map(LAYOUTS.home / "a.tmx", ("Deck", "", 600, 120))).mat)
    write_map(path, ("Deck", "", 50, 120))
    assert zone_lefts(me.sit(match)) == [50]


def test_the_warning_about_a_layouts_tiles_goes_and_comes_with_the_layout(me, tmp_path):
    tiles = '<tileset firstgid="1"/><layer width="1"><data encoding="base64" compression="zstd">AA==</data></layer>'
    me.sit(table())
    me.scene.on_drop(write_map(tmp_path / "a.tmx", ("Deck", "", 600, 120), more=tiles))
    warned = []
    for keys in ("home", "ctrl+z", "ctrl+y"):
        me.keys(keys)
        warned.append(any("Zstandard" in button.tip for button in me.scene.buttons))
    assert warned == [True, False, True]


def test_a_dropped_deck_comes_to_the_table_and_a_bad_one_says_why(me, tmp_path):
    match = me.sit(table())
    assert not me.scene.on_drop(SAVE) and me.scene.on_drop(DECK)
    me.keys("return")
    (tmp_path / "bad.csv").write_text("")
    me.scene.on_drop(tmp_path / "bad.csv")
    me.keys("return")
    assert me.scene.draft.trouble.startswith("bad.csv") and counts(match) == [24, 52]


def test_the_set_up_lists_the_folders_and_writes_examples_over_nothing(me, home, monkeypatch):
    begun = []
    monkeypatch.setattr(me.navigator, "begin", begun.append)
    (home / "decks").mkdir(parents=True)
    (home / "decks" / "Example.csv").write_text("")
    me.manager.show(FreeSetUp(me.navigator))
    for label in (("decks", "new"), "Play with it", ("layouts", "new"), "Add a player", "Example.csv"):
        me.choose(label)
        me.wait(0)
    assert me.scene.draft.trouble.startswith("Example.csv")
    me.choose("close")
    me.choose("Begin")
    (match,) = begun
    assert (len(match.seats), counts(match), len(zone_lefts(match))) == (3, [24, 52], 5)
    assert (home / "decks" / "Example.csv").read_text() == ""


def test_check_and_the_saved_games_know_the_free_tables_files(tmp_path):
    assert "24 cards" in check(DECK) and "12 x Café (2, Leaves, #3a8438): Rest; draw one." in check(DECK)
    assert check(SAVE) == "A sound save of Free table for Ana and Zoë, with 69 cards in play."
    assert summarise(SAVE).heading == "Free table · 69 cards in play"
    assert "free table, with 5 zones" in check(shutil.copy(LAYOUTS.example, tmp_path / "mine.tmx"))
    alike = write_map(tmp_path / "a.tmx", ("pool", "", 0, 120), ("action", "", 200, 120), ("order", "", 400, 120))
    assert "free table, with 3 zones" in check(alike)


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        (MAP.format(""), "no zones"),
        (MAP.format("").replace('width="70"', 'width="700"'), "up to 6000 each way"),
        (MAP.format('<imagelayer><image source="gone.png"/></imagelayer>'), "gone.png, which cannot be found"),
        (MAP.format('<imagelayer><image source="a.tmx"/></imagelayer>'), "not a picture"),
        (MAP.format(f"<objectgroup>{ZONE.format('a', '', 'nan', 120)}</objectgroup>"), "off the map"),
    ],
)
def test_a_wrong_layout_names_the_cause(tmp_path, source, complaint):
    (tmp_path / "a.tmx").write_text(source)
    with pytest.raises(BadFile, match=complaint):
        check(tmp_path / "a.tmx")


VALUES = ["", "0", "-1", "0.4", "1e9", "1e400", "nan", "-inf", "9" * 400, "x", "&#10;", "a/" * 3000]
GRID = ZONE.format("a", 'type="grid" rotation="0"', 0, 500)
FULL = MAP.format(
    '<imagelayer offsetx="0"><image source="none.png" width="1"/></imagelayer>'
    f'<group offsety="1"><objectgroup offsetx="2">{GRID}'
    "</objectgroup></group>"
)


@settings(max_examples=80, derandomize=True, deadline=None, database=None, suppress_health_check=[*HealthCheck])
@given(edits=st.dictionaries(st.integers(0, FULL.count("=") - 1), st.sampled_from(VALUES), max_size=2))
def test_a_mangled_layout_is_refused_or_can_be_laid(tmp_path, edits):
    (tmp_path / "none.png").touch()
    parts = FULL.split('"')
    for index, value in edits.items():
        parts[2 * index + 1] = value
    (tmp_path / "a.tmx").write_text('"'.join(parts))
    with suppress(BadFile):
        mat = open_layout(tmp_path / "a.tmx").mat
        assert msgspec.json.decode(msgspec.json.encode(mat), type=Mat) == mat
