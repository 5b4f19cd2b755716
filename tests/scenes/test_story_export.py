import re
import threading

import pytest

from game import new_match
from game.session import Session
from scenes import story_export
from scenes.autoplay.scripts import play_out
from scenes.autoplay.tour import story_screens
from scenes.cli import main
from scenes.colossus.reveal import RevealScene
from scenes.navigation import Navigator
from scenes.widgets import folder
from tests.game.story.reading import finished


def at_the_end(pilot, game):
    return Navigator(pilot.manager).sit_down(Session(finished(game, 1), None))


@pytest.mark.parametrize("game", ["epic", "ordeals"])
def test_the_ending_keeps_the_story_and_offers_to_open_it(pilot, home, game, monkeypatch):
    opened = []
    monkeypatch.setattr(folder, "show", opened.append)
    at_the_end(pilot, game)
    for answer in ("Read it", "Open the folder"):
        pilot.choose("Keep the story")
        pilot.choose(answer)
    first, second = (home / "stories").iterdir()
    assert opened[0] in (first, second) and opened[1] == home / "stories"
    assert finished(game, 1).outcome.title in first.read_text(encoding="utf-8")


def test_a_long_match_is_told_behind_a_card_that_can_be_cancelled(pilot, home, monkeypatch):
    def finish(title):
        assert pilot.scene.heading[0] == title
        pilot.let_work_finish()

    def press(label):
        pilot.button(label).press()  # a click would let time pass, and the work might end in it

    monkeypatch.setattr(story_export, "_TOLD_AT_ONCE", 10)
    table = at_the_end(pilot, "colossus")
    press("The reveal")
    finish("Reading the cards")
    reveal, let_go = pilot.scene, threading.Event()
    press("Back to the table")
    with monkeypatch.context() as slow:
        slow.setattr(story_export, "page_of", lambda *_: let_go.wait() and "A page")
        press("Keep the story")
        press("Cancel")
        let_go.set()
        finish("Writing the story")
    assert pilot.scene is table and not (home / "stories").exists()
    press("Keep the story")
    finish("Writing the story")
    assert reveal.reveal.verdict in next((home / "stories").iterdir()).read_text(encoding="utf-8")


def test_an_unfinished_quest_has_no_reveal_and_a_write_error_is_explained(pilot, home):
    match = new_match("colossus", seed=1)
    while match.sitting:
        match.play(match.legal_moves()[0])
    home.mkdir()
    (home / "stories").write_text("in the way")
    Navigator(pilot.manager).sit_down(Session(match, None))
    pilot.choose("menu")
    pilot.choose("Keep the story")
    assert pilot.scene.title == "The story was not kept" and "is not a folder" in pilot.scene.words


def test_the_pictures_show_a_reveal_and_then_a_kept_story(pilot):
    first, second = (pilot.scene for _ in story_screens(pilot, Navigator(pilot.manager)))
    assert isinstance(first, RevealScene) and second.title == "The story is kept"


def test_the_command_writes_a_page_and_refuses_bad_input_in_one_line(tmp_path, capsys):
    save, page = tmp_path / "evening.html", tmp_path / "new" / "out.html"
    finished("epic", 1).save(save)
    kept = save.read_bytes()
    assert main(["story", str(save), str(page)]) == 0
    assert page.read_text(encoding="utf-8").startswith("<!doctype html>")
    (tmp_path / "folder.html").mkdir()
    for source, out, why in (
        (save, tmp_path / "new" / ".." / save.name, "the save itself"),
        (save, tmp_path / "missing" / ".." / save.name, "the save itself"),
        (save, tmp_path / "other.taletop", "must end in .html"),
        (save, tmp_path / "folder.html", "cannot be written"),
        (tmp_path / "none.taletop", page, "There is no file"),
        (page, tmp_path / "x.html", "out.html"),
    ):
        assert main(["story", str(source), str(out)]) == 1
        complaint = capsys.readouterr().err
        assert why in complaint and complaint.count("\n") == 1
    assert save.read_bytes() == kept


def test_names_that_run_right_to_left_are_isolated_in_the_storys_sentences(tmp_path):
    play_out(match := new_match("epic", ["محمد علي", "שרה"], seed=1), 1)
    match.save(tmp_path / "game.taletop")
    assert main(["story", str(tmp_path / "game.taletop"), str(tmp_path / "story.html")]) == 0
    prose = "".join(re.findall(r"<p>.*?</p>", (tmp_path / "story.html").read_text(encoding="utf-8")))
    assert prose.count("<bdi>שרה</bdi>") == prose.count("שרה") > 0
