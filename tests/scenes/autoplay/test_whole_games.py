"""Whole games through the scenes, with mouse events alone."""

import pytest

from game import load_match, new_match
from game.registry import GAMES
from scenes.autoplay.scripts import play_out
from scenes.menus.title import Title
from scenes.storage import user_folder
from tests.game.copies import copied

UNUSUAL = {"commit_both": True, "boost_per_visit": True, "answers_accumulate": True}


@pytest.mark.parametrize("game", GAMES)
def test_from_the_title_screen_to_the_ending_and_back(pilot, game, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda bits: 7)
    pilot.navigator.title()
    pilot.choose(game)
    pilot.choose("Begin")
    (save,) = user_folder.saved_games()
    rehearsal = copied(load_match(save))
    pilot.play(play_out(rehearsal, seed=1, whim=0))
    assert pilot.table.view.outcome == rehearsal.outcome == load_match(save).outcome
    pilot.choose("Finish")
    assert isinstance(pilot.scene, Title)
    assert not pilot.button("Continue")


def short_wayward_game(game, players, house_rules):
    """The seed and moves of the shortest of a few games, to keep the suite quick."""
    games = {seed: play_out(new_match(game, players, seed, house_rules), seed, whim=0.15) for seed in range(5)}
    return min(games.items(), key=lambda each: len(each[1]))


@pytest.mark.parametrize(
    ("game", "players", "house_rules"),
    [
        pytest.param("colossus", 2, {"ceiling": 15, "retreat": False}, marks=pytest.mark.thorough),
        pytest.param("colossus", 5, {}, marks=pytest.mark.thorough),
        ("colossus", 3, {"private_play": True}),
        ("colossus", 4, UNUSUAL),
        pytest.param("epic", 4, {}, marks=pytest.mark.thorough),
        pytest.param("epic", 3, {"length": "long"}, marks=pytest.mark.thorough),
        ("epic", 2, {"length": "route"}),
        pytest.param("ordeals", 2, {}, marks=pytest.mark.thorough),
        ("ordeals", 5, {"open_pools": True, "chi": True}),
        ("ordeals", 1, {"ask_defenders": True, "owners_choose": True, "rolled_scores": True}),
    ],
)
def test_every_move_of_a_wayward_game_can_be_made_by_mouse(pilot, game, players, house_rules):
    seed, moves = short_wayward_game(game, players, house_rules)
    match, rehearsal = (new_match(game, players, seed, house_rules) for _ in range(2))
    for move in moves:
        rehearsal.play(move)
    pilot.sit(match)
    pilot.play(moves)
    pilot.picture()
    assert match.view("all") == rehearsal.view("all")
