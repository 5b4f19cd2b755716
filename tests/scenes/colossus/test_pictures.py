"""A Guide's own picture, from its file to the table, the save, the story and a friend."""

import gzip
import os
import struct
import subprocess
import sys
import zipfile
from pathlib import Path

import pygame
import pytest

from game import BadFile, load_match, new_match
from game.arbiter.replay import Replay
from game.colossus.content import FILE
from game.files import pictures
from game.session import Session
from scenes import story_export
from scenes.autoplay.scripts import play_out
from scenes.cli.check import check
from scenes.colossus import workshop
from scenes.colossus.bodies import Body
from scenes.render import own_pictures
from scenes.storage import user_folder
from scenes.widgets.file_picker import FileBrowser
from tests.scenes.colossus.test_workshop import fill

DESIGN = (
    """version = 1
[[own_colossi]]
name = "Bell"
silhouette = "giant"
picture = '{}'
clue = "a tower."
gimmick = "It listens."
weak_spot = "The clapper."
death = "It cracks."
stages = ["""
    + '{{ title = "Rope", text = "Up.", other_texts = ["Higher."] }},' * 5
    + "]\n"
)


def painted(path, size=(60, 40)):
    """Blue, with its top left quarter red."""
    picture = pygame.Surface(size)
    picture.fill("blue")
    picture.fill("red", (0, 0, size[0] // 2, size[1] // 2))
    path.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(picture, path)
    return path


def photographed(path, orientation, size=(60, 40)):
    exif = b"Exif\0\0II*\0" + struct.pack("<IHHHIHHI", 8, 1, 0x112, 3, 1, orientation, 0, 0) + b"at my house"
    jpeg = painted(path, size).read_bytes()
    path.write_bytes(jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + jpeg[2:])
    return path


def written(named):
    (path := user_folder.content_file("colossus")).parent.mkdir(parents=True, exist_ok=True)
    path.write_text(DESIGN.format(named))
    return path


@pytest.fixture
def bell(home):
    return painted(home / "content" / "art" / "bell.png")


@pytest.mark.parametrize(("orientation", "red"), [*enumerate(["00", "10", "11", "01"] * 2, 1)])
def test_a_photograph_is_upright_and_does_not_say_where_it_was_taken(tmp_path, orientation, red):
    key = pictures.read(photographed(tmp_path / "a.jpg", orientation))
    picture = own_pictures.decoded(key)
    assert picture.size == ((60, 40) if orientation < 5 else (40, 60))
    assert picture.get_at([5 + int(far) * (side - 10) for far, side in zip(red, picture.size, strict=True)]).r > 200
    assert b"my house" not in pictures.bytes_of(key)


def test_a_large_photograph_is_passed_on_small_and_then_left_alone(tmp_path):
    key = own_pictures.portable(pictures.read(photographed(tmp_path / "a.jpg", 6, (2400, 600))))
    assert (pictures.header(key), own_pictures.portable(key)) == (("jpeg", 480, 1920, 1), key)


@pytest.mark.parametrize("named", ["art/bell.png", "art\\bell.png", "./Art/BELL.PNG"])
def test_a_path_may_be_written_as_on_any_system(bell, named):
    assert FILE.load(written(named)).own_colossi[0].picture == pictures.read(bell)


@pytest.mark.parametrize(
    ("named", "cause"),
    [
        ("gone.png", "gone.png cannot be found"),
        ("x" * 270, "cannot be found"),
        ("art", "cannot be found"),
        ("../outside.png", "not in this file's folder"),
        ("/outside.png", "not in this file's folder"),
        ("https://example.invalid/a.png", "not in this file's folder"),
        ("colossus.toml", "not a picture"),
        ("cut.png", "cut.png is damaged"),
        ("vast.png", "30,000 by 30,000 pixels"),
    ],
)
def test_check_says_what_is_wrong_with_a_picture(home, bell, named, cause):
    painted(home / "outside.png")
    png = bell.read_bytes()
    (home / "content" / "cut.png").write_bytes(png[:50])
    (home / "content" / "vast.png").write_bytes(png[:16] + struct.pack(">II", 30_000, 30_000) + png[24:])
    with pytest.raises(BadFile, match=cause):
        check(written(named))


@pytest.mark.skipif(os.name == "nt", reason="Links need a privilege there.")
def test_a_link_does_not_lead_out_of_the_folder(home, bell):
    (home / "content" / "link.png").symlink_to(painted(home / "outside.png"))
    with pytest.raises(BadFile, match="not in this file's folder"):
        check(written("link.png"))


def test_a_save_holds_its_picture_once_and_its_story_shows_it_on_another_machine(bell, tmp_path):
    setup, save, png = {"content": written("art/bell.png")}, tmp_path / "a.taletop", bell.read_bytes()
    session = Session(new_match("colossus", 2, 2, setup=setup), save)
    moves = play_out(new_match("colossus", 2, 2, setup=setup), 1, whim=0)
    bell.unlink()
    for move in moves:
        session.play((move,))
    assert gzip.decompress(save.read_bytes()).count(png) == 1
    command = [sys.executable, "-m", "scenes", "story", save, tmp_path / "a.html"]
    subprocess.run(command, check=True, cwd=Path(__file__).parents[3], capture_output=True)
    page = (tmp_path / "a.html").read_text("utf-8")
    assert "data:image/png;base64," in page
    assert page == story_export.page_for(Replay(load_match(save)))


def test_a_save_that_is_cut_short_in_its_picture_still_plays(bell, tmp_path):
    match = new_match("colossus", 2, 2, setup={"content": written("art/bell.png")})
    match.save(save := tmp_path / "a.taletop")
    save.write_bytes(save.read_bytes()[:-30])
    assert load_match(save).view("guide") == match.view("guide")


def test_a_picture_is_browsed_for_routed_and_shared(pilot, home, tmp_path, monkeypatch):
    photo = photographed(tmp_path / "camera" / "IMG 1.JPG", 6)
    monkeypatch.setattr(FileBrowser, "_last", tmp_path)
    pilot.navigator.new_game("colossus")
    pilot.choose("Guide’s workshop", "Design a Colossus")
    fill(pilot, name="Bell", clue="a tower.", gimmick="It listens.", weak_spot="The clapper.")
    pilot.choose("Use your own picture…", photo.parent, photo, "Place the Stages…")
    cards = pilot.scene.places
    assert [card.collidelistall(cards) for card in cards] == [[index] for index in range(6)]
    pilot.drag(cards[0].center, (1300, 500))
    pilot.drag(cards[5].center, (10, 10))
    pilot.choose("Done", "Save", "Share as one file")
    (mine,) = FILE.load(user_folder.content_file("colossus")).own_colossi
    zones = Body(mine.silhouette, mine.picture, mine.route).zones
    assert zones["stage-1"].center == pytest.approx((1300, 500), abs=3)
    assert zones["weak-spot"].left > zones["story"].right
    (sent,) = (home / "to-share").iterdir()
    assert "17 Colossi" in check(sent)
    monkeypatch.setenv("TALETOP_HOME", str(tmp_path / "friend"))
    assert [workshop.take(sent)[1] for _ in range(2)] == [
        f"{sent.name} gave you {count}." for count in ("1 new design", "0 new designs")
    ]
    assert FILE.load(user_folder.content_file("colossus")).own_colossi == (mine,)


def test_an_archive_that_is_not_of_designs_is_explained(tmp_path):
    with zipfile.ZipFile(path := tmp_path / "a.zip", "w") as archive:
        archive.writestr("../designs.toml", DESIGN)
    with pytest.raises(BadFile, match="holds none"):
        workshop.take(path)
    path.write_bytes(path.read_bytes()[:40])
    with pytest.raises(BadFile, match="cannot be unpacked"):
        workshop.take(path)


def test_a_missing_picture_is_named_in_its_editor_and_an_edit_keeps_what_is_not_shown(pilot):
    path = written("gone.png")
    pilot.navigator.new_game("colossus")
    pilot.choose("Guide’s workshop", "Bell")
    assert "gone.png" in " ".join(line.words for line in pilot.scene.written)
    pilot.navigator.take_dropped(path)
    assert "not a picture" in pilot.scene.words
    pilot.choose("Close", "Remove", "Save")
    (foe,) = FILE.load(path).own_colossi
    assert (foe.picture, foe.stages[4].other_texts) == ("", ("Higher.",))


def test_a_hazard_takes_a_landscape_and_failures(pilot):
    pilot.navigator.new_game("colossus")
    pilot.choose("Guide’s workshop", "Design a hazard")
    fill(pilot, name="Fog", text="Thick.", _0="Thicker.", **{"failure 1": "Lost."})
    pilot.choose(("landscape", "right"))
    chosen = pilot.scene.values["landscape"]
    pilot.choose("Save")
    (hazard,) = workshop.load().own_hazards
    assert (hazard.failures, hazard.landscape) == (("Lost.",), chosen)
