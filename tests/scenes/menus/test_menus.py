"""The title screen, setting a game up, and saved games."""

import shutil
import sys

import pygame
import pytest

from game import Move, load_match
from game.registry import GAMES
from scenes.menus.new_game import NewGame
from scenes.storage import user_folder
from scenes.widgets.overlays import Dialog
from tests.game.colossus.rig import Rig
from tests.game.samples import SAMPLE_SAVE


@pytest.fixture
def set_up(pilot):
    pilot.navigator.title()
    pilot.choose("colossus")


def saved(match):
    path = user_folder.new_save("colossus")
    path.parent.mkdir(parents=True, exist_ok=True)
    match.save(path)
    return path


def test_names_and_every_house_rule_can_be_set(pilot, set_up):
    wanted = {
        key: {"colossi": 2, "ceiling": 15}.get(key) or next(choice for choice in rule.choices if choice != rule.default)
        for key, rule in GAMES["colossus"].house_rules.items()
    }
    pilot.choose("More")
    for skin in wanted.items():
        pilot.choose(skin)
    pilot.choose("Add a player")
    pilot.choose("remove p2")
    pilot.type_in(1, "Åsa")
    pilot.choose("Begin")
    view = pilot.table.view
    assert [seat.name for seat in view.seats] == ["Åsa", "Ines", "Kofi", "Sam"]
    assert {key: getattr(view.house, key) for key in wanted} == wanted


def test_escape_closes_the_house_rules_before_it_leaves_set_up(pilot, set_up):
    screen = pilot.scene
    pilot.choose("More")
    pilot.key(pygame.K_ESCAPE)
    assert pilot.scene is screen
    assert not pilot.button(("dormin", True))
    pilot.key(pygame.K_ESCAPE)
    assert pilot.scene is not screen


def test_two_players_are_offered_a_ceiling_of_thirteen(pilot, set_up):
    pilot.choose("remove p3")
    pilot.choose("Begin")
    assert pilot.table.view.house.ceiling == 13


def test_two_seats_with_one_name_get_a_message_and_lose_nothing(pilot, set_up):
    pilot.type_in(2, "mira")
    pilot.choose("Begin")
    assert isinstance(pilot.scene, NewGame)
    assert "Two seats are called mira" in pilot.said
    assert pilot.scene.fields[2].value == "mira"


def test_the_users_own_content_is_used_and_a_bad_file_is_named(pilot, set_up, home):
    (home / "content").mkdir(parents=True)
    (home / "content" / "colossus.toml").write_text("names = []")
    pilot.choose("Begin")
    assert "colossus.toml: in names" in pilot.scene.words
    pilot.choose("Close")
    (home / "content" / "colossus.toml").write_text('names = ["Quill"]')
    pilot.choose("Begin")
    assert pilot.table.view.seats[0].character.name == "Quill"


def test_continue_opens_the_latest_game_on_its_story_so_far_and_saves_on(pilot):
    rig = Rig().to_test("7")
    path = saved(rig.match)
    pilot.navigator.title()
    pilot.choose("Continue")
    pilot.choose("Play on")
    assert pilot.table.view == rig.view()
    pilot.make([Move("table", "concede")])
    assert user_folder.saved_games() == [path]
    assert load_match(path).view().failed_today


def test_a_game_from_another_folder_is_played_on_as_a_copy(pilot, tmp_path):
    path = tmp_path / "gift.taletop"
    Rig().to_test("7").match.save(path)
    before = path.read_bytes()
    pilot.navigator.resume(path)
    pilot.make([Move("table", "concede")])
    assert path.read_bytes() == before
    assert load_match(user_folder.saved_games()[0]).view().failed_today


def test_a_damaged_save_gets_a_plain_message_and_is_left_untouched(pilot):
    path = saved(Rig().match)
    path.write_bytes(damaged := path.read_bytes()[:500])
    pilot.navigator.title()
    pilot.choose("Continue")
    assert isinstance(pilot.scene, Dialog)
    assert f"{path.name} is damaged" in pilot.scene.words
    assert path.read_bytes() == damaged


def test_the_list_pages_through_every_game_and_deletes_only_when_confirmed(pilot):
    for _ in range(7):
        saved(Rig().match)
    pilot.navigator.saved_games()
    pilot.choose(("page", "right"))
    assert [button.label for button in pilot.scene.buttons].count("Resume") == 1
    pilot.choose("Delete…")
    pilot.key(pygame.K_ESCAPE)
    assert len(user_folder.saved_games()) == 7
    pilot.choose("Delete…")
    pilot.choose("Delete it")
    assert len(user_folder.saved_games()) == 6
    pilot.choose("Resume", "Play on")
    assert pilot.scene is pilot.table


def test_the_wheel_turns_the_lists_pages_but_a_sideways_scroll_does_not(pilot):
    for _ in range(7):
        saved(Rig().match)
    pilot.navigator.saved_games()
    for across, up, rows in ((1, 0, 6), (0, -1, 1), (0, 1, 6)):
        pilot.post(pygame.MOUSEWHEEL, x=across, y=up)
        assert [button.label for button in pilot.scene.buttons].count("Resume") == rows


def test_play_goes_on_when_the_game_cannot_be_saved(pilot, tmp_path):
    (tmp_path / "folder").write_text("in the way")
    match = pilot.sit(Rig().to_road().match, tmp_path / "folder" / "game.taletop")
    pilot.choose("My own")
    pilot.choose("menu")
    assert "cannot be saved" in pilot.scene.words
    (tmp_path / "folder").unlink()
    for button in ("Close", "Play on", "Turn a card"):
        pilot.choose(button)
    assert load_match(tmp_path / "folder" / "game.taletop").view() == match.view()


@pytest.mark.skipif(sys.platform != "linux", reason="It stands in for xdg-open.")
def test_the_menu_opens_the_users_folder_or_says_where_it_is(pilot, home, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    pilot.navigator.title()
    pilot.choose("Open my folder")
    assert str(home) in pilot.scene.words
    pilot.choose("Close")
    opened = []
    monkeypatch.setattr("subprocess.Popen", lambda command, env: opened.append(command))
    pilot.choose("Open my folder")
    assert opened == [["xdg-open", str(home)]]


def test_a_dropped_save_does_not_throw_away_a_sheet_being_edited(pilot):
    path = saved(Rig().match)
    pilot.navigator.new_game("ordeals")
    pilot.choose("Make a character")
    pilot.type_in(0, "Wren")
    pilot.navigator.take_dropped(path)
    pilot.choose("Close")
    assert pilot.scene.typed("name") == "Wren"


def test_a_list_of_old_saves_does_not_wait_for_their_migration(pilot, monkeypatch):
    user_folder.saves_folder().mkdir(parents=True)
    shutil.copy(SAMPLE_SAVE, user_folder.saves_folder())
    monkeypatch.delattr("game.files.migration.with_facts")
    pilot.navigator.saved_games()
    assert any("Zoë" in each.words for each in pilot.scene.written)
