"""Nobody's cards are spent on a parry before they have seen them."""

from random import Random

import pytest
from msgspec.structs import replace

from game import load_match, new_match
from game.ordeals.attacks import NEVER
from game.ordeals.orders import by_the_order
from game.ordeals.rules import ORDEALS
from game.ordeals.steps import Step
from game.ordeals.tables import Hurt
from game.ordeals.view import Incoming
from game.playtest import match_result
from game.playtest.plan import planned
from tests.game.ordeals.rig import Rig, fight
from tests.game.samples import ORDEALS_SAVE


def brawl(seed, look_first=True):
    return new_match("ordeals", None, seed, {"look_first": look_first}, {"scenario": "Warehouse brawl"})


def moves_of(match):
    """Each with the public view from before it, and what it told everybody."""
    rng = Random(0)
    while not match.outcome:
        view, told = match.view(), len(match.chronicle())
        match.play(move := ORDEALS.sensible.choose(match.view(match.to_act), match.legal_moves(), rng).move)
        yield view, move, match.chronicle()[told:]


def test_in_every_round_a_parry_waits_for_one_look_and_no_more():
    guarded_in = set()
    for seed in range(6):
        seen = set()
        for view, move, events in moves_of(brawl(seed)):
            if move.verb == "guard":
                assert view.asked not in seen
                guarded_in.add(view.round)
            seen.add(view.asked)
            for event in events:
                assert event.kind != "parry" or event.facts["who"] in seen
                seen = set() if event.kind == "chapter" else seen
    assert guarded_in >= {1, 2}


@pytest.mark.parametrize("seed", range(3))
def test_looking_changes_nothing_else(seed):
    looking, blind = ([move for _, move, _ in moves_of(brawl(seed, on))] for on in (True, False))
    assert [move for move in looking if move.verb != "guard"] == blind != looking


def test_the_order_given_on_looking_is_followed():
    match = brawl(0)
    next(None for _ in moves_of(match) if match.view().step == Step.GUARD)
    seat, told = match.sitting, len(match.chronicle())
    defender = match.view().asked
    match.play(f"{seat} order {NEVER}")
    match.play(f"{seat} guard")
    kinds = {event.kind for event in match.chronicle()[told:] if event.facts.get("who") == defender}
    assert "parry" not in kinds and kinds & {"wound", "armour"}


@pytest.mark.parametrize(("card", "asked"), [("4♠", False), ("5♠", True)])
def test_a_first_round_distract_needs_no_look(card, asked):
    rig = (
        Rig(fight(), look_first=True)
        .pools(n1="9♦")
        .set("n1", looked=False)
        .do("p1", None, f"attack {card} n1", holding=card)
    )
    assert (rig.ordeal.step == Step.GUARD, rig.pool("n1")) == (asked, "9♦")


def test_the_forecast_of_an_order_speaks_of_every_blow():
    rig = Rig(fight(), look_first=True).pools(n1="9♦").set("n1", looked=False)
    view = rig.do("p1", None, "attack 8♠ n1", holding="8♠").match.view("referee")
    who = next(each for each in view.characters if each.key == "n1")
    both = replace(view, incoming=(*view.incoming, Incoming(3, Hurt.DISTRACT, False)))
    parry = "This order spends your 9 on the 8, leaving no wound."
    assert by_the_order(view, who, Hurt.FLESH) == parry
    assert by_the_order(both, who, Hurt.FLESH) == f"{parry} It lets through the 3 (Distract)."


def test_a_bot_needs_no_look():
    match = brawl(0)
    for seat in match.seats:
        match.play(f"{seat} sit sensible")
    assert "guard" not in {move.verb for _, move, _ in moves_of(match)}


def test_a_new_match_looks_first_and_an_older_save_plays_on_without():
    assert new_match("ordeals").view().house.look_first
    old = load_match(ORDEALS_SAVE.with_name("ordeals-v2.taletop"))
    assert not old.view().house.look_first
    assert "guard" not in {move.verb for _, move, _ in moves_of(old)}


def test_the_labs_figures_are_the_same_either_way():
    plans = (planned("ordeals", 3, house_rules={"look_first": on}, bots=["random"]) for on in (True, False))
    looking, blind = (match_result.play(plan, 0, 1) for plan in plans)
    assert looking == blind
