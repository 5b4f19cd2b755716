"""Building an Ordeal in the window, and giving its cast pictures."""

import subprocess
import sys
from base64 import b64encode
from pathlib import Path

import pygame
import pytest
from msgspec.structs import replace

from game import new_match
from game.files import pictures
from game.ordeals.content import FILE, Foe, Obstacle, Party, Stage, find
from scenes.ordeals import own_content
from scenes.ordeals.builder import trial
from scenes.ordeals.builder.scene import OrdealBuilder
from scenes.ordeals.sheet_looks import picture_key
from scenes.storage import user_folder

GREEN = (10, 200, 30, 255)


@pytest.fixture
def builder(pilot):
    pilot.navigator.new_game("ordeals")
    pilot.choose("Build an Ordeal", "stage 1")
    return pilot.scene


def write(pilot, *texts):
    """Into the field that has the keyboard, and those after it."""
    for index, text in enumerate(texts):
        if index:
            pilot.key(pygame.K_TAB)
        pilot.post(pygame.TEXTINPUT, text=text)


def lay(pilot, *names):
    for index, name in enumerate(names):
        if index:
            pilot.key(pygame.K_RETURN, pygame.KMOD_CTRL)
        write(pilot, name)


def drag(pilot, what, onto):
    pilot.drag(pilot.button(what).rect.center, pilot.button(onto).rect.center)


def saved(pilot):
    pilot.choose("Save")
    assert not isinstance(pilot.scene, OrdealBuilder)
    return own_content.load().scenarios[0]


def words(pilot):
    return " ".join(each.words for each in pilot.scene.written)


def test_a_chase_with_a_trap_and_three_guards_of_a_new_kind_is_built_and_dealt(pilot, builder):
    lay(pilot, "Laundry", "River", "Bridge")
    write(pilot, "", "11", "It sways.")
    pilot.choose("Add a Trap")
    write(pilot, "Plank", "5")
    drag(pilot, "stage 3", "stage 2")
    pilot.choose("Add a foe", "Make a new foe")
    write(pilot, "Guard")
    pilot.choose("Save", "another foe 1", "another foe 1")
    drag(pilot, ("foes", 1), "stage 3")
    drag(pilot, ("token", "n3"), "stage 2")
    drag(pilot, ("token", "p2"), "stage 3")
    chase = saved(pilot)
    assert chase.stages[1] == Stage(
        name="Bridge", difficulty=11, text="It sways.", obstacles=(Obstacle(5, "Plank", True),)
    )
    assert (chase.foes, chase.fight) == ((Foe("Guard", 2), Foe("Guard", 2), Foe("Guard", 3)), "high")
    pilot.choose("Begin")
    view = pilot.table.session.view("referee")
    assert [place.name for place in view.places] == ["Laundry", "Bridge", "River"]
    assert [view.character(key).at for key in ("p1", "p2", "p3", "n1", "n3")] == [0, 1, 0, 1, 2]


def test_a_fault_shows_as_it_is_typed_and_save_goes_back_to_it(pilot, builder):
    write(pilot, "Moat", "nine")
    assert "Type a number, 1 to 40." in words(pilot)
    pilot.choose("Add a Stage", "More settings", "Save")
    assert builder.field("stage 1 difficulty") in pilot.scene.fields
    assert (builder.typed("stage 1 difficulty"), user_folder.own_content("ordeals")) == ("nine", None)
    write(pilot, "Moat", "9")
    assert not pilot.scene.complaints


def test_the_keyboard_moves_a_stage_and_its_foes_go_with_it(pilot, builder):
    lay(pilot, "One", "Two", "Three")
    pilot.choose("Add a foe", "add Boss")
    for name, key in ((("token", "n1"), pygame.K_RIGHT), ("stage 2", pygame.K_RIGHT), ("stage 1", pygame.K_LEFT)):
        pilot.scene.reach(next(stop for stop in pilot.scene.stops() if stop.name == (name, 1)))
        pilot.key(key, pygame.KMOD_SHIFT)
    chase = saved(pilot)
    assert ([stage.name for stage in chase.stages], chase.foes) == (["One", "Three", "Two"], (Foe("Boss", 3),))


def test_esc_closes_one_panel_at_a_time_and_asks_before_anything_is_lost(pilot, builder):
    lay(pilot, "One", "Two")
    pilot.choose("Add a foe", "copy Boss")
    for _ in range(4):  # the name's field, the sheet, the list, the Stage
        pilot.key(pygame.K_ESCAPE)
    assert pilot.scene is builder
    assert pilot.button(("fight", "high"))
    pilot.key(pygame.K_ESCAPE)
    pilot.choose("Keep editing", "stage 2", "Remove", "Keep it", "stage 1", "Remove", "Remove it")
    assert [stage.name for stage in saved(pilot).stages] == ["Two"]


def test_saving_a_drawn_track_asks_before_it_drops_written_stages(pilot, builder):
    lay(pilot, "Moat")
    pilot.choose("Stakes", ("source", "the pack"), "Save", "Keep editing")
    assert user_folder.own_content("ordeals") is None
    pilot.choose("Save", "Save without them")
    assert (pilot.scene.scenario.drawn, pilot.scene.scenario.stages) == (4, ())


def test_bots_try_the_unsaved_ordeal_and_a_change_dates_their_verdict(pilot, builder, monkeypatch):
    monkeypatch.setattr(trial, "MOST_GAMES", 2)
    monkeypatch.setattr(trial, "SECONDS", 60)
    write(pilot, "Wall", "40")
    pilot.choose("Try with bots")
    pilot.let_work_finish()
    assert "A first look: the heroes won 0 of 2 games" in words(pilot)
    pilot.choose("Try with bots")
    pilot.let_work_finish()
    assert "After 4 games, their true share is likely 0% to 49%" in words(pilot)
    assert user_folder.own_content("ordeals") is None
    pilot.choose("stage 1 stunt")
    assert "before your last change" in words(pilot)


def test_stages_of_one_line_stay_so_until_one_is_changed(pilot):
    (file := user_folder.content_file("ordeals")).parent.mkdir(parents=True)
    old = '[[scenarios]]\nname = "Old"  # mine\ntags = ["move"]\ntrack = "low"\nstages = ["Moat 9*[5, 8!]", "4"]\n'
    file.write_text(old)
    pilot.navigator.new_game("ordeals")
    pilot.choose("Old", "Edit", "Save")
    assert file.read_text() == old
    pilot.choose("Edit", "stage 1", "stage 1 obstacle 3 hidden")
    moat, last = saved(pilot).stages
    assert (moat.stunt, moat.obstacles, last.difficulty) == (True, (Obstacle(5), Obstacle(8, "", True, False)), 4)
    assert "# mine" in file.read_text()


def test_a_dropped_picture_shows_on_the_token(pilot, builder, tmp_path):
    (picture := pygame.Surface((30, 50))).fill(GREEN)
    pygame.image.save(picture, tmp_path / "face.png")
    pilot.choose("Add a foe", "copy Rival")
    assert pilot.scene.on_drop(tmp_path / "face.png")
    (tmp_path / "face.png").unlink()
    pilot.choose("Save")
    at = pilot.manager.to_pixels(pilot.button("Rival 2").rect.move(-30, 0).midleft)
    assert pilot.picture().get_at(at) == pytest.approx(GREEN, abs=4)
    pilot.choose("Save", "Begin")
    assert pilot.table.view.character("n1").look.picture.startswith("picture:")


def test_a_heros_picture_goes_with_the_save_into_a_story_told_elsewhere(tmp_path):
    pygame.image.save(pygame.Surface((9, 9)), face := tmp_path / "face.png")
    png, save, page = face.read_bytes(), tmp_path / "a.taletop", tmp_path / "a.html"
    (file := tmp_path / "o.toml").write_text(
        'cast = [{ name = "Ash", role = "hero", pool_limit = 5, picture = "face.png" }]'
    )
    new_match("ordeals", 1, setup={"content": file}).save(save)
    face.unlink()
    subprocess.run([sys.executable, "-m", "scenes", "story", save, page], check=True, cwd=Path(__file__).parents[3])
    assert page.read_text("utf-8").count(b64encode(png).decode()) == 1


def test_a_picture_that_has_gone_is_named_in_the_editor(pilot):
    ash = find(FILE.shipped.cast, "Ash")
    own_content.keep(replace(ash, picture="lost.png"), ash)
    pilot.navigator.new_game("ordeals")
    pilot.choose("edit hero 1")
    assert "lost.png" in words(pilot)


def test_other_parties_foes_go_with_a_stage_that_is_moved(pilot):
    pilot.navigator.new_game("ordeals")
    pilot.choose("Chase", "Edit")
    builder, parties = pilot.scene, (Party(1, foes=(Foe("Gang", 2),)), Party(2, stages=("5", "6")))
    builder.move_stage(builder.parts[1], 3)
    assert builder.moved == {2: 4, 3: 2, 4: 3}
    chase = replace(find(FILE.shipped.scenarios, "Chase"), parties=parties)
    revised = chase.revised(3, builder.entry(), builder.moved)
    assert revised.foes_against(1) == [Foe("Gang", 4)] and revised.foes_against(2) == chase.foes_against(2)


def test_a_sheets_picture_follows_its_file():
    folder = user_folder.content_file("ordeals").parent
    folder.mkdir(parents=True, exist_ok=True)
    for side in (8, 64):
        pygame.image.save(pygame.Surface((side, side)), folder / "face.png")
        assert pictures.header(picture_key("face.png")).width == side
