"""Files of format version 1 must open for ever. If one of these fails, mend the code and never the sample."""

import gzip
from random import Random

from game import load_match, new_match
from game.registry import GAMES
from tests.game.colossus.places import decks_are_whole
from tests.game.colossus.rig import ranks
from tests.game.playing import play_to_the_end
from tests.game.samples import SAMPLE_CONTENT, SAMPLE_SAVE


def test_the_first_save_opens_in_the_middle_of_its_fight():
    match = load_match(SAMPLE_SAVE)
    view = match.view("p1")
    assert [seat.name for seat in view.seats] == ["Ana", "Ben", "Zoë", "Guide"]
    assert (view.step, view.to_act, view.house.ceiling, view.piles.trust) == ("climb", "p1", 15, 18)
    assert ranks(view.seat("p1").hand) == "- A - A 3"
    assert [stage.bar for stage in view.fight.path] == [3, 15, 7, None, None]
    assert len(match.chronicle()) == 190
    assert decks_are_whole(match._state)


def test_the_first_save_keeps_its_undo_and_can_undo_again():
    assert "Here it comes." in gzip.decompress(SAMPLE_SAVE.read_bytes()).decode()
    match = load_match(SAMPLE_SAVE)
    match.undo()
    assert [event.text for event in match.chronicle() if event.kind == "line"] == ["“There it is.”"]


def test_the_first_save_plays_on_and_saves_again(tmp_path):
    match = load_match(SAMPLE_SAVE)
    play_to_the_end(match, Random(0))
    match.save(tmp_path / "end.taletop")
    assert load_match(tmp_path / "end.taletop").view("all") == match.view("all")


def test_the_first_content_file_opens_whole_and_plays():
    summary = (file := GAMES["colossus"].content).describe(file.load(SAMPLE_CONTENT))
    assert summary == "1 Colossus, 2 hazards, 1 Revelation, 3 Campfire prompts, 2 wishes"
    match = new_match("colossus", 5, seed=1, house_rules={"colossi": 2}, setup={"content": SAMPLE_CONTENT})
    play_to_the_end(match, Random(0))
    assert "The Miller" in [event.text for event in match.chronicle()]
