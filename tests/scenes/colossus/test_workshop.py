"""A Guide designs Colossi and hazards in the window, and shares them."""

from random import Random

import msgspec
import pygame
import pytest

from game.colossus.content import FILE
from game.registry import GAMES
from scenes.colossus import workshop as designs
from scenes.menus.new_game import deal
from scenes.storage import content, user_folder


@pytest.fixture
def workshop(pilot):
    pilot.navigator.new_game("colossus")
    pilot.choose("Guide’s workshop")


def fill(pilot, **typed):
    for key, words in typed.items():
        pilot.click(pilot.scene.field(key.strip("_")).rect.center)
        pilot.post(pygame.TEXTINPUT, text=words)


def design(pilot, name="The <Bell> Ringer"):
    pilot.choose("Design a Colossus")
    fill(pilot, name=name, clue="a tower that walks.", gimmick="It stops to listen.", weak_spot="The clapper.")
    pilot.choose(("silhouette", "right"))
    pilot.choose("Save")
    pilot.choose("Design a hazard")
    fill(pilot, name="Café Fog", text="It smells of coffee.", _0="It thickens.")
    pilot.choose("Save")


@pytest.mark.parametrize("seed", range(3))
def test_a_new_game_meets_the_guides_designs_first_and_then_the_shipped_ones(pilot, workshop, seed):
    design(pilot)
    match = deal("colossus", 2, seed, {"colossi": 2})
    foe = match.view("guide").notes.foe
    assert (foe.name, foe.silhouette, foe.stages[4].title) == ("The <Bell> Ringer", "stag", "The antlers")
    assert match._state.content.every_colossus[match._state.foes[1]] in FILE.shipped.colossi
    rng = Random(seed)
    while match.view().step != "road":
        match.play(GAMES["colossus"].sensible.choose(match.view(match.to_act), match.legal_moves(), rng).move)
    assert "Café Fog" in msgspec.json.encode(match.view("guide")).decode()


def test_a_missing_fact_is_named_beside_its_field_and_nothing_typed_is_lost(pilot, workshop):
    pilot.choose("Design a Colossus")
    fill(pilot, name="Half done")
    pilot.choose("Save")
    assert set(pilot.scene.complaints) == {"clue", "gimmick", "weak_spot"}
    assert pilot.scene.typed("name") == "Half done"
    assert user_folder.own_content("colossus") is None


def test_designs_travel_as_one_file_and_never_replace_a_friends_own(pilot, workshop, home, tmp_path, monkeypatch):
    design(pilot)
    pilot.choose("Share as one file")
    (sent,) = (home / "to-share").iterdir()
    monkeypatch.setenv("TALETOP_HOME", str(tmp_path / "friend"))
    pilot.navigator.new_game("colossus")
    pilot.choose("Guide’s workshop")
    pilot.choose("Design a hazard")
    fill(pilot, name="Café Fog", text="Mine is different.", _0="Worse.")
    pilot.choose("Save")
    pilot.navigator.take_dropped(sent)
    assert "1 new design. You have a design called Café Fog already" in pilot.scene.words
    content = designs.load()
    assert [each.text for each in content.own_hazards] == ["Mine is different."]
    assert [each.name for each in content.own_colossi] == ["The <Bell> Ringer"]


def test_a_design_is_renamed_in_place_and_deleted(pilot, workshop):
    design(pilot, "First")
    pilot.choose("First")
    fill(pilot, name="Second")
    pilot.choose("Save")
    assert [each.name for each in designs.load().own_colossi] == ["Second"]
    for button in (("delete", "Second"), "Delete it", ("delete", "Café Fog"), "Delete it"):
        pilot.choose(button)
    assert designs.load() == FILE.shipped


def test_a_broken_file_is_explained_and_left_alone(pilot, home):
    (home / "content").mkdir(parents=True)
    (path := user_folder.content_file("colossus")).write_text("colossi = [")
    pilot.navigator.new_game("colossus")
    pilot.choose("Guide’s workshop")
    assert "colossus.toml is not valid TOML" in pilot.scene.words
    assert path.read_text() == "colossi = ["


def test_a_save_reads_the_file_once_and_keeps_what_was_added_to_it_meanwhile(pilot, workshop, monkeypatch):
    design(pilot)
    pilot.choose("Café Fog")
    path, read, reads = user_folder.content_file("colossus"), content.read_text, []
    with path.open("a", encoding="utf-8") as file:
        file.write('[[own_hazards]]\ntitle = "By hand"\ntext = "Typed."\ncomplications = ["More."]\n')
    monkeypatch.setattr(content, "read_text", lambda each: reads.append(each) or read(each))
    pilot.choose("Save")
    assert reads.count(path) == 1
    assert pilot.button("By hand") and pilot.button("Café Fog")


def test_every_design_that_is_left_out_of_a_friends_file_is_named(pilot, workshop, tmp_path):
    design(pilot, "Bell")
    theirs = user_folder.content_file("colossus").read_text("utf-8").replace("coffee", "tea").replace("clapper", "rope")
    (sent := tmp_path / "theirs.toml").write_text(theirs, "utf-8")
    pilot.navigator.take_dropped(sent)
    assert "0 new designs. You have designs called Bell and Café Fog already" in pilot.scene.words
