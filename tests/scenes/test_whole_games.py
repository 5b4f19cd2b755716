"""Whole games through the scenes, with mouse events alone."""

import pytest

from game import load_match, new_match
from scenes import library
from scenes.autoplay.scripts import play_out
from scenes.menus.title import Title
from tests.game.copies import copied

UNUSUAL = {"colossi": 2, "commit_both": True, "boost_per_visit": True, "answers_accumulate": True}


def test_from_the_title_screen_to_the_ending_and_back(pilot):
    pilot.hall.title()
    pilot.choose("colossus")
    pilot.choose("Begin")
    (save,) = library.saved_games()
    rehearsal = copied(load_match(save))
    pilot.play(play_out(rehearsal, seed=1, whim=0))
    assert pilot.table.view.outcome == rehearsal.outcome == load_match(save).outcome
    pilot.choose("Finish")
    assert isinstance(pilot.scene, Title)
    assert not pilot.button("Continue")


@pytest.mark.parametrize(
    ("players", "seed", "house_rules"),
    [(2, 2, {"ceiling": 15}), (5, 4, {}), (3, 5, {"private_play": True}), (4, 6, UNUSUAL)],
)
def test_every_move_of_a_wayward_game_can_be_made_by_mouse(pilot, players, seed, house_rules):
    rehearsal = new_match("colossus", players, seed, house_rules)
    match = pilot.sit(new_match("colossus", players, seed, house_rules))
    pilot.play(play_out(rehearsal, seed, whim=0.15))
    assert match.view("all") == rehearsal.view("all")
