"""A hint covers nothing that it speaks of, and no label outlives its button."""

from random import Random

import pytest

from game import Move, new_match
from game.session import Session
from scenes.render.canvas import Canvas
from scenes.widgets import bubbles
from tests.game.colossus.rig import Rig
from tests.game.copies import copied
from tests.game.playing import moves_to_the_end


@pytest.mark.parametrize("game", ["colossus", "epic", "ordeals"])
def test_a_hints_bubble_leaves_its_subjects_in_sight(pilot, game):
    match, steps = new_match(game, 3, seed=2), set()
    for _ in moves_to_the_end(match, Random(2)):
        if match.outcome or (step := match.view().step) in steps:
            continue
        steps.add(step)
        table = pilot.navigator.sit_down(Session(copied(match)))
        pilot.lift_curtain()
        pilot.choose("hint")
        pilot.lift_curtain()
        if advice := table.hints.advice():
            bubble = bubbles.draw_advice(Canvas((800, 450)), advice.reason, table.clutter)
            assert table.clutter.subjects and bubble.collidelist([*table.clutter.subjects, *table.clutter.named]) < 0, (
                step
            )
            assert game != "epic" or step != "act" or not any(bubble.colliderect(it) for it in team_of(table))
    assert len(steps) > 3


def team_of(table):
    return [card.rect for card in table._board.cards if card.click]


def test_a_refusal_goes_when_its_button_does(pilot):
    pilot.sit(Rig().to_test("7").match)
    pilot.choose("Turn the cards")
    pilot.table.refresh()
    assert pilot.said
    pilot.table.session.play((Move("table", "concede"),))
    pilot.table.refresh()
    assert not pilot.said
