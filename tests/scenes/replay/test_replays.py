"""Watching a match again."""

from functools import cache
from random import Random

import pygame
import pytest

from game import Refused, new_match
from game.arbiter.replay import Replay
from game.matches import open_save
from game.registry import GAMES
from scenes.replay.player import Player
from scenes.storage import user_folder
from tests.game.playing import moves_to_the_end, play_to_the_end


@cache
def played(game):
    """A finished match, its moves, and what the first player knew before each."""
    match, moves, views = new_match(game, seed=4), [], []
    for move in moves_to_the_end(match, Random(0), wildness=0.1):
        moves.append(move)
        views.append(match.view("p1"))
    return match, moves, views


@pytest.mark.parametrize("game", GAMES)
def test_a_replay_shows_each_moment_as_it_was_in_any_order(game):
    match, _, views = played(game)
    replay = Replay(match)
    for moment in Random(0).sample(range(len(views)), 25):
        assert replay.view(moment, "p1") == views[moment]
    assert [event for each in range(replay.length + 1) for event in replay.events(each, "p1")] == match.chronicle("p1")


@pytest.mark.parametrize("game", GAMES)
def test_a_branch_plays_on_as_the_match_did_and_leaves_it_alone(game):
    match, moves, views = played(game)
    end, middle = match.view("all"), len(moves) // 2
    branch = Replay(match).branch(middle)
    assert branch.view("p1") == views[middle]
    for move in moves[middle:]:
        branch.play(move)
    assert branch.view("all") == end == match.view("all")


@pytest.mark.parametrize("game", GAMES)
def test_every_step_can_be_shown_through_every_pair_of_eyes(pilot, game):
    match, _, views = played(game)
    pilot.navigator.watch(match, pilot.navigator.title)
    stage = pilot.scene.table
    for moment in {view.step: moment for moment, view in enumerate(views)}.values():
        for viewer in ("all", views[moment].to_act if views[moment].to_act in match.seats else None):
            stage.look_as(viewer)
            stage.go_to(moment)
            pilot.wait(0)
            assert not [each for each in stage.sprites.lying.values() if each.laid.movable]
            assert stage.view.step == views[moment].step


def test_it_plays_pauses_steps_and_scrubs(pilot):
    pilot.navigator.watch(played("epic")[0], pilot.navigator.title)
    player, stage = pilot.scene, pilot.scene.table
    pilot.wait(20, steps=40)
    steady = stage.moment
    pilot.choose("to-start")
    pilot.choose("4×")
    pilot.choose("play")
    pilot.wait(20, steps=40)
    assert stage.moment > steady > 0
    pilot.key(pygame.K_SPACE)
    paused = stage.moment
    pilot.wait(20)
    pilot.choose("step-back")
    assert (stage.moment, player.playing) == (paused - 1, False)
    track = pilot.button("to-end").rect
    pilot.drag((track.right + 100, track.centery), (1599, track.centery))
    assert stage.view.outcome


def test_play_on_from_here_starts_a_new_saved_game(pilot):
    match, _, views = played("epic")
    pilot.navigator.watch(match, pilot.navigator.title)
    pilot.choose("to-start")
    for _ in range(3):
        pilot.choose("step-on")
    for button in ("Play on from here", "Cancel"):
        pilot.choose(button)
    assert (isinstance(pilot.scene, Player), user_folder.saved_games()) == (True, [])
    for button in ("Play on from here", "Play on"):
        pilot.choose(button)
    assert pilot.table.session.view("p1") == views[3]
    assert user_folder.saved_games() == [pilot.table.session.saver.path]


def test_an_unfinished_game_replays_in_the_public_view_only(pilot):
    match = new_match("colossus", seed=1)
    match.play("table onward")
    match.play("p1 done")
    pilot.sit(match)
    pilot.choose("menu")
    pilot.choose("Watch the replay")
    assert [each.means[1] for each in pilot.scene.buttons if isinstance(each.means, tuple)] == [None]
    pilot.choose("Play on from here")
    assert "still secret" in pilot.said
    for viewer in ("p1", "all"):
        with pytest.raises(Refused, match="only what everybody saw"):
            Replay(match).view(0, viewer)
    pilot.choose("Back")
    assert (pilot.table.view.viewer, pilot.table.view.sitting) == (None, "p2")


def test_a_finished_save_opens_as_a_replay(pilot, tmp_path):
    match = new_match("epic", seed=1)
    play_to_the_end(match, Random(0))
    match.save(save := tmp_path / "done.taletop")
    pilot.navigator.open(open_save(save))
    assert isinstance(pilot.scene, Player)
    pilot.choose("Back")
    assert pilot.table.view.outcome


def test_a_heading_does_not_run_into_the_sentence_after_it(pilot, tmp_path):
    match = new_match("epic", seed=1)
    play_to_the_end(match, Random(0))
    match.save(save := tmp_path / "done.taletop")
    pilot.navigator.open(open_save(save))
    pilot.key(pygame.K_END)
    pilot.wait(0)
    assert any(each.words.startswith("The sagas. ") for each in pilot.scene.written)
