from functools import cache

import pygame
import pytest

from game import new_match
from game.session import Session
from scenes.autoplay.scripts import play_out
from scenes.colossus.reveal import RevealScene
from scenes.navigation import Navigator
from scenes.render import sound
from scenes.render.preferences import chosen
from tests.game.colossus.rig import Rig
from tests.game.copies import copied


@cache
def before_each_reveal():
    """A match just before each kind of move that shows a role, with that move."""
    found = {}
    for seed in range(40):
        moves, match = play_out(new_match("colossus", 3, seed), seed, 0), new_match("colossus", 3, seed)
        for move in moves:
            step, dormin = match._state.step, match._state.dormin
            if step in ("exposure", "unmasking"):
                found.setdefault((step, dormin and dormin[0]), (copied(match), move))
            match.play(move)
        if {("exposure", "p"), ("exposure", None), ("unmasking", "g")} <= found.keys():
            return found
    raise AssertionError(found.keys())


def make(pilot, key):
    match, move = before_each_reveal()[key]
    table = Navigator(pilot.manager).sit_down(Session(match := copied(match)))
    table.prepare(pilot.manager.area.size)
    table.make((move,), pygame.FRect())
    return match, table


def shown(pilot):
    return " ".join(each.words for each in pilot.scene.written)


@pytest.mark.parametrize(
    ("key", "verdict"),
    [(("exposure", "p"), "{} is the"), (("exposure", None), "No Dormin"), (("unmasking", "g"), "Guide was the")],
)
def test_the_reveal_covers_the_table_before_it_shows_or_sounds_anything(pilot, key, verdict, monkeypatch):
    heard = []
    monkeypatch.setattr(sound, "play", heard.append)
    match, table = make(pilot, key)
    verdict = verdict.format(match._state.names.get(match._state.dormin))
    pilot.wait(0.5)
    assert isinstance(pilot.scene, RevealScene) and table not in pilot.manager.in_sight()
    assert verdict not in shown(pilot) and not pilot.scene.buttons and not heard
    pilot.wait(60, steps=12)
    assert verdict in shown(pilot)
    assert match.outcome or not (pilot.scene.reveal.tells or "guide" in pilot.scene.reveal.loyal)
    pilot.choose("Back to the table")
    assert pilot.scene is table
    assert bool(match.outcome) == bool({"triumph", "defeat"} & set(heard))


@pytest.mark.parametrize(("traitor", "verdict"), [("p1", "Disarmed"), ("p2", "Cast out"), (None, "Cast out")])
def test_an_accusation_is_made_at_the_temple_and_judged_last(pilot, traitor, verdict):
    match = Rig(4, traitor).to_last_temple().match
    Navigator(pilot.manager).sit_down(Session(match))
    pilot.choose("Accuse", "Accuse")
    assert match.view().accused == "p1"
    pilot.choose("Turn the roles")
    assert f"Is {match.view().name_of('p1')} the Dormin?" in shown(pilot)
    assert verdict not in shown(pilot) and "p1" not in pilot.scene._cleared
    pilot.key(pygame.K_ESCAPE)
    assert verdict in shown(pilot)


def test_giving_up_is_revealed_too_and_a_key_hurries_it(pilot):
    table = Navigator(pilot.manager).sit_down(Session(new_match("colossus", ["Ana", "Ben"], seed=1)))
    pilot.choose("menu", "Give up…", "Ana", "Ben", "Give up")
    assert "Who was the Dormin?" in shown(pilot)
    pilot.key(pygame.K_ESCAPE)
    assert pilot.scene.reveal.verdict in shown(pilot)
    pilot.choose("Back to the table", "The reveal")
    assert pilot.scene.reveal.verdict in shown(pilot)
    pilot.choose("Back to the table")
    assert pilot.scene is table


def test_reduced_motion_reveals_at_once(pilot):
    chosen.reduced_motion = True
    make(pilot, ("exposure", "p"))
    assert pilot.scene.reveal.verdict in shown(pilot)


def test_a_game_played_without_a_dormin_has_no_reveal(pilot):
    table = Navigator(pilot.manager).sit_down(Session(new_match("colossus", ["Ana", "Ben"], 1, {"dormin": False})))
    pilot.choose("menu", "Give up…", "Ana", "Ben", "Give up")
    assert pilot.scene is table and not pilot.button("The reveal")
