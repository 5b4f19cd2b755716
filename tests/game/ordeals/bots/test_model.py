"""The bots' forward model must lead where the rules do."""

from collections import Counter
from random import Random

import pytest

from game import new_match
from game.core.cards import STANDARD_DECK, Card
from game.core.seats import EVERYTHING
from game.ordeals import formulas, rules, tables
from game.ordeals.bots.model import play
from game.ordeals.bots.model.sampling import catch_up, model_of
from game.ordeals.bots.model.state import NEVER, Model, Pips
from game.ordeals.bots.search import Determinizer
from game.ordeals.content import FILE
from game.ordeals.rules import ORDEALS
from game.ordeals.state import StartRound
from game.ordeals.steps import Step
from game.ordeals.tables import Hurt
from tests.game.ordeals.rig import Rig, annex, fight, hero
from tests.game.playing import mixed_move, sensible_move


def all_seen(match):
    return ORDEALS.view(match._state, EVERYTHING)


def modelled(view):
    catch_up(model := model_of(view), view)
    return model


def next_turn(model, fighter):
    return model.phase + (fighter.index not in (model.actor, *model.waiting))


def facts(model):
    fighters = [
        (
            (each.pool, each.prepared, sorted(each.wounds), each.bodies, each.senseless, each.grt, each.armour),
            (each.at, each.beaten, each.carry),
            [
                max(next_turn(model, each), each.ready_at[tool.index])
                for tool in each.tools
                if each.ready_at[tool.index] < NEVER
            ],
        )
        for each in model.fighters
        if not each.out
    ]
    return fighters, model.actor, model.phase, model.stage_phases, model.clock_stage, model.deck


@pytest.mark.parametrize("scenario", [scenario.name for scenario in FILE.shipped.scenarios])
def test_a_committed_action_leads_to_the_same_next_turn_as_in_the_rules(scenario, monkeypatch):
    """Everybody has armour, and the model's turns up the cards that the real deck holds."""

    def from_the_deck(model, fighter, count, purpose):
        model.deck -= 1
        return (tables.pips_of(deck.pop()),)

    compared = 0
    for seed in range(4):
        match, rng = new_match("ordeals", None, seed, setup={"scenario": scenario}), Random(seed)
        ordeal = match._state
        for character in ordeal.cast.values():
            character.armour = seed
        while not match.outcome:
            move = mixed_move(match, rng, wildness=0.15)
            view, before = all_seen(match) if move.verb == "commit" else None, ordeal.round
            deck = list(ordeal.deck)
            match.play(move)
            while ordeal.step == Step.DISCARD:
                match.play(sensible_move(match, rng))
            if view and ordeal.step == Step.TURN and ordeal.round == before:
                with monkeypatch.context() as patched:
                    patched.setattr(Model, "cards_for", from_the_deck)
                    model = modelled(view)
                    play.do(model, model.fighters[model.actor], play.COMMIT)
                    model.actor = play.next_actor(model, last_phase=NEVER).index
                assert facts(model) == facts(modelled(all_seen(match)))
                compared += 1
    assert compared > 10


def settled(fighter):
    """A Flesh wound costs a random card, so only the size of the pool is compared."""
    usable = [tool.index for tool in fighter.tools if fighter.ready_at[tool.index] < NEVER]
    wounds = (sorted(fighter.wounds), sorted(fighter.applied), fighter.proficiencies, fighter.draw_lost)
    return fighter.out or (len(fighter.pool), wounds, sorted(usable), fighter.losable, fighter.grt, fighter.prepared)


@pytest.mark.parametrize("stakes", ["high", "medium", "low"])
def test_a_round_ends_with_the_same_cards_wounds_and_losses_as_in_the_rules(stakes, monkeypatch):
    rng, fresh = Random(0), ["distract", "flesh"] * 5 + ["maiming"] * 2 + ["mortal"]
    for _ in range(60):
        sheet = hero(annex(), annex(name="Knife"), proficiencies=rng.randrange(3))
        rig = Rig(fight(stakes), sheet, hero())
        for key, cards in (("p1", "2♣ 5♣ 8♣ 9♣ J♣ K♣"), ("n1", "2♦ 4♦ 6♦ 10♦ Q♦ A♦")):
            rig.pools(**{key: " ".join(rng.sample(cards.split(), rng.randrange(7)))})
            rig.wounded(key, rng.choice(["", "", "maiming", "crippling"]), applied=True)
            rig.wounded(key, " ".join(rng.choices(fresh, k=rng.randrange(5))))
        model, flesh = modelled(all_seen(rig.match)), [each.count(Hurt.FLESH) for each in rig.ordeal.cast.values()]
        with monkeypatch.context() as undealt:
            undealt.setattr(play, "_deal_initiative", lambda *_: None)
            undealt.setattr(rules.rounds, "decide", lambda _: False)
            undealt.setitem(rules._HANDLERS, StartRound, lambda ordeal, _: ordeal.ask(Step.TURN, ordeal.cast["p2"]))
            rig.end_round()
            play._end_round(model)
        for ours, real, random in zip(model.fighters, modelled(all_seen(rig.match)).fighters, flesh, strict=True):
            assert settled(ours) == settled(real)
            assert random or ours.pool == real.pool


def test_a_deal_keeps_what_is_seen_and_fills_other_pools_from_the_rest_of_the_deck():
    rig = Rig("Warehouse brawl").pools(p1="A♠ A♠ K♠", p2="2♣ 3♣ 4♣ 5♣", n3="6♣ 7♣ 8♣ 9♣").prepared("p2", "K♠")
    determinizer, hands = Determinizer(rig.view("p1"), Random(0)), set()
    for _ in range(100):
        fighters = determinizer.deal().fighters
        assert ([len(each.pool) for each in fighters], fighters[0].pool) == ([3, 4, 0, 0, 0, 4], [13, 14, 14])
        assert Counter(card.held.card for each in fighters for card in each.pool + each.prepared) <= Counter(
            STANDARD_DECK * 2
        )
        hands.add(tuple(fighters[-1].pool))
    assert len(hands) > 50


@pytest.mark.parametrize(
    ("cached", "ask"),
    [
        (tables.raised, lambda nine: [tables.raised(nine, 0)]),
        (formulas.incoming, lambda nine: formulas.incoming((nine,), "high", "plain")),
    ],
)
def test_a_cache_of_the_rules_never_hands_a_card_of_the_model_to_a_real_match(cached, ask):
    cached.cache_clear()
    ask(Pips.of(tables.Held(Card(9, "clubs"))))
    assert [(type(pips), pips) for pips in ask(9)] == [(int, 9)]
