"""An author's whole job in the window: make a game, allow one, edit it, break it, mend it, and come back to it."""

import os
import shutil

import pygame
import pytest

from game import load_match, new_match
from game.files import disk
from game.registry import examples, find_game
from scenes.cli import main
from scenes.menus.mistake import MistakePanel
from scenes.menus.new_game import NewGame
from scenes.storage import own_games, starter, user_folder
from scenes.storage.game_boxes import box_of
from scenes.table.buttons import Command


def rewrite(folder, old, new, name="rules.py"):
    file = folder / name
    written, text = file.stat().st_mtime_ns, file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new), "utf-8")
    os.utime(file, ns=(written + 10**9,) * 2)


def attend(pilot):
    for _ in range(3):
        pilot.navigator.attend(0.3)
        pilot.wait(0.3, steps=1)


@pytest.fixture
def folder():
    own_games.agree(folder := starter.write(own_games.games_folder() / "fair"))
    return folder


@pytest.fixture
def stranger(tmp_path):
    """A game that leaves a mark when it is run, and a save of it."""
    original = starter.write(tmp_path / "theirs" / "trap")
    rewrite(original, "class Seat", 'open(__file__ + ".ran", "w").close()\n\n\nclass Seat')
    user_folder.saves_folder().mkdir(parents=True)
    new_match(original, 2, 1).save(save := user_folder.new_save("trap"))
    folder = shutil.copytree(original, own_games.games_folder() / "trap", ignore=shutil.ignore_patterns("*.ran"))
    return folder.resolve(), folder / "rules.py.ran", save


def sit(pilot, folder, seed=3):
    pilot.navigator.begin(new_match(folder, ["Ada", "Bo"], seed, {"goal": 20}), {"p2": "random"})
    attend(pilot)
    return pilot.table.session


def test_a_button_makes_a_game_and_deals_it(pilot):
    pilot.navigator.title()
    pilot.choose("Make a game", "Make it")
    assert "name" in pilot.said
    pilot.type_in(0, 'Zoë\'s "Fair" \\ {{ 1 }}')
    pilot.choose("Make it")
    (folder,) = own_games.games_folder().iterdir()
    assert pilot.scene.path == folder.resolve() / "rules.py"
    pilot.choose("Play")
    assert pilot.table.session.title == box_of(folder).title == 'Zoë\'s "Fair" \\ {{ 1 }}'
    assert pilot.table.session.alone == "p1"


def test_nothing_runs_a_folder_until_its_user_allows_it(pilot, stranger, tmp_path):
    folder, mark, save = stranger
    pilot.navigator.title()
    pilot.next_frame()
    pilot.choose("More games")
    assert "Trap" in [each.words for each in pilot.scene.written]
    pilot.choose(folder)
    assert pilot.scene.path == folder
    pilot.choose("Not now", ("rules", folder), "Not now", "Continue")
    assert pilot.scene.title == "Its game is missing"
    pilot.choose("Close", "Saved games", "Replay")
    pilot.navigator.take_dropped(folder / "cards.csv")
    pilot.navigator.take_dropped(folder)
    assert main(["story", str(save), str(tmp_path / "story.html")]) == 0
    assert "Trap" not in [rules.title for rules in own_games.playable()]
    assert not mark.exists()

    pilot.choose("Allow it")
    assert mark.exists()
    assert isinstance(pilot.scene, NewGame)
    assert {file.name for file in folder.iterdir()} == {*starter.FILES, mark.name}


@pytest.mark.parametrize("place", ["fair/inner", "fair-2", "crazy_eights", "colossus", "link"])
def test_agreement_does_not_spread_by_place_by_name_or_by_link(pilot, folder, stranger, tmp_path, place):
    trap, _, save = stranger
    other = own_games.games_folder() / place
    if place == "link":
        other.symlink_to(folder)
        own_games.agree(other)
        other.unlink()
        other.symlink_to(trap)
    else:
        trap.rename(other)
    pilot.navigator.title()
    pilot.choose("More games", "Saved games")
    pilot.navigator.resume(save)
    assert pilot.scene.title == "Its game is missing"
    assert "Trap" not in [rules.title for rules in own_games.playable()]
    pilot.navigator.take_dropped(other)
    assert pilot.button("Allow it")
    assert not (other / "rules.py.ran").exists()


def test_a_package_is_listed_and_runs_only_once_it_is_allowed(pilot, tmp_path, monkeypatch):
    folder = starter.write(tmp_path / "site" / "parlour" / "whist")
    for file in (folder / "rules.py", folder.parent / "__init__.py"):
        with file.open("a", encoding="utf-8") as code:
            code.write('\nopen(__file__ + ".ran", "w").close()\n')
    (about := tmp_path / "site" / "parlour-1.dist-info").mkdir()
    (about / "METADATA").write_text("Name: parlour\nVersion: 1\n")
    (about / "entry_points.txt").write_text("[taletop.games]\nwhist = parlour.whist\n")
    monkeypatch.syspath_prepend(tmp_path / "site")
    pilot.navigator.title()
    pilot.choose("More games")
    assert "Whist" in [each.words for each in pilot.scene.written]
    pilot.choose(folder.resolve(), "Not now", ("lab", folder.resolve()))
    assert not [*tmp_path.rglob("*.ran")]
    pilot.choose("Allow it")
    assert [*tmp_path.rglob("*.ran")] == [folder / "rules.py.ran"]
    assert pilot.scene.draft.rules.title == "Whist"


@pytest.mark.parametrize("key", examples())
def test_a_box_says_what_its_game_does_when_it_is_run(key):
    box, rules = box_of(examples()[key]), find_game(key)
    assert (box.title, box.length, box.players) == (rules.title, rules.length, rules.players)
    assert box.backdrop == rules.engine.blueprint.game.backdrop


def test_a_box_shows_a_picture_of_the_authors_own(pilot, folder):
    (picture := pygame.Surface((160, 90))).fill("#1673b5")
    pygame.image.save(picture, folder / "inn.png")
    with (folder / "rules.py").open("a", encoding="utf-8") as code:
        code.write('\n    backdrop = "inn.png"\n')
    pilot.navigator.title()
    pilot.choose("More games")
    assert pilot.picture().get_at((60, 138))[:3] == pytest.approx((0x16, 0x73, 0xB5), abs=4)


@pytest.mark.parametrize("done", ["nothing", "a move", "a note", "a move in another window"])
def test_a_fresh_deal_replaces_only_a_save_that_nobody_played(pilot, folder, done):
    first = sit(pilot, folder)
    save = first.saver.path
    if done == "a move":
        pilot.choose("Busk")
    elif done == "a note":
        first.note("p1", "Too dear.")
    elif done != "nothing":
        (other := load_match(save, folder)).play("p1 busk")
        other.save(save)
    rewrite(folder, "counter(2)", "counter(7)")
    attend(pilot)
    pilot.choose("Fresh deal")
    assert {*user_folder.saved_games()} == {pilot.table.session.saver.path, *[save] * (done != "nothing")}


def test_agreement_outlasts_edits_and_can_be_withdrawn(pilot, folder):
    save = sit(pilot, folder).saver.path
    pilot.navigator.title()
    pilot.choose("More games", ("allowed", folder), "Stop allowing it")
    pilot.navigator.resume(save)
    assert pilot.scene.title == "Its game is missing"
    pilot.choose("Close", folder, "Allow it", "Back")
    rewrite(folder, "house_rule(12", "house_rule(9")
    pilot.choose("More games", folder)
    assert pilot.scene.house_rules == {"goal": 9}


@pytest.mark.parametrize("code", [b"class (", b"\0\xff", b"x = " + b"(" * 500, b"class A(Game):\n player_count = {[]}"])
def test_the_title_shows_a_folder_whatever_is_in_it(pilot, folder, code):
    (folder / "rules.py").write_bytes(code)
    pilot.navigator.title()
    pilot.choose("More games", folder)
    assert isinstance(pilot.scene, MistakePanel)


def test_a_save_of_the_rules_or_the_deck_offers_a_fresh_deal(pilot, folder):
    first = sit(pilot, folder)
    rewrite(folder, "yellow,1,1", "yellow,1,one", "cards.csv")
    attend(pilot)
    assert "one" in str(pilot.scene.mistake)
    pilot.choose("Close")
    attend(pilot)
    assert pilot.scene.session is first
    assert pilot.button("See the mistake")

    rewrite(folder, "1,one", "1,1", "cards.csv")
    rewrite(folder, "counter(2)", "counter(7)")
    attend(pilot)
    pilot.choose("Same seed")
    second = pilot.table.session
    assert second.view("p1").seats == first.view("p1").seats
    assert (second.bots, second.dealt_with) == ({"p2": "random"}, (3, {"goal": 20}))
    assert 7 in [counter.value for counter in second.view(None).counters]


@pytest.mark.parametrize(
    ("old", "new", "presses"),
    [
        ("player.coins += 2", "player.coins += 2; oops", ["Busk"]),
        ("card.cost <= player.coins", "oops", []),
        ("card.cost <= player.coins", "player.seat == 'p1' or oops", ["Busk"]),
        ("player.coins += 2", "player.coins += 2 if player.seat == 'p1' else oops", ["Busk"]),
    ],
    ids=["move", "listing", "bot's listing", "bot's move"],
)
def test_a_mistake_in_play_is_shown_once_and_mending_it_offers_a_deal(pilot, folder, old, new, presses):
    rewrite(folder, old, new)
    if "else oops" in new:
        rewrite(folder, "card.cost <= player.coins", "False")
    session = sit(pilot, folder)
    before = session.view("p1")
    pilot.choose(*presses)
    pilot.wait(20)
    attend(pilot)
    panel = pilot.scene
    assert "oops" in panel.lines[panel.mistake.line]
    assert session.to_act == "p2" if "seat" in new else session.view("p1") == before
    pilot.choose("Close")
    pilot.wait(20)
    attend(pilot)
    assert pilot.scene is pilot.table

    rewrite(folder, new, old)
    attend(pilot)
    pilot.choose("Fresh deal")
    assert pilot.table.session is not session


def test_a_mistake_stays_in_sight_when_the_curtain_falls(pilot, folder):
    pilot.navigator.begin(new_match(folder, 2, 1))
    pilot.lift_curtain()
    rewrite(folder, "def busk(self, player):", "def busk(self, player)")
    attend(pilot)
    pilot.table.on_blur()
    attend(pilot)
    assert isinstance(pilot.scene, MistakePanel)
    pilot.choose("Close")
    assert pilot.behind_curtain


def test_a_mistake_at_load_or_at_the_deal_gives_way_when_it_is_mended(pilot, folder):
    rewrite(folder, "counter(2)", "countr(2)")
    rewrite(folder, "self.deck.fill", "self.dek.fill")
    pilot.navigator.title()
    pilot.choose("More games", folder)
    assert "countr" in pilot.scene.lines[pilot.scene.mistake.line]
    rewrite(folder, "countr(2)", "counter(2)")
    attend(pilot)
    pilot.choose("sitter p2", "Begin")
    assert "self.dek" in pilot.scene.lines[pilot.scene.mistake.line]
    rewrite(folder, "self.dek.fill", "self.deck.fill")
    attend(pilot)
    pilot.choose("Begin")
    assert pilot.table.session.bots == {"p2": "sensible"}


def test_a_save_whose_game_has_changed_stays_whole_and_can_go_on_in_a_new_one(pilot, folder):
    save = sit(pilot, folder).saver.path
    pilot.navigator.title()
    disk.catch_up()
    kept = save.read_bytes()
    rewrite(folder, "player.coins += 2", "player.coins += 30")
    pilot.choose("Saved games")
    assert any("Its game has changed" in each.words for each in pilot.scene.written)
    pilot.choose("Open…", "Keep the story")
    assert pilot.scene.title == "The story is kept"
    pilot.choose("Close", "Open…", "Play on", "Busk")
    assert 32 in [counter.value for counter in pilot.table.session.view(None).counters]
    pilot.navigator.title()
    assert save.read_bytes() == kept
    pilot.choose("Continue", "Play on")
    assert pilot.table.session.saver.path != save
    assert pilot.table.session.alone == "p1"


def test_a_finished_game_has_its_rules_its_replay_and_another_game(pilot, folder):
    rewrite(folder, "if self.deck:", "if False:")
    sit(pilot, folder)
    pilot.choose("Rules")
    assert any("Two troupes" in each.words for each in pilot.scene.written)
    pilot.manager.pop()
    pilot.choose("Busk", "Replay")
    pilot.scene.on_escape()
    pilot.choose(Command("again"), "Begin")
    assert [seat.name for seat in pilot.table.view.seats] == ["Ada", "Bo"]
    assert pilot.table.session.bots == {"p2": "random"}


def test_a_game_that_is_won_on_the_deal_shows_its_ending(pilot, folder):
    rewrite(folder, "self.players[1].coins += 1", "self.end(self.players[1])")
    sit(pilot, folder)
    assert pilot.table.view.outcome.winners == ("p2",)
    assert pilot.button(Command("again"))


def test_a_folder_that_has_moved_is_found_again(pilot, folder, tmp_path):
    save = sit(pilot, folder).saver.path
    pilot.navigator.title()
    moved = folder.rename(tmp_path / "renamed")
    pilot.choose("Continue", "Find the folder…")
    pilot.navigator.take_dropped(moved)
    pilot.choose("Allow it", "Play on")
    assert pilot.table.session.saver.path == save


def test_set_up_takes_one_to_eight_seats_and_any_house_rules(pilot, folder):
    rules = [f"rule_{number} = house_rule(False)" for number in range(20)]
    rules += ["purse = house_rule(0, range(1000))", "mood = house_rule('a', ['a', 'quite a long phrase', 'b'])"]
    rewrite(folder, "player_count = 2", "\n    ".join(["player_count = 1, 8", *rules]))
    pilot.navigator.new_game(folder)
    while pilot.button("remove p1"):
        pilot.choose("remove p1")
    pilot.choose(*["Add a player"] * 7, "More", ("page", "right"))
    pilot.choose(("purse", 100), ("purse", 101), ("mood", "quite a long phrase"), ("rule_19", True), "Begin")
    session = pilot.table.session
    assert len(session.people) == 8
    assert session.dealt_with[1].items() >= {"purse": 101, "mood": "quite a long phrase", "rule_19": True}.items()
