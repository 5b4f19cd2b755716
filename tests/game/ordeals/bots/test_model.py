"""The bots' sketch has its own quick copy of the rules, which must not drift from the real ones."""

from collections import Counter
from random import Random

import pytest

from game import new_match
from game.core.cards import STANDARD_DECK
from game.core.seats import EVERYTHING
from game.ordeals.bots.model import play
from game.ordeals.bots.model.sampling import catch_up, sketched
from game.ordeals.bots.model.state import NEVER
from game.ordeals.bots.search import Dealer
from game.ordeals.content import FILE
from game.ordeals.rules import ORDEALS
from game.ordeals.steps import Step
from tests.game.ordeals.rig import Rig
from tests.game.playing import mixed_move, sensible_move


def all_seeing(match):
    view = ORDEALS.view(match._state, EVERYTHING)
    catch_up(model := sketched(view), view)
    return model


def next_turn(model, figure):
    return model.phase + (figure.index not in (model.actor, *model.waiting))


def facts(model):
    figures = [
        (
            (each.pool, each.prepared, sorted(each.wounds), each.bodies, each.senseless, each.grt),
            (each.at, each.beaten, each.carry),
            [
                max(next_turn(model, each), each.ready_at[tool.index])
                for tool in each.tools
                if each.ready_at[tool.index] < NEVER
            ],
        )
        for each in model.figures
        if not each.out
    ]
    return figures, model.actor, model.phase, model.stage_phases, model.clock_stage


@pytest.mark.parametrize("scenario", [scenario.name for scenario in FILE.shipped.scenarios])
def test_a_committed_action_leads_to_the_same_next_turn_as_in_the_rules(scenario):
    """Armour and the end of a Round turn up cards, which a sketch cannot know."""
    compared = 0
    for seed in range(4):
        match, rng = new_match("ordeals", None, seed, setup={"scenario": scenario}), Random(seed)
        ordeal = match._state
        for character in ordeal.cast.values():
            character.armour = 0
        while not match.outcome:
            move = mixed_move(match, rng, wildness=0.15)
            model, before = all_seeing(match) if move.verb == "commit" else None, ordeal.round
            match.play(move)
            while ordeal.step == Step.DISCARD:
                match.play(sensible_move(match, rng))
            if model and ordeal.step == Step.TURN and ordeal.round == before:
                play.do(model, model.figures[model.actor], play.COMMIT)
                model.actor = play.next_actor(model, last_phase=NEVER).index
                assert facts(model) == facts(all_seeing(match))
                compared += 1
    assert compared > 10


def test_a_deal_keeps_what_is_seen_and_fills_other_pools_from_the_rest_of_the_deck():
    rig = Rig("Warehouse brawl").pools(p1="A♠ A♠ K♠", p2="2♣ 3♣ 4♣ 5♣", n3="6♣ 7♣ 8♣ 9♣").prepared("p2", "K♠")
    dealer, hands = Dealer(rig.view("p1"), Random(0)), set()
    for _ in range(100):
        figures = dealer.deal().figures
        assert ([len(each.pool) for each in figures], figures[0].pool) == ([3, 4, 0, 0, 0, 4], [13, 14, 14])
        assert Counter(card.held.card for each in figures for card in each.pool + each.prepared) <= Counter(
            STANDARD_DECK * 2
        )
        hands.add(tuple(figures[-1].pool))
    assert len(hands) > 50
