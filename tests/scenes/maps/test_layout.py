from pathlib import Path

import pytest
from pygame import FRect

from game import BadFile
from scenes.games import SKINS
from scenes.maps import layout
from scenes.render.art import ASSETS
from tests.game.colossus.rig import Rig

SAMPLE = Path(__file__).parents[2] / "samples" / "layout-v1.tmx"
MAP = '<map version="1.10" orientation="orthogonal" width="40" height="45" tilewidth="20" tileheight="20">{}</map>'
ZONE = '<object id="1" name="{}" x="10" y="20" width="30" height="40"/>'


def loaded(tmp_path, layers, encoding="utf-8"):
    path = tmp_path / "table.tmx"
    path.write_text(MAP.format(layers), encoding=encoding)
    return layout.load(path)


def test_an_image_layer_with_no_picture_chosen_is_passed_over(tmp_path):
    table = loaded(tmp_path, f'<imagelayer id="1" name="backdrop"/><objectgroup>{ZONE.format("deck")}</objectgroup>')
    assert (table.backdrop, list(table.zones)) == (None, ["deck"])


def test_every_shipped_map_has_the_zones_that_its_scenes_use():
    wanted = {name: set(zones) for skin in SKINS.values() for name, zones in skin.layouts.items()}
    maps = [path for game in SKINS for path in (ASSETS / "games" / game).glob("*.tmx")]
    assert {f"{path.parent.name}-{path.stem}": set(layout.load(path).zones) for path in maps} == wanted


def test_a_layout_of_the_first_release_still_opens():
    found = layout.load(SAMPLE)
    assert found.zones.keys() >= set(SKINS["colossus"].layouts["colossus-road"])
    assert found.backdrop.samefile(ASSETS / "art/scenes/road.svg")
    assert found["answer"] == FRect(620, 346, 860, 222)


def test_moving_a_zone_in_the_map_moves_it_in_the_game(pilot, tmp_path, monkeypatch):
    def encounter_card():
        pilot.sit(Rig().to_test("7").match)
        return pilot.sprite("encounter", 0, "guide").laid.rect

    before, shipped = encounter_card(), layout.shipped
    source = (ASSETS / "games/colossus/road.tmx").read_text()
    (tmp_path / "road.tmx").write_text(source.replace('"encounter" x="620" y="110"', '"encounter" x="700" y="95"'))
    edited = layout.load(tmp_path / "road.tmx")
    monkeypatch.setattr(layout, "shipped", lambda name: edited if name == "colossus-road" else shipped(name))
    assert encounter_card() == before.move(80, -15)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_groups_offsets_and_the_maps_size_are_allowed_for(tmp_path, encoding):
    layers = f'<group offsetx="100"><objectgroup offsety="5.0">{ZONE.format(" Stage 1")}</objectgroup></group>'
    assert loaded(tmp_path, layers, encoding)["stage-1"] == FRect(220, 25, 60, 40)


@pytest.mark.parametrize(
    ("objects", "complaint"),
    [
        (ZONE.format("story") + ZONE.format("Story"), "two zones called story"),
        ('<object id="1" name="story" x="1" y="1"/>', "story has no usable size"),
        ('<object id="1" name="story" x="1" y="1"><point/></object>', "story is a point"),
        ('<object name="story"><polyline points="0,0 50,50"/></object>', "story is a polyline"),
        ('<object name="story" gid="7" x="1" y="50"/>', "tile 7, which is in none of its tilesets"),
        (ZONE.format("story").replace('x="10"', 'x="5000"'), "story is off the map"),
        (ZONE.format("story").replace('x="10"', 'x="left"'), "cannot be read"),
        ("<object", "not a Tiled map"),
        (ZONE.format("tale"), "no zone called story"),
    ],
)
def test_a_wrong_map_names_the_file_and_the_cause(tmp_path, objects, complaint):
    with pytest.raises(BadFile, match=f"table.tmx.*{complaint}"):
        loaded(tmp_path, f"<objectgroup>{objects}</objectgroup>").require(["story"])


def test_groups_that_are_nested_too_deeply_are_named_as_the_cause(tmp_path):
    with pytest.raises(BadFile, match=r"table\.tmx has too many groups of layers inside one another"):
        loaded(tmp_path, "<group>" * 5000 + "</group>" * 5000)
