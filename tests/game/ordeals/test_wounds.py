"""What a wound does as it lands, and healing."""

import pytest

from tests.game.ordeals.rig import Rig, fight, hero, track


def test_crippling_at_once_takes_the_last_annex_that_is_not_on_a_descendant():
    rig = Rig(fight(), "Dara")
    for _ in range(2):
        rig.do("n1", None, "attack 10♠ p1")
    assert rig.readiness("p1") == ["ready", "unavailable", "lost", "lost"]
    assert rig.turn_of("p1").refused("p1 use 4") == "annex.lost"


def test_with_no_annex_left_crippling_takes_the_personality_and_the_round_ends_in_a_faint():
    rig = Rig(fight(), hero(), "Ash").do("n1", None, "attack 10♠ p1")
    assert rig.who("p1").out is None
    assert rig.end_round().who("p1").out == "unconscious"


def test_an_alternate_is_used_up_to_restore_the_personality_and_the_wounds_stay():
    rig = Rig(fight(), hero(alternates=1), "Ash").do("n1", None, "attack 10♠ p1").end_round()
    assert (rig.who("p1").out, rig.wounds("p1")) == (None, "crippling")
    assert rig.pools(p1="").do("n1", None, "attack 10♥ p1").end_round().who("p1").out == "unconscious"


@pytest.mark.parametrize(
    ("stakes", "card", "out"),
    [("high", "A♠", None), ("medium", "J♠", None), ("medium", "Q♠", "yielded"), ("low", "K♠", None)]
    + [(stakes, "A♠", "yielded") for stakes in ("medium", "low")],
)
def test_a_fighter_yields_at_maiming_in_a_medium_fight_and_at_flesh_in_a_low_one(stakes, card, out):
    assert Rig(fight(stakes, ["Rival", "Dean"])).do("p1", None, f"attack {card} n1").who("n1").out == out


def test_a_fighter_yields_to_an_aggravated_wound_too():
    assert Rig(fight("medium", ["Rival", "Dean"])).wounded("n1", "flesh flesh").end_round().who("n1").out == "yielded"


def test_without_a_fight_nobody_yields():
    rig = Rig(track("medium", "9[14!]", phases=9)).do("p1", None, "attempt 2♣ 1")
    assert (rig.wounds("p1"), rig.who("p1").out) == ("crippling", None)


def test_whoever_is_out_discards_everything_and_takes_no_more_turns():
    rig = Rig(fight("low", ["Rival", "Dean"])).pools(n1="2♣").prepared("n1", "3♦").set("n1", parries_from=7)
    rig.do("p1", None, "attack A♠ n1")
    assert (rig.who("n1").pool, rig.who("n1").prepared, rig.view().asked) == ((), (), "n2")


def test_a_nuisance_has_one_body_and_a_chorus_three_and_only_their_distracts_are_recorded():
    rig = Rig("Warehouse brawl").do("p1", None, "attack 5♠ n1").do("p1", None, "attack A♠ n2")
    assert (rig.who("n1").out, rig.who("n2").bodies, rig.wounds("n2")) == ("beaten", 2, "")
    assert (rig.do("p1", None, "attack 4♠ n2").who("n2").bodies, rig.wounds("n2")) == (2, "distract")
    assert rig.do("p1", "Sabre", "attack 2♠ n2").who("n2").out == "beaten"


@pytest.mark.parametrize("stakes", ["high", "low"])
def test_a_heart_lowers_each_unapplied_wound_below_its_level_whatever_the_stakes(stakes):
    rig = Rig(fight(stakes), "Ash", "Bryn").wounded("p2", "distract flesh maiming mortal")
    rig.wounded("p2", "maiming", applied=True).do("p1", None, "heal Q♥ p2")
    assert rig.wounds("p2") == "mortal maiming flesh distract"


def test_a_joker_heals_and_a_wound_lowered_to_crippling_is_applied_at_once():
    rig = Rig(fight()).wounded("p1", "mortal").do("p1", None, "heal joker p1")
    assert (rig.wounds("p1"), rig.annex("p1", "Banter").readiness) == ("crippling", "lost")


def test_healing_needs_a_heart_above_the_wound_and_a_patient_in_your_place():
    rig = Rig("Gang war").wounded("p2", "flesh").wounded("p3", "flesh").set("p3", at=1)
    rig.draft("p1", None, holding="7♥ 8♥ A♦")
    tried = ("heal A♦ p2", "heal 7♥ p2", "heal 8♥ p3", "heal 8♥ p2")
    assert [rig.refused(rig.move(each)) for each in tried] == ["heal.suit", "heal.level", "heal.place", None]
