"""Settings, remembered names, and private notes."""

import shutil
from pathlib import Path

import pygame
import pytest

from game import load_match, new_match
from scenes.render.portraits import bust_of
from scenes.render.preferences import Preferences, chosen
from scenes.storage import settings
from scenes.table.notes import Notes

SAMPLE = Path(__file__).parents[2] / "samples" / "settings-v1.toml"


def restart():
    chosen.become(Preferences())
    return settings.load()


def put(text):
    settings.path().parent.mkdir(parents=True, exist_ok=True)
    settings.path().write_text(text)


@pytest.mark.parametrize("choice", [("text_size", 150), ("high_contrast", True)])
def test_a_setting_changes_the_table_at_once_and_is_kept(pilot, choice):
    pilot.sit(new_match("epic", seed=1))
    before = pilot.pixels()
    for button in ("menu", "Settings", choice, "Done"):
        pilot.choose(button)
    assert pilot.pixels() != before
    assert (restart(), getattr(chosen, choice[0])) == (None, choice[1])


def test_names_and_portraits_are_remembered_from_game_to_game(pilot):
    pilot.navigator.new_game("colossus")
    pilot.type_in(0, "Þóra")
    pilot.type_in(2, "Иван")
    pilot.choose("portrait p2")
    face = bust_of("p2")
    pilot.choose("Begin")
    restart()
    pilot.navigator.new_game("ordeals")
    assert [field.value for field in pilot.scene.fields] == ["Þóra", "Mira", "Иван", "Ines"]
    assert bust_of("p2") == face != "curls"


def test_the_first_released_settings_still_open(home):
    home.mkdir()
    shutil.copy(SAMPLE, settings.path())
    assert restart() is None
    assert (chosen.text_size, chosen.bot_pace, chosen.names["host"], bust_of("p1")) == (125, "brisk", "Þóra", "hat")


@pytest.mark.parametrize(
    ("text", "cause"),
    [("volume = ", "not valid TOML"), ("text_size = 900", "text_size, it can be up to 150"), ("version = 2", "newer")],
)
def test_settings_that_cannot_be_read_are_explained_and_never_destroyed(home, text, cause):
    put(text)
    assert cause in restart()
    assert chosen == Preferences()
    for _ in range(3):
        assert settings.save() is None
    assert (home / "settings-unreadable.toml").read_text() == text


def test_settings_that_cannot_be_saved_still_apply(pilot, home):
    home.write_text("a file where the folder should be")
    pilot.navigator.title()
    for button in ("Settings", ("mute", True)):
        pilot.choose(button)
    assert chosen.mute
    assert any("only until you quit" in each.words for each in pilot.scene.written)


@pytest.mark.parametrize("game", ["colossus", "epic", "ordeals"])
def test_notes_open_behind_the_curtain_are_saved_and_reach_nobody_else(pilot, game, tmp_path):
    match = pilot.sit(new_match(game, seed=1), tmp_path / "game.taletop")
    others = [(match.view(seat), match.chronicle(seat)) for seat in (None, "p1")]
    pilot.key(pygame.K_n)
    pilot.choose("Tomas")
    assert pilot.behind_curtain
    pilot.lift_curtain()
    assert isinstance(pilot.scene, Notes)
    pilot.post(pygame.TEXTINPUT, text="Mira lied.")
    pilot.post(pygame.WINDOWFOCUSLOST)
    assert pilot.scene is pilot.table
    saved = load_match(tmp_path / "game.taletop")
    assert (saved.notes("p2"), saved.notes("p1")) == ("Mira lied.", "")
    assert match.chronicle()[-1].text == "Tomas looks at their notes."
    assert [(match.view(seat), match.chronicle(seat)[:-1]) for seat in (None, "p1")] == others
