"""A visit to the Market."""

import pytest

from game.epic.steps import Step
from tests.game.epic.rig import Rig, keys


def at_the_market(saga="", supply=8):
    return Rig().route("market").saga("p1", saga).holding("p2", time=8 - supply).encounters("bard").onward()


def test_the_visit_comes_once_the_oracle_has_turned_and_the_encounter_is_up():
    rig = Rig().to_chapter("cave market", "battle pact", "waves suns").camp().onward()
    assert (rig.epic.step, rig.omens.split()[0]) == (Step.MARKET, "suns")
    assert keys(prize.card for prize in rig.view().prizes) == "market pact"


def test_everybodys_weary_are_fresh_on_arrival():
    rig = Rig().route("market").tire("p1", "weary wounded").tire("p2", "weary weary").onward()
    assert (rig.conditions("p1"), rig.conditions("p2")) == ("fresh wounded", "fresh fresh")


def test_players_shop_clockwise_from_the_lead_and_then_the_chapter_goes_on():
    rig = Rig(3).route("market").lead("p3").onward()
    assert (rig.refused("p3 aim place"), rig.refused("p1 heal")) == ("journey.act", "turn.order")
    assert rig.play("p3 heal", "p1 restock", "p2 heal").turn == (Step.ACT, "p3")
    assert rig.view().chapter_number == 1


@pytest.mark.parametrize(("event", "price"), [("journey", 2), ("battle", 2), ("pact", 5), ("windfall", 5)])
def test_an_event_sells_for_half_its_rank_rounded_up(event, price):
    rig = at_the_market(event)
    assert [(card.key, shown) for card, shown in rig.view().prices] == [(event, price)]
    assert (rig.act(f"sell {event}").party("p1").time, rig.view().supply) == (price, 8 - price)


def test_a_sale_pays_no_more_than_the_supply_holds():
    rig = at_the_market("pact", supply=2).act("sell pact")
    assert (rig.party("p1").time, rig.view().supply) == (2, 0)


def test_nothing_is_sold_to_an_empty_supply():
    rig = Rig().route("market").saga("p1", "pact").holding("p2", time=8).tire("p1", "wounded fresh").onward()
    assert (rig.refused("p1 sell pact"), rig.view().prices) == ("market.supply", ())


def test_a_sold_card_is_discarded_and_its_neighbours_close_up_and_may_link():
    rig = at_the_market("battle pact calamity").act("sell pact")
    assert (keys(rig.party("p1").saga), keys(rig.epic.discards)) == ("battle calamity", "pact")
    assert rig.party("p1").points == 4 + 10 + 2 + 5 * 2
    assert [verse.sold for verse in rig.party("p1").tale] == [False, True, False]


def test_each_player_may_sell_one_and_must_still_heal_or_restock():
    rig = at_the_market("battle pact").saga("p2", "journey").act("sell battle")
    assert (rig.refused("p1 sell pact"), rig.listed()) == ("market.sell", ["p1 restock"])
    assert rig.act("heal").listed() == ["p2 sell journey", "p2 restock"]


@pytest.mark.parametrize("card", ["cave", "market", "end", "huntress", "sailor", "pact"])
def test_only_an_event_from_your_own_saga_can_be_sold(card):
    assert at_the_market("cave market end huntress").saga("p2", "pact").refused(f"p1 sell {card}") == "market.sell"


def test_healing_makes_all_your_own_wounded_fresh_and_gives_no_time():
    rig = at_the_market().tire("p1", "wounded wounded").tire("p2", "wounded fresh").act("heal")
    assert (rig.conditions("p1"), rig.conditions("p2"), rig.party("p1").time) == ("fresh fresh", "wounded fresh", 0)


def test_restocking_takes_one_time_and_heals_nobody():
    rig = at_the_market(supply=3).tire("p1", "wounded fresh").act("restock")
    assert (rig.party("p1").time, rig.view().supply, rig.conditions("p1")) == (1, 2, "wounded fresh")


def test_nobody_is_asked_when_the_market_has_nothing_for_them():
    assert at_the_market("pact", supply=0).turn == (Step.ACT, "p1")
    rig = Rig().route("market").holding("p1", time=8).tire("p2", "wounded fresh").onward()
    assert rig.listed() == ["p2 heal"]


def test_a_sale_that_empties_the_supply_ends_the_visit():
    assert at_the_market("pact", supply=2).act("sell pact").turn == (Step.ACT, "p1")


def test_the_market_is_won_like_any_place():
    rig = at_the_market().act("heal", "heal").venture("place", "sailor soldier").camp()
    assert keys(rig.party("p1").saga) == "market"


@pytest.mark.parametrize("gesture", ["sell pact", "heal", "restock"])
def test_there_is_no_shopping_elsewhere(gesture):
    assert Rig().to_chapter("cave", "battle").saga("p1", "pact").refused(f"p1 {gesture}") == "market.closed"
