"""A resumed game opens with the story so far, in public."""

from random import Random

import pytest

from game import new_match
from game.session import Session
from scenes.table.recap import StorySoFar
from tests.game.colossus.rig import Rig
from tests.game.copies import copied
from tests.game.kits import KITS
from tests.game.playing import moves_to_the_end


def resume(pilot, match):
    pilot.navigator.come_back_to(Session(copied(match)))
    assert isinstance(pilot.scene, StorySoFar)
    return " ".join(each.words.strip() for each in pilot.scene.written)


@pytest.mark.parametrize("game", ["colossus", "epic", "ordeals"])
def test_it_names_everybody_and_is_the_same_whatever_is_hidden(pilot, game):
    match = new_match(game, 3, seed=2)
    for count, _ in zip(range(46), moves_to_the_end(match, Random(2)), strict=False):
        if count % 15 == 0 and not match.outcome:
            page, seen = resume(pilot, match), pilot.next_frame()
            assert all(seat.name in page for seat in match.view().seats)
            resume(pilot, KITS[game].disguised(match, None, Random(1)))
            same = pilot.next_frame() == seen
            assert same
    assert pilot.scene.recap.lately


def test_it_keeps_the_players_words_and_its_one_button_leads_to_the_curtain(pilot):
    rig = Rig().to_test("7").play('p1 say "I met my wife at the eel fair."', "table concede")
    rig.to_outcomes("4 5 6 7", "2 3 4 9 K")
    assert "eel fair" in resume(pilot, rig.match)
    assert [button.label for button in pilot.scene.buttons] == ["Play on"]
    pilot.choose("Play on")
    assert pilot.behind_curtain and pilot.scene.seat == "p1"


def test_a_fight_is_not_said_to_be_on_once_it_is_won(pilot):
    assert "The fight is won." in resume(pilot, Rig().to_kill().match)


def test_our_words_are_not_repeated_over_the_guides(pilot):
    rig = Rig().to_road().play("guide test", "guide pick hazard 1")
    ours = rig.view().passage("hazard").text[:20]
    assert ours in resume(pilot, rig.match)
    page = resume(pilot, rig.play('guide describe hazard "Geese, as far as the eye can see."').match)
    assert "Geese" in page and ours not in page
